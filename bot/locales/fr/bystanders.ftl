guess-invitation = Le public peut parier aussi, pour le plaisir.
guessed-true = 🤫 Ton pari secret : l’annonce est **vraie**. Ça ne coûte rien, et tu peux changer d’avis tant que la carte n’est ni retournée ni passée.
guessed-lie = 🤫 Ton pari secret : l’annonce est **fausse**. Ça ne coûte rien, et tu peux changer d’avis tant que la carte n’est ni retournée ni passée.
guess-too-late = Trop tard pour parier sur cette annonce ; la partie a avancé.
guess-seen = Tu as vu cette carte, seuls les autres peuvent donc parier.
guess-too-many = { $limit } personnes parient déjà sur cette partie, et c’est le maximum.
guesses = 🤫 Paris du public : { $verdicts }
guessed-right-lie = { $who } : bluff démasqué.
guessed-wrong-lie = { $who } { $count ->
    [one] y a cru
   *[other] y ont cru
} à tort.
guessed-right-truth = { $who } : bien vu.
guessed-wrong-truth = { $who } : raté.
best-reader = 🤫 Meilleur flair : { $who }, { $right } sur { $guesses } aux paris
not-your-dice = Ce ne sont pas tes dés ; ils rouleront tout seuls dans un instant.
stats-guesses = Paris gagnés : { $right } sur { $guesses }
stats-rivals = ⚔️ Victoires en { $games ->
    [one] { $games } partie récente
   *[other] { $games } parties récentes
} : toi { $mine }, l’autre { $theirs }
stats-fooled = 🎭 Bluffs réussis entre vous : toi { $mine }, l’autre { $theirs }
