## Naming cards and dice

paws = { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}
# Forms: nu (after « les cartes »), court (where room is short), bouton (on a button of one card), and enjeu (for the coach).
the-card = la carte { $card }
    .nu = { $card }
    .court = le { $card }
    .bouton = la carte { $card }
    .enjeu = la carte { $card }
the-card-l = la carte { $card } de gauche
    .nu = { $card } de gauche
    .court = le { $card } de gauche
    .bouton = le { $card } de gauche
    .enjeu = la carte { $card } de gauche
the-card-r = la carte { $card } de droite
    .nu = { $card } de droite
    .court = le { $card } de droite
    .bouton = le { $card } de droite
    .enjeu = la carte { $card } de droite
the-lucky8 = le Lucky8
    .nu = Lucky8
    .court = le Lucky8
    .bouton = le Lucky8
    .enjeu = le Lucky8, qui rafle les cartes restantes
bare-card-l = { $card } gauche
bare-card-r = { $card } droite
or-separator = {" ou "}
dice-kept = { $count ->
    [one] reste { $count } dé
   *[other] reste { $count } dés
}

## Whose turn it is, and what to do

prompt-roll = { $who } joue : 🎲 { $dice }
prompt-last-die = { $who }, dernier dé : 🎲 { $dice }
advice-first-round = Fais pile le nombre d’une carte pour gagner ses pattes 🐾. Touche un coup ; les dés restants se relancent au tour suivant.
advice-place = Touche un coup pour poser des dés. Les autres se relancent au tour suivant.
advice-new-round = Pose des dés ; le reste sera relancé.
advice-last-die = Il rate toutes les cartes. Un dernier dé se relance gratuitement.
advice-last-die-hits = Il fait pile { $card }.{ $count ->
    [0] {""}
   *[other] {" "}Pose-le, ou relance ce dernier dé gratuitement.
}
advice-last-roll = Il rate toutes les cartes, et tu n’as plus de relance.
advice-reroll-odds = Il rate toutes les cartes, mais un dernier dé se relance. Il te faut { $dice } : { $percent } % de chances en { $count ->
    [one] un lancer
   *[other] { $count } lancers
}.
advice-nothing-fits-yet = Il est trop fort pour toutes les cartes. Relance, ou va dans la vallée.
advice-nothing-fits = Ce lancer est trop fort pour toutes les cartes : il va dans la vallée.

## Buttons. A label has about 36 letters

put-on-one = Pose { $dice1 } sur { FORM($card1, "bouton") }
put-on-two = Pose { $dice1 } sur { FORM($card1, "court") } et { $dice2 } sur { FORM($card2, "court") }
put-on-three = Pose { $dice1 } sur { FORM($card1, "court") }, { $dice2 } sur { FORM($card2, "court") }, { $dice3 } sur { FORM($card3, "court") }
put-with-outcome = { $move } : { $outcome }
dice-on-card = { $dice } sur { FORM($card, "court") } : { $outcome }
outcome-exact = exact{ $count ->
    [0] {""}
    [one] , { $count } patte
   *[other] , { $count } pattes
}
outcome-sweeps = { $count ->
    [0] exact
    [one] 1 patte au plus
   *[other] { $count } pattes au plus
}
outcome-contested = duel en vue
outcome-all-exact = tout exact
outcome-to-go = manque { $room }
outcome-with-odds = manque { $room } (chances : { $percent } %)
outcome-short = raté
outcome-gives-up = lâche { FORM($cards, "court") }
warn-rival = ↑ { $who } a aussi fait { FORM($cards, "court") } : { $count ->
    [one] duel
   *[other] duels
} aux dés.
warn-rivals = ↑ D’autres ont fait { FORM($cards, "court") } : { $count ->
    [one] duel
   *[other] duels
} aux dés.
warn-short = ↑ Tu rates { FORM($cards, "court") } et vas dans la vallée.
warn-last-miss = ↑ Trop court : tu vas dans la vallée.
odds-finish = { $percent } % de chances de compléter { FORM($card, "court") }
button-reroll = Relancer ce dé (encore { $count } fois)
button-more = Composer mon coup…
button-valley = Aller dans la vallée

## Any other move: a die, then its card

placing-first = Choisis un dé, puis sa carte.
placing-card = Sur quelle carte poser le { $die } ?
placing-more = Valide, ou choisis un autre dé.
placing-confirm = Valide pour poser tes dés.
placing-die = Le { $die }
placing-pile = Carte { $card }
placing-unplaced = Le { $die } n’est pas encore posé.
placing-kept = Le { $die } sera relancé à ton prochain tour.
button-done = Valider

## What last happened

past-placed = { $who } vient de poser { $dice }.
past-on = { $dice } sur { FORM($card, "bouton") }{ $room ->
    [0] {" "}(exact)
   *[other] {""}
}
past-placed-some = { $who } vient de poser { $count ->
    [one] un dé
   *[other] { $count } dés
}.
past-rerolled = { $who } vient de relancer son dé.
past-stranded = { $who } n’a rien pu poser et va dans la vallée.
past-round = Manche passée : { $sentences }
past-round-partly = Manche passée : { $sentences } Suite dans Détails.
past-round-blank = Manche passée : aucune carte gagnée ni perdue.
round-hit = { $who } gagne { $count ->
    [one] { $cards }
   *[other] les cartes { FORM($cards, "nu") }
}{ $length ->
    [brief] {"."}
   *[full] {" "}en faisant pile le compte.
}
round-roll-off = { $length ->
    [brief] { $who } gagne { FORM($cards, "court") } en duel.
   *[full] { $who } gagne { $cards } au meilleur lancer d’un duel.
}
round-fewer-dice = { $length ->
    [brief] { $who } gagne { FORM($cards, "court") } en duel.
   *[full] { $who } gagne { $cards } en duel : à égalité, avec moins de dés.
}
round-swept = { $length ->
    [brief] { $who } rafle { FORM($cards, "court") } grâce au Lucky8.
   *[full] { $who } fait le Lucky8 et rafle donc { $count ->
        [one] { $cards }, restée
       *[other] les cartes { FORM($cards, "nu") }, restées
    } sans preneur.
}
round-swept-nothing = { $who } fait le Lucky8, sans carte à rafler.
round-highest = { $length ->
    [brief] { $who } gagne { FORM($cards, "court") } dans la vallée.
   *[full] { $who } fait le plus haut total dans la vallée et gagne { $cards }.
}
round-lowest = { $length ->
    [brief] { $who } rate et perd { FORM($cards, "court") } dans la vallée.
   *[full] { $who } fait le plus bas total dans la vallée et perd { $cards }.
}
round-took-alone = { $length ->
    [brief] { $who } gagne { FORM($cards, "court") } dans la vallée.
   *[full] { $who } rate mais, sans rival dans la vallée, y gagne { $cards }.
}
round-paid-alone = { $length ->
    [brief] { $who } rate et perd { FORM($cards, "court") } dans la vallée.
   *[full] { $who } rate, ne trouve rien à gagner dans la vallée et y perd { $cards }.
}

## The picture. The valley's first line and a note have about 50 letters, and its other lines 44

picture-roll = Dés lancés
picture-round = Manche { $round }
picture-valley = Vallée : on y relance les dés qui ratent leur carte
picture-valley-card = Le meilleur total gagne cette carte →
picture-valley-empty = Aucune carte à gagner ici cette manche
picture-valley-lowest = Le pire perd sa dernière carte gagnée
picture-lucky8 = 8 pile sur le Lucky8 rafle les cartes sans preneur.
picture-shared = Une carte faite pile par plusieurs se joue en duel.
picture-bonus = { CAP(FORM($card, "bouton")) } : { $paws } pattes, dont { $count } bonus.
picture-throw = Le meilleur total gagne.
picture-deck = { $count ->
    [0] La pioche est vide : la partie va se terminer.
    [one] Encore { $count } carte à piocher, puis la partie finit.
   *[other] Encore { $count } cartes à piocher, puis la partie finit.
}
picture-over = Partie finie
picture-cut-short = Partie arrêtée avant la fin, les dés en l’état.
picture-exact = exact
picture-needs = encore { $room }
picture-missed = raté
picture-again = relance
picture-wins = gagne
picture-highest = le plus haut
picture-lowest = le plus bas
picture-stranded = dans la vallée
picture-dice-left = { $count ->
    [one] { $count } dé à poser
   *[other] { $count } dés à poser
}
picture-no-dice = plus de dés

## Scoring, as it happens and in the story

beat-rolls-on = { $who } lance { $count ->
    [one] son dernier dé
   *[other] ses autres dés
}… 🎲
beat-scoring = Tous les dés sont posés. Fin de la manche !
beat-short = { $who } { $count ->
    [one] rate et va
   *[other] ratent et vont
} dans la vallée.
beat-roll-off = ⚔️ Qui aura { $card } ? Duel aux dés !
beat-sweep = 🍀 Le Lucky8 rafle les cartes sans preneur !
beat-valley = 🦅 Ceux qui ont raté lancent dans la vallée
beat-valley-alone = 🦅 Il n’y a que { $who } dans la vallée
story-throw = { $who } fait { $dice }
story-places = { $who } pose { $dice } sur { $card } ; il lui manque { $room }.
story-hits = { $who } pose { $dice } sur { $card } : exact !
story-roll-off = { $again ->
    [yes] Seuls les ex æquo relancent :
   *[no] Plusieurs ont fait pile { $card }, d’où un duel avec les dés posés dessus :
} { $throws }.{ $tie ->
    [dice] {" "}À total égal, qui a le moins de dés gagne.
    [level] {" "}Égalité, on relance.
   *[none] {""}
}
story-wins = { $who } gagne { $card }, qui vaut { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
story-lucky8 = { $who } gagne { $card }{ $count ->
    [0] {""}
   *[other] {" "}avec { $count } pattes en bonus
}, et donc toutes les cartes sans preneur !
story-sweeps = Personne n’a fait { $card }, que { $who } rafle : { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
story-valley-all = Vallée : { $throws }.{ $tie ->
    [dice] {" "}À total égal, qui a le moins de dés passe devant.
   *[none] {""}
}
story-valley-highest = Égalité en tête, on relance : { $throws }.
story-valley-lowest = Égalité en queue, on relance : { $throws }.
story-valley-takes = { $who } gagne la carte { $card } de la vallée, qui vaut { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
story-valley-pays = { $who } perd sa dernière carte gagnée : la carte { $card }, qui vaut { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
}.
story-valley-spared = { $who } n’a aucune carte à perdre.
story-ended = 🏆 { $who } { $winners ->
    [one] gagne
   *[other] gagnent ex æquo
} avec { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
} !
deck-ran-out = Pioche vide : qui a le plus de pattes gagne.
recap-sweep = 🧹 **Plus belle rafle :** { $who }, { $count ->
    [one] { $count } patte
   *[other] { $count } pattes
} avec un seul Lucky8.
beat-tumbling = { $who } relance son dernier dé… 🎲
story-round = Début de la manche { $round }.{ $discarded ->
    [0] {""}
   *[other] {" "}Un second Lucky8 quitte le jeu.
}
story-rolls = { $who } fait { $dice }.
story-rerolls = { $who } relance : { $dice }.
story-stranded = { $who } fait { $dice }, et rien ne rentre. Direction la vallée !
story-short = { $who } rate : { $count ->
    [one] { $count } dé va
   *[other] { $count } dés vont
} dans la vallée.
story-valley-empty = { $who } l’emporte, mais la vallée n’a pas de carte.
recap-hit = 🍀 **Coup de bol :** { $who } a fait { $card } avec { $dice } ({ $percent } % de chances).
recap-roll-off = 🍀 **Coup de bol :** { $who } a gagné { $card } en duel avec { $dice } ({ $percent } % de chances).
habit-hits = Totaux exacts : { NUMBER($average, minimumFractionDigits: 1) } par manche ({ $count })
habit-valley = Pattes dans la vallée : +{ $won }, −{ $lost }

## The table in words

hit-exactly = (exact)
short = (raté de { $room }, direction la vallée)
to-go = (manque { $room })
in-the-valley = { $who } y a { $count ->
    [one] { $count } dé
   *[other] { $count } dés
}
lucky8-worth = (rafle les cartes sans preneur)
with-take2 = { $count ->
    [one] avec un Take2
   *[other] avec { $count } Take2
}
valley = 🦅 **Vallée** : { $card }
valley-empty = pas de carte
top-card = { $card } au-dessus
jackal-footer = Manche { $round } · { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
} en pioche

## Commands, options, refusals and rules pages

game-jackal = Jackal & High
blurb-jackal = Lance trois dés à huit faces et fais pile le nombre des cartes. Qui a le plus de pattes gagne.
command-jackal = jackal
command-jackal-place = poser
command-jackal-place-about = Poser un ou plusieurs de tes dés sur les cartes
command-jackal-reroll = relancer
command-jackal-reroll-about = Relancer ton dernier dé
command-jackal-valley = vallée
command-jackal-valley-about = Aller dans la vallée des Vautours, quand aucun dé ne rentre
option-dice = dés
option-dice-about = Choisis dans la liste, ou tape des paires comme : 5 sur 13, 8 sur 13
term-last_die_rolls = Trois lancers pour le dernier dé
term-last_die_rolls-note = Un dé seul se lance trois fois en tout, au lieu de quatre
placement-form = Choisis dans la liste, ou tape chaque dé et sa carte ainsi : `5 sur 13, 8 sur 13`.
which-twin = Deux cartes portent le { $card } : écris `{ $card } gauche` ou `{ $card } droite`.
illegal-place-one = Il faut poser au moins un dé.
illegal-die-not-rolled = Il ne reste aucun { $die } à poser dans ce lancer.
illegal-no-such-pile = Cette carte n’est pas sur la table.
illegal-over-the-number = Le total de tes dés sur cette carte dépasserait { $number }.
illegal-no-rerolls-left = Il ne reste plus de relance.
illegal-reroll-needs-last-die = On ne peut relancer que si l’on commence son tour avec un seul dé.
illegal-a-die-fits = Un dé rentre encore sur une carte, tu ne peux donc pas aller dans la vallée.
rules-jackal-cards-title = La chasse aux pattes
rules-jackal-cards =
    De 2 à 5 joueurs, dès 8 ans ; 20 à 30 min.

    Gagne des cartes en faisant **pile** leur nombre avec tes trois dés à huit faces. Qui a le plus de pattes 🐾 gagne.
    - **1–7** valent 1 patte, **9–16** en valent 2 et **17–21** en valent 3.
    - Un **Take2** se glisse sous la carte suivante et se gagne avec elle. Il ajoute 2 pattes à sa valeur et ne se perd jamais.

    À chaque manche, on complète la table : une carte de plus que de joueurs. **Les cartes non gagnées restent.** Si la pioche ne suffit plus, c’est fini. Les ex æquo gagnent ensemble.
alt-jackal-cards = Des cartes de meute à une, deux et trois pattes, un Take2 et le Lucky8.
rules-jackal-turn-title = Ton tour
rules-jackal-turn =
    Tes dés non posés sont lancés. **Poses-en au moins un**, où tu veux. Les autres seront relancés à ton prochain tour.
    - Le total de tes dés sur une carte ne peut pas dépasser son nombre. Ceux des autres ne te bloquent jamais.
    - Si tu commences ton tour avec ton **dernier dé**, tu peux le relancer jusqu’à trois fois.
    - Si aucun dé ne rentre, le lancer va dans la vallée. On n’y va pas par choix.
alt-jackal-turn = Trois dés sont lancés, et certains sont posés sur une carte.
rules-jackal-scoring-title = Décompte et duels
rules-jackal-scoring =
    Quand tous les dés sont posés, ceux qui n’atteignent pas le nombre de leur carte **ratent** et vont dans la vallée.

    Si un seul joueur a le total exact, la carte est à lui. À plusieurs, c’est un **duel** : chacun lance ses dés posés dessus. Le plus haut total gagne : avoir plus de dés aide. À total égal, qui a le moins de dés gagne ; sinon, on relance. Perdre un duel n’envoie pas dans la vallée.
alt-jackal-scoring = Deux joueurs ont le total exact sur la même carte et se la disputent aux dés.
rules-jackal-lucky8-title = Le Lucky8
rules-jackal-lucky8 =
    Fais pile 8 sur le **Lucky8**, et tu rafles aussi **toutes les cartes que personne n’a gagnées** dans la manche. Lui-même ne vaut aucune patte.

    Si personne ne le gagne, il reste. Il n’y en a jamais deux sur la table : si un autre est pioché, il quitte le jeu.
alt-jackal-lucky8 = Le Lucky8 rafle les cartes que personne n’a gagnées.
rules-jackal-valley-title = La vallée des Vautours
rules-jackal-valley =
    La vallée a une carte au départ. C’est une aubaine ou un piège.
    - **En solo :** prends sa carte. S’il n’y en a pas, les vautours prennent ta carte du dessus.
    - **À plusieurs :** chacun relance ses dés ratés. Le plus haut prend la carte, s’il y en a une. Puis le plus bas y laisse sa carte du dessus.

    Ta carte du dessus est la dernière gagnée, ou la plus petite d’un même lot. Sans carte, tu ne perds rien.
alt-jackal-valley = Un vautour garde une carte. Le plus haut lancer la prend, et le plus bas paie.
rules-jackal-cover-title = Options de la table
rules-jackal-cover =
    L’hôte les choisit avant la partie.
    - **Trois lancers pour le dernier dé :** trois en tout, au lieu de quatre.
    - **Sans aides :** les coups ne sont pas triés et n’affichent pas leurs chances. Celles-ci supposent que tu ne vises que cette carte et peux poser ailleurs tout dé inutile.

    Jackal & High est un jeu d’Andreas Schmidt.
alt-jackal-cover = Un chacal, avec des cartes et des dés à huit faces.

## A game night’s awards

award-hits = 🎯 **Dans le mille :** { $who }, { $count ->
    [one] { $count } total exact
   *[other] { $count } totaux exacts
}
award-valley_won = 🍀 **Veine dans la vallée :** { $who }, 🐾{ $count }
award-valley_lost = 🦅 **Régal des vautours :** { $who }, 🐾{ $count } en moins

## Throwing one’s own dice

throw = 🎲 Lancer
throw-for-card = ⚔️ { $who }, lance pour { $card } !
throw-in-valley = 🦅 { $who }, lance dans la vallée !
throw-dice = Appuie sur Lancer pour jeter { $count ->
    [one] ton dé
   *[other] tes { $count } dés
}, ou je m’en charge bientôt.
throw-so-far = Jusqu’ici : { $throws }.
aim-roll-off = { $high ->
    [0] Tu commences, et le plus haut total gagne.
   *[other] Le plus haut total gagne : fais plus de { $high }.
}
aim-valley-win = { $high ->
    [0] Le plus haut total gagne { $card }.
   *[other] Le plus haut total gagne { $card } : fais plus de { $high }.
}
aim-valley-keep = { $low ->
    [0] Le plus bas perd sa dernière carte gagnée.
   *[other] Le plus bas perd sa dernière carte gagnée : fais plus de { $low } pour y échapper.
}
aim-out-of-reach = Tu peux faire { $most } au mieux : { $high } est hors de portée.
aim-nothing-to-lose = Tu n’as aucune carte à perdre.
