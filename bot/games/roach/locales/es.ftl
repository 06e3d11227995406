## Póquer de Bichos Royal. Forms: with an indefinite article, with a definite one, and plural.
## `nota` follows a name that a newcomer would not know.

card-bat = murciélago
    .un = un { ICON() }murciélago
    .el = el { ICON() }murciélago
    .plural = { ICON() }murciélagos
    .nota = {""}
card-cockroach = cucaracha
    .un = una { ICON() }cucaracha
    .el = la { ICON() }cucaracha
    .plural = { ICON() }cucarachas
    .nota = {""}
card-fly = mosca
    .un = una { ICON() }mosca
    .el = la { ICON() }mosca
    .plural = { ICON() }moscas
    .nota = {""}
card-rat = rata
    .un = una { ICON() }rata
    .el = la { ICON() }rata
    .plural = { ICON() }ratas
    .nota = {""}
card-scorpion = escorpión
    .un = un { ICON() }escorpión
    .el = el { ICON() }escorpión
    .plural = { ICON() }escorpiones
    .nota = {""}
card-stinkbug = chinche
    .un = una { ICON() }chinche
    .el = la { ICON() }chinche
    .plural = { ICON() }chinches
    .nota = {""}
card-toad = sapo
    .un = un { ICON() }sapo
    .el = el { ICON() }sapo
    .plural = { ICON() }sapos
    .nota = {""}
card-royal = carta real
    .un = una { ICON() }carta real
    .el = la { ICON() }carta real
    .plural = { ICON() }cartas reales
    .nota = {" "}(con corona)
card-joker = comodín
    .un = el { ICON() }comodín
    .el = el { ICON() }comodín
    .plural = { ICON() }comodines
    .nota = {" "}(vale por cualquier bicho)
card-blank = en blanco
    .un = la { ICON() }carta en blanco
    .el = la { ICON() }carta en blanco
    .plural = { ICON() }cartas en blanco
    .nota = {" "}(siempre es mentira)
card-royal-of = { $creature } real
    .un = { FORM($creature, "un") } real
    .el = { FORM($creature, "el") } real
    .plural = { FORM($creature, "plural") } reales
    .nota = {""}
prompt-offer = { $who }, ofrece una carta
advice-offer = Dásela a alguien boca abajo y di qué es. Puedes mentir. Si acierta, te la quedas; si no, se la queda.
prompt-answer = { $who }, ¿es { FORM($claim, "un") }{ FORM($claim, "nota") }?
advice-answer = Si aciertas, se la queda quien te la dio; si fallas, tú. O mírala y pásasela a otra persona.
advice-peek = Si la miras, tienes que pasarla.
advice-call = Si aciertas, se la queda quien te la dio; si fallas, tú.
advice-last = Los demás ya la vieron. Si aciertas, se la queda quien te la dio; si fallas, tú.
prompt-pass = { $who }, pasa la carta
advice-pass = Ya la miraste: pásala a alguien que no la haya visto y di qué es. Puedes mentir.
prompt-forfeit = { $who }, paga la multa
forfeit-owed = Baja de tu mano lo anunciado, { FORM($claim, "un") }{ FORM($claim, "nota") }, junto a tus cartas boca arriba. Si no tienes, dos cualesquiera.
danger-believe = 🚨 Si fallas con **Creer**, puedes perder.
danger-doubt = 🚨 Si fallas con **Dudar**, puedes perder.
danger-either = 🚨 Con cualquier fallo puedes perder.
danger-sending = 🚨 Con { FORM($card, "el") } puedes perder.
danger-laying = 🚨 Si bajas { FORM($cards, "un") }, puedes perder.
why-set = Podrías juntar { $limit } { FORM($creature, "plural") }.
why-sets = Con más de un bicho podrías juntar { $limit } iguales.
why-penalty = Con una carta real y su castigo podrías juntar { $limit } { FORM($creature, "plural") }.
why-empty-hand = No te quedarían cartas que ofrecer.
why-forfeit = Si vuelve, la multa puede hundirte.
button-offer = Ofrecer una carta
button-believe = Creer
button-doubt = Dudar
button-peek = Mirar
button-pass = Pasarla
button-forfeit = Pagar la multa
forfeit-one = Se dijo “{ $claim }” y tienes una carta así: bájala boca arriba.
forfeit-any-two = Se dijo “{ $claim }” y no tienes: baja dos cartas cualesquiera boca arriba.
note-joker = Vale por cualquier bicho, nunca por “carta real”
note-blank = Siempre es mentira
note-royal = Vale para cualquier carta con corona
note-true = La verdad.
note-lie = Una mentira.
peeked-card = Es { FORM($card, "un") }
peeked-true = { $who } dijo la verdad: “{ FORM($claim, "un") }”.
peeked-lie = { $who } dijo “{ FORM($claim, "un") }”: ¡mentira!
chain-first = { $who } dijo “{ $claim }”.
chain-then = { $who } miró y dijo “{ $claim }”.
chain-last = { $who } miró y ahora dice “{ $claim }”.
chain-only = { $who } la ofrece y dice “{ $claim }”.
chain-earlier = Antes se dijo: { $claims }.
story-offers = { $who } da una carta a { $to }: “{ FORM($claim, "un") }”.
story-passes = { $who } se la pasa a { $to }: “{ FORM($claim, "un") }”.
story-peeks = { $who } la mira.
story-saw = (Es { FORM($card, "un") }.)
story-believes = { $who } cree que es { FORM($claim, "un") }.
story-doubts = { $who } duda que sea { FORM($claim, "un") }.
story-laid-penalty = Castigo por la carta real: { $who } se lleva también { FORM($card, "un") }.
story-laid-forfeit = { $who } paga la multa con { FORM($card, "un") }.
story-pocketed-challenge = { $who } se guarda { FORM($card, "el") } en la mano y debe una multa.
story-pocketed-penalty = El castigo es { FORM($card, "el") }, que va a la mano de { $who }.
beat-turning = Se destapa la carta… 🥁
beat-forfeit = Quien se lleva el comodín o la carta en blanco se los guarda, y baja de su mano lo anunciado o, si no tiene, dos cartas.
beat-royal = 👑 Una carta real lleva corona, y esta cuenta como { FORM($creature, "un") }. Ahora trae otra carta, de castigo…
lost-set = 💀 { $who } pierde por juntar { FORM($creature, "plural") }
lost-with = 💀 { $who } pierde con { $count } { FORM($creature, "plural") }
lost-empty-hand = 💀 { $who } pierde: no tiene cartas
lost-cannot-pay = 💀 { $who } pierde: no puede pagar la multa
hand-size = { $count } en mano
nothing-face-up = nada boca arriba
penalty-pile = {"*"}*Castigo por carta real:** { $card } (pila de { $count })
penalty-empty = **Pila de castigo**: vacía
roach-legend = Con { $limit } bichos iguales pierdes. 🚨 marca un grupo al que le falta uno, y 👑, uno con carta real.
hand-empty = Sin cartas
held-card = { $card }{ FORM($card, "nota") } ×{ $count }
card-in-play = La carta en juego es { FORM($card, "un") }.
open-hand = ✋ { $who } tiene { $cards }
recap-bluff = 🎭 **Mejor engaño:** { $sender } le hizo creer a { $caller } que { FORM($card, "un") } era { FORM($claim, "un") }.
recap-call = 🎯 **Mejor acierto:** { $caller } { $call ->
    [believe] le creyó a
   *[doubt] dudó de
} { $sender } y esquivó { FORM($card, "un") }.
habit-lies = Miente el { $percent }% de las veces (de { $count })
habit-calls = Acierta el { $percent }% de las veces (de { $count })
alt-roach-table = La mesa. Con { $limit } iguales pierdes.
alt-hand = Tu mano: { $cards }

## Commands, options, refusals and rules pages

game-roach = Póquer de Bichos Royal
blurb-roach = Pasa una carta boca abajo y di qué es, o miente. Pierde quien junte { $long_duel ->
    [true] cinco
   *[other] cuatro
} bichos iguales.
command-roach = bichos
command-roach-offer = ofrecer
command-roach-offer-about = Ofrece una carta a otra persona y di qué es
command-roach-believe = creer
command-roach-believe-about = Responde que es verdad
command-roach-doubt = dudar
command-roach-doubt-about = Responde que es mentira
command-roach-peek = mirar
command-roach-peek-about = Mira la carta; luego tendrás que pasarla
command-roach-pass = pasar
command-roach-pass-about = Pasa la carta que miraste y anuncia lo que quieras
command-roach-forfeit = multa
command-roach-forfeit-about = Paga por llevarte el comodín o la carta en blanco
option-card = carta
option-card-about = La carta de tu mano; solo tú lo ves
option-to = para
option-to-about = Quién recibe la carta
option-claim = anuncio
option-claim-about = Lo que dices que es
option-cards = cartas
option-cards-about = La carta o las cartas que bajas boca arriba
term-leftovers = Sobrantes bajo la pila
term-leftovers-note = Las cartas que sobran al repartir van bajo la pila de castigo, no a la caja
term-empty_hand = Sin cartas pierdes al instante
term-empty_hand-note = Pierdes en cuanto te quedas sin cartas, no cuando te toca ofrecer
term-long_duel = Duelo largo
term-long_duel-note = Solo para dos: pila de castigo de 16, y se pierde con cinco bichos iguales
terms-long-duel-needs-two = El duelo largo es solo para dos: el anfitrión debe desactivarlo o dejar solo dos jugadores.
illegal-must-offer = Ahora toca ofrecer una carta.
illegal-must-answer = Tienes una carta delante: cree, duda o mírala.
illegal-must-pass = Después de mirar la carta, tienes que pasarla.
illegal-must-forfeit = Primero hay que pagar la multa.
illegal-must-call = Los demás ya vieron esta carta, así que tienes que creer o dudar.
illegal-already-seen = Esa persona ya vio esta carta.
illegal-to-self = La carta tiene que ir a otra persona.
illegal-no-such-player = Esa persona no está en esta mesa.
illegal-no-such-claim = Hay que decir uno de los siete bichos, o “carta real”.
illegal-card-not-held = No tienes esa carta en la mano.
illegal-special-forfeit = El comodín y la carta en blanco no sirven para pagar una multa.
illegal-forfeit-match = Tienes una carta que coincide con lo anunciado, así que debes bajar una así, y solo una.
illegal-forfeit-two = Ninguna carta tuya coincide con lo anunciado, así que debes bajar dos cualesquiera.
bad-long-duel-needs-two = En “options”, “long_duel” es solo para dos jugadores.
rules-roach-cards-title = No juntes bichos
rules-roach-cards =
    De 2 a 6 jugadores, desde 8 años; 15–25 minutos.

    Uno pierde y los demás ganan. Pierdes si tienes delante **cuatro bichos iguales** boca arriba.

    Hay siete bichos, cada uno con ocho cartas normales y una **real**, con corona, y dos cartas especiales. Siete cartas forman la **pila de castigo**, con la primera boca arriba. El resto se reparte, y empieza alguien al azar.
alt-roach-cards = Los siete bichos: murciélago, cucaracha, mosca, rata, escorpión, chinche y sapo.
rules-roach-challenge-title = Ofrece, responde o pasa
rules-roach-challenge =
    En tu turno, das una carta boca abajo a alguien y **anuncias** un bicho o “carta real”. Puedes mentir. Quien la recibe elige:
    - **Creer** o **Dudar**, sin mirarla. Si acierta, te la quedas tú. Si falla, se la queda.
    - **Mirarla y pasarla**, diciendo lo que quiera, a quien no la haya visto. El último debe creer o dudar.

    Quien se queda la carta la pone boca arriba y ofrece la siguiente.
alt-roach-challenge = Una carta boca abajo pasa de un jugador a otro con un anuncio, y se destapa.
rules-roach-losing-title = Cómo se pierde
rules-roach-losing =
    Pierdes si, al llevarte una carta, tienes **cuatro bichos iguales** o **nada que ofrecer**. Con la mano vacía aún puedes responder y pasar.

    La mesa marca los tríos en rojo. Con tres sapos:
    - Si ofreces un sapo, puedes perder.
    - Si dudas de “un sapo”, también. Si lo crees, casi nunca.
    - Con un sapo sobre la pila de castigo, pierdes con cualquier carta real.
alt-roach-losing = Dos, tres y cuatro bichos iguales: el tercero se marca en rojo, y con el cuarto pierdes.
rules-roach-royals-title = Las cartas reales
rules-roach-royals =
    Una carta real cuenta como su bicho: una rata real vale como “rata” y como “carta real”.

    Quien pone delante de sí una carta real añade la **primera carta de castigo**, y otra más si esa también es real.

    Si de la pila sale el comodín o la carta en blanco, va a tu mano, sin más.
alt-roach-royals = Una carta real arrastra consigo la primera carta de la pila de castigo.
rules-roach-specials-title = Comodín y carta en blanco
rules-roach-specials =
    El **comodín** vale por cualquier bicho, pero nunca por “carta real”. La **carta en blanco** siempre es mentira.

    Si te llevas uno de los dos, va a tu mano y pagas una **multa**: bajas boca arriba una carta que coincida con el último anuncio o, si no tienes, dos cualesquiera.

    Si no puedes pagar, pierdes.
alt-roach-specials = El comodín y la carta en blanco, y la multa que cuestan.
rules-roach-cover-title = Opciones de la mesa
rules-roach-cover =
    El anfitrión las elige en la sala.
    - **Sobrantes bajo la pila:** quien empieza recibe una carta sobrante. Las demás van bajo la pila de castigo, no a la caja.
    - **Sin cartas pierdes al instante:** si quien se lleva la carta no pierde, pierde quien vació su mano.
    - **Duelo largo**, para dos: pila de 16, y se pierde con cinco iguales.
    - **Sin ayudas:** no hay avisos ante una jugada peligrosa.

    Póquer de Bichos Royal es de Jacques Zeimet.
alt-roach-cover = Los bichos de Póquer de Bichos Royal en un abanico de cartas.

## The panel, and the last thing that happened

alt-roach-seat = { $who }, { $count } en mano: { $cards }
step-card = Elige qué carta ofrecer
step-claim-blank = Con la carta en blanco siempre mientes. Al pulsar un anuncio, envías la carta.
step-doubles = Tienes repetidas: { $cards }
step-holders = Ya con { FORM($creature, "plural") } boca arriba: { $who }
step-player = ¿A quién se la das?
step-claim = Dile a { $who } que es…
step-claim-note = El ✓ verde es la verdad, pero puedes mentir. Al pulsar un anuncio, envías la carta.
step-picked = Elegiste:
step-private = Solo tú ves esto. Nada se envía hasta el último paso.
previous-card = {"*"}*Carta anterior:** { $outcome }
final-card = {"*"}*Última carta:** { $outcome }
was-creature = Sí era { FORM($card, "un") }.
was-royal = Era { FORM($card, "un") }: “{ $claim }” era verdad.
was-joker = Era { FORM($card, "el") }, que vale por cualquier bicho: “{ $claim }” era verdad.
was-not-creature = Era { FORM($card, "un") }, no { FORM($claim, "un") }.
was-not-joker = Era { FORM($card, "el") }, que vale por cualquier bicho, pero nunca por { FORM($claim, "un") }.
was-not-blank = No era { FORM($claim, "un") }, sino { FORM($card, "el") }, con la que todo es mentira.
step-chosen = Tu carta: { $card }
forfeit-second = Bajas { FORM($card, "un") }. Elige la segunda carta.
past-caught = { $caller } vio el engaño, y { $sender } se la quedó.
past-fooled = { $caller } cayó en el engaño de { $sender } y se la quedó.
past-doubted = { $caller } dudó de { $sender }, falló y se la quedó.
everyone-else-wins = 🏆 ¡Ganan los demás!
everyone-who-stayed-wins = 🏆 ¡Ganan los demás presentes!
past-believed = { $caller } lo creyó y acertó, así que { $sender } se la quedó.
past-owes = { CAP(FORM($card, "el")) } nunca se baja: va a la mano de { $who } y cuesta una multa.
past-paid-match = { CAP(FORM($card, "el")) } nunca se baja: fue a la mano de { $who }, que de multa bajó lo anunciado, { FORM($first, "un") }.
past-paid-two = { CAP(FORM($card, "el")) } nunca se baja: fue a la mano de { $who }. Sin { FORM($claim, "plural") } para la multa, bajó dos cartas: { FORM($first, "un") } y { FORM($second, "un") }.
past-penalty = { $count ->
    [one] La carta real trajo otra de castigo: { FORM($cards, "un") }.
   *[other] Cada carta real trajo un castigo: { FORM($cards, "un") }.
}
past-penalty-pocketed = El castigo por la carta real fue { FORM($cards, "el") }, que pasó a su mano.
picture-limit = { $limit } iguales y pierdes
picture-taken = Cartas boca arriba:
picture-penalty = Cada carta con corona trae
picture-penalty-card = { $card ->
    [joker] de castigo el comodín:
    [blank] también la carta en blanco:
    [stinkbug] de castigo esta chinche:
   *[other] de castigo esta carta:
}
picture-claim = ¡{ $claim }!
picture-card = { $card }
picture-asked = Mmm…
picture-peeked = A ver…
picture-believed = Lo creo
picture-doubted = Lo dudo
picture-face-down = boca abajo
picture-previous = carta anterior
picture-truth = dijo la verdad
picture-lie = mintió
picture-right = acertó
picture-wrong = falló
picture-won = ganó
picture-lost = perdió
picture-left = abandonó
no-such-card = No conozco esa carta; elige una de la lista.

## Other names that people type, with a comma and a space between

card-bat-also = murciélagos
card-cockroach-also = cucarachas, cuca
card-fly-also = moscas
card-rat-also = ratas, ratón, ratones
card-scorpion-also = escorpiones, alacrán, alacranes
card-stinkbug-also = chinches
card-toad-also = sapos, rana, ranas
card-royal-also = real, reales, cartas reales, rey, reina, corona
card-joker-also = comodines
card-blank-also = carta en blanco, blanco, blanca, carta blanca

## A game night's awards

award-lies = 🎭 **Quien más mintió:** { $who }, con { $count ->
    [one] 1 mentira
   *[other] { $count } mentiras
}
award-right_calls = 🎯 **Ojo de lince:** { $who }, con { $count ->
    [one] 1 acierto
   *[other] { $count } aciertos
}
