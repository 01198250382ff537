"""Brazilian Portuguese."""

from bot.commands.vocabulary import Intent, Line, Side, Vocabulary

_ANY = "(?:.* )?"
_MORE = "(?: .*)?"
_WOULD_YOU = "(?:(?:voce |vc |eu )?(?:pode|podemos|posso|quero|vamos|bora) )?(?:me )?"

PORTUGUESE = Vocabulary(
    numbers={
        1: "uma?|primeir[ao]|1 ?[ao]",
        2: "dois|duas|segund[ao]|2 ?[ao]",
        3: "tres|terceir[ao]|3 ?[ao]",
        4: "quatro|quart[ao]|4 ?[ao]",
    },
    sides={
        Side.LEFT: "esquerd[ao]",
        Side.RIGHT: "direit[ao]",
        Side.TOP: "cima|topo",
        Side.BOTTOM: "(?:em)?baixo|fundo",
        Side.MIDDLE: "meio|centro|central",
        Side.LAST: "ultim[ao]",
    },
    lines={
        Line.PILE: "monte|montinho|pilha|grupo",
        Line.ROW: "fila|fileira|linha",
        Line.COLUMN: "coluna",
    },
    pronoun="monte",
    frame="minha carta|minha|esta|ta|e|n[ao]|[ao]|numero|por favor",
    hedges=(
        "d[aeo]|em|lado|agora|de novo|novo|dessa vez|tambem|ainda|acho|que|eu|escolho|disse|talvez|"
        "ok|sim|entao|bom|hu?m+|pfv?|obrigad[ao]"
    ),
    idioms=(
        "(?:uma?|e uma?|o|a) (?:monte|pilha|grupo|fila|linha)|de (?:primeira|segunda)|e uma?|(?:ta|"
        "esta) direito"
    ),
    courtesies=(
        "por favor|pfv?|ok|bom|entao|sim|ei|oi|ola|agora|e|mas|nossa|uau|k{3,}|valeu|obrigad[ao]|bot|"
        "magico|cara|mano"
    ),
    why="por ?que",
    intents={
        Intent.STOP: (
            f"{_WOULD_YOU}(?:para|pare|parar|cancelar?|encerrar?|sair)(?: o jogo| o truque| de jogar|"
            " com isso)?|chega|stop|esquece|deixa pra la|desisto|nao quero mais(?: jogar)?"
        ),
        Intent.NEXT: (
            "(?:[ao] )?proxim[ao](?: carta| rodada)?|continu(?:a|e|ar)|avanc(?:a|e|ar)|segue|seguinte"
        ),
        Intent.AGAIN: (
            f"{_WOULD_YOU}(?:(?:jogar|joga|faz|fazer|faca|vai) )?(?:de ?novo|outra vez|novamente|"
            "mais uma?(?: vez| rodada| truque)?|outr[ao](?: truque| rodada| magica)?)|repete|repetir|"
            "revanche"
        ),
        Intent.REVEAL: f"{_WOULD_YOU}(?:revel|vir|desvir)(?:a|e|ar)(?: a carta)?|mostr[ae] a carta",
        Intent.HINT: f"{_WOULD_YOU}(?:da |de |dar |preciso de )?(?:uma |outra )?(?:dica|pista)",
        Intent.NOT_MY_CARD: (
            f"{_ANY}nao (?:e|era|foi) (?:a )?(?:minha(?: carta)?|essa){_MORE}|nao+|(?:voce |vc )?errou|"
            "(?:carta |ta |esta )?errad[ao]|(?:nao )?(?:a )?minha(?: carta)? era .*"
        ),
        Intent.HELP: (
            "(?:me )?ajuda|socorro|preciso de ajuda|o que (?:voce|vc) (?:faz|sabe fazer)|quem e (?:voce|"
            f"vc)|o que e isso|comandos|como (?:se )?(?:joga|jogo|jogar|comeco){_MORE}|o que eu faco|"
            "nao entendi"
        ),
        Intent.LEARN: f"{_ANY}aprender{_MORE}|{_WOULD_YOU}ensin(?:a|e|ar){_MORE}",
        Intent.HOW: (
            "como(?: assim)?|como (?:e que |que )?(?:voce |vc |isso )?(?:fez|faz|sab|soube|adivinh|"
            f"descobr|acert|funciona|e possivel).*|{_WOULD_YOU}expli(?:ca|que|car){_MORE}|"
            "por que(?: funciona)?|qual (?:e )?o (?:seu )?(?:truque|segredo)"
        ),
        Intent.GREETING: (
            "(?:oi+e?|ola|opa|salve|e ai|eae|bom dia|boa (?:tarde|noite))(?: pessoal| gente)?|"
            "tudo (?:bem|bom)|como vai(?: voce)?|(?:fala |fale |em )?portugues"
        ),
        Intent.THANKS: f"{_ANY}(?:obrigad[ao]|brigad[ao]|obg|valeu|vlw|tchau|ate mais){_MORE}",
        Intent.TRICK: (
            f"{_WOULD_YOU}(?:(?:faz|faca|fazer|mostra|mostre|ver|sabe) )?(?:uma? |[ao] |"
            f"alguma? )?(?:truque|magica|jogo){_MORE}|{_WOULD_YOU}(?:(?:le|leia|ler|adivinh(?:a|e|"
            "ar)) (?:a )?(?:minha|nossas?) (?:mentes?|cartas?)|jogar|comecar|surpreenda|mentir)|"
            r"(?:as )?(?:\d+|quatro|cinco|nove|vinte e (?:uma?|sete)) cartas|"
            "(?:o )?(?:mentiroso|sanduiche)(?: para todos)?|deixa eu mentir|abracadabra"
        ),
        Intent.PRAISE: (
            f"{_ANY}(?:uau|wo+w|nossa|caramba|incrivel|legal|demais|bravo|bruxaria|muito bom|parabens|"
            f"acertou|e (?:a )?minha carta){_MORE}"
        ),
    },
    tricks={
        "liar 52": "qualquer carta|52",
        "liar": "mentiros[ao]|mentir(?:a|as)?",
        "sandwich 21": "21|vinte e uma?",
        "sandwich 27": "27|vinte e sete",
        "assistant coin": "moeda",
        "assistant 124": "124",
        "assistant four": "(?:4|quatro) cartas",
        "assistant": "(?:5|cinco) cartas|quinta carta|cheney",
    },
    everyone="todos|todo mundo|nossas? (?:mentes?|cartas?)",
)
