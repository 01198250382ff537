"""German. An umlaut may also be typed as "ae", "oe" or "ue"."""

from engine.notation.languages.language import Language

GERMAN = Language(
    ranks=(
        *("ass as eins", "zwei zwo", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"),
        *("bube buben bub bauer bauern junge", "dame königin", "könig"),
    ),
    letters={"b": 11, "d": 12},
    suits={
        "C": "kreuz treff",
        "D": "karo eckstein ecke ecken",
        "H": "herz herzen",
        "S": "pik schippe schippen schüppe schüppen schaufel",
    },
    links="von in",
    other_decks="eichel eicheln schelle schellen laub grün gras ober unter daus sau wenzel",
    jokers="",
    also_english=(
        "moment rate ass links ups dame halt null rot rote elf rum bauer gras nee hast spiegel bub pikas "
        "pikachu her hear heck hero hers pick pink pin pit pic pie pig idk ink deck neck cake coke"
    ),
    numbers=(
        r"null|elf|zwölf|(?:drei|vier|fünf|sech|sieb|acht|neun)zehn|\w*(?:[nrfhbt]zig|dreißig|hundert\w*)"
    ),
    set_phrases=(
        "(?:drei|vier|fünf|[345]) (?:karten|zahlen)|von links nach rechts|in (?:dieser|der) reihenfolge|"
        "die verdeckte(?: karte)?|da(?= [a-z]{4})"
    ),
    changes=(
        r"oder|nein|nee?|nö|nicht|nie|kein\w*|ohne|außer|sondern|aber(?! w)|doch|warte\w*|moment|halt|stopp|"
        r"ups|"
        r"entschuldig\w+|eigentlich|(?:an)?statt\w*|anstelle|meinte|ich meine|lieber|quatsch|scherz|"
        r"falsch\w*|"
        r"fehler|vertippt|korr[ei]\w+|\w*tausch\w*|ersetz\w+|(?:ge)?änder[ent]*|streich\w*|gestrichen|"
        r"lösch\w*|"
        r"vergiss|weg|raus|zurück|rückwärts|umge(?:kehr|dreh)t\w*|umdrehen|verkehrt\w*|"
        r"anders(?:(?:he)?rum)?|(?:he)?rum|"
        r"(?:ge)?spiegel\w*|rechts|links|hinten|vorne?|vor|davor|vorher|nach(?! unten)|hinter|"
        r"(?:da)?zwischen|"
        r"mitte|anfang|ende|schluss|beginn(?:t|end)|vorletzte\w?|reihenfolge|(?:un)?sortiert|gemischt|"
        r"durcheinander|beide|gleiche\w?|rot(?:e\w?)?|schwarz(?:e\w?)?"
    ),
    conventions=(
        r"(?:ass?e? (?:ist |sind )?)?(?:hoch|höchste\w?|höher|niedrig\w*|tief)|zählt|farben?\w*|konvention|"
        r"methode|regeln?|(?:auf|ab)(?:steigend\w*|wärts)|\w*uhrzeigersinn|richtung|alphabetisch"
    ),
    face_down="(?:verdeckt|zugedeckt)e?|rückseite|(?:bild|gesicht) nach unten",
    glossary={
        "and": "und",
        "then": "dann|danach",
        "the": "der|die|das|den|dem|eine?|einen",
        "with": "mit|auch|sowie|noch",
        "my": "meine?",
        "card": "karten?|zahlen",
        "coin": "münze|münzwurf|zeigt",
        "please": "bitte|danke",
        "what": "welche[rs]?|was|wie",
        "guess": "rate|errate|sag",
        "is": "ist|war|lautet",
        "first": "erste[nrs]?|zuerst",
        "second": "zweite[nrs]?",
        "third": "dritte[nrs]?",
        "fourth": "vierte[nrs]?",
        "fifth": "fünfte[nrs]?",
        "last": "letzte[nrs]?|zuletzt",
        "head": "kopf",
        "tail": "zahl",
    },
    talk=(
        "ich|habe?|haben|hat|hast|hatte|sind|hier|hallo|liegen|liegt|gezogen|bekommen|blatt|reihe|fehlt|"
        "fehlende|(?:drei|vier)ecken?|offen|diese|du|er|es|sie|mir|dir|ja|na|im|zu|auf|als|mal|für|dass|bei|"
        "aus|um|bin|nun|andere"
    ),
    suit_first=True,
)
