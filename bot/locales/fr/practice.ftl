hint = 💡 Conseil
follow-hint = Jouer ce coup
unmet-rules = 📖 { $count ->
    [one] Une règle jamais rencontrée
   *[other] { $count } règles jamais rencontrées
}
review = Bilan de mon jeu
practise = S’entraîner
give-up = Abandonner…
next-level = Niveau suivant : { $level }
no-hints-here = Les conseils sont réservés aux parties d’`/entraînement`.
daily-won = 🏆 **{ $who }** a réussi le défi { $game } du { $day }.
daily-lost = ✖️ **{ $who }** a perdu le défi { $game } du { $day }.
daily-gave-up = 🏳️ **{ $who }** a abandonné le défi { $game } du { $day }.
daily-streak = 🔥 { $count ->
    [one] { $count } jour
   *[other] { $count } jours
} de suite
daily-board = Les meilleurs du serveur (sur { $count }) :
daily-row-won = { $place } **{ $who }** a gagné{ $count ->
    [1] { "" }
   *[other] { " " }· série de { $count } j
}
daily-row-lost = { $place } **{ $who }** a perdu{ $count ->
    [1] { "" }
   *[other] { " " }· série de { $count } j
}
daily-next = Un essai par jour. Le prochain { $when }.
daily-ready = Un nouveau défi t’attend : `/défi`.
daily-late = Tu as fini après le jour du défi : il compte pour ta série, pas pour le classement. Un autre t’attend : `/défi`.
daily-carried-over = Voici ton défi inachevé du { $day }. Il ne compte plus pour le classement, mais le finir compte pour ta série. Ensuite, `/défi` lancera celui du jour.
daily-post = Publier mon résultat
daily-try-it = La même donne t’attend avec `/défi`.
daily-already-played = Il n’y a qu’un essai par jour, et tu as joué le tien. Le prochain défi commence à minuit UTC.
daily-closed = D’autres peuvent encore jouer ce défi ; tu pourras le revoir à minuit UTC.
replay-tomorrow = À revoir en fin de journée
fingerprint = 🔒 Code anti-triche : { $fingerprint }
fingerprint-note = 🔒 Preuve d’équité : `{ $fingerprint }`. C’est l’empreinte d’une clé secrète qui a fixé tout le hasard de la partie avant le premier coup. Le fichier de la partie finie contient la clé, et `parlor verify` la vérifie.
give-up-now = Abandonner et perdre
give-up-question = Abandonner met fin à cet entraînement et compte comme une défaite.
give-up-question-daily = Si tu abandonnes, tu perds ton seul essai à ce défi, et ta série s’arrête.
hint-price = Gagne sans conseil pour monter de niveau.
hints-keep-level = Tu as eu des conseils. Gagne sans aide pour monter de niveau.
practice-unfinished = Tu as un entraînement en cours contre { $count ->
    [one] un ordi
   *[other] { $count } ordis
} ({ $level }). Si tu en lances un autre, il comptera comme une défaite.
practice-anew = En lancer un autre ({ $level })
practice-go-on = Le reprendre
