guess-invitation = A plateia também pode palpitar, por diversão.
guessed-true = 🤫 Seu palpite secreto: é **verdade**. Não custa nada, e dá para mudar até a carta ser virada ou passada.
guessed-lie = 🤫 Seu palpite secreto: é **mentira**. Não custa nada, e dá para mudar até a carta ser virada ou passada.
guess-too-late = Tarde demais para esse palpite: a mesa já seguiu em frente.
guess-seen = Você viu esta carta, então só os outros podem palpitar.
guess-too-many = Já tem { $limit } pessoas palpitando nesta partida, e esse é o máximo.
guesses = 🤫 Plateia: { $verdicts }
guessed-right-lie = O blefe não colou com { $who }.
guessed-wrong-lie = { $who } { $count ->
    [one] caiu
   *[other] caíram
} nessa.
guessed-right-truth = Acerto de { $who }.
guessed-wrong-truth = Erro de { $who }.
best-reader = 🤫 { $count ->
    [one] Melhor
   *[other] Melhores
} da plateia: { $who }, { $right } de { $guesses } palpites certos
not-your-dice = Esses dados não são seus; já, já eles rolam sozinhos.
stats-guesses = Na plateia: acertou { $right } de { $guesses }
stats-rivals = ⚔️ { $games ->
    [one] { $games } jogo recente
   *[other] { $games } jogos recentes
}: você { $mine } × { $theirs } rival
stats-fooled = 🎭 Quem enganou: você { $mine } × { $theirs } rival
