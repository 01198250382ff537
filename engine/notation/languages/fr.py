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
    joiners="et puis ensuite le la les l un une avec aussi ma mes mon face/faces_visible/visibles",
    nouns="carte cartes nombre nombres numéro numéros pièce côté tombé/tombée_sur",
    copulas="est c'est était c'était sera serait sont",
    asking="quelle laquelle quel quoi devine deviner trouve trouver dis",
    asides="""alors donc bon bonjour bonsoir salut coucou oui voilà s'il_te/vous_plaît stp svp merci mdr ptdr
        peut_être je_pense/crois/dirais allez maintenant""",
    talk="""j'ai ai voici main rangée tiré pioché reçu manque je tu il elle ce ces cette des du au en eu moi toi
        que qui dans sur vois on si ça te va vas ami amie magicien l'assistant tour magie peux pourrais
        posé pose poser disposer choisi montre montré pour m'a dit sais aide parie tente propose réponse être
        doit fais comment qu'est il_y_a on_a à_toi de_gauche_à_droite dans_l'ordre dans_cet_ordre
        mais_quel/quelle trois/quatre/cinq/3/4/5/21_cartes/nombres""",
    reversals="envers l'envers l'invers* invers* renvers* contraire rebours droite miroir",
    changes="""ou non ni pas jamais sans sauf moins mais attends attendez pardon désolé désolée oups plutôt
        en_fait enfin dire lieu place blague erreur trompé trompée faux corrige* remplac* échang* permute*
        enlèv* retire retirer retirez oubli* annule* supprim* efface* intervert* arrière l'arrière derrière
        devant gauche avant l'avant après entre milieu début fin commence commençant ordre l'ordre désordre
        trié triée triés triées mélange* retourn* même rouge rouges noir noire noirs noires""",
    conventions="""as/l'as_haut/bas/fort/faible haut haute hauts hautes bas basse basses fort forte forts faible
        faibles vaut couleur couleurs méthode système règle règles croissant décroissant horaire antihoraire
        sens comptant alphabétique""",
    letters={"v": 11, "d": 12, "r": 13},
    also_english="""place face non main piece premier premiere tries debut fort forts forte sept pile retire tire
        dame meme pardon fin dire rouge commence pas sans faux attends noir lieu roi avant bas haute cavalier
        valet carte milieu pique piques voila croissant pour pose propose comment tour aide est mon dis
        bon gauche melange ta""",
    false_friends={"c": "H D", "dt": "QC"},
    settled_by="hs",
)
