"""German. An umlaut may also be typed as "ae", "oe" or "ue"."""

from engine.notation.languages.language import Language

GERMAN = Language(
    code="de",
    ranks=(
        *("ass as eins", "zwei zwo", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"),
        *("bube buben bub bauer bauern junge", "dame königin", "könig"),
    ),
    suits=(
        *("kreuz treff", "karo eckstein ecke ecken", "herz herzen"),
        "pik schippe schippen schüppe schüppen schaufel",
    ),
    links="von in",
    tosses=("kopf", "zahl"),
    backs="verdeckt verdeckte zugedeckt zugedeckte rückseite bild/gesicht_nach_unten",
    other_decks="eichel eicheln schelle schellen laub grün gras ober unter daus sau wenzel",
    jokers="",
    places=(
        *("erste ersten erster erstes zuerst", "zweite zweiten zweiter zweites"),
        *("dritte dritten dritter drittes", "vierte vierten vierter viertes"),
        *("fünfte fünften fünfter fünftes", "letzte letzten letzter letztes zuletzt"),
        "die_verdeckte versteckte fehlende geheime",
    ),
    joiners="und dann danach der die das den dem ein eine einen mit auch sowie noch offen",
    nouns="karte karten zahlen münze münzwurf zeigt",
    copulas="ist war lautet sind wäre",
    asking="welche welcher welches wie was_ist/war/fehlt/kommt rate errate erraten sag nenne finde",
    asides="""hallo moin servus ja bitte danke vielleicht jetzt nun los ich_glaube/denke/tippe ich es sein
        muss müsste könnte dürfte bestimmt sicher wohl wahrscheinlich tipp antwort ich_tippe_auf tippe_auf
        ich_sage/sag nehme wähle glaube denke deine etwa eventuell vllt na_dann/gut/los guten_morgen/tag/abend
        äh ähm digga mein meine""",
    talk="""hab habe haben hat hast hatte hier liegen liegt lege leg legen gelegt gezogen bekommen blatt reihe
        fehlt diese dieser du er sie wir mir mich dir im zu auf als mal für dass bei bin freund freundin
        zauberer kannst könntest auslegen versteckt gewählt weißt hilf sehe tisch halte gibt geht's leg_aus
        da_liegen/liegt/sind/ist auf/in_der_hand aber_was/welche von_links_nach_rechts
        in_dieser/der_reihenfolge drei/vier/fünf/3/4/5/21_karten/zahlen folgende bruder schwester sohn tochter
        vater mutter kumpel assistentin stapel spiel leicht schwer viel_glück heute gerade kommt kommen bekam
        gekriegt ausgelegt hingelegt gegeben zeig versuch schaffst errätst kann soll verstecke brauche hilfe
        übrig nächste neue_reihe/runde bitteschön""",
    reversals="""rückwärts umgekehrt* umgedreht* umdrehen verkehrt* anders* herum rum spiegel* gespiegel*
        rechts""",
    changes="""oder nein ne nee nö nicht nie kein* ohne außer sondern aber doch warte* moment halt stopp ups
        entschuldig* eigentlich statt* anstatt anstelle meinte ich_meine lieber quatsch scherz falsch* fehler
        vertippt korri* korrekt* tausch* vertausch* getauscht austausch* ersetz* änder* geändert streich*
        gestrichen lösch* vergiss weg raus zurück links hinten vorn vorne vor davor vorher nach hinter
        zwischen dazwischen mitte anfang ende schluss beginnt beginnend vorletzte* reihenfolge sortiert
        unsortiert gemischt durcheinander beide gleiche* rot rote roten roter schwarz*""",
    conventions="""as/ass/asse_hoch/niedrig/tief hoch höchste* höher niedrig* tief zählt farb* konvention
        methode regel regeln aufsteigend* absteigend* aufwärts abwärts uhrzeigersinn gegenuhrzeigersinn
        richtung alphabetisch""",
    letters={"b": 11, "d": 12},
    suit_letters={"k": "DC", "ka": "D", "kr": "C", "h": "H", "p": "S"},
    suit_first=True,
    also_english="""moment rate ass links ups dame halt rot rote rum bauer gras nee hast spiegel bub die war
        hat den bin mit leg los dem mal spiel mutter""",
    settled_by="cdsjq",
)
