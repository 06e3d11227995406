## Naming cards and dice

paws = { $count ->
    [1] 1 pata
   *[other] { $count } patas
}
# Forms: bare (after "as cartas" or "no"), curto (where room is short), em and por (with the contracted article),
# premio (for the coach), and tipo (whether a button has room for the word "carta").
the-card = a carta { $card }
    .bare = { $card }
    .curto = o { $card }
    .em = na carta { $card }
    .por = pela carta { $card }
    .premio = a carta { $card }
    .tipo = carta
the-card-l = a carta { $card } da esquerda
    .bare = { $card } da esquerda
    .curto = o { $card } da esquerda
    .em = na carta { $card } da esquerda
    .por = pela carta { $card } da esquerda
    .premio = a carta { $card } da esquerda
    .tipo = outro
the-card-r = a carta { $card } da direita
    .bare = { $card } da direita
    .curto = o { $card } da direita
    .em = na carta { $card } da direita
    .por = pela carta { $card } da direita
    .premio = a carta { $card } da direita
    .tipo = outro
the-lucky8 = o Lucky8
    .bare = Lucky8
    .curto = o Lucky8
    .em = no Lucky8
    .por = pelo Lucky8
    .premio = o Lucky8, que leva as cartas sem dono
    .tipo = outro
bare-card-l = { $card } esq.
bare-card-r = { $card } dir.
or-separator = {" ou "}
dice-kept = { $count ->
    [1] resta 1 dado
   *[other] restam { $count } dados
}

## Whose turn it is, and what to do

prompt-roll = Vez de { $who }: 🎲 { $dice }
prompt-last-die = { $who }, último dado: 🎲 { $dice }
advice-first-round = Crave uma carta (some o número exato) e leve as patas 🐾. Toque numa jogada; os dados que sobram rolam na próxima vez.
advice-place = Toque numa jogada para pôr dados. Os que sobram rolam na próxima vez.
advice-new-round = Ponha dados; o resto rola de novo.
advice-last-die = Ele erra todas as cartas. O último dado rola de novo de graça.
advice-last-die-hits = Ele crava { $card }.{ $count ->
    [0] {""}
   *[other] {" "}Ponha, ou role este último dado de novo, de graça.
}
advice-last-roll = Ele erra todas as cartas, e não pode mais rolar de novo.
advice-reroll-odds = Ele erra todas as cartas, mas o último dado rola de novo. Você precisa de { $dice }: { $percent }% de chance em { $count ->
    [one] uma rolagem
   *[other] { $count } rolagens
}.
advice-nothing-fits-yet = É alto demais para todas as cartas. Role de novo ou vá ao vale.
advice-nothing-fits = A rolagem é alta demais para todas as cartas, e vai para o vale.

## Buttons. A label has about 36 letters

put-on-one = Pôr { $dice1 } { FORM($card1, "tipo") ->
    [carta] na carta
   *[outro] no
} { FORM($card1, "bare") }
put-on-two = Pôr { $dice1 } no { FORM($card1, "bare") } e { $dice2 } no { FORM($card2, "bare") }
put-on-three = Pôr { $dice1 } no { FORM($card1, "bare") }, { $dice2 } no { FORM($card2, "bare") } e { $dice3 } no { FORM($card3, "bare") }
put-with-outcome = { $move }: { $outcome }
dice-on-card = { $dice } no { FORM($card, "bare") }: { $outcome }
outcome-exact = exato{ $count ->
    [0] {""}
    [one] , 1 pata
   *[other] , { $count } patas
}
outcome-sweeps = { $count ->
    [0] exato
    [one] até 1 pata
   *[other] até { $count } patas
}
outcome-contested = dá duelo
outcome-all-exact = tudo exato
outcome-to-go = { $room ->
    [one] falta
   *[other] faltam
} { $room }
outcome-with-odds = { $room ->
    [one] falta
   *[other] faltam
} { $room } (chance: { $percent }%)
outcome-short = erra
outcome-gives-up = larga { $cards }
warn-rival = ↑ { $who } já cravou { FORM($cards, "curto") }: duelo de dados.
warn-rivals = ↑ Outros cravaram { FORM($cards, "curto") }: duelo de dados.
warn-short = ↑ Aí você erra { $cards } e vai ao vale.
warn-last-miss = ↑ Não alcança, então você vai para o vale.
odds-finish = { $percent }% de completar { FORM($card, "curto") }
button-reroll = Rolar o dado de novo ({ $count ->
    [1] resta 1
   *[other] restam { $count }
})
button-more = Montar minha jogada…
button-valley = Ir para o vale

## Any other move: a die, then its card

placing-first = Escolha um dado e depois a carta.
placing-card = Em qual carta vai o { $die }?
placing-more = Confirme, ou escolha outro dado.
placing-confirm = Confirme para pôr seus dados.
placing-die = O { $die }
placing-pile = Carta { $card }
placing-unplaced = O { $die } ainda não foi colocado.
placing-kept = O { $die } rola de novo na sua próxima vez.
button-done = Confirmar

## What last happened

past-placed = Antes: { $who } pôs { $dice }.
past-on = { $dice } { FORM($card, "em") }{ $room ->
    [0] {" "}(exato)
   *[other] {""}
}
past-placed-some = Antes: { $who } pôs { $count ->
    [one] um dado
   *[other] { $count } dados
}.
past-rerolled = Antes: { $who } rolou o dado de novo.
past-stranded = Antes: { $who } foi para o vale, pois nenhum dado coube.
past-round = Rodada passada: { $sentences }
past-round-partly = Rodada passada: { $sentences } Mais em Detalhes.
past-round-blank = Rodada passada: ninguém ganhou nem perdeu carta.
round-hit = { $who } ganhou { $count ->
    [one] { $cards }
   *[other] as cartas { FORM($cards, "bare") }
}{ $length ->
    [brief] {"."}
   *[full] {" "}ao cravar a soma exata.
}
round-roll-off = { $length ->
    [brief] { $who } ganhou { FORM($cards, "curto") } no duelo.
   *[full] { $who } tirou mais no duelo e ganhou { $cards }.
}
round-fewer-dice = { $length ->
    [brief] { $who } ganhou { FORM($cards, "curto") } no duelo.
   *[full] { $who } ganhou { $cards } no duelo: o empate é de quem tem menos dados.
}
round-swept = { $length ->
    [brief] { $who } ganhou { FORM($cards, "curto") } graças ao Lucky8.
   *[full] { $who } cravou o Lucky8, e por isso ganhou { $count ->
        [one] { $cards }
       *[other] as cartas { FORM($cards, "bare") }
    }, que ninguém cravou.
}
round-swept-nothing = { $who } cravou o Lucky8, mas não sobrou carta.
round-highest = { $length ->
    [brief] { $who } ganhou { FORM($cards, "curto") } no vale.
   *[full] { $who } tirou mais no vale e ganhou { $cards }.
}
round-lowest = { $length ->
    [brief] { $who } errou e perdeu { FORM($cards, "curto") } no vale.
   *[full] { $who } tirou menos no vale e perdeu { $cards }.
}
round-took-alone = { $length ->
    [brief] { $who } ganhou { FORM($cards, "curto") } no vale.
   *[full] { $who } errou, não teve rival no vale e ganhou lá { $cards }.
}
round-paid-alone = { $length ->
    [brief] { $who } errou e perdeu { FORM($cards, "curto") } no vale.
   *[full] { $who } errou, não achou carta para ganhar no vale e perdeu lá { $cards }.
}

## The picture. The valley's first line and a note have about 50 letters, and its other lines 44

picture-roll = Rolagem
picture-round = Rodada { $round }
picture-valley = Vale: os dados que erram sua carta rolam aqui
picture-valley-card = Quem tirar mais ganha esta carta →
picture-valley-empty = Não há carta para ganhar aqui nesta rodada
picture-valley-lowest = Quem tirar menos perde a última que ganhou
picture-lucky8 = Some 8 no Lucky8 e leve o que ninguém cravar.
picture-shared = Se vários cravam uma carta, ela vai a duelo.
picture-bonus = { FORM($card, "tipo") ->
    [carta] { CAP($card) }
   *[outro] { CAP(FORM($card, "curto")) }
} tem bônus: { $count } das { $paws } patas.
picture-throw = Vence a maior soma.
picture-deck = { $count ->
    [0] O baralho acabou: o jogo está no fim.
    [one] Mais 1 carta para sair, e aí o jogo acaba.
   *[other] Mais { $count } cartas para sair, e aí o jogo acaba.
}
picture-over = Fim de jogo
picture-cut-short = O jogo parou antes do fim, com os dados assim.
picture-exact = exato
picture-needs = { $room ->
    [one] falta 1
   *[other] faltam { $room }
}
picture-missed = errou
picture-again = rola de novo
picture-wins = vence
picture-highest = maior
picture-lowest = menor
picture-stranded = no vale
picture-dice-left = { $count ->
    [1] 1 dado livre
   *[other] { $count } dados livres
}
picture-no-dice = sem dados

## Scoring, as it happens and in the story

beat-rolls-on = { $who } rola { $count ->
    [one] o último dado
   *[other] os outros dados
}… 🎲
beat-scoring = Todos os dados na mesa. Fim da rodada!
beat-short = { $who } { $count ->
    [one] errou e vai
   *[other] erraram e vão
} para o vale.
beat-roll-off = ⚔️ Quem leva { $card }? Duelo de dados!
beat-sweep = 🍀 O Lucky8 leva as cartas que ninguém cravou!
beat-valley = 🦅 Quem errou rola no vale
beat-valley-alone = 🦅 Só { $who } está no vale
story-throw = { $who } tira { $dice }
story-places = { $who } põe { $dice } { FORM($card, "em") } e precisa de mais { $room }.
story-hits = { $who } põe { $dice } { FORM($card, "em") }: cravou!
story-roll-off = { $again ->
    [yes] Só quem empatou rola de novo:
   *[no] Mais de um cravou { $card }, então dá duelo com os dados que puseram lá:
} { $throws }.{ $tie ->
    [dice] {" "}As somas empatam, e vence quem tem menos dados.
    [level] {" "}Deu empate, então rolam de novo.
   *[none] {""}
}
story-wins = { $who } leva { $card }, que vale { $count } { $count ->
    [1] pata
   *[other] patas
}.
story-lucky8 = { $who } leva { $card }{ $count ->
    [0] {""}
   *[other] {" "}com { $count } patas de bônus
}, e com ele as cartas que ninguém cravou!
story-sweeps = Ninguém cravou { $card }, que fica com { $who }: { $count } { $count ->
    [1] pata
   *[other] patas
}.
story-valley-all = Vale: { $throws }.{ $tie ->
    [dice] {" "}Com somas iguais, fica na frente quem tem menos dados.
   *[none] {""}
}
story-valley-highest = Empate na maior soma; rolam de novo: { $throws }.
story-valley-lowest = Empate na menor soma; rolam de novo: { $throws }.
story-valley-takes = { $who } ganha a carta { $card } do vale, de { $count } { $count ->
    [1] pata
   *[other] patas
}.
story-valley-pays = { $who } perde a última que ganhou: a carta { $card }, de { $count } { $count ->
    [1] pata
   *[other] patas
}.
story-valley-spared = { $who } não tem carta para perder.
story-ended = 🏆 { $who } { $winners ->
    [one] vence
   *[other] dividem a vitória
} com { $count } { $count ->
    [1] pata
   *[other] patas
}!
deck-ran-out = O baralho acabou. Vence quem tem mais patas.
recap-sweep = 🧹 **Maior rapa:** { $who } levou { $count } { $count ->
    [1] pata
   *[other] patas
} com um só Lucky8.
beat-tumbling = { $who } rola o último dado de novo… 🎲
story-round = Começa a rodada { $round }.{ $discarded ->
    [0] {""}
   *[other] {" "}Um segundo Lucky8 sai do jogo.
}
story-rolls = { $who } tira { $dice }.
story-rerolls = { $who } rola de novo: { $dice }.
story-stranded = { $who } tira { $dice }, e nada cabe. Já para o vale!
story-short = { $who } erra: { $count ->
    [one] 1 dado vai
   *[other] { $count } dados vão
} para o vale.
story-valley-empty = { $who } tirou mais, mas o vale não tem carta.
recap-hit = 🍀 **Maior sorte:** { $who } cravou { $card } com { $dice }, tendo { $percent }% de chance.
recap-roll-off = 🍀 **Maior sorte:** { $who } venceu o duelo { FORM($card, "por") } com { $dice }, tendo { $percent }% de chance.
habit-hits = Crava { NUMBER($average, minimumFractionDigits: 1) } por rodada ({ $count } no total)
habit-valley = Patas no vale: ganhou { $won }, perdeu { $lost }

## The table in words

hit-exactly = (exato)
short = (errou por { $room }: vai ao vale)
to-go = ({ $room ->
    [one] falta
   *[other] faltam
} { $room })
in-the-valley = { $who } tem { $count ->
    [1] 1 dado
   *[other] { $count } dados
} lá
lucky8-worth = (leva as cartas sem dono)
with-take2 = { $count ->
    [one] com um Take2
   *[other] com { $count } Take2
}
valley = 🦅 **Vale**: { $card }
valley-empty = sem carta
top-card = no topo: { $card }
jackal-footer = Rodada { $round } · { $count ->
    [1] 1 carta
   *[other] { $count } cartas
} no baralho

## Commands, options, refusals and rules pages

game-jackal = Jackal & High
blurb-jackal = Role três dados de oito lados e some o número exato das cartas. Vence quem tiver mais patas.
command-jackal = chacal
command-jackal-place = colocar
command-jackal-place-about = Pôr um ou mais dados seus nas cartas
command-jackal-reroll = rolar
command-jackal-reroll-about = Rolar de novo o seu último dado
command-jackal-valley = vale
command-jackal-valley-about = Ir para o Vale dos Abutres, quando nenhum dado cabe
option-dice = dados
option-dice-about = Escolha na lista, ou digite pares como: 5 no 13, 8 no 13
term-last_die_rolls = Três rolagens no último dado
term-last_die_rolls-note = O último dado rola três vezes no total, e não quatro
placement-form = Escolha na lista, ou digite cada dado e sua carta assim: `5 no 13, 8 no 13`.
which-twin = Há duas cartas { $card }: escreva `{ $card } esq` para a da esquerda ou `{ $card } dir` para a da direita.
illegal-place-one = É preciso pôr pelo menos um dado.
illegal-die-not-rolled = Não há nenhum { $die } sobrando nesta rolagem.
illegal-no-such-pile = Essa carta não está na mesa.
illegal-over-the-number = Seus dados nessa carta somariam mais de { $number }.
illegal-no-rerolls-left = Não dá mais para rolar de novo.
illegal-reroll-needs-last-die = Só pode rolar de novo quem começa a vez com um único dado.
illegal-a-die-fits = Ainda cabe um dado em uma carta, então não dá para ir ao vale.
rules-jackal-cards-title = À caça de patas
rules-jackal-cards =
    De 2 a 5 jogadores, 8 anos ou mais; 20–30 minutos.

    Ganha a carta quem a **crava**: soma o número exato dela com até três dados de oito lados. Vence quem tiver mais patas 🐾.
    - **1–7** valem 1 pata, **9–16** valem 2 e **17–21** valem 3.
    - Um **Take2** fica sob a carta seguinte e vai junto com ela. Soma 2 patas ao valor da carta e nunca se perde.

    A cada rodada, a mesa é completada até ter uma carta por jogador, mais uma. **As que ninguém ganhou ficam.** Se o baralho não der conta, o jogo acaba. Empate divide a vitória.
alt-jackal-cards = Cartas de matilha de uma, duas e três patas, um Take2 e o Lucky8.
rules-jackal-turn-title = Sua vez
rules-jackal-turn =
    Seus dados livres são rolados. **Ponha pelo menos um**, nas cartas que quiser. Os outros rolam de novo na sua próxima vez.
    - Seus dados em uma carta não podem somar mais que o número dela. Os dados dos outros nunca bloqueiam você.
    - Se começar a vez com o **último dado**, você pode rolá-lo de novo até três vezes.
    - Se nenhum dado couber, todos vão para o vale. Não dá para ir lá por querer.
alt-jackal-turn = Três dados são rolados, e alguns vão para uma carta.
rules-jackal-scoring-title = Pontos e duelos
rules-jackal-scoring =
    Com todos os dados na mesa, os que não chegam ao número da carta **erram** e vão para o vale.

    Se só um cravou a carta, ela é dele. Se foram vários, há um **duelo**: cada um rola os dados que pôs nela. Vence a maior soma, então mais dados ajudam. Com somas iguais, vence quem tem menos dados; se ainda empatar, rolam de novo. Perder um duelo não manda você para o vale.
alt-jackal-scoring = Dois jogadores cravaram a mesma carta e a disputam nos dados.
rules-jackal-lucky8-title = O Lucky8
rules-jackal-lucky8 =
    Some exatamente 8 no **Lucky8** e leve também **todas as cartas que ninguém ganhou** na rodada. Ele mesmo não vale patas.

    Se ninguém o ganhar, ele fica. Nunca há mais de um na mesa: se vier outro, esse sai do jogo.
alt-jackal-lucky8 = O Lucky8 varre as cartas que ninguém ganhou.
rules-jackal-valley-title = O Vale dos Abutres
rules-jackal-valley =
    O vale começa com uma carta, e pode ser prêmio ou cilada.
    - **Só você lá:** pegue a carta do vale. Se não houver, os abutres levam a sua carta do topo.
    - **Vários lá:** cada um rola os dados que tem no vale. Quem tira mais pega a carta, se houver. Depois, quem tira menos deixa lá a carta do topo.

    Sua carta do topo é a última que você ganhou, ou a menor das que ganhou juntas. Sem cartas, você não perde nada.
alt-jackal-valley = Um abutre vigia uma carta. Quem tira mais a leva, e quem tira menos paga.
rules-jackal-cover-title = Opções da mesa
rules-jackal-cover =
    O anfitrião escolhe antes de começar.
    - **Três rolagens no último dado:** três no total, e não quatro.
    - **Sem ajudas:** as jogadas não mostram chances nem vêm da melhor para a pior. As chances supõem que você mira só naquela carta e pode pôr em outra os dados que não quiser.

    Jackal & High é de Andreas Schmidt.
alt-jackal-cover = Um chacal, com cartas e dados de oito lados.

## A game night's awards

award-hits = 🎯 **Melhor mira:** { $who }, com { $count ->
    [1] 1 cravada
   *[other] { $count } cravadas
}
award-valley_won = 🍀 **Mais sorte no vale:** { $who }, 🐾{ $count }
award-valley_lost = 🦅 **Xodó dos abutres:** { $who }, perdeu 🐾{ $count }

## Throwing one's own dice

throw = 🎲 Rolar
throw-for-card = ⚔️ { $who }, role { FORM($card, "por") }!
throw-in-valley = 🦅 { $who }, role no vale!
throw-dice = Aperte Rolar para jogar { $count ->
    [one] seu dado
   *[other] seus { $count } dados
}, ou eu rolo já, já.
throw-so-far = Até agora: { $throws }.
aim-roll-off = { $high ->
    [0] Você começa, e vence a maior soma.
   *[other] Vence a maior soma: passe de { $high }.
}
aim-valley-win = { $high ->
    [0] A maior soma ganha { $card }.
   *[other] A maior soma ganha { $card }: passe de { $high }.
}
aim-valley-keep = { $low ->
    [0] Quem tira menos perde a última carta que ganhou.
   *[other] Quem tira menos perde a última carta que ganhou: passe de { $low } e escape.
}
aim-out-of-reach = Você tira no máximo { $most }: não dá para chegar a { $high }.
aim-nothing-to-lose = Você não tem carta para perder.
