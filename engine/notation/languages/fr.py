"""French."""

from engine.notation.languages.language import Language

FRENCH = Language(
    code="fr",
    ranks=(
        *("as l'as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"),
        *("valet", "dame reine", "roi"),
    ),
    suits=("trèfle trèfles", "carreau carreaux", "cœur cœurs", "pique piques"),
    links="de",
    tosses=("face", "pile"),
    backs="face_cachée face_en_bas face_vers_le_bas face_contre_table cachée de_dos",
    other_decks="cavalier atout",
    jokers="",
    places=(
        *("premier première d'abord", "deuxième seconde", "troisième", "quatrième", "cinquième 5e 5ème"),
        *("dernier dernière et_enfin", "la/ma_carte_cachée/secrète/mystère manquante"),
    ),
    joiners="et puis ensuite le la les l un une avec aussi face/faces_visible/visibles",
    nouns="carte cartes nombre nombres numéro numéros pièce côté tombé/tombée_sur",
    copulas="est c'est était c'était sera serait sont",
    asking="quelle laquelle quel quoi devine deviner trouve trouver dis c_quoi",
    asides="""alors donc bon bonjour bonsoir salut coucou oui voilà s'il_te/vous_plaît stp svp merci mdr ptdr
        peut_être je_pense/crois/dirais allez maintenant je ça être doit réponse parie tente propose choisis
        je_dis je_pense/crois/parie_que pense_à/au parie_sur mise_sur sûrement probablement ce est_ce
        est_ce_que par_hasard ta euh bah ben hop vas_y ma mes mon""",
    talk="""j'ai ai voici main rangée tiré pioché reçu manque tu il elle ces cette des du au en eu moi toi que
        qui dans sur vois on si te va vas ami amie magicien l'assistant tour magie peux pourrais posé pose
        poser disposer choisi montre montré pour m'a dit sais aide fais comment qu'est il_y_a on_a à_toi
        de_gauche_à_droite dans_l'ordre dans_cet_ordre mais_quel/quelle
        trois/quatre/cinq/3/4/5/21_cartes/nombres y_a suite séquence suivantes frère sœur fils fille père mère
        copain copine jeu paquet défi facile difficile chance bonne aujourd'hui nous vous pouvez devinez
        trouvez essaie veux mis mets donné distribué sorti reste cache cacher ranger range
        quelle/quel_est_l'autre bot""",
    reversals="envers l'envers l'invers* invers* renvers* contraire rebours droite miroir",
    changes="""ou non ni pas jamais sans sauf moins mais attends attendez pardon désolé désolée oups plutôt
        en_fait enfin dire lieu place blague erreur trompé trompée faux corrige* remplac* échang* permute*
        enlèv* retire retirer retirez oubli* annule* supprim* efface* intervert* arrière l'arrière derrière
        devant gauche avant l'avant après entre milieu début fin commence commençant ordre l'ordre désordre
        trié triée triés triées mélange* retourn* même rouge rouges noir noire noirs noires""",
    conventions="""as/l'as_haut/bas/fort/faible haut haute hauts hautes bas basse basses fort forte forts
        faible faibles vaut couleur couleurs méthode système règle règles croissant décroissant horaire
        antihoraire sens comptant alphabétique""",
    letters={"v": 11, "d": 12, "r": 13},
    suit_letters={"c": "HD", "co": "H", "ca": "D", "k": "D", "p": "S", "t": "C"},
    also_english="""place face non main piece premier premiere tries debut fort forts forte sept pile retire
        tire dame meme pardon fin dire rouge commence pas sans faux attends noir lieu roi avant bas haute
        cavalier valet carte milieu pique piques voila croissant pour pose propose comment tour aide est mon
        dis bon gauche melange ta suite sequence chance range cache facile mere pere""",
    settled_by="hs",
)
