## Naming cards and dice

paws = 足跡{ $count }
the-card = カード{ $card }
    .bare = { $card }
    .prize = カード{ $card }
the-card-l = 左のカード{ $card }
    .bare = 左の{ $card }
    .prize = 左のカード{ $card }
the-card-r = 右のカード{ $card }
    .bare = 右の{ $card }
    .prize = 右のカード{ $card }
the-lucky8 = Lucky8
    .bare = Lucky8
    .prize = 誰も取らないカードを総取りできるLucky8
bare-card-l = 左の{ $card }
bare-card-r = 右の{ $card }
or-separator = か
dice-kept = ダイスは残り{ $count }個

## Whose turn it is, and what to do

prompt-roll = { $who }の番 🎲 { $dice }
prompt-last-die = { $who }の最後の1個 🎲 { $dice }
advice-first-round = ダイスの合計をカードの数字ぴったりにすると足跡🐾を獲得。下の候補から選びます。残したダイスは次の番に振り直し。
advice-place = 下の候補を押してダイスを置きます。残したダイスは次の番に振り直します。
advice-new-round = 置かないダイスは次の番に振り直し。
advice-last-die = どのカードに置いても外れです。最後の1個は、そのまま振り直せます。
advice-last-die-hits = { $card }にぴったりです。{ $count ->
    [0] {""}
   *[other] 置いても、最後の1個なので振り直してもOK。
}
advice-last-roll = どのカードに置いても外れで、もう振り直せません。
advice-reroll-odds = どこに置いても外れですが、最後の1個は振り直せます。{ $dice }が出ればぴったり（あと{ $count }回で{ $percent }%）。
advice-nothing-fits-yet = どのカードでも数字を超えてしまいます。振り直すか、谷へ行きます。
advice-nothing-fits = どのカードでも数字を超えてしまうので、この出目は谷へ行きます。

## Buttons. A label has about 19 characters

put-on-one = { $dice1 }を{ $card1 }に置く
put-on-two = { $dice1 }を{ $card1 }に、{ $dice2 }を{ $card2 }に置く
put-on-three = { $dice1 }を{ $card1 }に、{ $dice2 }を{ $card2 }に、{ $dice3 }を{ $card3 }に
put-with-outcome = { $move }：{ $outcome }
dice-on-card = { $dice }を{ $card }に：{ $outcome }
outcome-exact = ぴったり{ $count ->
    [0] {""}
   *[other] 、足跡{ $count }
}
outcome-sweeps = { $count ->
    [0] ぴったり
   *[other] 足跡は最大{ $count }
}
outcome-contested = 相手と振り合い
outcome-all-exact = 全部ぴったり
outcome-to-go = あと{ $room }必要
outcome-with-odds = あと{ $room }（成功率{ $percent }%）
outcome-short = 外れ
outcome-gives-up = { $cards }は外れ
warn-rival = ↑ { $who }もぴったり。{ $cards }は振り合いに
warn-rivals = ↑ 相手もぴったり。{ $cards }は振り合い
warn-short = ↑ { $cards }は外れになり、谷へ。
warn-last-miss = ↑ 数字に届かず、谷へ行きます。
odds-finish = { $card }の成功率 { $percent }%
button-reroll = 振り直す（あと{ $count }回）
button-more = 自分で置き方を選ぶ…
button-valley = 谷へ行く

## Any other move: a die, then its card

placing-first = ダイス、カードの順に選びます。
placing-card = { $die }の目をどのカードに置きますか？
placing-more = 決定するか、次のダイスを選びます。
placing-confirm = 決定を押すと置きます。
placing-die = { $die }の目
placing-pile = カード{ $card }
placing-unplaced = { $die }の目はまだ置いていません。
placing-kept = { $die }の目は次の番に振り直します。
button-done = 決定

## What last happened

past-placed = 直前：{ $who }が{ $dice }置きました。
past-on = { $dice }を{ $card }{ $room ->
    [0] （ぴったり）
   *[other] {""}
}に
past-placed-some = 直前：{ $who }がダイスを{ $count }個置きました。
past-rerolled = 直前：{ $who }がダイスを振り直しました。
past-stranded = 直前：{ $who }は置けるダイスがなく、谷へ行きました。
past-round = 前のラウンド：{ $sentences }
past-round-partly = 前のラウンド：{ $sentences }続きは「詳細」で。
past-round-blank = 前のラウンドは、カードを得た人も失った人もいません。
round-hit = { $who }が{ $count ->
    [1] { $cards }
   *[other] { FORM($cards, "bare") }のカード
}を{ $length ->
    [brief] 獲得。
   *[full] ぴったりで獲得。
}
round-roll-off = { $length ->
    [brief] { $who }が振り合いで{ $cards }を獲得。
   *[full] { $who }が振り合いで最大の合計を出し、{ $cards }を獲得。
}
round-fewer-dice = { $length ->
    [brief] { $who }が振り合いで{ $cards }を獲得。
   *[full] 振り合いは同点で、ダイスの少ない{ $who }が{ $cards }を獲得。
}
round-swept = { $length ->
    [brief] { $who }がLucky8を取り、カード{ FORM($cards, "bare") }も獲得。
   *[full] { $who }がLucky8を取り、誰も取らなかったカード{ FORM($cards, "bare") }も獲得。
}
round-swept-nothing = { $who }がLucky8を取りましたが、残ったカードはなし。
round-highest = { $length ->
    [brief] { $who }が谷で{ $cards }を獲得。
   *[full] { $who }は谷で最大の合計を出し、{ $cards }を獲得。
}
round-lowest = { $length ->
    [brief] { $who }は外れて、谷で{ $cards }を失いました。
   *[full] { $who }は谷で合計が最小になり、{ $cards }を失いました。
}
round-took-alone = { $length ->
    [brief] { $who }が谷で{ $cards }を獲得。
   *[full] { $who }は外れましたが、谷に1人だけなので{ $cards }を獲得。
}
round-paid-alone = { $length ->
    [brief] { $who }は外れて、谷で{ $cards }を失いました。
   *[full] { $who }は外れて、取れるカードのない谷で{ $cards }を失いました。
}

## The picture. The valley's first line and a note have 25 characters, and its other lines 21

picture-roll = 出目
picture-round = 第{ $round }ラウンド
picture-valley = 谷：数字に届かず外れたダイスは、ここで振り合い
picture-valley-card = 合計が最大なら、このカードを獲得→
picture-valley-empty = このラウンドは、ここで取れるカードなし
picture-valley-lowest = 合計が最小なら、最後に取ったカードを失う
picture-lucky8 = Lucky8で8を作ると、誰も取らないカードを総取り。
picture-shared = 同じカードを複数人がぴったりにしたら、振り合い。
picture-bonus = { $card }の足跡{ $paws }のうち、{ $count }はボーナス分。
picture-throw = 合計が大きい人の勝ち。
picture-deck = { $count ->
    [0] 山札が尽きました。まもなくゲーム終了。
   *[other] 山札はあと{ $count }枚。尽きたらゲーム終了。
}
picture-over = ゲーム終了
picture-cut-short = この局面で、途中終了しました。
picture-exact = ぴったり
picture-needs = あと{ $room }
picture-missed = 外れ
picture-again = もう一度
picture-wins = 勝ち
picture-highest = 最大
picture-lowest = 最小
picture-stranded = 谷にいる
picture-dice-left = 手元に{ $count }個
picture-no-dice = 手元になし

## Scoring, as it happens and in the story

beat-rolls-on = { $who }が{ $count ->
    [1] 最後の1個
   *[other] 残りのダイス
}を振る… 🎲
beat-scoring = ダイスが出そろい、ラウンド終了！
beat-short = { $who }は外れて、谷へ。
beat-roll-off = ⚔️ { $card }をかけて振り合い！
beat-sweep = 🍀 誰も取らないカードはLucky8が総取り！
beat-valley = 🦅 外れた人は谷で振り合い
beat-valley-alone = 🦅 谷には{ $who }が1人だけ
story-throw = { $who }は{ $dice }
story-places = { $who }が{ $dice }を{ $card }に置いた。あと{ $room }。
story-hits = { $who }が{ $dice }を{ $card }に置いた。ぴったり！
story-roll-off = { $again ->
    [yes] 同点だった人だけで、もう一度。
   *[no] { $card }は複数の人がぴったりなので、置いたダイスで振り合い。
}{ $throws }。{ $tie ->
    [dice] 合計が同じなので、ダイスの少ない人の勝ち。
    [level] 同点なので、もう一度。
   *[none] {""}
}
story-wins = { $who }が{ $card }を獲得（足跡{ $count }）。
story-lucky8 = { $who }が{ $card }{ $count ->
    [0] {""}
   *[other] （ボーナスの足跡{ $count }付き）
}を獲得。誰も取らなかったカードを総取り！
story-sweeps = 誰も取らなかった{ $card }は{ $who }のもの（足跡{ $count }）。
story-valley-all = 谷で振り合い。{ $throws }。{ $tie ->
    [dice] 合計が同じなら、ダイスの少ない人が上位。
   *[none] {""}
}
story-valley-highest = 最大の人が並んだので、もう一度。{ $throws }。
story-valley-lowest = 最小の人が並んだので、もう一度。{ $throws }。
story-valley-takes = { $who }が谷のカード{ $card }を獲得（足跡{ $count }）。
story-valley-pays = { $who }は、最後に取ったカード{ $card }を失った（足跡{ $count }）。
story-valley-spared = { $who }には、失うカードがない。
story-ended = 🏆 足跡{ $count }で{ $who }の{ $winners ->
    [1] 勝ち
   *[other] 同点優勝
}！
deck-ran-out = 山札が尽き、足跡最多の勝ちです。
recap-sweep = 🧹 **最大の総取り**：{ $who }がLucky8で足跡{ $count }を獲得。
beat-tumbling = { $who }が最後の1個を振り直す… 🎲
story-round = 第{ $round }ラウンド開始。{ $discarded ->
    [0] {""}
   *[other] 2枚目のLucky8はゲームから除外。
}
story-rolls = { $who }の出目は{ $dice }。
story-rerolls = { $who }が振り直して{ $dice }。
story-stranded = { $who }の出目は{ $dice }。どこにも置けず谷へ！
story-short = { $who }は外れて、ダイス{ $count }個が谷へ。
story-valley-empty = { $who }の合計が最大。でも谷にカードはない。
recap-hit = 🍀 **いちばんの強運**：{ $who }が{ $dice }を出して{ $card }にぴったり（確率{ $percent }%）。
recap-roll-off = 🍀 **いちばんの強運**：{ $who }が{ $dice }で{ $card }の振り合いに勝利（確率{ $percent }%）。
habit-hits = ぴったりは1ラウンド平均{ NUMBER($average, minimumFractionDigits: 1) }回（通算{ $count }回）
habit-valley = 谷で得た足跡{ $won }、失った足跡{ $lost }

## The table in words

hit-exactly = （ぴったり）
short = （{ $room }足りず外れ、谷へ）
to-go = （あと{ $room }）
in-the-valley = { $who }のダイス{ $count }個
lucky8-worth = （残りのカードを総取り）
with-take2 = Take2が{ $count }枚付き
valley = 🦅 **ハゲタカの谷**：{ $card }
valley-empty = カードなし
top-card = 最後に取ったカードは{ $card }
jackal-footer = 第{ $round }ラウンド · 山札{ $count }枚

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
    - **Take2**は次のカードの下に置かれ、それを取った人のものになります。カードの足跡が2つ増え、この分は奪われることはありません。

    ラウンドごとに、場のカードを人数より1枚多くなるまで補充します。**誰も取らなかったカードは場に残ります**。補充できなければゲーム終了です。同点なら勝利を分け合います。
alt-jackal-cards = 足跡が1つ、2つ、3つの群れカードと、Take2、Lucky8。
rules-jackal-turn-title = 手番
rules-jackal-turn =
    手元のダイスをすべて振り、好きなカードに**1個以上**置きます。残りは次の手番で振り直します。
    - 自分のダイスの合計は、カードの数字を超えられません。ほかの人のダイスは関係ありません。
    - **最後の1個**で始めた手番は、3回まで振り直せます。
    - どのダイスも置けなければ、谷へ行きます。自分から行くことはできません。
alt-jackal-turn = ダイスを3個振り、その一部をカードに置く様子。
rules-jackal-scoring-title = 得点計算と振り合い
rules-jackal-scoring =
    全員がダイスを使い切ったら、数字に届かなかったダイスは**外れ**となり、谷へ行きます。

    ぴったりが1人だけなら、カードはその人のものです。複数いれば、そこに置いたダイスで**振り合い**をします。合計が大きい人の勝ちなので、ダイスが多いほど有利です。同じ合計ならダイスの少ない人が勝ち、それも同じなら振り直します。負けても谷へは行きません。
alt-jackal-scoring = 同じカードをぴったりにした2人が、ダイスを振り合う様子。
rules-jackal-lucky8-title = Lucky8
rules-jackal-lucky8 =
    {"*"}*Lucky8**でぴったり8を作って獲得すると、そのラウンドで**誰も取らなかったカード**をすべてもらえます。Lucky8自体に足跡はありません。

    誰も取らなければ場に残ります。場に出るのは1枚までで、2枚目はゲームから除外します。
alt-jackal-lucky8 = Lucky8が、誰も取らなかったカードを総取りする様子。
rules-jackal-valley-title = ハゲタカの谷
rules-jackal-valley =
    谷には最初にカードが1枚あります。ごほうびにも、ワナにもなる場所です。
    - **1人だけのとき**：谷のカードをもらいます。なければ、最後に取ったカードを失います。
    - **複数のとき**：谷にある自分のダイスで振り合います。合計が最大の人が谷のカード（あれば）をもらい、そのあと最小の人が、最後に取ったカードを谷に置きます。

    同時に何枚か取っていたら、失うのは数字がいちばん小さい1枚です。カードがなければ何も失いません。
alt-jackal-valley = カードを見張るハゲタカ。合計が最大の人がもらい、最小の人が1枚失います。
rules-jackal-cover-title = オプション
rules-jackal-cover =
    開始前にホストが選べます。
    - **最後の1個は3回まで**：合計4回ではなく3回です。
    - **ヒントなし**：選択肢に確率を出さず、良い順にも並べません。確率は、そのカードだけを狙い、いらないダイスはほかに置けるものとして計算しています。

    ジャッカルの作者は Andreas Schmidt です。
alt-jackal-cover = ジャッカルと、カード、8面ダイス。

## A game night's awards

award-hits = 🎯 **ぴったり賞**：{ $who }（{ $count }回）
award-valley_won = 🍀 **谷の強運賞**：{ $who }（🐾{ $count }）
award-valley_lost = 🦅 **ハゲタカのお気に入り**：{ $who }（失った🐾{ $count }）

## Throwing one's own dice

throw = 🎲 振る
throw-for-card = ⚔️ { $who }、{ $card }をかけて振って！
throw-in-valley = 🦅 { $who }、谷で振って！
throw-dice = 「振る」でダイス{ $count }個を振ります。押さなくても、まもなく自動で振られます。
throw-so-far = ここまで：{ $throws }。
aim-roll-off = { $high ->
    [0] あなたが最初です。合計が大きい人の勝ち。
   *[other] 合計が大きい人の勝ち。{ $high }を超えよう。
}
aim-valley-win = { $high ->
    [0] 合計が最大の人が{ $card }を獲得します。
   *[other] 合計が最大なら{ $card }を獲得。{ $high }を超えよう。
}
aim-valley-keep = { $low ->
    [0] 合計が最小の人は、最後に取ったカードを失います。
   *[other] 最小だと、最後に取ったカードを失います。{ $low }を超えれば安全です。
}
aim-out-of-reach = 最大でも{ $most }なので、{ $high }には届きません。
aim-nothing-to-lose = あなたには失うカードがありません。
