## Moves and reasons

do-offer = Propose { FORM($card, "un") } à { $who } en disant « { $claim } »
do-pass = Passe-la à { $who } en disant « { $claim } »
do-forfeit = Pose { FORM($cards, "un") }
situation-roach-answer = { $who } t’avait tendu une carte en annonçant « { $claim } ».
situation-roach-pass = Tu avais regardé la carte : { FORM($card, "un") }.
situation-roach-forfeit = Tu devais poser des cartes de ta main face visible, en gage.

# A call
why-roach-surely-false = Tu vois toutes les cartes qui rendraient « { $claim } » vrai : c’est un mensonge.
why-roach-doubt-can-lose = Dire Faux à tort pourrait te faire perdre.
why-roach-believe-can-lose = Dire Vrai à tort pourrait te faire perdre.
why-roach-scarce = Tu vois { $seen } des { $total } { FORM($claim, "pl") }. Il en reste peu, ça sent le bluff.
why-roach-plenty = Sur { $total } { FORM($claim, "pl") }, tu { $seen ->
    [0] n’en vois pas
   *[other] en vois seulement { $seen }
} : ça semble vrai.
why-roach-liar = { $who } a menti { $count } fois sur { $total } : ça sent le bluff.
why-roach-honest = { $who } a dit la vérité { $count } fois sur { $total } : ça semble vrai.
why-roach-likely-true = Vu les cartes visibles et les coups joués, il y a environ { $odds } % de chances que ce soit vrai.
why-roach-likely-lie = Vu les cartes visibles et les coups joués, il y a environ { $odds } % de chances que ce soit faux.
why-roach-stakes-true = Si c’est bien { FORM($claim, "un") }, Vrai renvoie la carte à { $who }, et c’est ce qui compte le plus ici.
why-roach-stakes-lie = Si ce n’est pas { FORM($claim, "un") }, Faux renvoie la carte à { $who }, et c’est ce qui compte le plus ici.
why-roach-call-can-lose = Si tu te trompes, tu prends la carte, et elle peut te faire perdre.
why-roach-believe-takes = Si c’est un mensonge, tu prends la carte, quelle qu’elle soit.
why-roach-doubt-takes = Si c’est vrai, tu prends { FORM($claim, "le") }, ce qui t’en fait { $count } face visible.
why-roach-doubt-takes-royal = Si c’est vrai, tu prends la carte royale et une carte de pénalité.
why-roach-mix-answers = L’autre réponse se défend aussi : les bons joueurs varient pour rester imprévisibles.
why-roach-guess-can-lose = Une mauvaise réponse pourrait te faire perdre.
why-roach-peek = Tu vois la carte et tu la passes : c’est un autre qui devra deviner.
why-roach-peek-takes = Si le joueur suivant a raison, tu prends la carte.

# An offer or a pass
why-roach-special = En prenant { FORM($card, "le") }, { $who } devra poser une ou deux cartes de sa main.
why-roach-finishes = { $who } a { $count } { FORM($card, "pl") } face visible, et perd en prenant cette carte.
why-roach-hurts = { $who } a déjà { $count ->
    [one] { FORM($card, "un") }
   *[other] { $count } { FORM($card, "pl") }
} face visible : une carte de plus ferait mal.
why-roach-hurts-less = { $who } { $count ->
    [0] n’a pas de { $card }
    [one] n’a qu’{ FORM($card, "un") }
   *[other] n’a que { $count } { FORM($card, "pl") }
} face visible : ça ferait moins mal.
why-roach-threat = { $who } a { $count } { FORM($claim, "pl") } face visible. Dire Faux à tort lui en ajouterait, de quoi hésiter.
why-roach-truth = C’est la vérité : en disant Faux, { $who } prend la carte.
why-roach-bluff = C’est un bluff : en disant Vrai, { $who } prend la carte.
why-roach-believer = { $who } a dit Vrai { $count } fois sur { $total } : un bluff a ses chances.
why-roach-doubter = { $who } a dit Faux { $count } fois sur { $total } : la vérité ferait un bon piège.
why-roach-return-can-lose = Si l’autre a raison, tu prends la carte, et elle peut te faire perdre.
why-roach-return-special = Si l’autre a raison, tu poses une ou deux cartes de ta main.
why-roach-return = Si l’autre a raison, tu prends { FORM($card, "le") }, ce qui t’en fait { $count } face visible.
why-roach-return-royal = Si l’autre a raison, tu prends { FORM($card, "le") } et une carte de pénalité.
why-roach-mix-lies = Ici, les bons joueurs mêlent bluff et vérité pour rester imprévisibles.

# A forfeit
why-roach-only-way = C’est ta seule façon de payer.
why-roach-stays-low = Ça s’ajoute aux bestioles que tu as le moins face visible.
why-roach-hurts-least = Des cartes que tu peux poser, c’est ce qui nuit le moins à tes chances.
why-roach-forfeit-can-lose = Poser ça pourrait te faire perdre.
why-roach-forfeit = Tu auras { $count ->
    [one] { FORM($card, "un") }
   *[other] { $count } { FORM($card, "pl") }
} face visible.
why-roach-penalty = Une carte royale t’apporte aussi la pénalité : { FORM($card, "un") }.

## A review’s tip

tip-roach-general = Continue de mêler bluff et vérité, pour que personne ne lise dans ton jeu.
tip-roach-danger = Quand une bestiole de plus te ferait perdre, évite tout coup qui pourrait te l’apporter.
tip-roach-count = Compte la bestiole annoncée dans ta main et sur la table. Plus tu en vois, plus ça sent le bluff.
tip-roach-stakes = Avant de répondre, cherche l’erreur qui te coûterait le plus, et évite celle-là.
tip-roach-peek = Quand une erreur coûterait cher, regarde la carte et fais-la passer.
tip-roach-forfeit = Pose les bestioles que tu as peu prises, et garde tes cartes royales.
tip-roach-target = Passe la carte à quelqu’un qui a déjà cette bestiole.
tip-roach-threat = Annonce la bestiole que ton adversaire a le plus. Il n’osera guère dire Faux.
tip-roach-card = Propose des bestioles que ton adversaire a face visible, et pas toi.

## Tells

tell-roach-claims = Dans tes annonces, tu as { $way ->
    [yes] menti
   *[no] dit la vérité
} { $count } fois sur { $total }.
tell-roach-passes = En faisant passer une carte, tu as { $way ->
    [yes] menti
   *[no] dit la vérité
} { $count } fois sur { $total }.
tell-roach-theirs = En annonçant une bestiole que l’autre avait déjà, tu as { $way ->
    [yes] menti
   *[no] dit la vérité
} { $count } fois sur { $total }.
tell-roach-own = En annonçant une bestiole déjà devant toi, tu as { $way ->
    [yes] menti
   *[no] dit la vérité
} { $count } fois sur { $total }.
tell-roach-calls = Tu as répondu { $way ->
    [yes] Vrai
   *[no] Faux
} { $count } fois sur { $total }.

## A first game

lesson-roach-goal = Évite les cartes : à { $count } bestioles pareilles devant toi, tu perds.
lesson-roach-offer = Donne une carte, dis vrai ou mens. Si l’autre devine, tu la prends ; sinon, c’est lui.
lesson-roach-call = Vrai ou faux ? Si tu devines, l’autre prend la carte ; sinon, c’est toi.
lesson-roach-peek = Ou regarde-la, et passe-la avec ton annonce.
lesson-roach-pass = Passe-la à quelqu’un qui ne l’a pas vue. S’il a raison, tu la prends.
lesson-roach-last = Tous les autres ont vu cette carte : tu ne peux ni la regarder ni la passer.
lesson-roach-royal = Une 👑 carte royale vaut sa bestiole, et coûte en plus une carte de pénalité.
lesson-roach-penalty = Si la carte de pénalité est royale aussi, tu en prends une autre.
lesson-roach-special = Le 🃏 joker vaut toute bestiole, la ⬜ blanche aucune. Les prendre te fait poser 1 ou 2 cartes.
lesson-roach-forfeit = Tu gardes la carte prise, et pourras la proposer. Ce que tu poses compte comme pris.
lesson-roach-empty-hand = Tu perds aussi si tu dois proposer ou poser une carte sans en avoir.
lesson-roach-lead = Qui prend une carte propose la suivante.
lesson-roach-deck = Il y a 9 cartes par bestiole. Plus tu en vois, plus ça sent le bluff.
lesson-roach-penalty-special = Un joker ou une carte blanche pris en pénalité va simplement dans ta main.
