alt-critters = Porträts der Computergegner: { $who }

## Habits, in a review

habits-tab = Tipps zu den Gegnern
habits-title = Was die Viecher verraten haben
habits-intro = Auf „leicht“ und „normal“ hat jedes Viech eine Macke, die es nie ablegt.
habit-not-shown = { $who } hat diesmal zu wenig verraten.

# Kakerlakenpoker Royal
habit-seen-trusts = { $who } ist gutgläubig: Beim Raten hat sie { $cases } von { $total } Ansagen geglaubt.
habit-counter-trusts = Bluff bei ihr öfter.
habit-seen-honest = { $who } lügt ungern: { $cases } seiner { $total } Ansagen stimmten.
habit-counter-honest = Glaub ihm öfter.
habit-seen-alternates = { $who } lügt gern jedes zweite Mal und hat { $cases } von { $total } Mal gewechselt.
habit-counter-alternates = War er ehrlich, zweifle. Hat er gelogen, glaub ihm.
habit-seen-bluffs = { $who } blufft zu oft: { $cases } seiner { $total } Ansagen waren gelogen.
habit-counter-bluffs = Zweifle bei ihm öfter.
habit-seen-grudge = { $who } ist nachtragend. Lag sie bei jemandem falsch, misstraute sie der Person danach { $cases } von { $total } Mal.
habit-counter-grudge = Hast du sie reingelegt, sag ihr danach die Wahrheit.
habit-seen-echoes = { $who } erwartet nach Wahrheit Wahrheit und nach Lüge Lüge. So riet er { $cases } von { $total } Mal.
habit-counter-echoes = War die letzte Ansage gelogen, sag ihm die Wahrheit. Sonst bluff.

# Jackal & High
habit-seen-lucky8 = { $who } jagt die Lucky8 und ging { $cases } von { $total } Mal auf sie los.
habit-counter-lucky8 = Triff die Lucky8 mit mehr Würfeln, oder triff die anderen Karten.
habit-seen-dawdles = { $who } trödelt, wenn jemand zwei Würfel voraus ist: Er legte { $cases } von { $total } Mal nur einen.
habit-counter-dawdles = Leg vor ihm zwei Würfel: Große Karten trifft er dann nicht sofort.
habit-seen-panics = { $who } hetzt, wenn jemand zwei Würfel voraus ist: { $cases } von { $total } Mal traf er oder legte alle.
habit-counter-panics = Leg vor ihm zwei Würfel: Dann verschwendet er seine oft.
habit-seen-keeps-up = { $who } behält ungern mehr Würfel als andere und zog { $cases } von { $total } Mal nach.
habit-counter-keeps-up = Leg früh alle Würfel: Dann legt er auch alle, selbst schlechte.
habit-seen-fights = { $who } sucht Streit: Sie traf { $cases } von { $total } Mal eine schon getroffene Karte.
habit-counter-fights = Lock sie auf eine billige Karte, oder triff mit mehr Würfeln.
habit-seen-yields = { $who } geht nur auf die Lucky8, wenn sie frei ist: { $cases } von { $total } Mal.
habit-counter-yields = Leg vor ihm einen Würfel auf die Lucky8, dann überlässt er sie dir.

## Remarks. Each looks back at what has happened, and names no card, so that none can pass for a claim.

remark-glad = { $who } strahlt: *„{ $remark }“*
remark-sore = { $who } seufzt: *„{ $remark }“*
remark-won = { $who } verneigt sich: *„{ $remark }“*
remark-lost = { $who } winkt ab: *„{ $remark }“*

voice-moth-glad-0 = Huch! War ich das? Wie schön!
voice-moth-glad-1 = Ich bin ganz flatterig!
voice-moth-glad-2 = Dabei hab ich gar nicht hingesehen.
voice-moth-sore-0 = Ach, meine armen Flügel.
voice-moth-sore-1 = Und du sahst so nett aus.
voice-moth-sore-2 = Ach, du kriegst die Motten!
voice-moth-won-0 = Gewonnen? Krieg ich die Lampe?
voice-moth-won-1 = Was für ein strahlender Abend!
voice-moth-lost-0 = Verloren, aber ihr wart so nett.
voice-moth-lost-1 = Ich hatte nur Augen für die Lampe.

voice-slug-glad-0 = Eile mit Weile, mein Bester.
voice-slug-glad-1 = Famos, wenn ich so sagen darf.
voice-slug-glad-2 = Man prahlt ja ungern. Und doch.
voice-slug-sore-0 = Das war Salz in die Wunde.
voice-slug-sore-1 = Ich muss doch sehr bitten!
voice-slug-sore-2 = Da welkt mir ja der Schnurrbart.
voice-slug-won-0 = Ein Sieg in würdigem Tempo.
voice-slug-won-1 = Famose Partie. Salat für alle!
voice-slug-lost-0 = Gut gespielt. Ich ziehe den Hut.
voice-slug-lost-1 = Ich empfehle mich. Das kann dauern.

voice-weevil-glad-0 = Genau wie berechnet.
voice-weevil-glad-1 = Das kommt in meine nächste Studie.
voice-weevil-glad-2 = Dafür habe ich einen Rüssel.
voice-weevil-sore-0 = Da ist wohl ein Komma verrutscht.
voice-weevil-sore-1 = Ein Ausreißer. Den streiche ich.
voice-weevil-sore-2 = Meine Brille war beschlagen.
voice-weevil-won-0 = Quod erat demonstrandum.
voice-weevil-won-1 = Das Experiment ist geglückt.
voice-weevil-lost-0 = Zurück ins Labor.
voice-weevil-lost-1 = Hier besteht Forschungsbedarf.

voice-newt-glad-0 = Zu glitschig für dich!
voice-newt-glad-1 = Ha! Haben das alle gesehen?
voice-newt-glad-2 = Alles Können, kein Tropfen Glück.
voice-newt-sore-0 = Das war Absicht.
voice-newt-sore-1 = Egal. Der Schwanz wächst nach.
voice-newt-sore-2 = Darüber reden wir nie wieder.
voice-newt-won-0 = Der tollste Molch im Teich!
voice-newt-won-1 = Autogramme nach der Show!
voice-newt-lost-0 = Hab euch gewinnen lassen. Klar.
voice-newt-lost-1 = Zwei aus drei? Drei aus fünf?

voice-mantis-glad-0 = Schnipp, schnapp, Schätzchen.
voice-mantis-glad-1 = Das war köstlich.
voice-mantis-glad-2 = Du darfst jetzt niederknien.
voice-mantis-sore-0 = Das merke ich mir.
voice-mantis-sore-1 = Wie überaus mutig von dir.
voice-mantis-sore-2 = Das kommt auf meine schwarze Liste.
voice-mantis-won-0 = Ich musste nicht mal beten.
voice-mantis-won-1 = Danke euch für das Abendessen.
voice-mantis-lost-0 = Freu dich. Noch hast du einen Kopf.
voice-mantis-lost-1 = Wir sprechen uns noch, Schätzchen.

voice-possum-glad-0 = Hehe. Dachtest wohl, ich schlafe.
voice-possum-glad-1 = Von wegen altes Eisen.
voice-possum-glad-2 = Das konnte ich, da warst du ein Ei.
voice-possum-sore-0 = Weckt mich, wenn’s vorbei ist.
voice-possum-sore-1 = Früher gab’s so was nicht.
voice-possum-sore-2 = Uff. Ich stell mich tot.
voice-possum-won-0 = Alter vor Schönheit, Kinder.
voice-possum-won-1 = Jetzt ist ein Nickerchen fällig.
voice-possum-lost-0 = Ich bleib noch etwas liegen.
voice-possum-lost-1 = Wie? Schon vorbei?
