"""Brazilian Portuguese."""

from engine.notation.languages.language import Language

PORTUGUESE = Language(
    ranks=(
        *("ás az", "dois duque", "três terno", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"),
        *("valete", "dama rainha", "rei"),
    ),
    letters={"v": 11, "d": 12, "r": 13},
    suits={
        "C": "paus pau",
        "D": "ouros ouro d'ouros",
        "H": "copas copa corações coração",
        "S": "espadas espada d'espadas",
    },
    links="de",
    other_decks="cavalo",
    jokers="coringa curinga",
    also_english="tire ops vale mas mesa alto alias cara",
    numbers=(
        r"onze|doze|treze|(?:ca|qua)torze|quinze|dez[eao]\w+|vinte|trinta|(?:quar|cinqu|sess|set|oit|"
        r"nov)enta|cem|cento"
    ),
    set_phrases=(
        "(?:as )?(?:três|quatro|cinco|[345]) (?:cartas|números)|as(?: minhas)? cartas|"
        "da esquerda pa?ra (?:a )?direita|n?es[st]a ordem|(?:virada |face )?pa?ra cima|"
        "a (?:carta )?(?:oculta|escondida|virada)|da(?= [a-z]{4})|na mão"
    ),
    changes=(
        r"ou|não|nem|nunca|sem|menos|exceto|mas(?! qual)|espera\w*|pera\w{0,2}|desculp\w+|perdão|opa|ops|"
        r"digo|"
        r"dizer|aliás|melhor|verdade|em vez|invés|lugar|mentira|brincadeira|err(?:o|ei|ad[ao])|engan\w+|"
        r"corrig(?:e|ir|indo)|correção|tro[cq]\w+|mud[ae]r?|substitu[ai]r?|tir[ae]r?|apag\w+|esque[cç]\w+|"
        r"descart[ae]r?|contrário|avesso|trás|atrás|frente|direita|esquerda|antes|depois d[aeo]|entre|meio|"
        r"começ\w+|início|(?<!por )fim|penúltim[ao]|ordem|(?:des)?ordenad\w+|embaralh\w+|mistur\w+|"
        r"virad[ao]s?(?! pa?ra baixo)|mesm[ao]|amb[ao]s|vermelh[ao]s?|pret[ao]s?"
    ),
    conventions=(
        r"(?:ás )?(?:alt|baix)[ao]s?|maior|menor|vale(?:ndo)?|naipes?|convenção|método|sistema|regras?|"
        r"(?:de)?crescente|horário|sentido|contando|alfabética"
    ),
    face_down="(?:virad[ao] |(?:com a )?face (?:virada )?)?pa?ra baixo|de costas|fechada|coberta|oculta",
    glossary={
        "and": "e",
        "then": "depois",
        "the": (
            "o|os|um|uma|a(?= (?:dama|rainha|q |carta|moeda|primeira|segunda|terceira|quarta|quinta|última))"
        ),
        "with": "com|também",
        "my": "minhas?|meus?",
        "card": "cartas?|números?",
        "coin": "moeda|deu|caiu|saiu",
        "please": "por favor|obrigad[ao]|valeu",
        "what": "qual|que",
        "guess": "adivinh[ae]|diga|diz",
        "is": "era|foi|será|seria",
        "first": "primeir[ao]",
        "second": "segund[ao]",
        "third": "terceir[ao]",
        "fourth": "quart[ao]",
        "fifth": "quint[ao]",
        "last": "(?:por )?últim[ao]|por fim|finalmente",
        "head": "cara",
        "tail": "coroa",
    },
    talk=(
        "tenho|temos|tem|tinha|são|es[st][ae]s?|estão|estou|aqui|olá|oi|então|bom|mão|fila|mesa|falta|tirei|"
        "peguei|recebi|saíram|você|vc|sabe|eu|ele|ela|do|na|em|se|tá|tô|aí|dia|vai|ver|pra|por|ao|sua|só|"
        "vou|vez|faz|sei|acho|outra"
    ),
)
