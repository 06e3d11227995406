## Moves and reasons

do-reroll = Vuelve a tirar el dado
do-valley = Ve al valle
situation-jackal = Habías sacado { $dice }.
why-jackal-hit = Acierta justo { $pile }, que vale { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
why-jackal-lucky8 = Acierta { $pile }, que gana todas las cartas que nadie acierte: { $count ->
    [one] 1 huella
   *[other] { $count } huellas
} por ahora.
why-jackal-finish = Luego necesitas { $room } más para { FORM($pile, "premio") } ({ $count ->
    [one] 1 huella
   *[other] { $count } huellas
}). Sale un { $odds }% de las veces, pues el último dado repite.
why-jackal-still-open = Guarda un dado para { FORM($pile, "premio") } ({ $count ->
    [one] 1 huella
   *[other] { $count } huellas
}). Necesitas { $room }: sale un { $odds }% de las veces, repitiendo tiradas.
why-jackal-keep = Te guardas { $dice ->
    [one] un dado
   *[other] { $dice } dados
} para { FORM($pile, "premio") } ({ $count ->
    [one] 1 huella
   *[other] { $count } huellas
}). Aciertas un { $odds }% de las veces, pues el último dado repite.
why-jackal-no-valley = Ningún dado tuyo falla, así que te libras del valle.
why-jackal-nothing-hits = Esta tirada no acierta ninguna carta, pero debes poner un dado donde no se pase.
why-jackal-last-miss = No puedes volver a tirar y este dado no llega en ninguna carta, así que da igual en cuál.
why-jackal-nothing-fits = Esta tirada no cabe en ninguna carta.
why-jackal-no-better = Ninguna otra jugada gana la partida más a menudo.
why-jackal-roll-off = Un rival también acertó { $pile }. Habrá duelo de dados, y lo ganas el { $odds }% de las veces.
why-jackal-rival-there = Un rival ya acertó { $pile }, así que además tendrías que ganarle un duelo de dados.
why-jackal-gamble = Un { $face } acertaría { FORM($pile, "premio") } ({ $count ->
    [one] 1 huella
   *[other] { $count } huellas
}). Con las tiradas que quedan, sale el { $odds }% de las veces.
why-jackal-gamble-saves = Además, salvarías del valle tus dados puestos en { $pile }.
why-jackal-other-hits = Tu probabilidad de acertar alguna carta es del { $odds }%.
why-jackal-no-hit-yet = El { $face } que sacaste no acierta ninguna carta, así que no pierdes nada.
why-jackal-contested = Esta tirada acierta { $pile }, pero solo ganarías el duelo el { $odds }% de las veces.
why-jackal-gives-up = Renuncias a una tirada que acierta { FORM($pile, "premio") } ({ $count ->
    [one] 1 huella
   *[other] { $count } huellas
}).
why-jackal-waits = Los dados que guardas pueden ganar otra carta, y antes ves jugar a tus rivales.
why-jackal-valley-alone = Ningún rival puede fallar ya: si fallas, ganas la carta { $number } del valle ({ $count ->
    [one] 1 huella
   *[other] { $count } huellas
}).
why-jackal-valley-prize = Si fallas vas al valle, donde puedes ganar la carta { $number }, de { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
why-jackal-valley-free = No tienes cartas que el valle pueda quitarte.
why-jackal-valley-top-card = { $way ->
    [sure] Un dado tuyo fallará seguro, así que irás al valle,
   *[maybe] Si fallas vas al valle,
} donde puedes perder lo último que ganaste: la carta { $number }, de { $count ->
    [one] 1 huella
   *[other] { $count } huellas
}.
why-jackal-valley-new-card = { $way ->
    [sure] Un dado tuyo fallará seguro, así que irás al valle,
   *[maybe] Si fallas vas al valle,
} donde puedes perder una carta ganada.

## A review's tip

tip-jackal-general = Antes de arriesgar, mira la última carta que ganaste: es lo único que el valle puede quitarte.
tip-jackal-reroll = Tu último dado se puede volver a tirar. Hazlo si con otro número ganarías más.
tip-jackal-lucky8 = Ojo con el Lucky8: también se lleva las cartas que nadie gane.
tip-jackal-valley = Busca una jugada en la que todos los dados acierten. Así te libras del valle.
tip-jackal-hit = Una carta segura suele valer más que otra mayor que podrías fallar.
tip-jackal-patience = No hace falta poner todos los dados. El que dejas para el final se puede volver a tirar.
tip-jackal-weigh = Compara las huellas de una carta con tu probabilidad de acertarla y con lo que el valle podría quitarte.

## A first game

lesson-jackal-goal = Acierta una carta: suma justo su número. Gana quien junte más huellas.
lesson-jackal-valley = Si tus dados fallan, vas al valle, donde puedes ganar o perder una carta.
lesson-jackal-turn = Pon uno o más dados. El resto se tira en tu próximo turno.
lesson-jackal-valley-many = En el valle, quien saca más gana la carta. Quien saca menos pierde una.
lesson-jackal-roll-off = Si dos aciertan una carta, hay duelo de dados. En empate, gana quien usa menos.
lesson-jackal-lucky8 = Gana el 🍀 Lucky8 y te llevas todas las cartas que nadie gane.
lesson-jackal-last-die = Puedes volver a tirar tu último dado hasta { $count } veces. Vale la última tirada.
lesson-jackal-stranded = Si ningún dado cabe en una carta, toda la tirada va al valle.
lesson-jackal-valley-alone = Sin rival en el valle, ganas su carta. Si está vacío, pierdes una.
lesson-jackal-limit = Tus dados en una carta se suman, sin pasar de su número. Los ajenos no te estorban.
lesson-jackal-take2 = Un Take2 viene con la carta que lo cubre. Vale 2 huellas y nunca se pierde.
lesson-jackal-refill = Las cartas que nadie gana siguen en la mesa, y se añaden otras.
lesson-jackal-stack = El valle solo te quita la última carta que ganaste, o la menor si fueron varias.
lesson-jackal-end = La partida termina cuando el mazo no alcanza para llenar la mesa.
