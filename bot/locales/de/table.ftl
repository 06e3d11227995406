language-name = Deutsch
list-separator = {", "}
all-of = { $others } und { $last }
two-sentences = { $first } { $then }

## The lobby

seats-taken = Am Tisch ({ $count } von { $most })
host = Host
wins-so-far = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
lobby-waiting = Wer spielt mit?
lobby-ready = Es kann losgehen
dm-consent = Deine Karten kommen per DM, sonst unter *Meine Hand*.
lobby-closes = schließt { $when }
pace-live = Live: 90 Sekunden pro Zug
pace-slow = Gemütlich: 24 Stunden pro Zug
join = Mitspielen
leave = Gehen
start = Starten
add-computer = Computer dazu
remove-computer = Computer raus
choose-level = Stufe eines Computers ändern
choose-terms = Was willst du ändern?
level-easy = leicht
level-normal = normal
level-hard = schwer
level-easy-note = Macht Anfängerfehler
level-normal-note = Spielt solide
level-hard-note = Spielt auf Sieg
computer-name-0 = Mottilda
computer-name-1 = Sir Schneck
computer-name-2 = Dr. Rüssel
computer-name-3 = Molchior
computer-name-4 = Lady Mantis
computer-name-5 = Opa Possum
term-slow = Gemütlich
term-slow-note = 24 Stunden pro Zug, mit Ping, wenn du dran bist
term-no_aids = Ohne Hilfen
term-no_aids-note = Keine Warnung vor riskanten Zügen und keine Chancen in Prozent
term-no_pictures = Ohne Bilder
term-no_pictures-note = Tische, Handkarten und Regeln nur als Text
term-threads = Ein Thread pro Partie
term-threads-note = Der Bot braucht die Berechtigung „Öffentliche Threads erstellen“
opened-in-thread = **{ $who }** hat einen Tisch für { $game } eröffnet. Spiel mit in { $thread }

## Any table

thinking = Der Computer überlegt …
my-hand = Meine Hand
skip = Vorspulen ⏭
rematch = Revanche
replay = Replay
take-seat = Für { $who } spielen
former-player = Ehemaliger Gast
seat-computer = ({ $level })
seat-missed = (⏰ Zug verpasst)
seat-away = (💤 abwesend: Computer spielt)
seat-left = (🚪 gegangen: Computer spielt)
paused = ⏸️ Pause: Niemand spielt
paused-advice = Mit dem grünen Button geht es weiter, sonst schließt der Tisch { $when }.
closed-ended = Diese Partie wurde vorzeitig beendet.
closed-expired = Diese Lobby wurde nach langem Warten geschlossen. Mit `/spielen` öffnest du eine neue.
closed-empty = Alle haben diese Lobby verlassen. Mit `/spielen` öffnest du eine neue.
closed-abandoned = Diese Partie wurde beendet, weil niemand mehr spielte.
closed-locked-out = Diese Partie wurde beendet, weil der Bot hier nicht posten konnte.
closed-gone = Diese Partie wurde beendet, weil ihr Kanal nicht erreichbar war.
series = 📊 Siege in { $games } Partien: { $scores }
ping = { $mention }, du bist dran. [Zum Tisch](<{ $link }>)
dms-closed = Ich kann dir keine DMs schicken. Deine Karten siehst du mit **Meine Hand** am Tisch oder mit `/hand`.
no-pictures-here = Hier gibt es nur Text, weil mir die Berechtigung „{ $permission }“ fehlt.
done = Erledigt.
table-below = Der Tisch ist ganz unten im Kanal.
joined-rematch = Du bist bei [der Revanche](<{ $link }>) dabei.
left-lobby = Du hast die Lobby verlassen.
left-game = Du bist gegangen, der Computer spielt für dich. Mit dem grünen Button am Tisch kommst du zurück.
removed = { $who } wurde vom Tisch entfernt.
ended = Der Tisch ist geschlossen.

## Refusals: one sentence that says why, and what to do instead

no-table = In diesem Kanal gibt es keinen Tisch; eröffne einen mit `/spielen`.
channel-busy = In diesem Kanal gibt es schon einen Tisch; hol ihn mit `/tisch` nach unten oder spiel in einem anderen Kanal oder Thread.
servers-only = Eröffne einen Tisch dort, wo deine Freunde sind; hier kannst du `/üben`.
server-limit = Auf diesem Server sind schon { $limit } Tische offen, also muss erst einer fertig werden.
host-limit = Du bist schon Host an { $limit } offenen Tischen; spiel erst einen zu Ende oder nimm `/beenden`.
missing-permissions = Mir fehlen in diesem Kanal Berechtigungen, also bitte die Moderation darum: { $permissions }.
permission-view_channel = Kanal anzeigen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-attach_files = Dateien anhängen
permission-create_public_threads = Öffentliche Threads erstellen
thread-failed = Discord hat hier keinen Thread geöffnet; versuch es noch einmal oder nimm `/spielen` in einem Thread.
table-unknown = Diesen Tisch gibt es nicht mehr; eröffne mit `/spielen` einen neuen.
table-damaged = Diese Partie ließ sich nicht laden und wurde beiseitegelegt; eröffne mit `/spielen` eine neue.
table-finished = Diese Partie ist vorbei; eröffne mit `/spielen` eine neue.
not-started = Die Partie hat noch nicht begonnen.
already-started = Die Partie hat schon begonnen.
already-seated = Du sitzt schon an diesem Tisch.
table-full = Dieser Tisch ist voll.
too-few-players = Zum Spielen braucht es zwei, also warte auf jemanden oder drück auf „Computer dazu“.
no-computer = Hier sitzt kein Computer, den du entfernen könntest.
host-only = Das darf nur der Host oder die Moderation.
host-starts = Der Host startet die Partie; nach zwei Minuten Ruhe in der Lobby dürfen es alle am Tisch.
managers-only = Die Einstellungen darf nur ändern, wer die Berechtigung „Server verwalten“ hat.
not-seated = Du spielst an diesem Tisch nicht mit, kannst aber zur nächsten Partie kommen oder einen frei gewordenen Platz übernehmen.
they-are-not-seated = Diese Person sitzt nicht an diesem Tisch.
you-left = Du hast diese Partie verlassen; mit dem grünen Button am Tisch bekommst du deinen Platz zurück.
you-are-away = Der Computer vertritt dich; mit dem grünen Button am Tisch bekommst du deinen Platz zurück.
you-were-removed = Du wurdest aus dieser Partie entfernt und kannst nicht mehr mitspielen.
one-seat-each = Du hattest in dieser Partie schon einen anderen Platz und kannst diesen nicht übernehmen.
seat-taken = Auf diesem Platz spielt schon jemand.
seat-sealed = In dieser Partie lassen sich keine Plätze mehr übernehmen.
leave-by-command = Die Partie läuft schon; mit `/gehen` gibst du deinen Platz auf.
not-your-turn = Du bist nicht dran; oben am Tisch steht, wer es ist.
stale = Das Spiel ist inzwischen weiter, also sieh noch einmal auf den Tisch.
other-game = An diesem Tisch läuft { $game }, da passt dieser Befehl nicht.
no-hands = In diesem Spiel gibt es keine Handkarten; alles liegt auf dem Tisch.
pick-from-list = Wähl aus jeder Liste einen Eintrag.
no-replay = So eine beendete Partie gibt es nicht, oder du darfst sie nicht sehen.
unknown-control = Dieses Bedienelement ist veraltet; nimm `/tisch` oder `/hilfe`.
restarting = Der Bot startet neu, also versuch es gleich noch einmal; deine Partie ist gesichert.
too-fast = Du drückst zu schnell, warte einen Moment.
store-unavailable = Das ließ sich nicht speichern, also bleibt alles, wie es war; versuch es gleich noch einmal.
bug = Bei mir ist etwas schiefgegangen; passiert es wieder, nenn dem Betreiber des Bots die Kennung `{ $reference }`.

## Illegal moves

illegal-malformed = Dieser Zug hat keinen gültigen Wert für „{ $key }“.
illegal-game-over = Die Partie ist vorbei.
illegal-out-of-turn = Diese Person ist nicht dran.

## Hands and results

winners = 🏆 { $who } { $count ->
    [one] gewinnt!
   *[other] gewinnen!
}
your-hand = Deine Hand ({ $count })
hand-kept-current = { $game } in { $channel }. Diese Nachricht bleibt aktuell, solange du spielst.
to-the-table = Zum Tisch
lobby-full = Voll und startklar

## Options

pace-none = Ohne Uhr
speed-normal = Normal
speed-fast = Schnell
term-live = Live
term-live-note = 90 Sekunden pro Zug, dann zieht der Computer
term-no_clock = Ohne Uhr
term-no_clock-note = Lass dir Zeit. Nach 7 Tagen ohne Zug schließt der Tisch
term-fast = Schnell
term-fast-note = Kürzere Pausen bei Computerzügen und beim Aufdecken
options = Optionen
options-intro = {"*"}*Tischoptionen.** Änderungen gelten sofort.
too-many-computers = In diesem Spiel ist neben dir Platz für höchstens { $most } Computer.

## In play

details = Details
rules-button = Regeln
story-so-far = Was bisher geschah
computer-for = { $who } (automatisch)
clock-live = ⏳ 90 Sekunden. Um { $when } zieht der Computer.
clock-live-brief = ⏳ Zieh bis { $when } (90 Sekunden)
clock-slow = ⏳ Frist endet { $when }
clock-live-missed = ⏰ Zug verpasst. Zieh bis { $when }
clock-slow-missed = ⏰ Zug verpasst. Frist endet { $when }
clock-stopped = ⏸️ Die Uhr steht
ping-deadline = Deine Zeit läuft { $when } ab.
take-a-seat = Freien Platz nehmen
seat-removed = (🚫 entfernt: Computer spielt)
skip-is-for-players = Vorspulen darf nur, wer am Tisch sitzt.
ratings = 📈 Wertung: { $changes }
no-winner = Niemand gewinnt: Der Computer hat einen verlassenen Platz zu Ende gespielt.
playing-in-thread = In { $thread } läuft eine Partie { $game }
ended-in-thread = { $game } in { $thread }: { $outcome }
hand-place = { $game } in { $channel }
hand-left = Du hast diese Partie verlassen. Nimm am Tisch wieder Platz, um deine Hand zu sehen.
hand-taken = Auf deinem Platz spielt jetzt jemand anderes.
hand-removed = Du wurdest aus dieser Partie entfernt.
you-have-been-removed = Du wurdest bei { $game } in { $channel } vom Tisch entfernt.
ambiguous = Das ist nicht eindeutig, also wähl eins aus: { $choices }
answer-refused = Discord hat die Antwort hier nicht angenommen; versuch es noch einmal oder in einem anderen Kanal.
bot-not-in-server = Meine Befehle sind hier installiert, aber ich bin nicht auf dem Server; bitte die Serververwaltung, [mich einzuladen](<{ $link }>).
not-in-this-thread = Ich bin nicht in diesem privaten Thread; erwähne hier { $mention }, um mich dazuzuholen, und versuch es noch einmal.

## Ending early

end-question = Diese Partie wird gewertet. Du kannst sie als deine Niederlage beenden oder die anderen um einen Abbruch ohne Ergebnis bitten.
end-question-substitute = Für die anderen ist diese Partie gewertet. Du kannst ihnen also nur vorschlagen, ohne Ergebnis aufzuhören.
end-as-my-loss = Als meine Niederlage beenden
ask-the-others = Die anderen fragen
keep-playing = Weiterspielen
remover-cannot-ask = Du hast jemanden aus dieser Partie entfernt und kannst deshalb nicht um Abbruch bitten.
asks-to-end = 🏳️ { $who } will ohne Ergebnis aufhören{ $count ->
    [one] {""}
   *[other] {" "}({ $count } dafür)
}
agree-to-end = Ja, abbrechen
play-on = Weiterspielen
already-agreed = Du hast dem Abbruch schon zugestimmt, die anderen noch nicht.
closed-ended-by = { $who } hat diese Partie vorzeitig beendet.
closed-agreed = { $who } bat um Abbruch, und alle waren dafür: kein Ergebnis.
closed-conceded = { $who } hat diese Partie aufgegeben und verliert.
closed-idle = Diese Partie wurde nach 7 Tagen ohne Zug beendet.
closed-idle-by = Diese Partie wurde nach 7 Tagen ohne Zug beendet, als Niederlage für { $who }.
closed-too-long = Diese Partie hat die Grenze von 2.000 Zügen erreicht und endet ohne Ergebnis.
too-long = Das sind mehr als { $limit } Zeichen, also wähl lieber aus der Liste.
left-game-rated = Du bist gegangen, der Computer spielt für dich. Das zählt als Niederlage, außer du kommst mit dem grünen Button am Tisch zurück.
left-game-paused = Du bist gegangen, also pausiert die Partie. Sie endet, wenn niemand den grünen Button am Tisch drückt.
too-many-threads = Mehr offene Threads erlaubt Discord auf diesem Server nicht; schließ ein paar oder nimm `/spielen` in einem davon.
aside-left = 🚪 { $who } ging; der Computer spielt.
aside-removed = 🚫 { $who } wurde entfernt; der Computer spielt.
aside-away = 💤 { $who } fehlt; der Computer spielt.
aside-back = 👋 { $who } ist zurück.
aside-took-over = 👋 { $who } übernimmt einen freien Platz.
aside-plays-on = ▶️ { $who } will weiterspielen, also geht es weiter.
walked-out = { $who } { $count ->
    [one] ging und verliert
   *[other] gingen und verlieren
}.
leave-game = Partie verlassen …
end-game = Partie beenden …
leave-question = Wenn du gehst, spielt der Computer für dich. Gewinnen kannst du nur, wenn du zurückkommst.
leave-question-rated = Wenn du gehst, spielt der Computer für dich. Kommst du nicht zurück, zählt das als gewertete Niederlage.
leave-question-alone = Sonst spielt niemand, also pausiert die Partie, wenn du gehst. Sie endet, wenn du nicht zurückkommst.
leave-now = Partie verlassen
end-question-for-all = Das beendet die Partie für alle, ohne Sieg, und lässt sich nicht rückgängig machen.
end-for-all = Für alle beenden
which-game = Was meinst du?
which-server = Der Tisch hier: { $game }
which-practice = Meine Übung: { $game }
which-daily = Mein Tagesspiel: { $game }
which-night = Der Spieleabend hier
hand-line = Deine Hand: { $cards }
left-and-ended = Du bist gegangen, und alle anderen hatten dem Abbruch schon zugestimmt.
which-chat = Der Tisch hier: { $game }
computer-next = Der Computer ist dran. Zieht er nicht, drück irgendeinen Button.
bring-down = Tisch nach unten holen
my-data = Meine Daten
