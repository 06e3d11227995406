## Naming cards and dice

paws = { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}
# Forms: solo (after "las cartas"), corto (where room is short), boton (on a button of one card), and premio (for the coach).
the-card = la carta { $card }
    .solo = { $card }
    .corto = el { $card }
    .boton = la carta { $card }
    .premio = la carta { $card }
the-card-l = la carta { $card } izquierda
    .solo = { $card } izquierda
    .corto = el { $card } izquierdo
    .boton = el { $card } izquierdo
    .premio = la carta { $card } izquierda
the-card-r = la carta { $card } derecha
    .solo = { $card } derecha
    .corto = el { $card } derecho
    .boton = el { $card } derecho
    .premio = la carta { $card } derecha
the-lucky8 = el Lucky8
    .solo = Lucky8
    .corto = el Lucky8
    .boton = el Lucky8
    .premio = el Lucky8, que se lleva lo que sobre
bare-card-l = { $card } izq
bare-card-r = { $card } der
or-separator = {" o "}
dice-kept = { $count ->
    [one] queda 1 dado
   *[other] quedan { $count } dados
}

## Whose turn it is, and what to do

prompt-roll = Juega { $who }: 🎲 { $dice }
prompt-last-die = { $who }, último dado: 🎲 { $dice }
advice-first-round = Suma justo el número de una carta y gana sus huellas 🐾. Pulsa una jugada; los dados que dejes se tiran el próximo turno.
advice-place = Pulsa una jugada para poner dados. Los que dejes se tiran el próximo turno.
advice-new-round = Pon dados; el resto se vuelve a tirar.
advice-last-die = No acierta ninguna carta. El último dado se puede volver a tirar gratis.
advice-last-die-hits = Acierta justo { $card }.{ $count ->
    [0] {""}
   *[other] {" "}Ponlo, o vuelve a tirar gratis este último dado.
}
advice-last-roll = No acierta ninguna carta, y ya no quedan tiradas.
advice-reroll-odds = No acierta ninguna carta, pero el último dado repite gratis. Necesitas { $dice }: { $percent }% de probabilidad en { $count ->
    [one] una tirada
   *[other] { $count } tiradas
}.
advice-nothing-fits-yet = Es muy alto para todas las cartas. Tira otra vez o ve al valle.
advice-nothing-fits = La tirada es muy alta para todas las cartas, así que va al valle.

## Buttons. A label has about 36 letters

put-on-one = Pon { $dice1 } en { FORM($card1, "boton") }
put-on-two = Pon { $dice1 } en { FORM($card1, "corto") } y { $dice2 } en { FORM($card2, "corto") }
put-on-three = Pon { $dice1 } en { FORM($card1, "corto") }, { $dice2 } en { FORM($card2, "corto") } y { $dice3 } en { FORM($card3, "corto") }
put-with-outcome = { $move }: { $outcome }
dice-on-card = { $dice } en { FORM($card, "corto") }: { $outcome }
outcome-exact = justo{ $count ->
    [0] {""}
    [one] , 1 huella
   *[other] , { $count } huellas
}
outcome-sweeps = { $count ->
    [0] justo
    [one] hasta 1 huella
   *[other] hasta { $count } huellas
}
outcome-contested = habrá duelo
outcome-all-exact = todo justo
outcome-to-go = { $room ->
    [one] falta 1
   *[other] faltan { $room }
}
outcome-with-odds = { $room ->
    [one] falta 1
   *[other] faltan { $room }
} ({ $percent }% prob.)
outcome-short = fallas
outcome-gives-up = dejas { $cards }
warn-rival = ↑ { $who } ya acertó { FORM($cards, "corto") }: { $count ->
    [one] duelo
   *[other] duelos
} de dados.
warn-rivals = ↑ Otros ya acertaron { FORM($cards, "corto") }: { $count ->
    [one] duelo
   *[other] duelos
} de dados.
warn-short = ↑ Así fallas { $cards } y vas al valle.
warn-last-miss = ↑ Se queda corto, así que vas al valle.
odds-finish = { $percent }% de completar { FORM($card, "corto") }
button-reroll = Volver a tirar ({ $count ->
    [one] queda 1 vez
   *[other] quedan { $count } veces
})
button-more = Hacer mi propia jugada…
button-valley = Ir al valle

## Any other move: a die, then its card

placing-first = Elige un dado y luego su carta.
placing-card = ¿En qué carta va el { $die }?
placing-more = Confirma o elige otro dado.
placing-confirm = Confirma para poner tus dados.
placing-die = El { $die }
placing-pile = Carta { $card }
placing-unplaced = El { $die } aún no está puesto.
placing-kept = El { $die } se tira de nuevo en tu próximo turno.
button-done = Confirmar

## What last happened

past-placed = Antes: { $who } puso { $dice }.
past-on = { $dice } en { FORM($card, "boton") }{ $room ->
    [0] {" "}(justo)
   *[other] {""}
}
past-placed-some = Antes: { $who } puso { $count ->
    [one] un dado
   *[other] { $count } dados
}.
past-rerolled = Antes: { $who } volvió a tirar el dado.
past-stranded = Antes: a { $who } no le cabía ningún dado y fue al valle.
past-round = Ronda previa: { $sentences }
past-round-partly = Ronda previa: { $sentences } Más en Detalles.
past-round-blank = Ronda previa: nadie ganó ni perdió cartas.
round-hit = { $who } ganó { $count ->
    [one] { $cards }
   *[other] las cartas { FORM($cards, "solo") }
}{ $length ->
    [brief] {"."}
   *[full] {" "}al sumar justo su número.
}
round-roll-off = { $length ->
    [brief] { $who } ganó { FORM($cards, "corto") } en duelo.
   *[full] { $who } ganó { $cards } al sacar más en un duelo.
}
round-fewer-dice = { $length ->
    [brief] { $who } ganó { FORM($cards, "corto") } en duelo.
   *[full] { $who } ganó { $cards } en duelo: el empate es para quien usa menos dados.
}
round-swept = { $length ->
    [brief] { $who } ganó { FORM($cards, "corto") } gracias al Lucky8.
   *[full] { $who } acertó el Lucky8, y por eso ganó { $count ->
        [one] { $cards }
       *[other] las cartas { FORM($cards, "solo") }
    }, que nadie acertó.
}
round-swept-nothing = { $who } acertó el Lucky8, pero no sobró ninguna carta.
round-highest = { $length ->
    [brief] { $who } ganó { FORM($cards, "corto") } en el valle.
   *[full] { $who } sacó más en el valle y ganó { $cards }.
}
round-lowest = { $length ->
    [brief] { $who } falló y perdió { FORM($cards, "corto") } en el valle.
   *[full] { $who } sacó menos en el valle y perdió { $cards }.
}
round-took-alone = { $length ->
    [brief] { $who } ganó { FORM($cards, "corto") } en el valle.
   *[full] { $who } falló, no tuvo rival en el valle y ganó allí { $cards }.
}
round-paid-alone = { $length ->
    [brief] { $who } falló y perdió { FORM($cards, "corto") } en el valle.
   *[full] { $who } falló, no halló carta que ganar en el valle y perdió allí { $cards }.
}

## The picture. The valley's first line and a note have about 50 letters, and its other lines 44

picture-roll = Tirada
picture-round = Ronda { $round }
picture-valley = Valle: aquí se tiran los dados que fallan su carta
picture-valley-card = Quien saca más gana esta carta →
picture-valley-empty = Esta ronda no hay carta que ganar aquí
picture-valley-lowest = Quien saca menos pierde su última carta
picture-lucky8 = Suma 8 en el Lucky8 y gana lo que nadie acierte.
picture-shared = Si varios aciertan una carta, se decide en duelo.
picture-bonus = { CAP(FORM($card, "boton")) } trae un extra: { $count } de sus { $paws } huellas.
picture-throw = Gana la suma mayor.
picture-deck = { $count ->
    [0] El mazo se agotó: la partida va a terminar.
    [one] 1 carta más por salir, y acaba la partida.
   *[other] { $count } cartas más por salir, y acaba la partida.
}
picture-over = Fin
picture-cut-short = La partida se interrumpió con los dados así.
picture-exact = justo
picture-needs = { $room ->
    [one] falta 1
   *[other] faltan { $room }
}
picture-missed = no llega
picture-again = repite
picture-wins = gana
picture-highest = mayor
picture-lowest = menor
picture-stranded = en el valle
picture-dice-left = { $count ->
    [one] 1 dado libre
   *[other] { $count } dados libres
}
picture-no-dice = sin dados libres

## Scoring, as it happens and in the story

beat-rolls-on = { $who } tira { $count ->
    [one] el último dado
   *[other] los otros dados
}… 🎲
beat-scoring = No quedan dados. ¡Fin de la ronda!
beat-short = { $who } { $count ->
    [one] falla y va
   *[other] fallan y van
} al valle.
beat-roll-off = ⚔️ ¿Quién gana { $card }? ¡Duelo de dados!
beat-sweep = 🍀 ¡El Lucky8 gana las cartas que nadie acertó!
beat-valley = 🦅 Quienes fallaron tiran en el valle
beat-valley-alone = 🦅 Solo { $who } está en el valle
story-throw = { $who } saca { $dice }
story-places = { $who } pone { $dice } en { $card }, y le { $room ->
    [one] falta 1
   *[other] faltan { $room }
}.
story-hits = { $who } pone { $dice } en { $card }: ¡justo!
story-roll-off = { $again ->
    [yes] Solo vuelven a tirar quienes empataron:
   *[no] Varios acertaron { $card }, así que hay duelo con los dados que pusieron ahí:
} { $throws }.{ $tie ->
    [dice] {" "}Hay empate, y gana quien tiene menos dados.
    [level] {" "}Hay empate, así que vuelven a tirar.
   *[none] {""}
}
story-wins = { $who } gana { $card }, que vale { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
story-lucky8 = ¡{ $who } gana { $card }{ $count ->
    [0] {""}
   *[other] {" "}con { $count } huellas extra
}, y con él las cartas que nadie acertó!
story-sweeps = Nadie acertó { $card }, así que es para { $who }: { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
story-valley-all = Valle: { $throws }.{ $tie ->
    [dice] {" "}A igual suma, va delante quien tiene menos dados.
   *[none] {""}
}
story-valley-highest = Empatan por arriba y vuelven a tirar: { $throws }.
story-valley-lowest = Empatan por abajo y vuelven a tirar: { $throws }.
story-valley-takes = { $who } gana la carta { $card } del valle, que vale { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
story-valley-pays = { $who } pierde lo último que ganó: la carta { $card }, que vale { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
story-valley-spared = { $who } no tiene cartas que perder.
story-ended = 🏆 ¡{ $who } { $winners ->
    [one] gana
   *[other] ganan
} con { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}!
deck-ran-out = Mazo agotado: gana quien tenga más huellas.
recap-sweep = 🧹 **Mayor botín:** { $who } ganó { $count ->
    [one] 1 huella
   *[other] { $count } huellas
} con un solo Lucky8.
beat-tumbling = { $who } vuelve a tirar su dado… 🎲
story-round = Empieza la ronda { $round }.{ $discarded ->
    [0] {""}
   *[other] {" "}Un segundo Lucky8 sale del juego.
}
story-rolls = { $who } saca { $dice }.
story-rerolls = { $who } vuelve a tirar: { $dice }.
story-stranded = { $who } saca { $dice }, y nada cabe. ¡Al valle!
story-short = { $who } falla: { $count ->
    [one] 1 dado va
   *[other] { $count } dados van
} al valle.
story-valley-empty = { $who } saca más, pero el valle no tiene carta.
recap-hit = 🍀 **Golpe de suerte:** { $who } acertó { $card } con { $dice } ({ $percent }% de probabilidad).
recap-roll-off = 🍀 **Golpe de suerte:** { $who } ganó el duelo por { $card } con { $dice } ({ $percent }% de probabilidad).
habit-hits = { NUMBER($average, minimumFractionDigits: 1) } aciertos por ronda ({ $count } en total)
habit-valley = Huellas en el valle: ganó { $won } y perdió { $lost }

## The table in words

hit-exactly = (justo)
short = (falla por { $room }: al valle)
to-go = ({ $room ->
    [one] falta 1
   *[other] faltan { $room }
})
in-the-valley = { $who } tiene ahí { $count ->
    [one] 1 dado
   *[other] { $count } dados
}
lucky8-worth = (se lleva lo que nadie gane)
with-take2 = { $count ->
    [one] con un Take2
   *[other] con { $count } Take2
}
valley = 🦅 **Valle**: { $card }
valley-empty = sin carta
top-card = arriba: { $card }
jackal-footer = Ronda { $round } · { $count ->
    [one] 1 carta
   *[other] { $count } cartas
} en el mazo

## Commands, options, refusals and rules pages

game-jackal = Jackal & High
blurb-jackal = Tira tres dados de ocho caras y suma justo el número de las cartas. Gana quien junte más huellas.
command-jackal = jackal
command-jackal-place = poner
command-jackal-place-about = Pon uno o más de tus dados en las cartas
command-jackal-reroll = repetir
command-jackal-reroll-about = Vuelve a tirar tu último dado
command-jackal-valley = valle
command-jackal-valley-about = Ve al Valle de los Buitres cuando no cabe ningún dado
option-dice = dados
option-dice-about = Elige de la lista o escribe pares como: 5 en 13, 8 en 13
term-last_die_rolls = Tres tiradas del último dado
term-last_die_rolls-note = El último dado se tira tres veces en total, no cuatro
placement-form = Elige de la lista o escribe cada dado y su carta así: `5 en 13, 8 en 13`.
which-twin = Hay dos cartas con el { $card }: escribe `{ $card } izq` para la izquierda o `{ $card } der` para la derecha.
illegal-place-one = Hay que poner al menos un dado.
illegal-die-not-rolled = En la tirada no queda ningún { $die } por poner.
illegal-no-such-pile = Esa carta no está en la mesa.
illegal-over-the-number = Tus dados en esa carta sumarían más de { $number }.
illegal-no-rerolls-left = Ya no quedan tiradas.
illegal-reroll-needs-last-die = Solo puedes volver a tirar si empiezas el turno con un único dado.
illegal-a-die-fits = Aún cabe un dado en una carta, así que no puedes ir al valle.
rules-jackal-cards-title = A la caza de huellas
rules-jackal-cards =
    De 2 a 5 jugadores, desde 8 años; 20–30 minutos.

    Gana cartas sumando **justo** su número con tus tres dados de ocho caras. Vence quien junte más huellas 🐾.
    - **1–7** valen 1 huella, **9–16** valen 2 y **17–21** valen 3.
    - Un **Take2** va bajo la siguiente carta y es para quien la gane. Añade 2 huellas a las de esa carta, y nunca se pierde.

    Cada ronda se completa la mesa: una carta por jugador y una más. **Las que nadie gana se quedan.** Si el mazo no alcanza, la partida termina. Un empate es victoria compartida.
alt-jackal-cards = Cartas de manada de una, dos y tres huellas, un Take2 y el Lucky8.
rules-jackal-turn-title = Tu turno
rules-jackal-turn =
    Se tiran los dados que te quedan. **Pon al menos uno**, en las cartas que quieras. El resto se vuelve a tirar en tu próximo turno.
    - Tus dados en una carta no pueden sumar más que su número. Los de los demás nunca te estorban.
    - Si empiezas un turno con tu **último dado**, puedes volver a tirarlo hasta tres veces.
    - Si no cabe ningún dado, la tirada va al valle. No puedes ir por gusto.
alt-jackal-turn = Se tiran tres dados, y algunos se ponen en una carta.
rules-jackal-scoring-title = Recuento y duelos
rules-jackal-scoring =
    Con todos los dados puestos, los que no llegan al número de su carta **fallan** y van al valle.

    Si solo una persona acierta una carta, es suya. Si son varias, hay un **duelo**: cada una tira los dados que puso ahí. Gana la suma más alta, así que ayuda tener más dados. A igual suma gana quien tiene menos, y si sigue el empate, se repite. Perder un duelo no te manda al valle.
alt-jackal-scoring = Dos jugadores acertaron la misma carta y se la juegan a los dados.
rules-jackal-lucky8-title = El Lucky8
rules-jackal-lucky8 =
    Suma justo 8 en el **Lucky8** y te llevas también **todas las cartas que nadie gane** en la ronda. No tiene huellas propias.

    Si nadie lo gana, se queda. Nunca hay más de uno en la mesa: si aparece otro, sale del juego.
alt-jackal-lucky8 = El Lucky8 arrasa con las cartas que nadie ganó.
rules-jackal-valley-title = El Valle de los Buitres
rules-jackal-valley =
    El valle empieza con una carta, y puede ser premio o trampa.
    - **Si estás a solas:** te llevas su carta. Si no hay, los buitres te quitan tu carta de arriba.
    - **Si hay varios:** cada cual tira los dados que tiene ahí. Quien saca más se lleva la carta, si la hay. Luego, quien saca menos deja ahí su carta de arriba.

    Tu carta de arriba es la última que ganaste, o la más baja si ganaste varias a la vez. Sin cartas, no pierdes nada.
alt-jackal-valley = Un buitre vigila una carta. La tirada más alta se la lleva, y la más baja paga.
rules-jackal-cover-title = Opciones de la mesa
rules-jackal-cover =
    El anfitrión las elige en la sala.
    - **Tres tiradas del último dado:** tres en total, no cuatro.
    - **Sin ayudas:** las jugadas no muestran probabilidades ni van de mejor a peor. Las probabilidades suponen que solo buscas esa carta y que puedes poner en otra los dados que no quieras.

    Jackal & High es de Andreas Schmidt.
alt-jackal-cover = Un chacal, con cartas y dados de ocho caras.

## A game night's awards

award-hits = 🎯 **Mejor puntería:** { $who }, con { $count ->
    [one] 1 acierto
   *[other] { $count } aciertos
}
award-valley_won = 🍀 **Más suerte en el valle:** { $who }, 🐾{ $count }
award-valley_lost = 🦅 **Presa de los buitres:** { $who } perdió 🐾{ $count }

## Throwing one's own dice

throw = 🎲 Tirar
throw-for-card = ⚔️ { $who }, ¡tira por { $card }!
throw-in-valley = 🦅 { $who }, ¡tira en el valle!
throw-dice = Pulsa Tirar para lanzar { $count ->
    [one] tu dado
   *[other] tus { $count } dados
}, o lo haré yo enseguida.
throw-so-far = Por ahora: { $throws }.
aim-roll-off = { $high ->
    [0] Tiras primero, y gana la suma más alta.
   *[other] Gana la suma más alta: supera { $high }.
}
aim-valley-win = { $high ->
    [0] La suma más alta gana { $card }.
   *[other] La suma más alta gana { $card }: supera { $high }.
}
aim-valley-keep = { $low ->
    [0] Quien saque menos pierde su última carta ganada.
   *[other] Quien saque menos pierde su última carta ganada: supera { $low } y te salvas.
}
aim-out-of-reach = Puedes sacar { $most } como mucho: no llegas a { $high }.
aim-nothing-to-lose = No tienes cartas que perder.
