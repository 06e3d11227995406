## Moves and reasons

do-reroll = Rolar o dado de novo
do-valley = Ir para o vale
situation-jackal = Você tinha tirado { $dice }.
why-jackal-hit = Crava { $pile }, que vale { $count } { $count ->
    [1] pata
   *[other] patas
}.
why-jackal-lucky8 = Crava { $pile }, que leva todas as cartas que ninguém cravar: { $count } { $count ->
    [1] pata
   *[other] patas
} até agora.
why-jackal-finish = Aí você precisa de mais { $room } para { FORM($pile, "premio") } ({ $count } { $count ->
    [1] pata
   *[other] patas
}): uns { $odds }% de chance, pois o último dado rola de novo.
why-jackal-still-open = Guarda um dado para { FORM($pile, "premio") } ({ $count } { $count ->
    [1] pata
   *[other] patas
}). Você precisa de { $room }: uns { $odds }% de chance, rolando de novo.
why-jackal-keep = Você guarda { $dice ->
    [one] um dado
   *[other] { $dice } dados
} para { FORM($pile, "premio") } ({ $count } { $count ->
    [1] pata
   *[other] patas
}): uns { $odds }% de chance, pois o último dado rola de novo.
why-jackal-no-valley = Nenhum dado seu erra, então você fica fora do vale.
why-jackal-nothing-hits = Esta rolagem não crava nenhuma carta, mas você tem que pôr um dado onde ele não passe do número.
why-jackal-last-miss = Você não pode rolar de novo e este dado não alcança nenhuma carta, então tanto faz em qual.
why-jackal-nothing-fits = Esta rolagem não cabe em nenhuma carta.
why-jackal-no-better = Nenhuma outra jogada vence a partida mais vezes.
why-jackal-roll-off = Um rival também cravou { $pile }. Dá duelo de dados, e você vence em { $odds }% das vezes.
why-jackal-rival-there = Um rival já cravou { $pile }, então você ainda teria que vencer um duelo de dados.
why-jackal-gamble = Tirar { $face } crava { FORM($pile, "premio") } ({ $count } { $count ->
    [1] pata
   *[other] patas
}). Rolando de novo, isso sai em { $odds }% das vezes.
why-jackal-gamble-saves = Isso também salva do vale os seus dados { FORM($pile, "em") }.
why-jackal-other-hits = Sua chance de cravar alguma carta é de { $odds }%.
why-jackal-no-hit-yet = O { $face } que você tirou não crava nada, então não há o que perder.
why-jackal-contested = Esta rolagem crava { $pile }, mas você só venceria o duelo em { $odds }% das vezes.
why-jackal-gives-up = Você abre mão de uma rolagem que crava { FORM($pile, "premio") } ({ $count } { $count ->
    [1] pata
   *[other] patas
}).
why-jackal-waits = Os dados guardados podem ganhar outra carta, e você vê os rivais jogarem antes.
why-jackal-valley-alone = Nenhum rival pode mais errar: se você errar, ganha a carta { $number } do vale ({ $count } { $count ->
    [1] pata
   *[other] patas
}).
why-jackal-valley-prize = Se errar, você vai para o vale, onde pode ganhar a carta { $number }, de { $count } { $count ->
    [1] pata
   *[other] patas
}.
why-jackal-valley-free = Você não tem carta que o vale possa tomar.
why-jackal-valley-top-card = { $way ->
    [sure] Um dado seu vai errar com certeza, então você vai para o vale,
   *[maybe] Se errar, você vai para o vale,
} onde pode perder a última que ganhou: a carta { $number }, de { $count } { $count ->
    [1] pata
   *[other] patas
}.
why-jackal-valley-new-card = { $way ->
    [sure] Um dado seu vai errar com certeza, então você vai para o vale,
   *[maybe] Se errar, você vai para o vale,
} onde pode perder uma carta que ganhou.

## A review's tip

tip-jackal-general = Antes de arriscar, olhe a última carta que você ganhou: é só ela que o vale pode tomar.
tip-jackal-reroll = O último dado pode rolar de novo. Aproveite quando outro número render mais.
tip-jackal-lucky8 = Fique de olho no Lucky8: ele leva também as cartas que ninguém ganhar.
tip-jackal-valley = Procure uma jogada em que todos os dados cravem. Assim você fica fora do vale.
tip-jackal-hit = Mais vale uma carta cravada agora do que uma maior que você pode errar.
tip-jackal-patience = Você não precisa pôr todos os dados. O que ficar por último pode rolar de novo.
tip-jackal-weigh = Pese as patas da carta, sua chance de cravá-la e o que o vale pode tomar.

## A first game

lesson-jackal-goal = Crave cartas: some o número exato nos dados. Ganha quem tem mais patas.
lesson-jackal-valley = Se seus dados erram, você vai ao vale e pode ganhar ou perder carta.
lesson-jackal-turn = Ponha um dado ou mais. O resto rola de novo na próxima vez.
lesson-jackal-valley-many = No vale, quem tira mais ganha a carta. Quem tira menos perde uma.
lesson-jackal-roll-off = Dois cravaram a carta? Duelo de dados! No empate, vence quem tem menos dados.
lesson-jackal-lucky8 = Quem ganha o 🍀 Lucky8 leva as cartas que ninguém ganhar.
lesson-jackal-last-die = Seu último dado pode rolar de novo até { $count } vezes. Conta a última.
lesson-jackal-stranded = Se nenhum dado cabe nas cartas, todos vão para o vale.
lesson-jackal-valley-alone = Sem rival no vale, você ganha a carta dele. Se não houver, perde uma.
lesson-jackal-limit = Seus dados numa carta se somam, sem passar do número. Os dos rivais não bloqueiam você.
lesson-jackal-take2 = O Take2 vem com a carta de cima. Vale 2 patas e nunca se perde.
lesson-jackal-refill = Cartas que ninguém ganhou ficam para a próxima rodada, com as novas.
lesson-jackal-stack = O vale só toma a última carta que você ganhou, ou a menor, se foram várias.
lesson-jackal-end = O jogo acaba quando o baralho não completa a mesa.
