lessons-read = Continuer

## A hint, and each reason by the way that it points

advise-hint = 💡 Conseil : **{ $move }**
reason-for = • **Pour :** { $fact }
reason-against = • **Contre :** { $fact }
reason-risk = • **Risque :** { $fact }
reason-mix = • { $fact }

## A review

# $form is the number’s ordinal category in CLDR.
review-nth = { $form ->
    [one] { $number }er
   *[other] { $number }e
}
review-won = Tu as gagné !
review-outlasted = { $who } a perdu, donc tu gagnes !
review-beaten = Victoire pour { $who } cette fois
review-lost = Tu as perdu, tous les autres gagnent
review-no-moves = Tu n’as joué aucun coup toi-même, il n’y a donc rien à évaluer.
review-flawless = Bien joué : aucun de tes coups ne t’a coûté cher.
review-well = Bien joué : tu as bien choisi { $sound } fois sur { $count }.
review-fairly = Pas mal : tu as bien choisi { $sound } fois sur { $count }.
review-poorly = Tu peux progresser : tu as bien choisi { $sound } fois sur { $count }.
review-worst = Ta plus grosse erreur : ton { $nth } coup.
review-turned-up = Le vent a tourné en ta faveur après ton { $nth } coup.
review-turned-down = Le vent a tourné contre toi après ton { $nth } coup, sans faute de ta part.
review-chose = Ton choix : { $move }
review-better = Mieux : **{ $move }**
review-tip = 💡 **Astuce :** { $tip }
review-fall = Ce coup a fait passer tes chances de gagner de { $before } % à { $after } %.
review-course = Tes chances de gagner étaient de { $start } % au départ, puis ont varié entre { $worst } % et { $best } % avant la fin.
review-chart-title = Tes chances de gagner
review-chart-title-marked = Tes chances de gagner ; pires coups en rouge
review-chart-start = Ton 1er coup
review-chart-end = Fin de partie
review-tab = { $nth } coup
review-summary = Résumé
review-moment = Ton { $nth } coup
review-own-seat = Le bilan porte sur ton propre jeu dans une partie finie ; **Revoir** montre n’importe quelle partie.
review-too-long = Cette partie dépasse { $limit } coups ; `parlor review` peut analyser son fichier.
review-busy = Le coach est occupé, réessaie dans une minute.
