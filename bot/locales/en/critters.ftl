alt-critters = Portraits of the computer players: { $who }

## Habits, in a review

habits-tab = How to beat the computer
habits-title = What the critters gave away
habits-intro = At easy and normal, each critter keeps one habit from game to game.
habit-not-shown = { $who } did not give enough away this time.

# Cockroach Poker Royal
habit-seen-trusts = { $who } is trusting, and believed { $cases } of the { $total } claims that she called.
habit-counter-trusts = Bluff her more often.
habit-seen-honest = { $who } hates to lie: { $cases } of his { $total } claims were true.
habit-counter-honest = Believe him more often.
habit-seen-alternates = { $who } takes turns at truth and lies, and switched { $cases } times out of { $total }.
habit-counter-alternates = After a truth, doubt him. After a lie, believe him.
habit-seen-bluffs = { $who } bluffs too often: { $cases } of his { $total } claims were lies.
habit-counter-bluffs = Doubt him more often.
habit-seen-grudge = { $who } bears a grudge. After calling someone wrongly, she doubted them next time in { $cases } of { $total } cases.
habit-counter-grudge = Once you have fooled her, tell her the truth.
habit-seen-echoes = { $who } expects a truth after a truth and a lie after a lie, and called that way { $cases } times out of { $total }.
habit-counter-echoes = If the last card shown was a lie, tell him the truth. If not, bluff.

# Jackal & High
habit-seen-lucky8 = { $who } chases the Lucky8: she went for it { $cases } times out of { $total }.
habit-counter-lucky8 = Hit it with more dice than she does, or hit the other cards.
habit-seen-dawdles = { $who } dawdles when a rival is two dice ahead: he placed just one, { $cases } times out of { $total }.
habit-counter-dawdles = Place two dice first: he will not hit a big card straight away.
habit-seen-panics = { $who } panics when a rival is two dice ahead: he took a hit or placed all, { $cases } times out of { $total }.
habit-counter-panics = Place two dice before he starts, and he will often waste his.
habit-seen-keeps-up = { $who } hates to hold more dice than a rival, and caught up { $cases } times out of { $total }.
habit-counter-keeps-up = Place all your dice early, and he will too, however bad his are.
habit-seen-fights = { $who } picks fights: she hit a card that a rival had hit, { $cases } times out of { $total }.
habit-counter-fights = Lure her with a cheap hit, or hit with more dice than she can.
habit-seen-yields = { $who } goes for the Lucky8 only if no rival is after it: { $cases } times out of { $total }.
habit-counter-yields = Put one die on the Lucky8 before he does, and he will leave it to you.

## Remarks. Each looks back at what has happened, and names no card, so that none can pass for a claim.

remark-glad = { $who } beams: *“{ $remark }”*
remark-sore = { $who } sighs: *“{ $remark }”*
remark-won = { $who } takes a bow: *“{ $remark }”*
remark-lost = { $who } shrugs: *“{ $remark }”*

voice-moth-glad-0 = Oh! Did I do that? How lovely!
voice-moth-glad-1 = I'm all aflutter!
voice-moth-glad-2 = That went well, and I wasn't even looking.
voice-moth-sore-0 = Oh, my poor wings.
voice-moth-sore-1 = And you had such a kind face.
voice-moth-sore-2 = I flew straight into that one.
voice-moth-won-0 = I won? May I keep the lamp?
voice-moth-won-1 = What a bright, bright evening!
voice-moth-lost-0 = I lost, but I made such nice friends.
voice-moth-lost-1 = I was looking at the lamp the whole time.

voice-slug-glad-0 = Slow and steady, old bean.
voice-slug-glad-1 = Jolly good, if I say so myself.
voice-slug-glad-2 = One does not like to gloat. And yet.
voice-slug-sore-0 = That was salt in the wound.
voice-slug-sore-1 = I say! Most unsporting.
voice-slug-sore-2 = My moustache has quite wilted.
voice-slug-won-0 = Victory, and at a dignified pace.
voice-slug-won-1 = A splendid match. Lettuce all round!
voice-slug-lost-0 = Well played. I tip my hat to you.
voice-slug-lost-1 = I shall withdraw. It may take a while.

voice-weevil-glad-0 = Just as I had calculated.
voice-weevil-glad-1 = Another result for my next paper.
voice-weevil-glad-2 = I have a nose for these things.
voice-weevil-sore-0 = I must have dropped a decimal.
voice-weevil-sore-1 = An outlier. I shall ignore it.
voice-weevil-sore-2 = My glasses were fogged.
voice-weevil-won-0 = Quod erat demonstrandum.
voice-weevil-won-1 = The experiment was a success.
voice-weevil-lost-0 = Back to the laboratory.
voice-weevil-lost-1 = More research is needed.

voice-newt-glad-0 = Too slippery for you!
voice-newt-glad-1 = Ha! I hope everyone saw that.
voice-newt-glad-2 = All skill, not a drop of luck.
voice-newt-sore-0 = I meant to do that.
voice-newt-sore-1 = No matter. The tail grows back.
voice-newt-sore-2 = Let's never speak of that again.
voice-newt-won-0 = King of the pond, that's me!
voice-newt-won-1 = Autographs after the show!
voice-newt-lost-0 = I let you win. Obviously.
voice-newt-lost-1 = Best of three? Best of five?

voice-mantis-glad-0 = Snip, snip, darling.
voice-mantis-glad-1 = That was delicious.
voice-mantis-glad-2 = You may kneel now.
voice-mantis-sore-0 = I shall remember that.
voice-mantis-sore-1 = How very brave of you.
voice-mantis-sore-2 = That goes in my little black book.
voice-mantis-won-0 = I never needed to pray.
voice-mantis-won-1 = Thank you all for dinner.
voice-mantis-lost-0 = Enjoy it while you have a head.
voice-mantis-lost-1 = This is not over, darling.

voice-possum-glad-0 = Heh. You thought I was asleep.
voice-possum-glad-1 = There's life in the old tail yet.
voice-possum-glad-2 = I learnt that one before you hatched.
voice-possum-sore-0 = Wake me when it's over.
voice-possum-sore-1 = That never happened in my day.
voice-possum-sore-2 = Oof. Time to play dead.
voice-possum-won-0 = Age before beauty, young ones.
voice-possum-won-1 = That has earned me a nap.
voice-possum-lost-0 = I'll just lie here a while.
voice-possum-lost-1 = Eh? Is it over already?
