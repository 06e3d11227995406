alt-critters = Portraits des joueurs gérés par l’ordi : { $who }

## Habits, in a review

habits-tab = Cerner tes rivaux
habits-title = Ce qui a trahi les bestioles
habits-intro = En facile et en normal, chaque bestiole garde sa manie d’une partie à l’autre.
habit-not-shown = { $who } n’en a pas assez montré cette fois.

# Cockroach Poker Royal
habit-seen-trusts = { $who } est crédule : elle a répondu Vrai { $cases } fois sur { $total }.
habit-counter-trusts = Bluffe plus souvent contre elle.
habit-seen-honest = { $who } déteste mentir : il a dit la vérité { $cases } fois sur { $total }.
habit-counter-honest = Crois-le plus souvent.
habit-seen-alternates = { $who } alterne vérité et mensonge : il a changé { $cases } fois sur { $total }.
habit-counter-alternates = Après une vérité, méfie-toi. Après un mensonge, crois-le.
habit-seen-bluffs = { $who } bluffe trop : il a menti { $cases } fois sur { $total }.
habit-counter-bluffs = Réponds-lui Faux plus souvent.
habit-seen-grudge = { $who } est rancunière. Après s’être trompée sur quelqu’un, elle lui a répondu Faux { $cases } fois sur { $total }.
habit-counter-grudge = Une fois que tu l’as bernée, dis-lui la vérité.
habit-seen-echoes = { $who } attend une vérité après une vérité, un mensonge après un mensonge : il a répondu ainsi { $cases } fois sur { $total }.
habit-counter-echoes = Si la dernière carte retournée était un bluff, dis-lui la vérité. Sinon, bluffe.

# Jackal & High
habit-seen-lucky8 = { $who } court après le Lucky8 : elle a foncé dessus { $cases } fois sur { $total }.
habit-counter-lucky8 = Tombe pile dessus avec plus de dés, ou gagne les autres cartes.
habit-seen-dawdles = { $who } traîne s’il a deux dés de retard : il n’en a posé qu’un, { $cases } fois sur { $total }.
habit-counter-dawdles = Pose deux dés avant lui : les grosses cartes attendront.
habit-seen-panics = { $who } panique s’il a deux dés de retard : il a fait pile ou tout posé, { $cases } fois sur { $total }.
habit-counter-panics = Pose deux dés avant lui : il gâchera souvent les siens.
habit-seen-keeps-up = { $who } déteste avoir des dés de retard : il les a rattrapés { $cases } fois sur { $total }.
habit-counter-keeps-up = Pose tous tes dés tôt : il posera tous les siens, même mauvais.
habit-seen-fights = { $who } cherche la bagarre : pile sur la carte d’un adversaire, { $cases } fois sur { $total }.
habit-counter-fights = Attire-la sur une petite carte, ou tombe pile avec plus de dés.
habit-seen-yields = { $who } vise le Lucky8 s’il est libre, et y renonce sinon : { $cases } fois sur { $total }.
habit-counter-yields = Pose un dé sur le Lucky8 avant lui : il te le laissera.

## Remarks. Each looks back at what has happened, and names no card, so that none can pass for a claim.

remark-glad = { $who } jubile : *« { $remark } »*
remark-sore = { $who } soupire : *« { $remark } »*
remark-won = { $who } salue : *« { $remark } »*
remark-lost = { $who } s’incline : *« { $remark } »*

voice-moth-glad-0 = Oh ! C’est moi, ça ? Chouette !
voice-moth-glad-1 = J’en papillonne de joie !
voice-moth-glad-2 = Et je ne regardais même pas.
voice-moth-sore-0 = Oh, mes pauvres ailes.
voice-moth-sore-1 = Toi qui avais l’air si aimable.
voice-moth-sore-2 = Je m’y suis brûlé les ailes.
voice-moth-won-0 = Gagné ? Je garde la lampe ?
voice-moth-won-1 = Quelle soirée lumineuse !
voice-moth-lost-0 = Perdu, mais je me suis fait des amis.
voice-moth-lost-1 = Je ne regardais que la lampe.

voice-slug-glad-0 = Rien ne sert de courir, très cher.
voice-slug-glad-1 = Fort bien joué, si j’ose dire.
voice-slug-glad-2 = Loin de moi l’idée de pavoiser.
voice-slug-sore-0 = L’addition est salée.
voice-slug-sore-1 = Diantre ! Quel manque de tact.
voice-slug-sore-2 = J’en ai la moustache flétrie.
voice-slug-won-0 = La victoire, et sans me hâter.
voice-slug-won-1 = Splendide. Tournée de laitue !
voice-slug-lost-0 = Bien joué. Chapeau bas.
voice-slug-lost-1 = Je me retire. Ce sera long.

voice-weevil-glad-0 = Conforme à mes calculs.
voice-weevil-glad-1 = De quoi nourrir mon article.
voice-weevil-glad-2 = J’ai du nez pour ces choses-là.
voice-weevil-sore-0 = J’ai dû oublier une retenue.
voice-weevil-sore-1 = Valeur aberrante. Je l’ignore.
voice-weevil-sore-2 = Mes lunettes étaient embuées.
voice-weevil-won-0 = Ce qu’il fallait démontrer.
voice-weevil-won-1 = L’expérience est concluante.
voice-weevil-lost-0 = Je retourne au laboratoire.
voice-weevil-lost-1 = La question reste à l’étude.

voice-newt-glad-0 = Je te file entre les doigts !
voice-newt-glad-1 = Ha ! Tout le monde a vu ça ?
voice-newt-glad-2 = Zéro chance, que du talent.
voice-newt-sore-0 = C’était fait exprès.
voice-newt-sore-1 = Pas grave. La queue repousse.
voice-newt-sore-2 = N’en parlons plus jamais.
voice-newt-won-0 = Le caïd de la mare, c’est moi !
voice-newt-won-1 = Les autographes, à la sortie !
voice-newt-lost-0 = C’était cadeau. Évidemment.
voice-newt-lost-1 = En trois manches ? En cinq ?

voice-mantis-glad-0 = Couic, couic, mon chou.
voice-mantis-glad-1 = C’était délicieux.
voice-mantis-glad-2 = Tu peux t’agenouiller.
voice-mantis-sore-0 = Je m’en souviendrai.
voice-mantis-sore-1 = Quelle audace, dis-moi.
voice-mantis-sore-2 = Je te mets sur ma liste noire.
voice-mantis-won-0 = Je n’ai même pas eu à prier.
voice-mantis-won-1 = Merci à tous pour le dîner.
voice-mantis-lost-0 = Profite, tant que tu as ta tête.
voice-mantis-lost-1 = Ce n’est pas fini, mon chou.

voice-possum-glad-0 = Hé hé. Tu me croyais endormi.
voice-possum-glad-1 = L’ancien a de beaux restes.
voice-possum-glad-2 = Je faisais ça avant ton éclosion.
voice-possum-sore-0 = Réveillez-moi à la fin.
voice-possum-sore-1 = De mon temps, ça n’arrivait pas.
voice-possum-sore-2 = Ouille. Je fais le mort.
voice-possum-won-0 = Place aux anciens, les jeunes.
voice-possum-won-1 = J’ai bien mérité ma sieste.
voice-possum-lost-0 = Je vais m’allonger un peu.
voice-possum-lost-1 = Hein ? C’est déjà fini ?
