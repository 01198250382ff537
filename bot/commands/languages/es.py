"""Spanish."""

from bot.commands.vocabulary import Intent, Line, Side, Vocabulary

_ANY = "(?:.* )?"
_MORE = "(?: .*)?"
_WOULD_YOU = "(?:(?:me |nos )?(?:puedes|podes|podrias|podemos|puedo|quiero|queremos|vamos a) )?"

SPANISH = Vocabulary(
    numbers={
        1: "uno|primer[ao]?|1 ?(?:[ao]|r[ao]|er[ao]?)",
        2: "dos|segund[ao]|2 ?d?[ao]",
        3: "tres|tercer[ao]?|3 ?(?:[ao]|r[ao]|er[ao]?)",
        4: "cuatro|cuart[ao]|4 ?t?[ao]",
    },
    sides={
        Side.LEFT: "izquierd[ao]|izq",
        Side.RIGHT: "derech[ao]|dcha",
        Side.TOP: "(?:hasta )?arriba|encima|superior",
        Side.BOTTOM: "(?:hasta )?abajo|debajo|inferior",
        Side.MIDDLE: "(?:en)?medio|centro|central",
        Side.LAST: "ultim[ao]",
    },
    lines={
        Line.PILE: "monton|montoncito|pila|grupo|mazo",
        Line.ROW: "fila|linea|hilera",
        Line.COLUMN: "columna",
    },
    pronoun="monton",
    frame="mi carta|la mia|esta|es|en|el|la|numero|por favor",
    hedges=(
        "de|del|a|al|lado|ahora|otra vez|de nuevo|vez|tambien|sigue|creo|que|yo|elijo|dije|quizas?|"
        "seguro|vale|ok|si|pues|bueno|e+h+|m+|porfa|gracias"
    ),
    idioms="de primera|(?:es|a) la una|en derecho",
    courtesies=(
        "por favor|porfa|vale|ok|bueno|pues|si|oye|hola|ahora|y|pero|venga|dale|wow|guau|(?:ja){2,}|"
        "gracias|bot|mago|amigo"
    ),
    why="por ?que",
    intents={
        Intent.STOP: (
            f"{_WOULD_YOU}(?:para|parar|paralo|detente|cancelar?|terminar?|salir|dejalo)(?: ya| el juego|"
            " el truco| de jugar)?|(?:ya )?basta(?: ya)?|alto|stop|olvidalo|me rindo|no mas|"
            "(?:ya )?no quiero (?:jugar|seguir)(?: mas)?"
        ),
        Intent.NEXT: "(?:el |la )?siguiente(?: carta| ronda| fila)?|sigue|continuar?|adelante|reparte",
        Intent.AGAIN: (
            f"{_WOULD_YOU}(?:(?:jugar|juguemos|haz(?:me)?lo|hacerlo) )?(?:otra vez|de nuevo|una vez mas)|"
            "(?:haz |hazme )?otr[ao](?: truco| ronda| partida| mas)?|un[ao]? mas|repite(?:lo)?|repetir|"
            "revancha"
        ),
        Intent.REVEAL: (
            f"{_WOULD_YOU}(?:revela|voltea|destapa)r?(?:la| la carta)?|dale la vuelta|dala vuelta|(?:muestra|"
            "ensena)(?:me)?(?:la| la carta)"
        ),
        Intent.HINT: f"{_WOULD_YOU}(?:dame |me das |darme |necesito )?(?:una |otra )?pista",
        Intent.NOT_MY_CARD: (
            f"{_ANY}no (?:es|era) (?:mi carta|la mia|esa|mi numero){_MORE}|{_ANY}esa no (?:es|era)|no+|"
            "nop|(?:te )?(?:equivocaste|has equivocado|fallaste)|incorrecto|(?:no )?(?:mi carta|"
            "la mia) era .*"
        ),
        Intent.HELP: (
            "ayuda(?:me)?|necesito ayuda|que (?:puedes|sabes) hacer|que haces|quien eres|que es esto|"
            f"comandos|como (?:se juega|juego|empiezo){_MORE}|que hago|no entiendo"
        ),
        Intent.LEARN: (
            f"{_ANY}aprender{_MORE}|ensena(?:me|nos)(?: a .*| el truco| como .*)?|me ensenas{_MORE}"
        ),
        Intent.HOW: (
            "como|(?:dime )?como (?:lo |la |le h[ai]c|has |hic|hac|sup|sab|adivin|funciona|es posible|"
            rf"se hace).*|{_WOULD_YOU}explica\w*{_MORE}|por que(?: funciona)?|"
            "(?:cual es|dime) (?:el|tu) (?:truco|secreto)"
        ),
        Intent.GREETING: (
            "(?:hola+|buenas|buen(?:os|as)? (?:dias?|tardes|noches)|saludos)(?: a todos)?|que tal|como estas|"
            "(?:habla |en )?espanol"
        ),
        Intent.THANKS: f"{_ANY}(?:gracias|adios|chao|chau|hasta luego){_MORE}",
        Intent.TRICK: (
            f"{_WOULD_YOU}(?:(?:haz|hacer|haces|muestra|ensena|ver|sabes)(?:me|nos)? )?(?:un |el |otro |"
            f"algun |algo de )?(?:truco|magia|juego){_MORE}|{_WOULD_YOU}(?:(?:lee|adivina)r?(?:me|"
            "nos)? (?:mi|la|nuestras?) (?:mentes?|cartas?)|jugar|juguemos|empezar|sorprendeme|"
            r"mentir(?:te)?)|(?:las )?(?:\d+|cuatro|cinco|nueve|veintiuna?|veintisiete) cartas|"
            "(?:el )?(?:mentiroso|sandwich)(?: para todos)?|dejame mentir|abracadabra"
        ),
        Intent.PRAISE: (
            f"{_ANY}(?:wo+w|guau|increible|genial|impresionante|bravo|brujeria|muy bien|buen truco|"
            f"no puede ser|acertaste|es mi carta|que (?:guay|padre|chido|chevere)){_MORE}"
        ),
    },
    tricks={
        "liar 52": "cualquier carta|52",
        "liar": "mentiros[ao]|mentir(?:a|as|te)?",
        "sandwich 21": "21|veintiun[ao]?",
        "sandwich 27": "27|veintisiete",
        "assistant coin": "moneda",
        "assistant 124": "124",
        "assistant four": "(?:4|cuatro) cartas",
        "assistant": "(?:5|cinco) cartas|quinta carta|cheney",
    },
    everyone="todos|nuestras?",
)
