## Cockroach Poker Royal
## Forms: un and le (with the article), pl (plural), genre, court (for a picture’s caption), and glose
## (what follows a name that a newcomer would not know).

card-bat = chauve-souris
    .un = une { ICON() }chauve-souris
    .le = la { ICON() }chauve-souris
    .pl = { ICON() }chauves-souris
    .genre = f
    .court = chauve-souris
    .glose = {""}
card-cockroach = cafard
    .un = un { ICON() }cafard
    .le = le { ICON() }cafard
    .pl = { ICON() }cafards
    .genre = m
    .court = cafard
    .glose = {""}
card-fly = mouche
    .un = une { ICON() }mouche
    .le = la { ICON() }mouche
    .pl = { ICON() }mouches
    .genre = f
    .court = mouche
    .glose = {""}
card-rat = rat
    .un = un { ICON() }rat
    .le = le { ICON() }rat
    .pl = { ICON() }rats
    .genre = m
    .court = rat
    .glose = {""}
card-scorpion = scorpion
    .un = un { ICON() }scorpion
    .le = le { ICON() }scorpion
    .pl = { ICON() }scorpions
    .genre = m
    .court = scorpion
    .glose = {""}
card-stinkbug = punaise
    .un = une { ICON() }punaise
    .le = la { ICON() }punaise
    .pl = { ICON() }punaises
    .genre = f
    .court = punaise
    .glose = {""}
card-toad = crapaud
    .un = un { ICON() }crapaud
    .le = le { ICON() }crapaud
    .pl = { ICON() }crapauds
    .genre = m
    .court = crapaud
    .glose = {""}
card-royal = royal
    .un = une { ICON() }carte royale
    .le = la { ICON() }carte royale
    .pl = { ICON() }cartes royales
    .genre = f
    .court = royal
    .glose = {" "}(couronnée)
card-joker = joker
    .un = le { ICON() }joker
    .le = le { ICON() }joker
    .pl = { ICON() }jokers
    .genre = m
    .court = joker
    .glose = {" "}(vaut toute bestiole)
card-blank = carte blanche
    .un = la { ICON() }carte blanche
    .le = la { ICON() }carte blanche
    .pl = { ICON() }cartes blanches
    .genre = f
    .court = carte blanche
    .glose = {" "}(toujours un mensonge)
card-royal-of = { $creature } { FORM($creature, "genre") ->
        [f] royale
       *[m] royal
    }
    .un = { FORM($creature, "un") } { FORM($creature, "genre") ->
        [f] royale
       *[m] royal
    }
    .le = { FORM($creature, "le") } { FORM($creature, "genre") ->
        [f] royale
       *[m] royal
    }
    .pl = { FORM($creature, "pl") } { FORM($creature, "genre") ->
        [f] royales
       *[m] royaux
    }
    .genre = { FORM($creature, "genre") }
    .court = { FORM($creature, "court") ->
        [chauve-souris] { $creature }
       *[other] { $creature } { FORM($creature, "genre") ->
            [f] royale
           *[m] royal
        }
    }
    .glose = {""}
prompt-offer = { $who }, propose une carte
advice-offer = Donne-la face cachée et nomme-la. Tu peux mentir. Si l’autre a raison, tu la prends ; sinon, c’est l’autre.
prompt-answer = { $who }, c’est { FORM($claim, "un") }{ FORM($claim, "glose") } ?
advice-answer = Si tu as raison, l’autre prend la carte ; sinon, c’est toi. Ou regarde-la et fais-la passer.
advice-peek = Si tu regardes, tu la fais passer.
advice-call = Si tu as raison, l’autre prend la carte ; sinon, c’est toi.
advice-last = Tous les autres l’ont vue. Si tu as raison, qui l’a donnée la prend ; sinon, c’est toi.
prompt-pass = { $who }, passe la carte
advice-pass = Tu l’as vue : donne-la à quelqu’un qui ne l’a pas vue, et nomme-la. Tu peux mentir.
prompt-forfeit = { $who }, paie un gage
forfeit-owed = Ajoute à tes cartes prises { FORM($claim, "un") }{ FORM($claim, "glose") } de ta main, comme annoncé. À défaut, deux cartes au choix.
danger-believe = 🚨 Dire **Vrai** à tort peut te faire perdre.
danger-doubt = 🚨 Dire **Faux** à tort peut te faire perdre.
danger-either = 🚨 Toute erreur peut te faire perdre.
danger-sending = 🚨 { CAP(FORM($card, "le")) } peut te faire perdre.
danger-laying = 🚨 Poser { FORM($cards, "un") } peut te faire perdre.
why-set = Tu risques d’avoir { $limit } { FORM($creature, "pl") }.
why-sets = Plusieurs bestioles peuvent t’en faire { $limit } pareilles.
why-penalty = Une carte royale et sa pénalité te feraient risquer { $limit } { FORM($creature, "pl") }.
why-empty-hand = Tu n’aurais plus de carte à proposer.
why-forfeit = Si elle revient, son gage peut t’être fatal.
button-offer = Proposer une carte
button-believe = Vrai
button-doubt = Faux
button-peek = Regarder
button-pass = Faire passer
button-forfeit = Payer le gage
forfeit-one = L’annonce était « { $claim } » et tu en as : poses-en une, face visible.
forfeit-any-two = L’annonce était « { $claim } » et tu n’en as pas : pose deux cartes au choix, face visible.
note-joker = Vrai pour toute bestiole, jamais pour « royal »
note-blank = Jamais vraie
note-royal = Vrai pour toute carte couronnée
note-true = La vérité.
note-lie = Un mensonge.
peeked-card = C’est { FORM($card, "un") }
peeked-true = { $who } a dit vrai : « { FORM($claim, "un") } ».
peeked-lie = { $who } a dit « { FORM($claim, "un") } » : mensonge !
chain-first = { $who } a dit « { $claim } ».
chain-then = { $who } a regardé et dit « { $claim } ».
chain-last = { $who } a regardé et annonce « { $claim } ».
chain-only = { $who } annonce « { $claim } ».
chain-earlier = Déjà annoncé : { $claims }.
story-offers = { $who } glisse une carte à { $to } : « { FORM($claim, "un") } ».
story-passes = { $who } la passe à { $to } : « { FORM($claim, "un") } ».
story-peeks = { $who } regarde la carte.
story-saw = (C’est { FORM($card, "un") }.)
story-believes = « { CAP(FORM($claim, "un")) } » ? { $who } y croit.
story-doubts = « { CAP(FORM($claim, "un")) } » ? { $who } n’y croit pas.
story-laid-penalty = Pénalité royale : { $who } prend aussi { FORM($card, "un") }.
story-laid-forfeit = { $who } paie le gage avec { FORM($card, "un") }.
story-pocketed-challenge = { $who } garde { FORM($card, "le") } en main et doit un gage.
story-pocketed-penalty = La pénalité est { FORM($card, "le") }, que { $who } prend en main.
beat-turning = On retourne la carte… 🥁
beat-forfeit = Qui prend le joker ou la carte blanche les garde, et pose de sa main ce qui était annoncé, ou à défaut deux cartes.
beat-royal = 👑 Une carte royale porte une couronne ; celle-ci compte comme { FORM($creature, "un") }. Elle amène une carte de plus, en pénalité…
lost-set = 💀 { $who } perd : { FORM($creature, "un") } de trop
lost-with = 💀 { $who } perd avec { $count } { FORM($creature, "pl") }
lost-empty-hand = 💀 { $who } perd : plus de carte en main
lost-cannot-pay = 💀 { $who } perd faute de cartes pour le gage
hand-size = { $count } en main
nothing-face-up = rien face visible
penalty-pile = {"*"}*Pénalité d’une carte royale :** { $card } (pile de { $count })
penalty-empty = **Pile de pénalité** : vide
roach-legend = { $limit } bestioles pareilles font perdre. 🚨 : il n’en manque qu’une. 👑 : l’une est royale.
hand-empty = Aucune carte
held-card = { $card }{ FORM($card, "glose") } ×{ $count }
card-in-play = La carte qui circule est { FORM($card, "un") }.
open-hand = ✋ { $who } a { $cards }
recap-bluff = 🎭 **Plus beau bluff :** { $sender } a fait passer { FORM($card, "un") } pour { FORM($claim, "un") } auprès de { $caller }.
recap-call = 🎯 **Bien vu :** { $caller } a { $call ->
    [believe] cru
   *[doubt] démasqué
} { $sender } et évité { FORM($card, "un") }.
habit-lies = Ment { $percent } % du temps (annonces : { $count })
habit-calls = Devine à { $percent } % (réponses : { $count })
alt-roach-table = La table. { $limit } bestioles pareilles font perdre.
alt-hand = Ta main : { $cards }

## Commands, options, refusals and rules pages

game-roach = Poker des Cafards Royal
blurb-roach = Glisse une carte face cachée et dis ce que c’est, ou mens. À { $long_duel ->
    [true] cinq
   *[other] quatre
} bestioles pareilles, on a perdu.
command-roach = cafards
command-roach-offer = proposer
command-roach-offer-about = Glisser une carte à un autre joueur et faire une annonce
command-roach-believe = vrai
command-roach-believe-about = Dire que l’annonce est vraie
command-roach-doubt = faux
command-roach-doubt-about = Dire que l’annonce est un mensonge
command-roach-peek = regarder
command-roach-peek-about = Regarder la carte ; il faudra ensuite la faire passer
command-roach-pass = passer
command-roach-pass-about = Faire passer la carte que tu as regardée, avec l’annonce de ton choix
command-roach-forfeit = gage
command-roach-forfeit-about = Payer pour avoir pris le joker ou la carte blanche
option-card = carte
option-card-about = La carte de ta main ; personne d’autre ne la voit
option-to = à
option-to-about = Qui reçoit la carte
option-claim = annonce
option-claim-about = Ce que tu prétends que c’est
option-cards = cartes
option-cards-about = La ou les cartes à poser face visible
term-leftovers = Surplus sous la pile
term-leftovers-note = Les cartes non distribuées vont sous la pile de pénalité, pas dans la boîte
term-empty_hand = Main vide, défaite immédiate
term-empty_hand-note = Tu perds dès que ta dernière carte est partie, pas au moment d’en proposer une
term-long_duel = Duel prolongé
term-long_duel-note = À deux seulement : 16 cartes de pénalité, et on perd à cinq bestioles pareilles
terms-long-duel-needs-two = Le duel prolongé se joue à deux : l’hôte doit le désactiver, ou ne garder que deux joueurs.
illegal-must-offer = C’est le moment de proposer une carte.
illegal-must-answer = Tu dois répondre Vrai ou Faux, ou regarder la carte.
illegal-must-pass = Après avoir regardé la carte, tu dois la faire passer.
illegal-must-forfeit = Il faut d’abord payer le gage.
illegal-must-call = Tous les autres ont vu cette carte, tu dois donc répondre Vrai ou Faux.
illegal-already-seen = Ce joueur a déjà vu cette carte.
illegal-to-self = La carte doit aller à un autre joueur.
illegal-no-such-player = Ce joueur n’est pas à cette table.
illegal-no-such-claim = On annonce l’une des sept bestioles, ou « royal ».
illegal-card-not-held = Cette carte n’est pas dans ta main.
illegal-special-forfeit = Le joker et la carte blanche ne peuvent pas servir de gage.
illegal-forfeit-match = Tu as une carte qui correspond à l’annonce ; tu dois en poser une, et une seule.
illegal-forfeit-two = Aucune de tes cartes ne correspond à l’annonce ; tu dois en poser deux au choix.
bad-long-duel-needs-two = Dans « options », « long_duel » ne vaut qu’à deux joueurs.
rules-roach-cards-title = Évite les bestioles
rules-roach-cards =
    De 2 à 6 joueurs, dès 8 ans ; 15 à 25 min.

    Un joueur perd, tous les autres gagnent. Tu perds avec **quatre bestioles pareilles** face visible devant toi.

    Il y a sept bestioles, chacune en huit cartes simples et une **royale**, plus deux cartes spéciales. Sept cartes forment la **pile de pénalité**, celle du dessus visible. On distribue le reste, et le sort désigne qui commence.
alt-roach-cards = Les sept bestioles : chauve-souris, cafard, mouche, rat, scorpion, punaise et crapaud.
rules-roach-challenge-title = Proposer, répondre ou passer
rules-roach-challenge =
    Glisse une carte face cachée à qui tu veux et **annonce** une bestiole, ou « royal ». Tu peux mentir. L’autre choisit :
    - Dire **Vrai** ou **Faux**, sans regarder. Si c’est juste, tu prends la carte. Sinon, c’est l’autre.
    - La **regarder et la passer**, avec l’annonce de son choix, à qui ne l’a pas vue. Le dernier doit répondre.

    Qui prend la carte la pose face visible et propose la suivante.
alt-roach-challenge = Une carte face cachée passe d’un joueur à l’autre avec une annonce, puis on la retourne.
rules-roach-losing-title = Comment on perd
rules-roach-losing =
    Tu perds si, après avoir pris une carte, tu as **quatre bestioles pareilles** ou **plus rien à proposer**. La main vide, tu peux encore répondre et faire passer.

    Trois pareilles s’affichent en rouge. Avec trois crapauds :
    - Proposer un crapaud peut te faire perdre.
    - Dire Faux à « un crapaud » aussi. Dire Vrai, rarement.
    - Si la pénalité est un crapaud, toute carte royale te fait perdre.
alt-roach-losing = Deux, trois et quatre bestioles pareilles : la troisième est en rouge, la quatrième fait perdre.
rules-roach-royals-title = Les cartes royales
rules-roach-royals =
    Une carte royale compte comme sa bestiole : pour un rat royal, « rat » et « royal » sont vrais.

    Qui pose une carte royale pose aussi la **première carte de pénalité**, et recommence si elle est royale aussi.

    Un joker ou une carte blanche de la pile va simplement dans ta main.
alt-roach-royals = Une carte royale entraîne avec elle la première carte de la pile de pénalité.
rules-roach-specials-title = Joker et carte blanche
rules-roach-specials =
    Le **joker** est vrai pour toute bestiole, jamais pour « royal ». La **carte blanche** n’est jamais vraie.

    Si tu prends l’un des deux, il va dans ta main et tu paies un **gage** : pose une carte qui correspond à la dernière annonce ou, à défaut, deux cartes au choix.

    Si tu ne peux pas payer, tu perds.
alt-roach-specials = Le joker et la carte blanche, et le gage que chacun coûte.
rules-roach-cover-title = Options de la table
rules-roach-cover =
    L’hôte les choisit avant la partie.
    - **Surplus sous la pile :** le premier joueur reçoit une carte non distribuée. Les autres vont sous la pile de pénalité, pas dans la boîte.
    - **Main vide, défaite immédiate :** un joueur sans carte perd, sauf si celui qui prend la carte perd déjà.
    - **Duel prolongé**, à deux : 16 cartes de pénalité, et on perd à cinq pareilles.
    - **Sans aides :** pas d’alerte avant un coup risqué.

    Poker des Cafards Royal est un jeu de Jacques Zeimet.
alt-roach-cover = Les bestioles du Poker des Cafards Royal sur un éventail de cartes.

## The panel, and the last thing that happened

alt-roach-seat = { $who }, { $count } en main : { $cards }
step-card = Choisis une carte à proposer
step-claim-blank = Avec la carte blanche, tout est faux. Toucher une annonce l’envoie.
step-doubles = Tu en as plusieurs : { $cards }
step-holders = Qui a déjà pris { FORM($creature, "un") } : { $who }
step-player = À qui la donner ?
step-claim = Annonce à { $who }…
step-claim-note = Le ✓ vert dit vrai ; tu peux mentir. Toucher une annonce envoie la carte.
step-picked = Ton choix :
step-private = Personne d’autre ne voit ceci. Rien n’est joué avant ton dernier choix.
previous-card = {"*"}*Carte d’avant :** { $outcome }
final-card = {"*"}*Carte finale :** { $outcome }
was-creature = C’était bien { FORM($card, "un") }.
was-royal = C’était { FORM($card, "un") } : « { $claim } » était vrai.
was-joker = C’était { FORM($card, "le") }, qui vaut toute bestiole : « { $claim } » était vrai.
was-not-creature = C’était { FORM($card, "un") }, pas { FORM($claim, "un") }.
was-not-joker = C’était { FORM($card, "le") }, qui vaut toute bestiole, mais jamais « { $claim } ».
was-not-blank = Ce n’était pas { FORM($claim, "un") } mais { FORM($card, "le") }, qui rend toute annonce fausse.
step-chosen = Ta carte : { $card }
forfeit-second = Tu poses { FORM($card, "un") }. Choisis la seconde carte.
past-caught = { $caller } a flairé le bluff : { $sender } prend la carte.
past-fooled = { $sender } a berné { $caller }, qui prend la carte.
past-doubted = { $caller } a accusé { $sender } à tort et prend la carte.
everyone-else-wins = 🏆 Tous les autres gagnent !
everyone-who-stayed-wins = 🏆 Les joueurs restants gagnent !
past-believed = { $caller } y a cru, à raison : { $sender } reprend sa carte.
past-owes = { CAP(FORM($card, "le")) } ne se pose jamais : { $who } l’ajoute à sa main et doit un gage.
past-paid-match = { CAP(FORM($card, "le")) } ne se pose jamais : { $who } l’a en main et a posé en gage la carte annoncée, { FORM($first, "un") }.
past-paid-two = { CAP(FORM($card, "le")) } ne se pose jamais : { $who } l’a en main. Faute de « { $claim } », son gage est de deux cartes : { FORM($first, "un") } et { FORM($second, "un") }.
past-penalty = { $count ->
    [one] La carte royale coûte aussi une pénalité : { FORM($cards, "un") }.
   *[other] Chaque carte royale coûte une pénalité : { $cards }.
}
past-penalty-pocketed = La pénalité royale, { FORM($cards, "le") }, va dans sa main.
picture-limit = { $limit } pareilles = perdu
picture-taken = Prises, face visible :
picture-penalty = Carte couronnée prise ?
picture-penalty-card = { $card ->
    [joker] Prends aussi ce joker :
    [blank] Prends aussi la blanche :
    [stinkbug] Prends aussi la punaise :
   *[other] Prends aussi celle-ci :
}
picture-claim = { CAP($claim) } !
picture-card = { FORM($card, "court") }
picture-asked = Hum…
picture-peeked = Je regarde
picture-believed = C’est vrai
picture-doubted = C’est faux
picture-face-down = face cachée
picture-previous = carte d’avant
picture-truth = a dit vrai
picture-lie = a menti
picture-right = a vu juste
picture-wrong = a eu tort
picture-won = a gagné
picture-lost = a perdu
picture-left = abandon
no-such-card = Je ne connais pas cette carte ; choisis-en une dans la liste.

## Other names that people type, with a comma and a space between

card-bat-also = chauves-souris, chauve souris
card-cockroach-also = cafards, blatte, blattes, coquerelle, coquerelles
card-fly-also = mouches
card-rat-also = rats
card-scorpion-also = scorpions
card-stinkbug-also = punaises
card-toad-also = crapauds, grenouille, grenouilles
card-royal-also = royale, royaux, royales, roi, reine, couronne, carte royale
card-joker-also = jokers
card-blank-also = blanche, blanc, vide, carte vide

## A game night’s awards

award-lies = 🎭 **As du bluff :** { $who }, { $count ->
    [one] { $count } mensonge
   *[other] { $count } mensonges
}
award-right_calls = 🎯 **Œil de lynx :** { $who }, { $count ->
    [one] { $count } bonne réponse
   *[other] { $count } bonnes réponses
}
