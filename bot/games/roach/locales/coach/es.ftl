## Moves and reasons

do-offer = Ofrece { FORM($card, "el") } a { $who } y di “{ $claim }”
do-pass = Pásasela a { $who } y di “{ $claim }”
do-forfeit = Baja { FORM($cards, "un") }
situation-roach-answer = { $who } te había pasado una carta diciendo “{ $claim }”.
situation-roach-pass = Habías mirado la carta: { FORM($card, "un") }.
situation-roach-forfeit = Tenías que bajar cartas de tu mano boca arriba, como multa.

# A call
why-roach-surely-false = Ves todas las cartas que valdrían por “{ $claim }”, así que es mentira.
why-roach-doubt-can-lose = Si dudas y fallas, podrías perder la partida.
why-roach-believe-can-lose = Si lo crees y fallas, podrías perder la partida.
why-roach-scarce = Ves { $seen } de { $total } { FORM($claim, "plural") }. Quedan pocas cartas así: parece mentira.
why-roach-plenty = { $seen ->
    [0] Hay { $total } { FORM($claim, "plural") } y no ves ninguna carta así
   *[other] Solo ves { $seen } de { $total } { FORM($claim, "plural") }
}: parece verdad.
why-roach-liar = { $who } mintió { $count } de { $total } veces: parece mentira.
why-roach-honest = { $who } dijo la verdad { $count } de { $total } veces: parece verdad.
why-roach-likely-true = Según lo visto y jugado, la probabilidad de que sea verdad ronda el { $odds }%.
why-roach-likely-lie = Según lo visto y jugado, la probabilidad de que sea mentira ronda el { $odds }%.
why-roach-stakes-true = Si de verdad es { FORM($claim, "un") }, con Creer se la queda { $who }, y eso es lo que más pesa aquí.
why-roach-stakes-lie = Si no es { FORM($claim, "un") }, con Dudar se la queda { $who }, y eso es lo que más pesa aquí.
why-roach-call-can-lose = Si fallas, te quedas la carta y podrías perder la partida.
why-roach-believe-takes = Si es mentira, te quedas la carta, sea cual sea.
why-roach-doubt-takes = Si es verdad, te quedas { FORM($claim, "el") }{ $count ->
    [1] , tu primera carta así
   *[other] , y tendrás { $count } boca arriba
}.
why-roach-doubt-takes-royal = Si es verdad, te quedas la carta real y una de castigo.
why-roach-mix-answers = La otra respuesta también vale: conviene variar para no ser predecible.
why-roach-guess-can-lose = Si respondes y fallas, podrías perder la partida.
why-roach-peek = Ves la carta y la pasas, así que le toca adivinar a otra persona.
why-roach-peek-takes = Si quien la recibe acierta, te quedas la carta.

# An offer or a pass
why-roach-special = Si { $who } se queda { FORM($card, "el") }, debe bajar una o dos cartas de su mano.
why-roach-finishes = { $who } tiene { $count } { FORM($card, "plural") } boca arriba, y pierde si se queda esta carta.
why-roach-hurts = { $who } ya tiene { $count ->
    [one] { FORM($card, "un") }
   *[other] { $count } { FORM($card, "plural") }
} boca arriba: otra carta así le dolería.
why-roach-hurts-less = { $who } { $count ->
    [0] no tiene { FORM($card, "plural") }
    [one] solo tiene { FORM($card, "un") }
   *[other] solo tiene { $count } { FORM($card, "plural") }
} boca arriba: esto le dolería menos.
why-roach-threat = { $who } tiene { $count } { FORM($claim, "plural") } boca arriba. Si duda y falla, suma otra carta así: quizá no se arriesgue.
why-roach-truth = Es verdad, así que { $who } se queda la carta si duda.
why-roach-bluff = Es mentira, así que { $who } se queda la carta si te cree.
why-roach-believer = { $who } creyó { $count } de { $total } veces: mentir puede funcionar.
why-roach-doubter = { $who } dudó { $count } de { $total } veces: la verdad puede ser la trampa.
why-roach-return-can-lose = Si acierta, te quedas la carta y podrías perder la partida.
why-roach-return-special = Si acierta, bajas una o dos cartas de tu mano.
why-roach-return = Si acierta, te quedas { FORM($card, "el") }{ $count ->
    [1] , tu primera carta así
   *[other] , y tendrás { $count } boca arriba
}.
why-roach-return-royal = Si acierta, te quedas { FORM($card, "el") } y una carta de castigo.
why-roach-mix-lies = Aquí conviene mezclar mentiras y verdades para no ser predecible.

# A forfeit
why-roach-only-way = Es la única forma de pagar que tienes.
why-roach-stays-low = Se suma a los bichos de los que menos tienes boca arriba.
why-roach-hurts-least = De las cartas que puedes bajar, es lo que menos te perjudica.
why-roach-forfeit-can-lose = Si bajas esto, podrías perder la partida.
why-roach-forfeit = Tendrás { $count ->
    [one] { FORM($card, "un") }
   *[other] { $count } { FORM($card, "plural") }
} boca arriba.
why-roach-penalty = Una carta real te trae además la de castigo: { FORM($card, "un") }.

## A review's tip

tip-roach-general = Sigue mezclando mentiras y verdades para no ser predecible.
tip-roach-danger = Si un bicho más te haría perder, evita toda jugada que pueda traértelo.
tip-roach-count = Cuenta el bicho anunciado en tu mano y en la mesa. Cuantos más veas, más probable es la mentira.
tip-roach-stakes = Antes de responder, piensa qué error te dolería más y evita ese.
tip-roach-peek = Si fallar te saldría caro, mira la carta y pásala.
tip-roach-forfeit = Baja bichos de los que te hayas llevado pocos, y guarda tus cartas reales.
tip-roach-target = Pasa la carta a quien ya tenga ese bicho.
tip-roach-threat = Anuncia el bicho que más tenga tu rival. Difícilmente se atreverá a dudar.
tip-roach-card = Ofrece bichos que tu rival tenga boca arriba y tú no.

## Tells

tell-roach-claims = { $way ->
    [yes] Mentiste
   *[no] Dijiste la verdad
} en { $count } de tus { $total } anuncios.
tell-roach-passes = Al pasar una carta, { $way ->
    [yes] mentiste
   *[no] dijiste la verdad
} { $count } de { $total } veces.
tell-roach-theirs = Al anunciar un bicho que tu rival tenía boca arriba, { $way ->
    [yes] mentiste
   *[no] dijiste la verdad
} { $count } de { $total } veces.
tell-roach-own = Al anunciar un bicho que tú tenías boca arriba, { $way ->
    [yes] mentiste
   *[no] dijiste la verdad
} { $count } de { $total } veces.
tell-roach-calls = { $way ->
    [yes] Elegiste Creer
   *[no] Elegiste Dudar
} en { $count } de tus { $total } respuestas.

## A first game

lesson-roach-goal = Evita llevarte cartas: con { $count } bichos iguales delante, pierdes.
lesson-roach-offer = Ofrece una carta y di qué es, o miente. Si tu rival acierta, te la quedas. Si no, se la queda.
lesson-roach-call = Adivina si es verdad. Si aciertas, la carta es para quien te la dio. Si no, para ti.
lesson-roach-peek = O mira la carta y pásala anunciando lo que quieras.
lesson-roach-pass = Pásala a alguien que no la haya visto. Si acierta, te la quedas.
lesson-roach-last = Los demás ya vieron esta carta, así que no puedes mirarla y pasarla.
lesson-roach-royal = Una 👑 carta real cuenta también como su bicho. Llevártela cuesta otra de castigo.
lesson-roach-penalty = Si la carta de castigo también es real, te llevas otra.
lesson-roach-special = El 🃏 comodín es cualquier bicho; la ⬜ en blanco, ninguno. Si te los llevas, bajas 1 o 2 cartas.
lesson-roach-forfeit = Te guardas la carta y podrás ofrecerla luego. Lo que bajas cuenta como si te lo llevaras.
lesson-roach-empty-hand = También pierdes si debes ofrecer o bajar una carta y no te quedan.
lesson-roach-lead = Quien se lleva una carta ofrece la siguiente.
lesson-roach-deck = Hay 9 de cada bicho. Cuantos más veas, más probable es la mentira.
lesson-roach-penalty-special = Si el castigo es el comodín o la carta en blanco, va a tu mano, sin más.
