"""Brazilian Portuguese."""

from engine.notation.languages.language import Language

PORTUGUESE = Language(
    code="pt",
    ranks=(
        *("ás az", "dois duque", "três terno", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"),
        *("valete", "dama rainha", "rei"),
    ),
    suits=("paus pau", "ouros ouro d'ouros", "copas copa corações coração", "espadas espada d'espadas"),
    links="de",
    tosses=("cara", "coroa"),
    backs="virada/virado/face_para/pra_baixo para/pra_baixo de_costas fechada coberta oculta",
    other_decks="cavalo",
    jokers="coringa curinga",
    places=(
        *("primeira primeiro", "segunda segundo", "terceira terceiro", "quarta quarto", "quinta quinto 5a"),
        "última último por_último/fim finalmente",
        "a_oculta/escondida/virada a/minha_carta_oculta/escondida/virada/secreta",
    ),
    joiners="e depois o os um uma com também virada/face_para/pra_cima dps",
    nouns="carta cartas número números moeda deu caiu saiu",
    copulas="era foi será seria são",
    asking="qual que adivinha adivinhe adivinhar diga diz fala descubra descobre",
    asides="""olá oi então bom beleza blz sim por_favor pfv pf obrigado obrigada valeu vlw kk kkk kkkk kkkkk
        rsrs acho talvez agora aí eu acho_que/q chuto chute aposto aposto_no/na/em/que palpite resposta ser
        deve pode só_pode tem_que vou_de/no/na escolho diria certeza né sua bom_dia boa_tarde/noite bora vamos
        lá mano hein minha minhas meu meus""",
    talk="""tenho temos tem tinha essa esse essas esses esta este estas estes isso estão estou aqui mão fila
        fileira mesa falta faltando tirei peguei recebi saíram você vc sabe ele ela do em se tá tô dia vai ver
        pra para por ao só vou faz sei amigo amiga mágico mágica assistente truque consegue colocou coloquei
        coloca monta montar arruma arrumar escondi escolhi mostrou olha ajuda mim como ficou vieram
        na/da_mão/mesa as_minhas/cartas mas_qual da_esquerda_para/pra_direita da_esquerda_para/pra_a_direita
        nessa/nesta/essa/esta_ordem três/quatro/cinco/3/4/5/21_cartas/números
        as_três/quatro/cinco/3/4/5_cartas sequência seguintes irmão irmã filho filha pai mãe baralho desafio
        fácil difícil sorte hoje acertar acerta duvido quero preciso tenta resolve manda segue botou deram
        ficaram veio monte organiza organize escondo sobrou próxima qual_a_outra qual_e_a_outra
        outra_fila/mão/rodada bot""",
    reversals="contrário avesso trás direita invert* invers* espelh*",
    changes="""ou não nem nunca sem menos exceto mas espera* pera peraí desculp* perdão opa ops digo dizer
        aliás melhor verdade em_vez invés lugar mentira brincadeira erro errei errad* engan* corrig* correção
        troc* troq* muda mude mudar substitua substitui* tira tire tirar apag* esquec* descarta* descarte
        atrás frente esquerda antes depois_da/de/do entre meio começa* começo início fim penúltima penúltimo
        ordem ordenad* desordenad* embaralh* mistur* virada viradas virado virados mesma mesmo ambas ambos
        vermelh* preta pretas preto pretos""",
    conventions="""ás_alto/baixo alto alta altos altas baixo baixa baixos baixas maior menor vale valendo
        naipe naipes convenção método sistema regra regras crescente decrescente horário sentido contando
        alfabética""",
    letters={"v": 11, "d": 12, "r": 13},
    suit_letters={"c": "H", "o": "D", "e": "S", "p": "C"},
    also_english="""tire ops vale mas mesa alto alias cara era com sim ate chute fila mae monte segue resolve
        organize mano bora""",
    settled_by="hs",
)
