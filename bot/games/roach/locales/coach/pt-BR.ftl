## Moves and reasons

do-offer = Mande { FORM($card, "o") } para { $who } e diga “{ $claim }”
do-pass = Passe para { $who } e diga “{ $claim }”
do-forfeit = Baixe { FORM($cards, "um") }
situation-roach-answer = { $who } tinha passado uma carta para você, dizendo “{ $claim }”.
situation-roach-pass = Você tinha espiado a carta: { FORM($card, "um") }.
situation-roach-forfeit = Você tinha que baixar cartas da mão na mesa, como multa.

# A call
why-roach-surely-false = Você vê todas as cartas que valem por “{ $claim }”, então é mentira.
why-roach-doubt-can-lose = Errar no Duvido pode custar a partida.
why-roach-believe-can-lose = Errar no Confio pode custar a partida.
why-roach-scarce = Você vê { $seen } das { $total } cartas de { $claim }. Restam poucas, o que sugere mentira.
why-roach-plenty = Você { $seen ->
    [0] não vê nenhuma
   *[other] só vê { $seen }
} das { $total } cartas de { $claim }, o que sugere verdade.
why-roach-liar = { $who } mentiu em { $count } de { $total } vezes, o que sugere mentira.
why-roach-honest = { $who } não mentiu em { $count } de { $total } vezes, o que sugere verdade.
why-roach-likely-true = Pelas cartas à vista e pelo jogo até aqui, a chance de ser verdade é de uns { $odds }%.
why-roach-likely-lie = Pelas cartas à vista e pelo jogo até aqui, a chance de ser mentira é de uns { $odds }%.
why-roach-stakes-true = Se for mesmo { FORM($claim, "um") }, Confio devolve a carta a { $who }, e é isso que mais pesa aqui.
why-roach-stakes-lie = Se não for { FORM($claim, "um") }, Duvido devolve a carta a { $who }, e é isso que mais pesa aqui.
why-roach-call-can-lose = Se errar, você leva a carta, e ela pode custar a partida.
why-roach-believe-takes = Se for mentira, você leva a carta, seja qual for.
why-roach-doubt-takes = Se for verdade, você leva { FORM($claim, "o") }{ $count ->
    [1] , que ainda não tem na mesa
   *[other] {" "}e fica com { $count } na mesa
}.
why-roach-doubt-takes-royal = Se for verdade, você leva a realeza e uma carta de castigo.
why-roach-mix-answers = A outra resposta também serve: quem joga bem varia, para não ser previsível.
why-roach-guess-can-lose = Um palpite errado pode custar a partida.
why-roach-peek = Você vê a carta e passa adiante, e o palpite sobra para outra pessoa.
why-roach-peek-takes = Se a próxima pessoa acertar, você leva a carta.

# An offer or a pass
why-roach-special = Se { $who } levar { FORM($card, "o") }, terá que baixar uma ou duas cartas da mão.
why-roach-finishes = { $who } tem { $count } { FORM($card, "plural") } na mesa e perde se levar esta carta.
why-roach-hurts = { $who } já tem { $count ->
    [one] { FORM($card, "um") }
   *[other] { $count } { FORM($card, "plural") }
} na mesa, então outra carta dessas vai doer.
why-roach-hurts-less = { $who } { $count ->
    [0] não tem { $card }
    [one] só tem { FORM($card, "um") }
   *[other] só tem { $count } { FORM($card, "plural") }
} na mesa, então esta dói menos.
why-roach-threat = { $who } tem { $count } { FORM($claim, "plural") } na mesa. Errar no Duvido traria outra carta dessas, então talvez não arrisque.
why-roach-truth = É verdade, então { $who } leva a carta se duvidar.
why-roach-bluff = É blefe, então { $who } leva a carta se acreditar.
why-roach-believer = { $who } acreditou em { $count } de { $total } vezes, então um blefe pode colar.
why-roach-doubter = { $who } duvidou em { $count } de { $total } vezes, então a verdade pode pegar de surpresa.
why-roach-return-can-lose = Se a pessoa acertar, você leva a carta, e ela pode custar a partida.
why-roach-return-special = Se a pessoa acertar, você baixa uma ou duas cartas da sua mão.
why-roach-return = Se a pessoa acertar, você leva { FORM($card, "o") }{ $count ->
    [1] , que ainda não tem na mesa
   *[other] {" "}e fica com { $count } na mesa
}.
why-roach-return-royal = Se a pessoa acertar, você leva { FORM($card, "o") } e uma carta de castigo.
why-roach-mix-lies = Quem joga bem mistura mentira e verdade aqui, para não ser previsível.

# A forfeit
why-roach-only-way = É o único jeito de pagar.
why-roach-stays-low = Isso se soma aos bichos que você menos tem na mesa.
why-roach-hurts-least = Das cartas que você pode baixar, é o que menos prejudica suas chances.
why-roach-forfeit-can-lose = Baixar isso pode custar a partida.
why-roach-forfeit = Você fica com { $count ->
    [one] { FORM($card, "um") }
   *[other] { $count } { FORM($card, "plural") }
} na mesa.
why-roach-penalty = A realeza traz junto a carta de castigo: { FORM($card, "um") }.

## A review's tip

tip-roach-general = Continue misturando mentira e verdade, para ninguém prever o que você faz.
tip-roach-danger = Se mais um de um bicho faria você perder, evite toda jogada que possa trazê-lo.
tip-roach-count = Conte o bicho anunciado na sua mão e na mesa. Quanto mais você vê, mais provável é a mentira.
tip-roach-stakes = Antes do palpite, pense em qual erro doeria mais, e proteja-se desse.
tip-roach-peek = Se um palpite errado custar caro, espie e passe a carta.
tip-roach-forfeit = Baixe bichos que você levou pouco, e guarde as realezas.
tip-roach-target = Passe a carta para quem já tem aquele bicho.
tip-roach-threat = Anuncie o bicho que seu rival mais tem. Ele dificilmente vai se atrever a duvidar.
tip-roach-card = Mande bichos que seu rival tem na mesa e você não.

## Tells

tell-roach-claims = Você { $way ->
    [yes] mentiu
   *[no] disse a verdade
} em { $count } de { $total } anúncios.
tell-roach-passes = Ao passar uma carta, você { $way ->
    [yes] mentiu
   *[no] disse a verdade
} em { $count } de { $total } vezes.
tell-roach-theirs = Ao anunciar um bicho que o rival tinha na mesa, você { $way ->
    [yes] mentiu
   *[no] disse a verdade
} em { $count } de { $total } vezes.
tell-roach-own = Ao anunciar um bicho que você tinha na mesa, você { $way ->
    [yes] mentiu
   *[no] disse a verdade
} em { $count } de { $total } vezes.
tell-roach-calls = Você { $way ->
    [yes] acreditou
   *[no] duvidou
} em { $count } de { $total } palpites.

## A first game

lesson-roach-goal = Evite levar cartas: perde quem juntar { $count } do mesmo bicho.
lesson-roach-offer = Mande uma carta e diga o que é, ou minta. Se a pessoa acertar, você leva. Se errar, ela leva.
lesson-roach-call = Adivinhe se é verdade. Se acertar, quem mandou leva a carta. Se errar, você leva.
lesson-roach-peek = Ou espie a carta e passe adiante, dizendo o que quiser.
lesson-roach-pass = Passe para quem ainda não viu. Se a pessoa acertar, você leva a carta.
lesson-roach-last = Os outros já viram esta carta, então não dá para espiar e passar.
lesson-roach-royal = A 👑 realeza também conta como o seu bicho, e traz uma carta de castigo.
lesson-roach-penalty = Se a carta de castigo também for realeza, você leva mais uma.
lesson-roach-special = O 🃏 curinga é qualquer bicho; a ⬜ carta vazia, nenhum. Quem leva baixa 1 ou 2 cartas da mão.
lesson-roach-forfeit = Você guarda a carta que levou, e pode mandá-la depois. O que você baixa conta como levado.
lesson-roach-empty-hand = Você também perde se tiver que mandar ou baixar carta e não tiver.
lesson-roach-lead = Quem leva a carta manda a próxima.
lesson-roach-deck = Há 9 de cada bicho. Quanto mais deles você vê, mais provável é a mentira.
lesson-roach-penalty-special = Curinga ou carta vazia que vem de castigo só vai para a sua mão.
