## Cockroach Poker Royal. The form `nota` follows a name that a newcomer would not know.

card-bat = morcego
    .um = um { ICON() }morcego
    .o = o { ICON() }morcego
    .plural = { ICON() }morcegos
    .gender = m
    .nota = {""}
card-cockroach = barata
    .um = uma { ICON() }barata
    .o = a { ICON() }barata
    .plural = { ICON() }baratas
    .gender = f
    .nota = {""}
card-fly = mosca
    .um = uma { ICON() }mosca
    .o = a { ICON() }mosca
    .plural = { ICON() }moscas
    .gender = f
    .nota = {""}
card-rat = rato
    .um = um { ICON() }rato
    .o = o { ICON() }rato
    .plural = { ICON() }ratos
    .gender = m
    .nota = {""}
card-scorpion = escorpião
    .um = um { ICON() }escorpião
    .o = o { ICON() }escorpião
    .plural = { ICON() }escorpiões
    .gender = m
    .nota = {""}
card-stinkbug = percevejo
    .um = um { ICON() }percevejo
    .o = o { ICON() }percevejo
    .plural = { ICON() }percevejos
    .gender = m
    .nota = {""}
card-toad = sapo
    .um = um { ICON() }sapo
    .o = o { ICON() }sapo
    .plural = { ICON() }sapos
    .gender = m
    .nota = {""}
card-royal = realeza
    .um = uma { ICON() }realeza
    .o = a { ICON() }realeza
    .plural = { ICON() }realezas
    .gender = f
    .nota = {" "}(carta com coroa)
card-joker = curinga
    .um = um { ICON() }curinga
    .o = o { ICON() }curinga
    .plural = { ICON() }curingas
    .gender = m
    .nota = {" "}(vale por qualquer bicho)
# Not "carta branca", which means a free hand and so suggests a wild card.
card-blank = carta vazia
    .um = uma { ICON() }carta vazia
    .o = a { ICON() }carta vazia
    .plural = { ICON() }cartas vazias
    .gender = f
    .nota = {" "}(é sempre mentira)
# Not "rato real", which in a bluffing game would read as "a real rat".
card-royal-of = { $creature }-{ FORM($creature, "gender") ->
        [f] rainha
       *[m] rei
    }
    .um = { FORM($creature, "um") }-{ FORM($creature, "gender") ->
        [f] rainha
       *[m] rei
    }
    .o = { FORM($creature, "o") }-{ FORM($creature, "gender") ->
        [f] rainha
       *[m] rei
    }
    .plural = { FORM($creature, "plural") }-{ FORM($creature, "gender") ->
        [f] rainha
       *[m] rei
    }
    .gender = { FORM($creature, "gender") }
    .nota = {""}
prompt-offer = { $who }, mande uma carta
advice-offer = Mande escondida e diga o que é. Vale mentir. Se a pessoa acertar, você leva a carta; se errar, ela leva.
prompt-answer = { $who }, é { FORM($claim, "um") }{ FORM($claim, "nota") }?
advice-answer = Acertou? Quem mandou leva a carta. Errou? Você leva. Ou espie e passe adiante.
advice-peek = Se espiar, tem de passar adiante.
advice-call = Acertou? Quem mandou leva a carta. Errou? Você leva.
advice-last = Os outros já viram. Acertou? Quem mandou leva a carta. Errou? Você leva.
prompt-pass = { $who }, passe a carta
advice-pass = Você espiou: mande a carta a quem ainda não viu e diga o que é. Vale mentir.
prompt-forfeit = { $who }, pague a multa
forfeit-owed = Baixe da mão o que foi anunciado, { FORM($claim, "um") }{ FORM($claim, "nota") }, junto às cartas que levou. Se não tiver, duas quaisquer.
danger-believe = 🚨 Errar no **Confio** pode ser fatal.
danger-doubt = 🚨 Errar no **Duvido** pode ser fatal.
danger-either = 🚨 Qualquer palpite errado pode ser fatal.
danger-sending = 🚨 { CAP(FORM($card, "o")) } pode custar a partida.
danger-laying = 🚨 Baixar { FORM($cards, "um") } pode ser fatal.
why-set = Você pode acabar com { $limit } { FORM($creature, "plural") }.
why-sets = Mais de um bicho pode te deixar com { $limit } iguais.
why-penalty = Uma realeza e o castigo podem deixar você com { $limit } { FORM($creature, "plural") }.
why-empty-hand = Você ficaria sem carta para mandar.
why-forfeit = Se voltar, a multa pode ser alta demais.
button-offer = Mandar carta
button-believe = Confio
button-doubt = Duvido
button-peek = Espio
button-pass = Passar adiante
button-forfeit = Pagar a multa
forfeit-one = O anúncio foi { $claim }, e você tem uma carta dessas: baixe-a na mesa.
forfeit-any-two = O anúncio foi { $claim }, e você não tem: baixe duas cartas quaisquer.
note-joker = Vale por qualquer bicho, nunca por “realeza”
note-blank = É sempre mentira
note-royal = Vale para qualquer carta com coroa
note-true = Verdade.
note-lie = Mentira.
peeked-card = É { FORM($card, "um") }
peeked-true = { $who } disse a verdade: “{ $claim }”.
peeked-lie = { $who } disse “{ $claim }”: mentira!
chain-first = { $who } disse “{ $claim }”.
chain-then = { $who } espiou e disse “{ $claim }”.
chain-last = { $who } espiou e agora diz “{ $claim }”.
chain-only = { $who } mandou e disse “{ $claim }”.
chain-earlier = Antes disseram: { $claims }.
story-offers = { $who } manda uma carta para { $to }: “{ FORM($claim, "um") }”.
story-passes = { $who } passa para { $to }: “{ FORM($claim, "um") }”.
story-peeks = { $who } espia.
story-saw = (É { FORM($card, "um") }.)
story-believes = { $who } acredita que é { FORM($claim, "um") }.
story-doubts = { $who } duvida que seja { FORM($claim, "um") }.
story-laid-penalty = Castigo da realeza: { $who } leva também { FORM($card, "um") }.
story-laid-forfeit = { $who } paga a multa com { FORM($card, "um") }.
story-pocketed-challenge = { $who } fica com { FORM($card, "o") } na mão e deve uma multa.
story-pocketed-penalty = O castigo é { FORM($card, "o") }, que vai para a mão de { $who }.
beat-turning = A carta vai virar… 🥁
beat-forfeit = Quem leva o curinga ou a carta vazia guarda essa carta e baixa da mão o que foi anunciado ou, se não tiver, duas quaisquer.
beat-royal = 👑 Realeza é carta com coroa, e esta conta como { FORM($creature, "um") }. Agora ela traz mais uma carta, de castigo…
lost-set = 💀 { $who } perde: { FORM($creature, "plural") } demais
lost-with = 💀 { $who } perde com { $count } { FORM($creature, "plural") }
lost-empty-hand = 💀 { $who } perde: ficou sem cartas
lost-cannot-pay = 💀 { $who } perde: não pôde pagar a multa
hand-size = { $count } na mão
nothing-face-up = nada na mesa
penalty-pile = {"*"}*Castigo por levar realeza:** { $card } (1ª de { $count })
penalty-empty = **Pilha de castigo**: vazia
roach-legend = Perde quem juntar { $limit } do mesmo bicho. 🚨 indica que só falta um, e 👑, que há realeza no grupo.
hand-empty = Sem cartas
held-card = { $card }{ FORM($card, "nota") } ×{ $count }
card-in-play = A carta em jogo é { FORM($card, "um") }.
open-hand = ✋ { $who } tem { $cards }
recap-bluff = 🎭 **Maior blefe:** { $sender } fez { $caller } crer que { FORM($card, "um") } era { FORM($claim, "um") }.
recap-call = 🎯 **Melhor palpite:** { $caller } { $call ->
    [believe] acreditou em
   *[doubt] duvidou de
} { $sender } e escapou de { FORM($card, "um") }.
habit-lies = Mente { $percent }% das vezes (anúncios: { $count })
habit-calls = Acerta { $percent }% das vezes (palpites: { $count })
alt-roach-table = A mesa. Perde quem juntar { $limit } iguais.
alt-hand = Sua mão: { $cards }

## Commands, options, refusals and rules pages

game-roach = Cockroach Poker Royal
blurb-roach = Mande uma carta escondida e diga o que é, ou minta. Perde quem juntar { $long_duel ->
    [true] cinco
   *[other] quatro
} do mesmo bicho.
command-roach = barata
command-roach-offer = mandar
command-roach-offer-about = Mandar uma carta para alguém e dizer o que ela é
command-roach-believe = confio
command-roach-believe-about = Dizer que o anúncio é verdade
command-roach-doubt = duvido
command-roach-doubt-about = Dizer que o anúncio é mentira
command-roach-peek = espiar
command-roach-peek-about = Olhar a carta; depois você tem que passá-la adiante
command-roach-pass = passar
command-roach-pass-about = Passar adiante a carta que você espiou, com qualquer anúncio
command-roach-forfeit = multa
command-roach-forfeit-about = Pagar por ter levado o curinga ou a carta vazia
option-card = carta
option-card-about = A carta da sua mão; só você vê isto
option-to = para
option-to-about = Quem recebe a carta
option-claim = anúncio
option-claim-about = O que você diz que ela é
option-cards = cartas
option-cards-about = A carta ou as cartas que você vai baixar
term-leftovers = Sobras sob a pilha
term-leftovers-note = As cartas que sobram vão para baixo da pilha de castigo, e não para a caixa
term-empty_hand = Mão vazia perde na hora
term-empty_hand-note = Você perde assim que fica sem cartas, e não só na sua vez de mandar
term-long_duel = Duelo longo
term-long_duel-note = Só para dois: pilha de castigo com 16, e perde quem juntar cinco do mesmo bicho
terms-long-duel-needs-two = O duelo longo é só para dois, então o anfitrião precisa desligá-lo ou jogar em dois.
illegal-must-offer = É hora de mandar uma carta.
illegal-must-answer = Com a carta à sua frente, é preciso confiar, duvidar ou espiar.
illegal-must-pass = Depois de espiar, você tem que passar a carta adiante.
illegal-must-forfeit = Primeiro é preciso pagar a multa.
illegal-must-call = Todos os outros já viram esta carta, então você tem que confiar ou duvidar.
illegal-already-seen = Essa pessoa já viu esta carta.
illegal-to-self = A carta tem que ir para outra pessoa.
illegal-no-such-player = Essa pessoa não está nesta mesa.
illegal-no-such-claim = O anúncio tem que ser um dos sete bichos, ou “realeza”.
illegal-card-not-held = Essa carta não está na sua mão.
illegal-special-forfeit = O curinga e a carta vazia não servem para pagar multa.
illegal-forfeit-match = Você tem carta que bate com o anúncio, então deve baixar exatamente uma dessas.
illegal-forfeit-two = Nenhuma carta sua bate com o anúncio, então você deve baixar duas quaisquer.
bad-long-duel-needs-two = Em “options”, “long_duel” é só para dois jogadores.
rules-roach-cards-title = Não colecione bichos
rules-roach-cards =
    De 2 a 6 jogadores, 8 anos ou mais; 15–25 minutos.

    Um perde, e todos os outros vencem. Perde quem juntar **quatro do mesmo bicho** na mesa, à sua frente.

    São sete bichos, cada um com oito cartas comuns e uma **realeza**, de coroa. Há ainda duas especiais. Sete cartas formam a **pilha de castigo**, com a de cima à mostra. O resto é distribuído, e sorteia-se quem começa.
alt-roach-cards = Os sete bichos: morcego, barata, mosca, rato, escorpião, percevejo e sapo.
rules-roach-challenge-title = Mande, palpite ou passe
rules-roach-challenge =
    Na sua vez, mande a alguém uma carta virada para baixo e **anuncie** um bicho, ou “realeza”. Vale mentir. Quem recebe escolhe:
    - **Confio** ou **Duvido**, sem olhar. Se acertar, quem mandou leva a carta. Se errar, fica com ela.
    - **Espio**: olha a carta e a passa, com qualquer anúncio, a quem não viu. O último tem que palpitar.

    Quem leva a carta a deixa à mostra na mesa e manda a próxima.
alt-roach-challenge = Uma carta virada para baixo vai de um jogador a outro, com um anúncio, e é revelada.
rules-roach-losing-title = Como se perde
rules-roach-losing =
    Você perde se, ao levar uma carta, ficar com **quatro do mesmo bicho** ou **sem carta para mandar**. De mão vazia, ainda dá para palpitar e passar.

    A mesa marca as trincas em vermelho. Com três sapos:
    - Mandar um sapo pode ser fatal.
    - Duvidar de “sapo” também. Confiar, quase nunca.
    - Com um sapo no topo da pilha de castigo, qualquer realeza é fatal.
alt-roach-losing = Dois, três e quatro do mesmo bicho: o terceiro fica em vermelho, e o quarto é a derrota.
rules-roach-royals-title = A realeza
rules-roach-royals =
    A realeza também conta como o seu bicho: o rato-rei vale como “rato” e como “realeza”.

    Quem baixa uma realeza baixa também a **carta do topo da pilha de castigo**, e mais outra se essa também for realeza.

    Curinga ou carta vazia que sai da pilha só vai para a sua mão.
alt-roach-royals = Uma realeza puxa junto a carta do topo da pilha de castigo.
rules-roach-specials-title = O curinga e a carta vazia
rules-roach-specials =
    O **curinga** vale por qualquer bicho, mas nunca por “realeza”. A **carta vazia** é sempre mentira.

    Se você levar um dos dois, ele vai para a sua mão e você paga uma **multa**: baixe uma carta que bata com o último anúncio ou, se não tiver, duas quaisquer.

    Se não puder pagar, você perde.
alt-roach-specials = O curinga e a carta vazia, e a multa que cada um custa.
rules-roach-cover-title = Opções da mesa
rules-roach-cover =
    O anfitrião escolhe antes de começar.
    - **Sobras sob a pilha:** quem começa recebe uma das cartas que sobram. As outras vão para baixo da pilha de castigo, e não para a caixa.
    - **Mão vazia perde na hora:** se quem levou a carta não perdeu, perde quem ficou de mão vazia.
    - **Duelo longo**, para dois: pilha de castigo com 16, e perde quem juntar cinco iguais.
    - **Sem ajudas:** sem alertas antes de uma jogada fatal.

    Cockroach Poker Royal é de Jacques Zeimet.
alt-roach-cover = Os bichos de Cockroach Poker Royal em um leque de cartas.

## The panel, and the last thing that happened

alt-roach-seat = { $who }, { $count } na mão: { $cards }
step-card = Escolha uma carta para mandar
step-claim-blank = Com a carta vazia, tudo é mentira. Tocar em um anúncio manda a carta.
step-doubles = Suas repetidas: { $cards }
step-holders = Quem já levou { $creature }: { $who }
step-player = Para quem vai?
step-claim = Diga a { $who } que é…
step-claim-note = O ✓ verde é a verdade, mas vale mentir. Tocar em um anúncio manda a carta.
step-picked = Sua escolha:
step-private = Só você vê isto. Nada é jogado até você terminar de escolher.
previous-card = {"*"}*Carta anterior:** { $outcome }
final-card = {"*"}*Última carta:** { $outcome }
was-creature = Era mesmo { FORM($card, "um") }.
was-royal = Era { FORM($card, "um") }, então “{ $claim }” era verdade.
was-joker = Era { FORM($card, "o") }, que vale por qualquer bicho: “{ $claim }” era verdade.
was-not-creature = Era { $card }, não { $claim }.
was-not-joker = Era { FORM($card, "o") }, que vale por qualquer bicho, mas nunca por { $claim }.
was-not-blank = Não era { $claim }, e sim { FORM($card, "o") }, que torna tudo mentira.
step-chosen = Sua carta: { $card }
forfeit-second = Você baixa { FORM($card, "o") }. Escolha a segunda carta.
past-caught = { $caller } pegou a mentira, e { $sender } levou a carta.
past-fooled = { $caller } caiu no blefe de { $sender } e levou a carta.
past-doubted = { $caller } duvidou de { $sender } à toa e levou a carta.
everyone-else-wins = 🏆 Os outros vencem!
everyone-who-stayed-wins = 🏆 Os outros que ficaram vencem!
past-believed = { $caller } acreditou e acertou, e { $sender } levou a carta de volta.
past-owes = { CAP(FORM($card, "o")) } nunca fica na mesa: vai para a mão de { $who } e custa uma multa.
past-paid-match = { CAP(FORM($card, "o")) } nunca fica na mesa: foi para a mão de { $who }, que baixou de multa o anunciado, { FORM($first, "um") }.
past-paid-two = { CAP(FORM($card, "o")) } nunca fica na mesa: foi para a mão de { $who }. Sem { $claim } para a multa, baixou duas cartas: { FORM($first, "um") } e { FORM($second, "um") }.
past-penalty = { $count ->
    [one] A realeza trouxe de castigo { FORM($cards, "um") }.
   *[other] Cada realeza trouxe um castigo: { $cards }.
}
past-penalty-pocketed = O castigo da realeza foi { FORM($cards, "o") }, que ficou na mão.
picture-limit = Com { $limit } iguais, perde
picture-taken = Levadas, na mesa:
picture-penalty = Quem leva carta com coroa
picture-penalty-card = { $card ->
    [joker] leva também o curinga:
    [blank] leva junto a carta vazia:
    [stinkbug] leva junto o percevejo:
   *[other] leva também esta carta:
}
picture-claim = { CAP($claim) }!
picture-card = { $card }
picture-asked = Hum…
picture-peeked = Vou espiar
picture-believed = Confio
picture-doubted = Duvido
picture-face-down = escondida
picture-previous = carta anterior
picture-truth = disse a verdade
picture-lie = mentiu
picture-right = acertou
picture-wrong = errou
picture-won = venceu
picture-lost = perdeu
picture-left = saiu
no-such-card = Não conheço essa carta; escolha uma da lista.

## Other names that people type, with a comma and a space between

card-bat-also = morcegos
card-cockroach-also = baratas
card-fly-also = moscas
card-rat-also = ratos, ratazana, ratazanas
card-scorpion-also = escorpiões
card-stinkbug-also = percevejos, maria-fedida, fede-fede
card-toad-also = sapos, perereca, pererecas
card-royal-also = realezas, rei, reis, rainha, rainhas, real, reais, coroa
card-joker-also = curingas, coringa, coringas
card-blank-also = vazia, cartas vazias, carta branca, branca, branco, em branco, carta em branco, cartas brancas

## A game night's awards

award-lies = 🎭 **Cara de pau:** { $who }, com { $count ->
    [1] 1 mentira
   *[other] { $count } mentiras
}
award-right_calls = 🎯 **Olho vivo:** { $who }, com { $count ->
    [1] 1 acerto
   *[other] { $count } acertos
}
