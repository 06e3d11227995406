## Jackal & High

paws = 🐾{ $count }
prompt-roll = { $who }の出目 🎲 { $dice }
prompt-last-die = { $who }の最後の1個 🎲 { $dice }
advice-place = 1個以上置きます。数字にぴったりならカードを獲得。残りは次の手番で振り直します。
advice-last-die = 置くか、振り直します。届かなかったダイスは谷へ行きます🦅
advice-last-roll = もう振り直せないので、置きましょう。
advice-nothing-fits-yet = どこにも置けません。振り直すか、谷へ行きます。
advice-nothing-fits = どこにも置けないので、谷へ行きます。
odds-reroll = 振り直して{ $dice }が出る確率：{ $percent }%
or-separator = か
odds-finish = { $card }の完成率 { $percent }%
dice-kept = 残り{ $count }個
choice-exact = ✅ { $dice }を{ $card }に：ぴったり、足跡{ $count }
choice-lucky8 = ✅ { $dice }を{ $card }に：ぴったり、いまなら足跡{ $count }を総取り
choice-to-go = { $dice }を{ $card }に：あと{ $room }
choice-short = { $dice }を{ $card }に：{ $room }足りず 🦅
twin-l = 左の{ $card }
twin-r = 右の{ $card }
button-reroll = 振り直す（{ $count }）
button-valley = 谷へ行く
lucky8-worth = （残りのカードを総取り）
with-take2 = Take2が{ $count }枚付き
to-go = （あと{ $room }）
valley = 🦅 **ハゲタカの谷**：{ $card }
valley-empty = カードなし
top-card = いちばん上は{ $card }
jackal-footer = 第{ $round }ラウンド · 山札{ $count }枚
story-round = 第{ $round }ラウンド開始。{ $discarded ->
    [0] {""}
   *[other] 2枚目のLucky8はゲームから除外。
}
story-rolls = { $who }の出目は{ $dice }。
story-rerolls = { $who }が振り直して{ $dice }。
story-places = { $who }が{ $dice }を{ $card }に置いた。あと{ $room }。
story-hits = { $who }が{ $dice }を{ $card }に置いた。ぴったり！ ✅
story-stranded = { $who }の出目は{ $dice }。どこにも置けず谷へ！
story-short = { $who }は届かず、ダイス{ $count }個が谷へ。
story-roll-off = ⚔️ { $card }をかけた振り合い：{ $throws }
story-wins = { $who }が{ $card }を獲得（🐾{ $count }）。
story-lucky8 = { $who }が{ $card }を獲得{ $count ->
    [0] {""}
   *[other] （🐾{ $count }）
}！
story-sweeps = { $who }が{ $card }も総取り（🐾{ $count }）。
story-valley-all = 🦅 谷での勝負：{ $throws }
story-valley-highest = 🦅 1位を決める振り直し：{ $throws }
story-valley-lowest = 🦅 最下位を決める振り直し：{ $throws }
story-valley-takes = { $who }が谷の{ $card }を獲得（🐾{ $count }）。
story-valley-empty = { $who }が1位。でも谷にカードはない。
story-valley-pays = { $who }はハゲタカに{ $card }を奪われた（🐾{ $count }）。
story-valley-spared = { $who }には、ハゲタカに奪われるカードがない。
story-ended = 🏆 足跡{ $count }で{ $who }の{ $winners ->
    [1] 勝ち
   *[other] 同点優勝
}！
deck-ran-out = 山札が尽きて、ゲーム終了です。
beat-tumbling = { $who }が最後の1個を振り直す… 🎲
beat-scoring = ダイスが出そろいました。得点計算！
beat-hits = ✅ ぴったり！
beat-roll-off = ぴったりがかぶった！
beat-sweep = 🍀 Lucky8で総取り！
beat-valley = ハゲタカの谷へ…
recap-hit = 🍀 **いちばんの強運**：{ $who }が{ $dice }で{ $card }を的中（確率{ $percent }%）。
recap-roll-off = 🍀 **いちばんの強運**：{ $who }が{ $dice }で{ $card }の振り合いに勝利（確率{ $percent }%）。
recap-sweep = 🧹 **最大の総取り**：{ $who }がLucky8で🐾{ $count }を獲得。
habit-hits = ぴったりは1ラウンド平均{ $average }回（通算{ $count }回）
habit-valley = 谷の運：🐾{ $won }獲得、🐾{ $lost }没収

## Commands, options, refusals and rules pages

game-jackal = ジャッカル
blurb-jackal = 8面ダイスを3個振って、カードの数字をぴったり狙います。足跡をいちばん多く集めた人の勝ちです。
command-jackal = ジャッカル
command-jackal-place = 置く
command-jackal-place-about = ダイスを1個以上カードに置きます
command-jackal-reroll = 振り直す
command-jackal-reroll-about = 最後の1個を振り直します
command-jackal-valley = 谷へ
command-jackal-valley-about = どのダイスも置けないとき、ハゲタカの谷へ行きます
option-dice = ダイス
option-dice-about = 一覧から選ぶか、「5を13に、8を13に」のように入力します
term-last_die_rolls = 最後の1個は3回まで
term-last_die_rolls-note = 最後のダイスを振れるのは、合計4回ではなく3回です
placement-form = 一覧から選ぶか、`5を13に、8を13に` のようにダイスとカードを入力してください。
which-twin = { $card }のカードは2枚あるので、左なら `{ $card }L`、右なら `{ $card }R` と入力してください。
illegal-place-one = ダイスは1個以上置かなければなりません。
illegal-die-not-rolled = 置ける{ $die }の目がありません。
illegal-no-such-pile = そのカードは場にありません。
illegal-over-the-number = そのカードの上の自分のダイスが、合計{ $number }を超えてしまいます。
illegal-no-rerolls-left = もう振り直せません。
illegal-reroll-needs-last-die = 振り直せるのは、ダイス1個で始めた手番だけです。
illegal-a-die-fits = まだ置けるダイスがあるので、谷へは行けません。
rules-jackal-cards-title = 足跡を集めよう
rules-jackal-cards =
    2〜5人、8歳以上、20〜30分。

    8面ダイス3個で群れカードの数字を**ぴったり**作ると、そのカードを獲得できます。足跡🐾がいちばん多い人の勝ちです。
    - 足跡は、**1〜7**が1つ、**9〜16**が2つ、**17〜21**が3つです。
    - **Take2**は次のカードの下に置かれ、それを取った人のものになります。裁定：足跡は2つで、奪われることはありません。

    ラウンドごとに、場のカードを人数より1枚多くなるまで補充します。**誰も取らなかったカードは場に残ります**。補充できなければゲーム終了です。裁定：同点なら勝利を分け合います。
alt-jackal-cards = 足跡が1つ、2つ、3つの群れカードと、Take2、Lucky8。
rules-jackal-turn-title = 手番
rules-jackal-turn =
    手元のダイスをすべて振り、好きなカードに**1個以上**置きます。残りは次の手番で振り直します。
    - 自分のダイスの合計は、カードの数字を超えられません。ほかの人のダイスは関係ありません。
    - **最後の1個**で始めた手番は、3回まで振り直せます。
    - どのダイスも置けなければ、谷へ行きます。自分から行くことはできません。

    裁定：そのとき振ったダイスはすべて谷へ行きます。最初の人はラウンドごとに1席ずつ移ります。
alt-jackal-turn = ダイスを3個振り、その一部をカードに置く様子。
rules-jackal-scoring-title = 得点計算と振り合い
rules-jackal-scoring =
    全員がダイスを使い切ったら、数字に**届かなかった**ダイスは谷へ行きます。

    ぴったりが1人だけなら、カードはその人のものです。複数いれば、そこに置いたダイスで**振り合い**をします。合計が大きい人の勝ちなので、ダイスが多いほど有利です。同じ合計ならダイスの少ない人が勝ち、それも同じなら振り直します。負けても谷へは行きません。

    裁定：獲得したカードは、小さい数字が上になるように重ねます。
alt-jackal-scoring = 同じカードをぴったりにした2人が、ダイスを振り合う様子。
rules-jackal-lucky8-title = Lucky8
rules-jackal-lucky8 =
    {"*"}*Lucky8**でぴったり8を作って獲得すると、そのラウンドで**誰も取らなかったカード**をすべてもらえます。

    誰も取らなければ場に残ります。場に出るのは1枚までで、2枚目はゲームから除外します。

    裁定：Lucky8自体に足跡はなく、獲得されたら除外します。総取りしたカードの下のTake2も付いてきます。
alt-jackal-lucky8 = Lucky8が、誰も取らなかったカードを総取りする様子。
rules-jackal-valley-title = ハゲタカの谷
rules-jackal-valley =
    谷には最初にカードが1枚あります。ごほうびにも、ワナにもなる場所です。
    - **1人だけのとき**：谷のカードをもらいます。なければ、自分のいちばん上のカードを奪われます。
    - **複数のとき**：谷にある自分のダイスを振ります。1位が谷のカードをもらい、そのあと最下位がいちばん上のカードを谷に置きます。

    裁定：同じ合計なら、ダイスの多いほうが下位です。先に1位を決め、次に最初の出目で最下位を決めます。並んだ人は振り直します。カードがなければ何も失いません。
alt-jackal-valley = カードを見張るハゲタカ。1位がカードをもらい、最下位が差し出します。
rules-jackal-cover-title = オプション
rules-jackal-cover =
    開始前にホストが選べます。
    - **最後の1個は3回まで**：合計4回ではなく3回です。
    - **ヒントなし**：選択肢に確率を出さず、良い順にも並べません。確率は、そのカードだけを狙い、いらないダイスはほかに置けるものとして計算しています。

    ジャッカルの作者は Andreas Schmidt です。「裁定」は、参照できたルールに記述がない点についての、このボットの判断です。
alt-jackal-cover = ジャッカルと、カード、8面ダイス。

## Buttons, and the last thing that happened

button-more = ほかの手…
button-done = 決定
step-dice = 1個ずつ置きます：{ $dice }
label-to-go = ：あと{ $room }
label-short = ：届かず🦅
label-contested = ：⚔️足跡{ $count }
label-exact = ：✅足跡{ $count }
short = （{ $room }足りず 🦅）
fallen-short = 🦅 届かず谷行き：{ $who }
beat-short = 🦅 届かず谷へ：{ $who }
last-die-hits = ✅ { $cards }にぴったりです。
past-placed = { $who } { $dice }
past-stranded = { $who }は谷へ
past-round = ラウンドの得点 🐾 { $changes }
past-round-blank = そのラウンドは得点の変動なし

## A game night's awards

award-hits = 🎯 **ぴったり賞**：{ $who }（{ $count }回）
award-valley_won = 🍀 **谷の強運賞**：{ $who }（🐾{ $count }）
award-valley_lost = 🦅 **ハゲタカのお気に入り**：{ $who }（🐾{ $count }没収）
