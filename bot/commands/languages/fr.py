"""French."""

from bot.commands.vocabulary import Intent, Line, Side, Vocabulary

_ANY = "(?:.* )?"
_MORE = "(?: .*)?"
_WOULD_YOU = (
    "(?:(?:tu peux|peux tu|pouvez vous|on peut|je peux|je veux|je voudrais|jaimerais|on) )?(?:me |nous )?"
)

FRENCH = Vocabulary(
    numbers={
        1: "une?|premiere?|1 ?(?:ere?|re)",
        2: "deux|deuxieme|seconde?|2 ?(?:e|eme|nde?)",
        3: "trois|troisieme|3 ?(?:e|eme)",
        4: "quatre|quatrieme|4 ?(?:e|eme)",
    },
    sides={
        Side.LEFT: "gauche",
        Side.RIGHT: "droite",
        Side.TOP: "haut|(?:par )?dessus",
        Side.BOTTOM: "bas|(?:par )?dessous",
        Side.MIDDLE: "milieu|centre",
        Side.LAST: "derniere?",
    },
    lines={
        Line.PILE: "tas|pile|paquet|groupe",
        Line.ROW: "rangee|ligne",
        Line.COLUMN: "colonne",
    },
    pronoun="tas",
    frame=("ma carte|la mienne|elle|cest|est|dans|le|la|numero|sil (?:te|vous) plait|stp|svp"),
    hedges=(
        "a|au|de|du|en|sur|tout|celui|celle|cote|maintenant|encore|toujours|cette fois|aussi|"
        "je pense|je crois|je choisis|jai dit|que|peut etre|ok|oui|ouais|euh+|bah|ben|bon|alors|merci"
    ),
    idioms=(
        "(?:cest )?une? (?:tas|pile|paquet|groupe|rangee|ligne|colonne|seconde?)|encore une?|(?:cest|"
        "de) une?|de deux|pile (?:une?|deux|trois|quatre) heures?"
    ),
    courtesies=(
        "sil (?:te|vous) plait|stp|svp|ok|bon|alors|allez|oui|euh+|salut|bonjour|maintenant|et|mais|"
        "waouh|wow|mdr|merci|bot|magicien|mec"
    ),
    why="pourquoi",
    intents={
        Intent.STOP: (
            f"{_WOULD_YOU}(?:j?arrete|stoppe|annule|quitte|termine)[rz]?(?: le jeu| le tour| la partie|"
            " de jouer| tout| la)?|stop|ca suffit|assez|laisse tomber|jabandonne|je (?:ne )?veux plus jouer"
        ),
        Intent.NEXT: "(?:(?:la )?carte |au |la |le )?suivante?|(?:la )?suite|continue[rz]?|distribue",
        Intent.AGAIN: (
            f"{_WOULD_YOU}(?:encore(?: une?)?(?: fois| tour| partie)?|(?:recommence|rejoue)[rz]?|"
            "refai(?:s|re|t)(?: le| ca)?|(?:fais )?une? autre(?: tour| partie)?)|(?:de|a) nouveau|"
            "revanche"
        ),
        Intent.REVEAL: (
            f"{_WOULD_YOU}(?:revele|retourne|devoile)[rz]?(?: la(?: carte)?)?|montre(?: moi|"
            " nous)? la(?: carte)?"
        ),
        Intent.HINT: f"{_WOULD_YOU}(?:donne moi |donner |avoir )?(?:une? )?(?:autre )?(?:indice|astuce)",
        Intent.NOT_MY_CARD: (
            f"{_ANY}pas (?:ma carte|la mienne|la bonne|mon nombre){_MORE}|(?:non )?(?:cest|"
            "ce nest) pas ca|no+n|nan|rate|(?:cest )?faux|mauvaise carte|tu (?:tes trompe|te trompes)|"
            "(?:non )?(?:ma carte|la mienne) (?:cetait|etait) .*"
        ),
        Intent.HELP: (
            "(?:a l)?aide(?: moi)?|jai besoin daide|que (?:sais|peux) tu faire|tu (?:sais faire|"
            f"fais) quoi|qui es tu|cest quoi(?: ca)?|commandes|comment (?:on joue|jouer|commencer){_MORE}|"
            "je (?:ne )?comprends pas"
        ),
        Intent.LEARN: f"{_ANY}m?apprendre{_MORE}|apprends (?:moi|nous){_MORE}",
        Intent.HOW: (
            "comment|(?:dis moi )?comment (?:tu (?:as|fais|sais)|as tu|fais tu|tas|ca (?:marche|"
            f"fonctionne)|cest possible|est ce){_MORE}|{_WOULD_YOU}m?explique[rz]?{_MORE}|"
            "pourquoi(?: ca marche)?|(?:cest quoi|quel est) (?:le|ton) (?:truc|secret)"
        ),
        Intent.GREETING: (
            "(?:salut|bonjour|bonsoir|coucou|slt|cc)(?: a tous| tout le monde)?|(?:comment )?ca va|"
            "(?:parle |en )?francais"
        ),
        Intent.THANKS: f"{_ANY}(?:merci|au revoir|a plus|a bientot|bonne nuit){_MORE}",
        Intent.TRICK: (
            f"{_WOULD_YOU}(?:(?:fais|faire|faites|montre|montrer|voir)(?: moi| nous)? )?(?:un |le |"
            f"de la )?(?:tour|magie|jeu){_MORE}|{_WOULD_YOU}(?:(?:lis|lire) dans (?:mes|nos) pensees|"
            "(?:devine|trouve)r? (?:ma|nos) cartes?|joue|jouer|jouons|(?:surprends|epate) moi|mentir)|"
            r"(?:les )?(?:\d+|quatre|cinq|neuf|vingt (?:et une?|sept)) cartes|"
            "(?:le )?(?:menteur|sandwich)(?: pour tous| pour tout le monde)?|"
            "laisse moi mentir|abracadabra"
        ),
        Intent.PRAISE: (
            f"{_ANY}(?:waouh|ouah|wo+w|incroyable|genial|bravo|bluffant|trop fort|bien joue|sorcellerie|"
            f"chapeau|cest (?:bien )?(?:ca|ma carte)){_MORE}"
        ),
    },
    tricks={
        "liar 52": "nimporte quelle carte|52",
        "liar": "menteur|mentir|mensonge",
        "sandwich 21": "21|vingt et une?",
        "sandwich 27": "27|vingt sept",
        "assistant coin": "piece|pile ou face",
        "assistant 124": "124",
        "assistant four": "(?:4|quatre) cartes",
        "assistant": "(?:5|cinq) cartes|cinquieme carte|cheney",
    },
    everyone="tous|tout le monde|nos",
)
