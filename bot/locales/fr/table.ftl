language-name = Français
list-separator = {", "}
all-of = { $others } et { $last }
two-sentences = { $first } { $then }

## The lobby

seats-taken = Joueurs ({ $count } sur { $most })
host = hôte
wins-so-far = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
lobby-waiting = En attente de joueurs
lobby-ready = On peut commencer
dm-consent = Ta main arrive en MP ou, s’ils sont fermés, sous *Ma main*.
lobby-closes = ferme { $when }
pace-live = Direct : 90 s par coup
pace-slow = Lent : 24 h par coup
join = Rejoindre
leave = Quitter
start = Lancer
add-computer = Ajouter un ordi
remove-computer = Retirer un ordi
choose-level = Changer le niveau d’un ordi
choose-terms = Choisis quoi modifier
level-easy = facile
level-normal = normal
level-hard = difficile
level-easy-note = Fait des erreurs de débutant
level-normal-note = Joue correctement
level-hard-note = Joue pour gagner
computer-name-0 = Mitilde
computer-name-1 = Sir Limace
computer-name-2 = Dr Tarin
computer-name-3 = Triston
computer-name-4 = Miss Mante
computer-name-5 = Pépossum
term-slow = Rythme lent
term-slow-note = 24 heures par coup, avec une mention quand c’est ton tour
term-no_aids = Sans aides
term-no_aids-note = Pas d’alerte avant un coup perdant, pas de probabilités
term-no_pictures = Sans images
term-no_pictures-note = Tables, mains et règles en texte seul
term-threads = Un fil par partie
term-threads-note = Le bot a besoin de la permission Créer des fils publics
opened-in-thread = **{ $who }** a ouvert une table de { $game }. Rejoins-la dans { $thread }

## Any table

thinking = L’ordi réfléchit…
my-hand = Ma main
skip = Passer l’animation
rematch = Revanche
replay = Revoir
take-seat = Remplacer { $who }
former-player = Ancien joueur
seat-computer = ({ $level })
seat-missed = (⏰ a manqué un tour)
seat-away = (💤 absence : l’ordi joue)
seat-left = (🚪 départ : l’ordi joue)
paused = ⏸️ En pause : personne ne joue
paused-advice = Appuie sur le bouton vert pour reprendre, sinon la table ferme { $when }.
closed-ended = Cette table a été fermée avant la fin.
closed-expired = Cette table a fermé après une longue attente. Ouvres-en une autre avec `/jouer`.
closed-empty = Tout le monde a quitté cette table. Ouvres-en une autre avec `/jouer`.
closed-abandoned = Cette partie a pris fin, car personne ne jouait.
closed-locked-out = Cette partie a pris fin, car le bot ne pouvait pas écrire ici.
closed-gone = Cette partie a pris fin, car son salon était inaccessible.
series = 📊 Victoires en { $games } parties : { $scores }
ping = { $mention }, à toi de jouer. [Aller à la table](<{ $link }>)
dms-closed = Je ne peux pas t’envoyer de MP. Pour voir tes cartes, appuie sur **Ma main** à la table ou utilise `/main`.
no-pictures-here = Cette table est en texte seul, car il me manque ici la permission { $permission }.
done = C’est fait.
table-below = La table est en bas du salon.
joined-rematch = Tu as rejoint [la revanche](<{ $link }>).
left-lobby = Tu as quitté la table.
left-game = Tu as quitté la partie et l’ordi joue pour toi. Pour revenir, appuie sur le bouton vert de la table.
removed = { $who } n’a plus sa place à la table.
ended = La table est fermée.

## Refusals: one sentence that says why, and what to do instead

no-table = Il n’y a pas de table dans ce salon ; ouvres-en une avec `/jouer`.
channel-busy = Ce salon a déjà une table ; fais-la descendre avec `/table`, ou joue dans un autre salon ou un fil.
servers-only = Ouvre une table là où sont tes amis ; ici, tu peux lancer un `/entraînement`.
server-limit = Ce serveur a déjà { $limit } tables ouvertes ; il faut attendre que l’une se termine.
host-limit = Tu es déjà l’hôte de { $limit } tables ; finis d’abord une partie, ou utilise `/terminer`.
missing-permissions = Il me manque ces permissions dans ce salon, demande-les à un modérateur : { $permissions }.
permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-attach_files = Joindre des fichiers
permission-create_public_threads = Créer des fils publics
thread-failed = Discord a refusé d’ouvrir un fil ici ; réessaie, ou utilise `/jouer` dans un fil.
table-unknown = Cette table n’existe plus ; ouvres-en une autre avec `/jouer`.
table-damaged = Cette partie est illisible et a été mise de côté ; ouvres-en une autre avec `/jouer`.
table-finished = Cette partie est finie ; ouvres-en une autre avec `/jouer`.
not-started = La partie n’a pas encore commencé.
already-started = La partie a déjà commencé.
already-seated = Tu es déjà à cette table.
table-full = Cette table est complète.
too-few-players = Il faut être au moins deux : attends quelqu’un ou appuie sur « Ajouter un ordi ».
no-computer = Il n’y a aucun ordi à retirer.
host-only = Cette action est réservée à l’hôte et aux modérateurs.
host-starts = C’est l’hôte qui lance la partie ; après deux minutes sans activité, tout joueur de la table peut le faire.
managers-only = Il faut la permission Gérer le serveur pour modifier les paramètres.
not-seated = Tu ne joues pas à cette table, mais tu peux rejoindre la prochaine partie ou prendre une place libérée.
they-are-not-seated = Cette personne n’est pas à cette table.
you-left = Tu as quitté cette partie ; appuie sur le bouton vert de la table pour reprendre ta place.
you-are-away = L’ordi garde ta place ; appuie sur le bouton vert de la table pour la reprendre.
you-were-removed = On t’a retiré ta place dans cette partie, tu ne peux donc plus y jouer.
one-seat-each = Tu as déjà occupé une autre place dans cette partie, tu ne peux donc pas prendre celle-ci.
seat-taken = Quelqu’un joue déjà à cette place.
seat-sealed = Il n’est plus possible de remplacer quelqu’un dans cette partie.
leave-by-command = La partie a commencé ; utilise `/quitter` si tu veux céder ta place.
not-your-turn = Ce n’est pas à toi ; le haut de la table indique qui doit jouer.
stale = La partie a avancé entre-temps ; regarde à nouveau la table.
other-game = Cette commande ne sert pas ici : c’est une table de { $game }.
no-hands = Ce jeu n’a pas de main cachée ; tout est sur la table.
pick-from-list = Fais un choix dans chaque liste.
no-replay = Aucune partie terminée que tu peux voir ne correspond.
unknown-control = Ce bouton ou ce menu n’est plus valable ; utilise `/table` ou `/aide`.
restarting = Le bot redémarre, réessaie dans un instant ; ta partie est sauvegardée.
too-fast = Tu appuies trop vite, attends un instant.
store-unavailable = L’enregistrement a échoué, donc rien n’a changé ; réessaie dans un instant.
bug = Il y a eu un problème de mon côté ; si ça recommence, donne la référence `{ $reference }` à la personne qui gère le bot.

## Illegal moves

illegal-malformed = Ce coup n’a pas de « { $key } » valide.
illegal-game-over = La partie est finie.
illegal-out-of-turn = Ce n’est pas le tour de ce joueur.

## Hands and results

winners = 🏆 { $who } { $count ->
    [one] gagne !
   *[other] gagnent !
}
your-hand = Ta main ({ $count })
hand-kept-current = { $game } dans { $channel }. Ce message reste à jour pendant la partie.
to-the-table = Aller à la table
lobby-full = Au complet, on peut commencer

## Options

pace-none = Sans chrono
speed-normal = Normale
speed-fast = Rapide
term-live = En direct
term-live-note = 90 secondes par coup, puis l’ordi le joue à ta place
term-no_clock = Sans chrono
term-no_clock-note = Prends ton temps. La table ferme après 7 jours d’inactivité
term-fast = Rapide
term-fast-note = Des pauses plus courtes pour les coups de l’ordi et les révélations
options = Options
options-intro = {"*"}*Options de la table.** Tout changement est enregistré aussitôt.
too-many-computers = Ce jeu accepte au plus { $most } ordis en plus de toi.

## In play

details = Détails
rules-button = Règles
story-so-far = La partie jusqu’ici
computer-for = { $who } (via l’ordi)
clock-live = ⏳ 90 secondes pour jouer. À { $when }, l’ordi le fait pour toi.
clock-live-brief = ⏳ Joue avant { $when } (90 s)
clock-slow = ⏳ Fin du délai { $when }
clock-live-missed = ⏰ Tour manqué. Joue avant { $when }
clock-slow-missed = ⏰ Tour manqué. Fin du délai { $when }
clock-stopped = ⏸️ Chrono arrêté
ping-deadline = Ton délai expire { $when }.
take-a-seat = Prendre une place
seat-removed = (🚫 exclusion : l’ordi joue)
skip-is-for-players = Seuls les joueurs de la table peuvent passer l’animation.
ratings = 📈 Cotes : { $changes }
no-winner = Personne ne gagne : l’ordi a fini à la place d’un joueur parti.
playing-in-thread = Une partie de { $game } est en cours dans { $thread }
ended-in-thread = { $game } dans { $thread } : { $outcome }
hand-place = { $game } dans { $channel }
hand-left = Tu as quitté cette partie. Reprends ta place à la table pour revoir ta main.
hand-taken = Quelqu’un d’autre joue maintenant à ta place.
hand-removed = On t’a retiré ta place dans cette partie.
you-have-been-removed = On t’a retiré ta place à la table de { $game } dans { $channel }.
ambiguous = Il y a plusieurs possibilités, choisis-en une : { $choices }
answer-refused = Discord a refusé cette réponse ici ; réessaie, ou change de salon.
bot-not-in-server = Mes commandes sont installées ici, mais je ne suis pas sur ce serveur ; demande à un responsable de [m’inviter](<{ $link }>).
not-in-this-thread = Je ne suis pas dans ce fil privé ; mentionne { $mention } ici pour m’ajouter, puis réessaie.

## Ending early

end-question = Cette partie est classée. Tu peux l’arrêter en acceptant la défaite, ou proposer aux autres de l’arrêter sans résultat.
end-question-substitute = Cette partie est classée pour les autres : tu peux seulement leur demander de l’arrêter sans résultat.
end-as-my-loss = Arrêter et perdre
ask-the-others = Proposer aux autres
keep-playing = Continuer à jouer
remover-cannot-ask = Tu as exclu un adversaire de cette partie, tu ne peux donc pas le proposer.
asks-to-end = 🏳️ { $who } veut arrêter sans résultat{ $count ->
    [one] {""}
   *[other] {" "}({ $count } pour)
}
agree-to-end = Oui, on arrête
play-on = On continue
already-agreed = Tu as déjà accepté d’arrêter la partie ; il manque l’accord des autres.
closed-ended-by = { $who } a fermé cette table avant la fin.
closed-agreed = { $who } a proposé d’arrêter et tout le monde a accepté : pas de résultat.
closed-conceded = { $who } a arrêté la partie en acceptant la défaite.
closed-idle = Cette partie a pris fin après 7 jours sans aucun coup.
closed-idle-by = Cette partie a pris fin après 7 jours sans aucun coup : défaite pour { $who }.
closed-too-long = Cette partie a atteint la limite de 2 000 coups et a pris fin sans résultat.
too-long = Ça dépasse { $limit } caractères ; choisis plutôt dans la liste.
left-game-rated = Tu as quitté la partie et l’ordi joue pour toi. C’est une défaite, sauf si tu reviens avec le bouton vert de la table.
left-game-paused = Tu as quitté la partie, elle est donc en pause. Elle prendra fin si personne n’appuie sur le bouton vert de la table.
too-many-threads = Ce serveur a atteint le maximum de fils ouverts permis par Discord ; fermes-en quelques-uns, ou utilise `/jouer` dans l’un d’eux.
aside-left = 🚪 { $who } s’en va ; l’ordi prend le relais.
aside-removed = 🚫 { $who } perd sa place au profit de l’ordi.
aside-away = 💤 { $who } s’absente ; l’ordi prend le relais.
aside-back = 👋 { $who } est de retour.
aside-took-over = 👋 { $who } a pris une place libre.
aside-plays-on = ▶️ { $who } veut jouer, la partie continue.
walked-out = { $who } { $count ->
    [one] perd
   *[other] perdent
} par abandon.
leave-game = Quitter la partie…
end-game = Arrêter la partie…
leave-question = Si tu pars, l’ordi joue pour toi, et tu ne peux gagner que si tu reviens.
leave-question-rated = Si tu pars, l’ordi joue pour toi. C’est une défaite classée, sauf si tu reviens.
leave-question-alone = Personne d’autre ne joue : si tu pars, la partie se met en pause. Elle prendra fin si tu ne reviens pas.
leave-now = Quitter la partie
end-question-for-all = La partie s’arrêtera pour tout le monde, sans gagnant. C’est définitif.
end-for-all = Arrêter pour tout le monde
which-game = De quelle partie s’agit-il ?
which-server = La table d’ici : { $game }
which-practice = Mon entraînement : { $game }
which-daily = Mon défi du jour : { $game }
which-night = La soirée jeux d’ici
hand-line = Ta main : { $cards }
left-and-ended = Tu as quitté la partie, et tous les autres avaient accepté de l’arrêter.
which-chat = La table d’ici : { $game }
computer-next = C’est à l’ordi. S’il ne joue pas, appuie sur n’importe quel bouton.
bring-down = Faire descendre la table
my-data = Mes données
