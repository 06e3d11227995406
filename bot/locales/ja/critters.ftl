alt-critters = コンピューターの似顔絵：{ $who }

habits-tab = 相手の攻略法
habits-title = 見えた相手のクセ
habits-intro = 「{ level-easy }」と「{ level-normal }」のコンピューターには、毎回変わらないクセが1つずつあります。
habit-not-shown = { $who }は、今回はクセをあまり見せませんでした。

habit-seen-trusts = { $who }は信じやすい性格です。{ $total }回の判定のうち{ $cases }回、相手を信じました。
habit-counter-trusts = ウソを多めにしてみましょう。
habit-seen-honest = { $who }はウソが苦手です。{ $total }回の宣言のうち{ $cases }回が本当でした。
habit-counter-honest = 多めに信じてみましょう。
habit-seen-alternates = { $who }は本当とウソを交互に言います。{ $total }回中{ $cases }回、前回と逆でした。
habit-counter-alternates = 本当の次は疑い、ウソの次は信じましょう。
habit-seen-bluffs = { $who }はウソをつきすぎます。{ $total }回の宣言のうち{ $cases }回がウソでした。
habit-counter-bluffs = 多めに疑ってみましょう。
habit-seen-grudge = { $who }は根に持つ性格です。読み負けた相手を、次の判定で{ $total }回中{ $cases }回疑いました。
habit-counter-grudge = 一度だましたら、次は本当のことを言いましょう。
habit-seen-echoes = { $who }は、本当の次は本当、ウソの次はウソだと考えます。{ $total }回中{ $cases }回、そう判定しました。
habit-counter-echoes = 直前のカードがウソなら本当のことを、本当ならウソを言いましょう。

habit-seen-lucky8 = { $who }はLucky8に目がありません。{ $total }回中{ $cases }回、Lucky8を狙いました。
habit-counter-lucky8 = 多いダイスで取り合うか、ほかのカードを押さえましょう。
habit-seen-dawdles = { $who }はダイス2個分遅れると、のんびり屋に。{ $total }回中{ $cases }回、1個だけ置きました。
habit-counter-dawdles = 先にダイスを2個置きましょう。大きいカードをすぐには取られません。
habit-seen-panics = { $who }はダイス2個分遅れると、あわてます。{ $total }回中{ $cases }回、ぴったりか全部置きでした。
habit-counter-panics = 先にダイスを2個置くと、ダイスをむだにしてくれます。
habit-seen-keeps-up = { $who }は相手より多くダイスを残しません。{ $total }回中{ $cases }回、追いつきました。
habit-counter-keeps-up = 早めに全部置くと、相手は悪い目でも全部置いてしまいます。
habit-seen-fights = { $who }はけんか好きです。{ $total }回中{ $cases }回、相手と同じカードをぴったりにしました。
habit-counter-fights = 安いカードで誘うか、多いダイスで振り合いに勝ちましょう。
habit-seen-yields = { $who }は先客がいないときだけLucky8を狙います（{ $total }回中{ $cases }回）。
habit-counter-yields = 先にLucky8へダイスを1個置けば、譲ってくれます。

remark-glad = { $who }はにんまり。「{ $remark }」
remark-sore = { $who }はしょんぼり。「{ $remark }」
remark-won = { $who }は大喜び。「{ $remark }」
remark-lost = { $who }は苦笑い。「{ $remark }」

voice-moth-glad-0 = わあ、うまくいっちゃった！
voice-moth-glad-1 = うれしくて羽がぱたぱたしちゃう！
voice-moth-glad-2 = よそ見してたのに、できちゃった。
voice-moth-sore-0 = あうう、羽がしおしお……
voice-moth-sore-1 = やさしそうな顔してたのに……
voice-moth-sore-2 = 飛んで火に入っちゃった……
voice-moth-won-0 = 勝ったの？あのランプ、もらっていい？
voice-moth-won-1 = 今夜はとってもまぶしいね！
voice-moth-lost-0 = 負けちゃったけど、楽しかったあ。
voice-moth-lost-1 = ずっとランプに見とれてたの。

voice-slug-glad-0 = 急がば回れ、ですな。
voice-slug-glad-1 = 我ながらあっぱれである。
voice-slug-glad-2 = 自慢は好まぬが……ふふん。
voice-slug-sore-0 = 傷口に塩とは、このことか。
voice-slug-sore-1 = なんと！紳士のすることかね。
voice-slug-sore-2 = 自慢のひげがしおれたわい。
voice-slug-won-0 = 勝利とは、ゆるりと訪れるものだ。
voice-slug-won-1 = よい勝負であった。皆にレタスを！
voice-slug-lost-0 = お見事。脱帽である。
voice-slug-lost-1 = 退散いたす。少々時間はかかるがな。

voice-weevil-glad-0 = 計算どおりです。
voice-weevil-glad-1 = これで論文が一本書けますね。
voice-weevil-glad-2 = この鼻はだてではありません。
voice-weevil-sore-0 = 小数点を打ち間違えましたか。
voice-weevil-sore-1 = 外れ値です。無視しましょう。
voice-weevil-sore-2 = めがねが曇っていまして。
voice-weevil-won-0 = 以上、証明終わり。
voice-weevil-won-1 = 実験は成功です。
voice-weevil-lost-0 = 研究室に戻って出直します。
voice-weevil-lost-1 = さらなる研究が必要ですね。

voice-newt-glad-0 = へへん、つかまらないよーだ！
voice-newt-glad-1 = 今の、みんな見てた？
voice-newt-glad-2 = 運じゃないぜ、実力さ。
voice-newt-sore-0 = い、今のはわざとだし。
voice-newt-sore-1 = 平気平気、しっぽはまた生えるし。
voice-newt-sore-2 = 今のはなかったことにしようぜ。
voice-newt-won-0 = 池の王者とは、おいらのことさ！
voice-newt-won-1 = サインはあとで順番にな！
voice-newt-lost-0 = 勝たせてやったんだよ。当然だろ。
voice-newt-lost-1 = 三本勝負にしない？五本でもいいぞ。

voice-mantis-glad-0 = ちょきん。ごめんあそばせ。
voice-mantis-glad-1 = ふふ、ごちそうさま。
voice-mantis-glad-2 = ひざまずいてもよろしくてよ。
voice-mantis-sore-0 = 今の、覚えておきますわ。
voice-mantis-sore-1 = あら、いい度胸ですこと。
voice-mantis-sore-2 = 恨み帳に書いておきますわね。
voice-mantis-won-0 = 祈るまでもありませんでしたわ。
voice-mantis-won-1 = 皆さま、おいしゅうございました。
voice-mantis-lost-0 = 首を洗ってお待ちなさい。
voice-mantis-lost-1 = このままでは終わりませんわよ。

voice-possum-glad-0 = ほっほ、たぬき寝入りじゃよ。
voice-possum-glad-1 = まだまだ若いもんには負けんわい。
voice-possum-glad-2 = 昔とった杵柄じゃ。
voice-possum-sore-0 = 終わったら起こしておくれ。
voice-possum-sore-1 = わしの若いころは、こうではなかった。
voice-possum-sore-2 = やれやれ、死んだふりでもするかの。
voice-possum-won-0 = 亀の甲より年の功じゃ。
voice-possum-won-1 = さて、ひと眠りするかのう。
voice-possum-lost-0 = しばらく横にならせておくれ。
voice-possum-lost-1 = はて、もう終わったのかの？
