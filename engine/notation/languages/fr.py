"""French."""

from engine.notation.languages.language import Language

FRENCH = Language(
    ranks=(  # "six" is read as English
        *("as l'as", "deux", "trois", "quatre", "cinq", "", "sept", "huit", "neuf", "dix"),
        *("valet", "dame reine", "roi"),
    ),
    letters={"v": 11, "d": 12, "r": 13},
    suits={"C": "trèfle trèfles", "D": "carreau carreaux", "H": "cœur cœurs", "S": "pique piques"},
    links="de",
    other_decks="cavalier atout",
    jokers="",
    also_english=(
        "place face non main piece cent zero premier premiere tries debut fort forts forte sept bass pile "
        "retire tire dame meme pardon seize fin dire rouge commence pas sans faux attends noir lieu roi "
        "avant bas haute cavalier valet carte milieu pique piques voila croissant course court cover"
    ),
    numbers="zéro|onze|douze|treize|quatorze|quinze|seize|vingts?|trente|quarante|cinquante|soixante|cent",
    set_phrases=(
        "(?:trois|quatre|cinq|[345]) (?:cartes|nombres)|de gauche à droite|dans (?:cet |l')ordre|"
        "faces? visibles?|la carte cachée|il y a|on a|à toi"
    ),
    changes=(
        r"ou|non|ni|pas|jamais|sans|sauf|moins|mais(?! quel)|attend(?:s|ez)|pardon|désolée?|oups|plutôt|"
        r"en fait|enfin|dire|lieu|place|blague|erreur|tromp[ée]e?|faux|corrig[ée][rz]?|remplac\w+|échang\w+|"
        r"permut[ée][ers]*|"
        r"enl[èe]v\w+|retir[ée][rz]?|oubli\w+|annul[ée][rz]?|supprim\w+|effac[ée][rz]?|(?:l')?envers|"
        r"l'invers\w+|renvers\w+|intervert\w+|contraire|rebours|(?:l')?arrière|derrière|devant|droite|gauche|"
        r"(?:l')?avant|après (?:l[ae]|l'as)|entre|milieu|début|fin|commen[cç](?:e|ant)|(?:l'|dés)?ordre|"
        r"triée?s?|mélang[ée][ers]+|retourn\w+|même|rouges?|noire?s?"
    ),
    conventions=(
        r"(?:(?:l')?as )?(?:haute?|bas|basse|forte?|faible)s?|vaut|couleurs?|méthode|système|règles?|"
        r"(?:dé)?croissant|(?:anti)?horaire|sens|comptant|alphabétique"
    ),
    face_down="face (?:cachée|en bas|vers le bas|contre table)|cachée|de dos",
    glossary={
        "and": "et(?: enfin)?",
        "then": "puis|ensuite",
        "the": "le|la|les|l|un|une",
        "with": "avec|aussi",
        "my": "ma|mes|mon",
        "card": "cartes?|nombres?|numéros?",
        "coin": "pièce|côté|tombée? sur",
        "please": "s'il (?:te|vous) plaît|stp|svp|merci",
        "what": "(?:la)?quelle|quel|quoi",
        "guess": "devine|trouve",
        "is": "est|c'est|était|c'était|sera",
        "first": "premi[èe]re?|d'abord",
        "second": "deuxième|seconde",
        "third": "troisième",
        "fourth": "quatrième",
        "fifth": "cinquième",
        "last": "derni[èe]re?",
        "head": "face",
        "tail": "pile",
    },
    talk=(
        "j'ai|jai|ai|voici|voilà|sont|alors|donc|bon|bonjour|salut|main|rangée|tiré|pioché|reçu|manque|"
        "manquante|je|tu|il|ce|ces|cette|des|du|au|en|eu|moi|toi|dis|que|qui|dans|sur|vois|on|si|ça|oui|te|va"
    ),
)
