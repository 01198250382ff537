"""Spanish."""

from engine.notation.languages.language import Language

SPANISH = Language(
    code="es",
    ranks=(
        *("as uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez"),
        *("jota", "reina dama", "rey"),
    ),
    suits=(
        *("tréboles trébol", "diamantes diamante rombos rombo"),
        *("corazones corazón copas copa", "picas pica espadas espada"),
    ),
    links="de",
    tosses=("cara", "cruz sello ceca"),
    backs="boca/cara_abajo bocabajo tapada tapado cubierta oculta dorso",
    other_decks="oros oro bastos basto sota sotas caballo caballos once doce",
    jokers="comodín",
    places=(
        *("primer primera primero", "segunda segundo", "tercer tercera tercero", "cuarta cuarto"),
        *("quinta quinto 5ta 5a", "última último por_último finalmente al_final"),
        "la_oculta/tapada/escondida la/mi_carta_oculta/tapada/escondida/secreta",
    ),
    joiners="y e luego después el la los las un una con también boca/cara_arriba",
    nouns="carta cartas naipe naipes número números moneda salió ha_salido cayó",
    copulas="es era fue será sería son",
    asking="cuál qué adivina adivinas adivinar dime di decirme encuentra",
    asides="""hola buenas bueno pues vale oye sí por_favor porfa gracias a_ver jaja jajaja jeje creo quizá
        quizás tal_vez a_lo_mejor ahora venga dale listo yo digo_que yo_digo creo_que pienso_que que_sea
        pienso apuesto apuesto_por/al seguro seguro_que respuesta debe debe_de ser tiene_que puede elijo
        voy_con/por diría acaso mmm tu buenos_días buenas_tardes/noches mi mis""",
    talk="""tengo tenemos tenía tiene tienes esta este esto estas estos están aquí ahí acá hay mano fila mesa
        falta faltante toca tocó tocaron salieron saqué dice sabes al del en lo le se te ya por para día ver
        va van su nos esa ese han quien amigo amiga puso puse pon poner pones puedes podrías mago asistente
        truco magia dieron repartieron elegí escondí escondo sigue mira ayuda ayúdame veo muestra mostró haz
        hacer acomoda coloca colocar ordenar ordena como cómo de_izquierda_a_derecha en_orden
        en_este/ese_orden pero_cuál/qué tres/cuatro/cinco/3/4/5/21_cartas/naipes/números secuencia siguientes
        siguiente hermano hermana hijo hija papá mamá abuelo abuela pareja compañero baraja mazo reto fácil
        difícil suerte hoy tocado dado puesto sacado salen quedan queda tenéis quiero necesito intenta prueba
        resuelve aciertas acierta adivinarla a_que_no_adivinas aquí_va/van ahí_va/van otra_fila/mano/ronda
        cuál_es_la_otra ordénalas ordéname acomódalas ponlas debo oculto wey che tío bot""",
    reversals="revés invert* inviert* invers* contrario contraria derecha espejo",
    changes="""o u ni nunca sino sin menos excepto salvo pero espera* perdon* disculp* ups uy digo decir mejor
        realidad en_vez/lugar mentira broma error equivoc* equivoqu* mal corrijo correg* corrección cambia*
        cambie* cambio* intercambi* reempla* sustitu* quita* quite borra* borre* olvid* elimina eliminar
        descarta* descarto atrás detrás adelante delante izquierda antes después/luego_de/del entre medio
        centro principio inicio comienzo empez* empiez* penúltima penúltimo orden ordenad* desorden* mezcl*
        barajad* volte* vuelta muev* misma mismo ambas ambos roja* rojo* negra* negro*""",
    conventions="""as/ases_alto/altos/bajo/bajos alto alta altos altas bajo baja bajos bajas mayor menor
        vale/valen_más/1/14 palo palos convención método sistema regla reglas ascendente descendente creciente
        decreciente horario antihorario sentido hacia contando alfabético""",
    letters={"d": 12, "r": 13, "11": 12, "12": 13},
    suit_letters={"c": "H", "p": "S", "e": "S", "t": "C", "d": "D"},
    also_english="""quite mayor error ups sin cruz rey dice negro dos dime vale mal mesa primer alto cara palo
        uno salvo pica son con era van hay ten los las dale pon fila che ser mama papa dado once""",
    settled_by="hs",
)
