"""German. An umlaut may also be typed as "ae", "oe" or "ue"."""

from bot.commands.vocabulary import Intent, Line, Side, Vocabulary

_ANY = "(?:.* )?"
_MORE = "(?: .*)?"
_ALAS = "(?:(?:leider|doch|aber|gar|so) )*"
_WOULD_YOU = (
    "(?:(?:kannst du|koe?nnen wir|kann ich|darf ich|ich will|ich moe?chte|lass uns|"
    "lass mich) )?(?:mir |uns )?"
)

GERMAN = Vocabulary(
    numbers={
        1: "eins|erste[mnrs]?",
        2: "zwei|zwo|zweite[mnrs]?",
        3: "drei|dritte[mnrs]?",
        4: "vier|vierte[mnrs]?",
    },
    sides={
        Side.LEFT: "links|linke[mnrs]?",
        Side.RIGHT: "rechts|rechte[mnrs]?",
        Side.TOP: "oben|ober(?:st)?e[mnrs]?",
        Side.BOTTOM: "unten|unter(?:st)?e[mnrs]?",
        Side.MIDDLE: "mitte|mittig|mittlere[mnrs]?",
        Side.LAST: "letzte[mnrs]?",
    },
    lines={
        Line.PILE: "stapel|haufen|gruppe|pae?ckchen",
        Line.ROW: "reihe|zeile",
        Line.COLUMN: "spalte",
    },
    pronoun="stapel",
    frame="meine karte|meine|sie|ist|liegt|im|in|der|die|das|dem|nummer|nr|bitte",
    hedges=(
        "auf|ganz|seite|jetzt|wieder|diesmal|immer noch|auch|ich|glaube|denke|nehme|sagte|den|"
        "vielleicht|ok|okay|ja|also|ae?h+m*|hm+|danke"
    ),
    idioms="das (?:ist das )?letzte|die (?:rechte|linke) ist",
    courtesies=(
        "bitte|ok|okay|also|na|ja|jetzt|und|aber|doch|hey|hallo|wow|krass|haha|danke|bot|zauberer|alter"
    ),
    why="warum|wieso|weshalb",
    intents={
        Intent.STOP: (
            f"{_WOULD_YOU}(?:(?:das )?spiel )?(?:stopp?|aufhoe?ren|abbrechen|beenden)|abbruch|hoe?r auf|"
            "halt|schluss|ende|genug|(?:es|das) reicht|vergiss es|ich (?:gebe?|hoe?re?) auf|"
            "ich will nicht mehr(?: spielen)?"
        ),
        Intent.NEXT: "(?:mach )?weiter|(?:die |der )?nae?chster?(?: karte| runde| reihe)?",
        Intent.AGAIN: (
            f"{_WOULD_YOU}(?:mach (?:das |es )?)?(?:noch ?(?:ein)?mal|von vorne?)(?: spielen| machen)?|"
            "noch (?:eins|einen|eine)(?: trick| runde)?|neues spiel|wiederholen?|zugabe|revanche"
        ),
        Intent.REVEAL: (
            f"{_WOULD_YOU}(?:(?:die )?karte )?(?:aufdecken|umdrehen|aufloe?sen)|(?:deck|dreh)e? (?:sie |"
            "die karte )?(?:auf|um)|zeig (?:mir |uns )?(?:sie|die karte)"
        ),
        Intent.HINT: (
            f"{_WOULD_YOU}(?:gib mir |ich brauche )?(?:noch )?(?:ein |eine |einen |nen )?(?:tipp?|"
            "hinweis|spur)(?: geben| haben)?"
        ),
        Intent.NOT_MY_CARD: (
            f"{_ANY}nicht meine(?: karte| zahl)?|{_ANY}falsch(?:e karte)?|nein|nee+|noe?|daneben|"
            f"{_ANY}(?:stimmt {_ALAS}nicht(?: ganz)?|nicht (?:ganz )?richtig|nicht die richtige(?: karte)?)|"
            f"(?:nein )?(?:die|das) (?:ist|war) (?:es|sie) {_ALAS}nicht|leider (?:nein|nicht|daneben)|"
            "(?:nein )?meine(?: karte)? war .*"
        ),
        Intent.HELP: (
            "hilfe|hilf mir|ich brauche hilfe|was kannst du(?: alles)?|wer bist du|was ist das|befehle|"
            f"wie (?:spielt man|spiele ich|fange ich an){_MORE}|was (?:soll|muss) ich (?:tun|machen)"
        ),
        Intent.LEARN: f"{_ANY}(?:lernen|beibringen)|bring (?:mir|uns|es mir) {_ANY}bei",
        Intent.HOW: (
            f"wie|wie (?:hast du|machst du|geht (?:das|der trick)|funktioniert|ist das moe?glich){_MORE}|"
            f"woher (?:weisst|wusstest) du{_MORE}|erklae?re?{_MORE}|{_ANY}erklae?ren|"
            "warum(?: funktioniert das)?|(?:was ist|verrate? mir) (?:der|den|das|dein) (?:trick|"
            "geheimnis)"
        ),
        Intent.GREETING: (
            "(?:hallo+|hi|hey|moin|servus|grue?ss (?:dich|gott)|guten (?:morgen|tag|abend))(?: zusammen)?|"
            "wie geht(?:s| es)(?: dir)?|(?:sprich |auf )?deutsch"
        ),
        Intent.THANKS: f"{_ANY}(?:danke(?:schoe?n)?|vielen dank|tschue?ss?|bis bald|gute nacht){_MORE}",
        Intent.TRICK: (
            f"{_WOULD_YOU}(?:(?:zeige?|mache?) (?:mir |uns )?(?:mal )?)?(?:ein |einen |nen |den |"
            r"der )?(?:(?:\d+|vier|fue?nf|neun) karten ?|karten|zauber|lue?g(?:en|ner) ?|mue?nz(?:en)? ?|"
            f"124 )?trick{_MORE}|{_WOULD_YOU}(?:lies (?:meine|unsere) gedanken|(?:meine |"
            "unsere )?gedanken ?lesen|(?:errate|rate|finde) meine karte|spielen|zaubern?|zaubere|"
            r"ue?berrasche? mich|lue?gen)|(?:\d+|vier|fue?nf|neun|(?:ein|sieben)undzwanzig) karten|"
            "(?:(?:der )?lue?gner|das sandwich)(?: fue?r alle)?|sandwich fue?r alle|abrakadabra"
        ),
        Intent.PRAISE: (
            f"{_ANY}(?:wo+w|krass|wahnsinn|unglaublich|toll|super|cool|bravo|hexerei|gut gemacht|"
            f"guter trick|stimmt|richtig|(?:ist|war) meine karte){_MORE}"
        ),
    },
    tricks={
        "liar 52": "beliebigen? karte|52",
        "liar": r"lue?g\w+",
        "sandwich 21": "21|einundzwanzig",
        "sandwich 27": "27|siebenundzwanzig",
        "assistant coin": r"mue?nz\w*",
        "assistant 124": "124",
        "assistant four": r"(?:4|vier) karten\w*",
        "assistant": r"(?:5|fue?nf) karten\w*|fue?nfte karte|cheney",
    },
    everyone="alle|unsere",
)
