## Moves and reasons

do-reroll = Relance le dé
do-valley = Va dans la vallée
situation-jackal = Tu avais fait { $dice }.
why-jackal-hit = Ça fait pile { $pile }, qui vaut { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
why-jackal-lucky8 = Ça fait pile { $pile }, qui rafle toutes les cartes sans preneur : { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
} pour l’instant.
why-jackal-finish = Il te manquera { $room } pour { FORM($pile, "enjeu") } ({ $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}) : { $odds } % de chances, car un dernier dé se relance.
why-jackal-still-open = Ça garde un dé pour { FORM($pile, "enjeu") } ({ $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}). Il y manque { $room } : { $odds } % de chances, relances comprises.
why-jackal-keep = Tu gardes { $dice ->
    [one] un dé
   *[other] { $dice } dés
} pour { FORM($pile, "enjeu") } ({ $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}) : environ { $odds } % de chances, car un dernier dé se relance.
why-jackal-no-valley = Aucun de tes dés ne rate, tu évites donc la vallée.
why-jackal-nothing-hits = Ce lancer ne fait pile aucune carte, mais tu dois poser un dé là où il ne dépasse pas.
why-jackal-last-miss = Tu n’as plus de relance et ce dé ne suffit nulle part : peu importe la carte.
why-jackal-nothing-fits = Ce lancer ne rentre sur aucune carte.
why-jackal-no-better = Aucun autre coup ne fait gagner la partie plus souvent.
why-jackal-roll-off = Un adversaire a aussi fait { $pile }, d’où un duel aux dés, que tu gagnes { $odds } % du temps.
why-jackal-rival-there = Un adversaire a déjà fait { $pile } : il te faudrait aussi gagner un duel aux dés.
why-jackal-gamble = Un { $face } ferait pile { FORM($pile, "enjeu") } ({ $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}). Avec tes relances, il sort { $odds } % du temps.
why-jackal-gamble-saves = Ça éviterait aussi la vallée à tes dés posés sur { $pile }.
why-jackal-other-hits = Tu as { $odds } % de chances de faire pile une carte, n’importe laquelle.
why-jackal-no-hit-yet = Ton { $face } rate toutes les cartes, tu ne renonces donc à rien.
why-jackal-contested = Ce lancer fait pile { $pile }, mais tu n’as que { $odds } % de chances de gagner le duel.
why-jackal-gives-up = Tu renonces à un lancer qui fait pile { FORM($pile, "enjeu") } ({ $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}).
why-jackal-waits = Les dés gardés peuvent gagner une autre carte, et tu vois d’abord jouer tes rivaux.
why-jackal-valley-alone = Aucun rival ne peut rater : si tu rates, tu gagnes la carte { $number } de la vallée ({ $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}).
why-jackal-valley-prize = Rater t’envoie dans la vallée, où tu peux gagner la carte { $number }, soit { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
why-jackal-valley-free = Tu n’as aucune carte que la vallée puisse prendre.
why-jackal-valley-top-card = { $way ->
    [sure] Un de tes dés va forcément rater : tu iras dans la vallée,
   *[maybe] Si tu rates, tu vas dans la vallée,
} où tu peux perdre ta dernière carte gagnée, le { $number }, soit { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
why-jackal-valley-new-card = { $way ->
    [sure] Un de tes dés va forcément rater : tu iras dans la vallée,
   *[maybe] Si tu rates, tu vas dans la vallée,
} où tu peux perdre une carte gagnée.

## A review’s tip

tip-jackal-general = Avant de prendre un risque, regarde ta dernière carte gagnée : la vallée ne peut rien te prendre d’autre.
tip-jackal-reroll = Ton dernier dé peut se relancer. Profites-en quand un autre nombre rapporterait plus.
tip-jackal-lucky8 = Surveille le Lucky8 : il rafle aussi toutes les cartes sans preneur.
tip-jackal-valley = Cherche un coup où tous tes dés tombent pile. Il t’évite la vallée.
tip-jackal-hit = Une carte à ta portée vaut souvent mieux qu’une plus grosse que tu risques de rater.
tip-jackal-patience = Pas besoin de poser tous tes dés. Celui que tu gardes pour la fin peut se relancer.
tip-jackal-weigh = Compare les pattes d’une carte à tes chances de l’avoir, et à ce que la vallée pourrait te prendre.

## A first game

lesson-jackal-goal = Fais pile le nombre d’une carte. Qui a le plus de pattes gagne.
lesson-jackal-valley = Tes dés ratent leur carte ? Dans la vallée, tu peux en gagner ou en perdre une.
lesson-jackal-turn = Pose un dé ou plus. Le reste est relancé au tour suivant.
lesson-jackal-valley-many = Dans la vallée, le plus haut lancer gagne la carte. Le plus bas en perd une.
lesson-jackal-roll-off = Deux joueurs font la même carte ? Duel aux dés. À égalité, le moins de dés gagne.
lesson-jackal-lucky8 = Gagne le 🍀 Lucky8, et tu rafles les cartes sans preneur.
lesson-jackal-last-die = Ton dernier dé se relance jusqu’à { $count } fois. Le dernier lancer compte.
lesson-jackal-stranded = Si aucun dé ne rentre sur une carte, tous vont dans la vallée.
lesson-jackal-valley-alone = Sans rival dans la vallée, tu gagnes sa carte. Si elle est vide, tu en perds une.
lesson-jackal-limit = Tes dés s’additionnent sur une carte, sans dépasser son nombre. Ceux des autres ne gênent pas.
lesson-jackal-take2 = Un Take2 se gagne avec la carte posée dessus. Il vaut 2 pattes et ne se perd jamais.
lesson-jackal-refill = Les cartes non gagnées restent pour la manche suivante, et d’autres s’y ajoutent.
lesson-jackal-stack = La vallée ne prend que ta dernière carte gagnée, ou la plus petite d’un même lot.
lesson-jackal-end = La partie finit quand la pioche ne peut plus compléter la table.
