"""Spanish."""

from engine.notation.languages.language import Language

SPANISH = Language(
    ranks=(
        *("as uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez"),
        *("jota", "reina dama", "rey"),
    ),
    letters={"d": 12, "r": 13},
    suits={
        "C": "tréboles trébol",
        "D": "diamantes diamante rombos rombo",
        "H": "corazones corazón copas copa",
        "S": "picas pica espadas espada",
    },
    links="de",
    other_decks="oros oro bastos basto sota sotas caballo caballos",
    jokers="comodín",
    also_english=(
        "once quite mayor error ups sin cruz rey dice negro dos dime vale mal mesa primer alto cara palo "
        "uno quince salvo pica"
    ),
    numbers=(
        r"cero|once|doce|trece|catorce|quince|dieci\w+|veint\w+|treinta|(?:cuar|cincu|ses|set|och|nov)enta|"
        r"cien(?:to)?"
    ),
    set_phrases=(
        "(?:tres|cuatro|cinco|[345]) (?:cartas|naipes|números)|de izquierda a derecha|en (?:este |"
        "ese )?orden|"
        "(?:boca|cara) arriba|la (?:carta )?(?:oculta|tapada|escondida)|a ver|ha(?= [a-z]+[ai]do)"
    ),
    changes=(
        r"(?<=\s)[ou]|ni|nunca|sino|sin|menos|excepto|salvo|pero(?! cuál| qué)|espera\w*|perd[óo]n\w*|"
        r"disculp\w+|"
        r"ups|uy|digo|decir|mejor|realidad|en (?:vez|lugar)|mentira|broma|error|equivoc\w+|equivoqu\w+|mal|"
        r"corrijo|correg\w+|corrección|(?:inter)?cambi[aeo]\w*|reempla\w+|sustitu\w+|quit[ae]\w*|borr[ae]\w*|"
        r"olvid\w+|elimin[ae](?:r|l[ao])?|descart[aeo](?:r|l[ao]|d[ao])?|revés|inv[ie]+rt\w+|contrari[ao]|"
        r"atrás|detrás|(?:a|de)lante|derecha|izquierda|antes|(?:después|luego) del?|entre|medio|centro|"
        r"principio|inicio|comienzo|empez\w+|empiez\w+|penúltim[ao]|(?:des)?orden(?:ad[ao]s?|a|ar)?|"
        r"mezcl\w+|barajad\w+|volte\w+|vuelta|muev\w+|mism[ao]|amb[ao]s|roj[ao]s?|negr[ao]s?"
    ),
    conventions=(
        r"(?:as(?:es)? )?(?:alt|baj)[ao]s?|mayor|menor|vale(?:n)? (?:más|\d+)|palos?|convención|método|"
        r"sistema|"
        r"reglas?|(?:a|de)scendente|(?:de)?creciente|(?:anti)?horario|sentido|hacia|contando|alfabético"
    ),
    face_down="(?:boca|cara) ?abajo|tapad[ao]|cubierta|oculta|dorso",
    glossary={
        "and": "y|e",
        "then": "luego|después",
        "the": "el|la|los|las|un|una",
        "with": "con|también",
        "my": "mis?",
        "card": "cartas?|naipes?|números?",
        "coin": "moneda|(?:ha )?sali(?:ó|do)|cayó",
        "please": "por favor|porfa|gracias",
        "what": "cuál|qué",
        "guess": "adivina|dime",
        "is": "es|era|fue|será|sería",
        "first": "primer[ao]?",
        "second": "segund[ao]",
        "third": "tercer[ao]?",
        "fourth": "cuart[ao]",
        "fifth": "quint[ao]",
        "last": "(?:por )?últim[ao]|finalmente",
        "head": "cara",
        "tail": "cruz|sello|ceca",
    },
    talk=(
        "tengo|tenemos|tenía|tiene|tienes|son|est[aeo]s?|están|aquí|hay|hola|bueno|pues|vale|mano|fila|mesa|"
        "falta|toc[óa]|tocaron|salieron|saqué|dice|sabes|di|al|del|en|lo|le|se|te|tu|yo|ya|sí|por|día|ver|"
        "va|su|nos|esa|otra|han|quien"
    ),
)
