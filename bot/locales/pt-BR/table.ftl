language-name = Português (Brasil)
list-separator = {", "}
all-of = { $others } e { $last }
two-sentences = { $first } { $then }

## The lobby

seats-taken = Jogadores ({ $count } de { $most })
host = anfitrião
wins-so-far = { $count ->
    [1] 1 vitória
   *[other] { $count } vitórias
}
lobby-waiting = Esperando jogadores
lobby-ready = Tudo pronto
dm-consent = Sua mão chega por DM. Com a DM fechada, use *Minha mão*.
lobby-closes = fecha { $when }
pace-live = Ao vivo: 90 segundos por jogada
pace-slow = Lento: 24 horas por jogada
join = Entrar
leave = Sair
start = Começar
add-computer = Adicionar CPU
remove-computer = Remover CPU
choose-level = Mudar o nível de uma CPU
choose-terms = Escolha o que mudar
level-easy = fácil
level-normal = normal
level-hard = difícil
level-easy-note = Comete erros de iniciante
level-normal-note = Joga direitinho
level-hard-note = Joga para ganhar
computer-name-0 = Mari Posa
computer-name-1 = Sir Lesma
computer-name-2 = Dr. Broca
computer-name-3 = Tristão
computer-name-4 = Dona Louva
computer-name-5 = Vô Gambá
term-slow = Ritmo lento
term-slow-note = 24 horas por jogada, com aviso quando for sua vez
term-no_aids = Sem ajudas
term-no_aids-note = Sem alertas antes de uma jogada fatal, e sem probabilidades
term-no_pictures = Sem imagens
term-no_pictures-note = Mesas, mãos e regras só em texto
term-threads = Um tópico por partida
term-threads-note = O bot precisa da permissão Criar tópicos públicos
opened-in-thread = **{ $who }** abriu uma mesa de { $game }. Entre em { $thread }

## Any table

thinking = A CPU está pensando…
my-hand = Minha mão
skip = Pular animação
rematch = Revanche
replay = Ver replay
take-seat = Jogar por { $who }
former-player = Ex-jogador
seat-computer = ({ $level })
seat-missed = (⏰ perdeu a vez)
seat-away = (💤 ausente: a CPU joga)
seat-left = (🚪 saiu: a CPU joga)
paused = ⏸️ Em pausa: ninguém jogando
paused-advice = Aperte o botão verde para continuar, ou a mesa fecha { $when }.
closed-ended = Esta mesa foi encerrada antes do fim.
closed-expired = Esta sala fechou depois de muita espera. Use `/jogar` para abrir outra.
closed-empty = Todos saíram desta sala. Use `/jogar` para abrir outra.
closed-abandoned = Esta partida fechou porque ninguém estava jogando.
closed-locked-out = Esta partida fechou porque o bot não conseguia postar aqui.
closed-gone = Esta partida fechou porque o canal ficou inacessível.
series = 📊 Vitórias em { $games } jogos: { $scores }
ping = { $mention }, é a sua vez. [Ir para a mesa](<{ $link }>)
dms-closed = Não consigo mandar DM para você. Para ver suas cartas, aperte **Minha mão** na mesa ou use `/mão`.
no-pictures-here = Esta mesa é só texto, pois não tenho a permissão { $permission } aqui.
done = Pronto.
table-below = A mesa está no fim do canal.
joined-rematch = Você entrou na [revanche](<{ $link }>).
left-lobby = Você saiu da sala.
left-game = Você saiu, e a CPU joga no seu lugar. Para voltar, aperte o botão verde na mesa.
removed = Você removeu { $who } da mesa.
ended = A mesa foi fechada.

## Refusals: one sentence that says why, and what to do instead

no-table = Não há mesa neste canal; abra uma com `/jogar`.
channel-busy = Este canal já tem uma mesa; traga-a para baixo com `/mesa`, ou jogue em outro canal ou tópico.
servers-only = Abra uma mesa onde seus amigos estão; aqui você pode usar `/treino`.
server-limit = Este servidor já tem { $limit } mesas abertas, então uma precisa acabar antes.
host-limit = Você já tem { $limit } mesas abertas; termine uma antes, ou use `/encerrar`.
missing-permissions = Não tenho estas permissões neste canal; peça a um moderador para concedê-las: { $permissions }.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensagens
permission-send_messages_in_threads = Enviar mensagens em tópicos
permission-attach_files = Anexar arquivos
permission-create_public_threads = Criar tópicos públicos
thread-failed = O Discord não abriu um tópico aqui; tente de novo, ou use `/jogar` dentro de um tópico.
table-unknown = Essa mesa não existe mais; abra outra com `/jogar`.
table-damaged = Não foi possível recuperar essa partida, e ela foi posta de lado; abra outra com `/jogar`.
table-finished = Essa mesa já acabou; abra outra com `/jogar`.
not-started = A partida ainda não começou.
already-started = A partida já começou.
already-seated = Você já está nesta mesa.
table-full = Esta mesa está cheia.
too-few-players = São necessários dois para jogar; espere alguém ou aperte Adicionar CPU.
no-computer = Não há nenhuma CPU para remover.
host-only = Só o anfitrião ou um moderador pode fazer isso.
host-starts = Quem começa a partida é o anfitrião; após dois minutos de sala parada, qualquer um da mesa pode.
managers-only = Só quem tem a permissão Gerenciar servidor pode mudar os ajustes.
not-seated = Você não está jogando nesta mesa, mas pode entrar na próxima partida ou assumir um lugar que vagar.
they-are-not-seated = Essa pessoa não está nesta mesa.
you-left = Você saiu desta partida; aperte o botão verde na mesa para retomar seu lugar.
you-are-away = A CPU está guardando seu lugar; aperte o botão verde na mesa para retomá-lo.
you-were-removed = Removeram você desta partida, então não dá para jogar nela.
one-seat-each = Você já ocupou outro lugar nesta partida, então não pode assumir este.
seat-taken = Já tem alguém nesse lugar.
seat-sealed = Não dá mais para assumir lugares nesta partida.
leave-by-command = A partida já começou; use `/sair` se quiser deixar seu lugar.
not-your-turn = Não é a sua vez; o topo da mesa diz de quem é.
stale = A mesa mudou desde então; dê outra olhada nela.
other-game = Esta mesa é de { $game }, então esse comando não serve aqui.
no-hands = Este jogo não tem cartas na mão; está tudo na mesa.
pick-from-list = Escolha uma opção de cada lista.
no-replay = Não achei essa partida entre as encerradas que você pode ver.
unknown-control = Esse botão ou menu está desatualizado; use `/mesa` ou `/ajuda`.
restarting = O bot está reiniciando; tente de novo daqui a pouco, que sua partida está salva.
too-fast = Você está apertando rápido demais; espere um pouco.
store-unavailable = Não foi possível salvar, então nada mudou; tente de novo daqui a pouco.
bug = Algo deu errado do meu lado; se acontecer de novo, passe a referência `{ $reference }` a quem cuida do bot.

## Illegal moves

illegal-malformed = Essa jogada não tem um “{ $key }” válido.
illegal-game-over = A partida acabou.
illegal-out-of-turn = Não é a vez desse jogador.

## Hands and results

winners = 🏆 { $who } { $count ->
    [one] venceu!
   *[other] venceram!
}
your-hand = Sua mão ({ $count })
hand-kept-current = { $game } em { $channel }. Esta mensagem se atualiza enquanto você joga.
to-the-table = Ir para a mesa
lobby-full = Mesa cheia e pronta

## Options

pace-none = Sem relógio
speed-normal = Normal
speed-fast = Rápida
term-live = Ao vivo
term-live-note = 90 segundos por jogada; depois, a CPU joga por você
term-no_clock = Sem relógio
term-no_clock-note = Leve o tempo que quiser. A mesa fecha após 7 dias parada
term-fast = Rápido
term-fast-note = Pausas menores nas jogadas da CPU e nas revelações
options = Opções
options-intro = {"*"}*Opções da mesa.** Tudo é salvo na hora.
too-many-computers = Neste jogo cabem no máximo { $most } CPUs além de você.

## In play

details = Detalhes
rules-button = Regras
story-so-far = A partida até aqui
computer-for = { $who } (pela CPU)
clock-live = ⏳ 90 segundos para jogar. Às { $when }, a CPU joga por você.
clock-live-brief = ⏳ Jogue até { $when } (90 s)
clock-slow = ⏳ O tempo acaba { $when }
clock-live-missed = ⏰ Perdeu uma jogada. Jogue até { $when }
clock-slow-missed = ⏰ Perdeu uma jogada. O tempo acaba { $when }
clock-stopped = ⏸️ Relógio parado
ping-deadline = Seu tempo acaba { $when }.
take-a-seat = Assumir lugar vago
seat-removed = (🚫 fora: a CPU joga)
skip-is-for-players = Só quem está na mesa pode pular.
ratings = 📈 Ratings: { $changes }
no-winner = Ninguém vence: a CPU terminou por alguém que saiu.
playing-in-thread = Tem uma partida de { $game } rolando em { $thread }
ended-in-thread = { $game } em { $thread }: { $outcome }
hand-place = { $game } em { $channel }
hand-left = Você saiu desta partida. Retome seu lugar na mesa para ver sua mão de novo.
hand-taken = Outra pessoa está jogando no seu lugar.
hand-removed = Removeram você desta partida.
you-have-been-removed = Removeram você da mesa de { $game } em { $channel }.
ambiguous = Isso pode ser mais de uma coisa; escolha uma: { $choices }
answer-refused = O Discord não aceitou essa resposta aqui; tente de novo, ou em outro canal.
bot-not-in-server = Meus comandos estão instalados aqui, mas eu não estou neste servidor; peça a quem o gerencia para [me convidar](<{ $link }>).
not-in-this-thread = Não estou neste tópico privado; mencione { $mention } aqui para me adicionar e tente de novo.

## Ending early

end-question = Esta partida é ranqueada. Você pode encerrá-la como derrota sua, ou pedir aos outros para anular, sem resultado.
end-question-substitute = Esta partida vale ranking para os outros, então você só pode pedir para encerrá-la sem resultado.
end-as-my-loss = Encerrar e perder
ask-the-others = Pedir aos outros
keep-playing = Continuar jogando
remover-cannot-ask = Você removeu um rival desta partida, então não pode pedir isso.
asks-to-end = 🏳️ { $who } quer anular a partida{ $count ->
    [one] {""}
   *[other] {" "}({ $count } a favor)
}
agree-to-end = Aceito anular
play-on = Continuar
already-agreed = Você já aceitou anular a partida; faltam os outros.
closed-ended-by = { $who } encerrou esta mesa antes do fim.
closed-agreed = { $who } pediu para anular, e todos toparam: sem resultado.
closed-conceded = { $who } encerrou a partida e assumiu a derrota.
closed-idle = Esta partida fechou após 7 dias sem jogadas.
closed-idle-by = Esta partida fechou após 7 dias sem jogadas, com derrota de { $who }.
closed-too-long = Esta partida chegou ao limite de 2.000 jogadas e fechou sem resultado.
too-long = Isso passa de { $limit } caracteres; escolha na lista.
left-game-rated = Você saiu, e a CPU joga no seu lugar. Conta como derrota, a menos que você volte pelo botão verde na mesa.
left-game-paused = Você saiu, e a partida está em pausa. Ela fecha se ninguém apertar o botão verde na mesa.
too-many-threads = Este servidor atingiu o limite de tópicos abertos do Discord; feche alguns, ou use `/jogar` dentro de um.
aside-left = 🚪 { $who } saiu; a CPU assume.
aside-removed = 🚫 Removeram { $who }; a CPU assume.
aside-away = 💤 { $who } está ausente; a CPU assume.
aside-back = 👋 { $who } voltou.
aside-took-over = 👋 { $who } assumiu um lugar vago.
aside-plays-on = ▶️ { $who } quer continuar, e o jogo segue.
walked-out = { $who } { $count ->
    [one] saiu e perdeu
   *[other] saíram e perderam
}.
leave-game = Sair da partida…
end-game = Encerrar a partida…
leave-question = Se você sair, a CPU joga no seu lugar, e você só pode vencer se voltar.
leave-question-rated = Se você sair, a CPU joga no seu lugar. Conta como derrota ranqueada, a menos que você volte.
leave-question-alone = Ninguém mais está jogando, então sair pausa a partida. Ela fecha se você não voltar.
leave-now = Sair da partida
end-question-for-all = Isso encerra a partida para todos, sem vencedor, e não dá para desfazer.
end-for-all = Encerrar para todos
which-game = De qual você está falando?
which-server = A mesa daqui: { $game }
which-practice = Meu treino: { $game }
which-daily = Meu desafio do dia: { $game }
which-night = A noite de jogos daqui
hand-line = Sua mão: { $cards }
left-and-ended = Você saiu, e todos os outros já tinham aceitado anular a partida.
which-chat = A mesa daqui: { $game }
computer-next = É a vez da CPU. Se ela não jogar, aperte qualquer botão.
bring-down = Trazer a mesa para baixo
my-data = Meus dados
