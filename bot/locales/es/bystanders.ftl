guess-invitation = El público también puede adivinar, por diversión.
guessed-true = 🤫 Tu pronóstico secreto: es **verdad**. No arriesgas nada, y puedes cambiarlo hasta que alguien responda o pase la carta.
guessed-lie = 🤫 Tu pronóstico secreto: es **mentira**. No arriesgas nada, y puedes cambiarlo hasta que alguien responda o pase la carta.
guess-too-late = Ya es tarde para ese pronóstico; la partida siguió.
guess-seen = Ya viste esta carta, así que solo los demás pueden adivinar.
guess-too-many = En esta partida ya hay { $limit } personas adivinando, que es el máximo.
guesses = 🤫 Pronósticos: { $verdicts }
guessed-right-lie = El engaño no funcionó con { $who }.
guessed-wrong-lie = { $who } { $count ->
    [one] cayó
   *[other] cayeron
}.
guessed-right-truth = Acierto de { $who }.
guessed-wrong-truth = Fallo de { $who }.
best-reader = 🤫 { $count ->
    [one] Mejor olfato
   *[other] Mejores olfatos
}: { $who }, con { $right } de { $guesses } pronósticos
not-your-dice = Esos dados no son tuyos; caerán solos en un momento.
stats-guesses = Pronósticos: acertó { $right } de { $guesses }
stats-rivals = ⚔️ { $games ->
    [one] Última partida
   *[other] Últimas { $games }
}: ganaste { $mine }, ganó { $theirs }
stats-fooled = 🎭 Mentiras creídas: te creyó { $mine }, le creíste { $theirs }
