"""English, which is read in every message."""

from engine.notation.languages.language import Language

ENGLISH = Language(
    code="en",
    ranks=(
        *("ace one", "two deuce", "three trey", "four", "five", "six", "seven", "eight", "nine", "ten"),
        *("jack knave eleven", "queen twelve", "king thirteen"),
    ),
    suits=("clubs club", "diamonds diamond", "hearts heart", "spades spade"),
    links="of of_the",
    tosses=("heads head", "tails tail"),
    backs="down facedown face_down a_facedown a_face_down 🂠",
    other_decks="cups swords wands pentacles acorns",
    jokers="joker jokers knight 🃏 🂿 🃟 🂬 🂼 🃌 🃜",
    places=(
        *("first 1st", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th", "last final finally lastly"),
        "hidden missing secret mystery remaining",
    ),
    joiners="and the then plus also with next followed_by face_up faceup",
    nouns="card cards number numbers coin a_coin 🪙 toss coin_flip landed landed_on came_up",
    copulas="is was are were",
    asking="what what's which guess name find tell reveal predict identify where's",
    asides="""ok okay okey alright so hi hey hello hiya yo um umm hm hmm hmmm well now yes yeah yep please pls
        plz thanks thx ty thank_you cheers lol lmao haha hahaha hehe xd rs idk tbh maybe perhaps probably
        definitely go good_luck gl i_think/guess/believe/reckon/bet/say final_answer/guess right_now it it's i
        i'm i'll i'd be must might could would gotta has/got/have_to think say pick choose going/go_with gonna
        answer my_guess guess_is i'll/ill/i'd/id/gonna/me_guess lock_in how/what_about let's let_me try surely
        sure obviously clearly def prob easy ez by_any_chance your that that's this ummm uhm erm ooh alr aight
        bro dude man sir bot my uhh locking_in lowkey feeling shall want_to""",
    talk="""i've me mine you you're yours we we've us our he she him her his they they're them their these
        those here here's there there's am been have has had got get gets given give gave holds holding held
        drew draw drawn deal dealt handed picked chose chosen see sees saw show shows shown showed showing lay
        lays laid put puts placed played play lay/lays/laid/put/puts/wrote/write_out/down
        lay/laid/figure/work_it/them/these/this/those_out figure/work_out arrange hide hid hiding keep kept
        thinking says said do does did can will going_to/with go_with/ahead/on solve read decode help know
        want need like looking look at for to in on_the_table in_front_of_me/us how about hand row board flop
        table deck trick magic magician assistant friend buddy mate partner dad mum mom brother sister wife
        husband all just any idea thoughts thing mind some time today tonight your_turn comes much very really
        hard nice cool great good morning evening ready up_next everyone guys wizard genius visible pretty
        come_on in_order in_this/that_order left_to_right from_left_to_right is_that/this/it_right/correct
        am_i_right what's/what/whats_left what's/whats/guess/name/find_the_other what_is_the_other
        but_what/what's/whats/which/can first/second/third/last_try/go/time/night/round
        three/four/five/3/4/5/9/15/21/27/52/124_card/cards/numbers u ur bet_you/u_can't/cant i_hold
        hold/holds_these another_one/row/hand/round one_more new_one/row/hand/round try_this go_on go_on_then
        following kindly sequence line layout lineup set here_goes here_we_go afternoon dear someone somebody
        anyone anybody everybody kid son daughter grandson granddaughter grandma grandpa cousin roommate
        colleague teacher girlfriend boyfriend gf bf family audience volunteer spectator real random fresh
        tricky tough simple fun quick challenge test puzzle work works figure impress amaze surprise wonder
        wondering curious dare best luck ngl btw omg wow gimme which_card_to_hide should_i/we how_to lunch
        dinner school party home yesterday from_the/a/my_deck off_the_deck in_my_hand no_peeking/cheating
        don't_peek/cheat what_is_left was_dealt once day math maths than myself having
        consider determine conceal presents pulled""",
    reversals="""revers* backward* invert* invers* mirror* rtl right/back/bottom_to/2 r_to/2_l other_way/side
        way_round/around from_right/back/bottom from_the/my_right/back/bottom flipped vice_versa opposite
        flip/flipped_it/them/those/these/round/around bottom_up""",
    changes="""no not nope nah na never* nvm isn't wasn't aren't weren't shouldn't wait oop* woop* whoop*
        sorry my_bad jk kidding actually instead rather mean meant should_be make_it/that/the or but except
        without minus unless apart scratch* scrap* strike* ignor* disregard* forget* forgot* cancel* undo*
        delet* remov* drop* skip* discard* exclud* wrong* mistak* mistyp* misread* typo* correcti* chang*
        replac* swap* switch* exchang* transpos* trade* trading rotat* shift* shuffl* scrambl* jumbl* mix*
        reorder* rearrang* re_order/arrange sort sorted unsorted order ordered unordered ascending descending
        move moved upside from/on/at/to_right/left/back/bottom on/at/to_the/my_right/left/back/bottom
        rightmost leftmost before after behind between middle end ends ending in_front heads_up edit* rev left
        on/at/to_top/front/start/beginning on/at/to_the_top/front/start/beginning right_is is_right
        start/starts/starting/begin/begins/beginning_with/from/at_the leave/take/cross/throw_out/off/away/back
        leave/take/cross/throw_it/that/one/this_out/off/away/back penultimate next_to lead leads leading
        starts starter opener lady red black same twice both pair void none blank""",
    conventions="""ace/aces/king/kings_high/low/highest/lowest ace/aces/king/kings_is/are_high/low high higher
        highest low lower lowest suit suits suited rank* method system variant style key rules base slot step
        steps sum count counts counted counting direction clockwise anticlockwise counterclockwise downward*
        upward* go/goes/going_up alphabetical* bridge_order chased shocked lmh lhm mlh mhl hlm hml convention
        conventions""",
)
