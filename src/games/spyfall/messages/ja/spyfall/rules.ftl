spyfall-lesson-1 = スパイを見つけよう
spyfall-lesson-1-text = ひみつのカードに、みんなのいる場所が書いてあります。ただし1枚は「スパイ」とだけ。引いた人は場所を推理します。
spyfall-lesson-2 = 質問しあおう
spyfall-lesson-2-text = 順番に質問します。場所は明かさずに、知っていることをにおわせましょう。
spyfall-lesson-asker = 質問
spyfall-lesson-question = 何を持ってきましたか？
spyfall-lesson-asked = 答え
spyfall-lesson-answer = タオルと、お気に入りの本です。
spyfall-lesson-3-text = 過半数がスパイを当てれば、スパイ以外の「市民」の勝ちです。まちがえたり、時間切れになったりすると、スパイは場所当てに挑戦できます。

spyfall-how-card = カードを見ます。
spyfall-how-card-text =
    { $rule ->
        [dark] 場所と、そこでの役割が書いてあります。スパイのカードだけ別の場所ですが、本人にもわかりません。
       *[usual] 場所と、そこでの役割が書いてあります。ただし1枚は「あなたはスパイ」とだけ書いてあります。
    }
spyfall-how-ask = 質問しあいます。
spyfall-how-ask-text = 答えた人が次に質問します。場所を知っているとにおわせましょう。ただし、くわしすぎるとスパイにばれます。
spyfall-how-vote = 投票を提案します。
spyfall-how-vote-text =
    { $rule ->
        [last-chance] 過半数がスパイを当てると、スパイは最後に一度だけ場所を答えられます。過半数に届かなければ、質問を続けます。
       *[usual] 過半数がスパイを当てれば、市民（スパイ以外）の勝ちです。過半数に届かなければ、質問を続けます。
    }
spyfall-how-guess = スパイの場所当て。
spyfall-how-guess-text =
    { $when ->
        [clock] 時間切れになると、スパイが場所を答えます。当たればスパイの勝ちです。
        [clock-or-choice] 時間切れになると、スパイが場所を答えます。早当てもできます。当たればスパイの勝ちです。
        [vote-or-choice] ちがう人を告発するか、時間切れになると、スパイが場所を答えます。早当てもできます。当たればスパイの勝ちです。
       *[vote] ちがう人を告発するか、時間切れになると、スパイが場所を答えます。当たればスパイの勝ちです。
    }
spyfall-how-score = 得点。
spyfall-how-score-text =
    { $rule ->
        [off] このゲームではつけません。
       *[usual] スパイが勝つと、プレイヤーの人数ぶんの点が入ります。市民が勝つと1点ずつ、最後の投票でスパイに入れた人は2点です。
    }
spyfall-how-spies = スパイが複数。
spyfall-how-spies-text =
    { $spies ->
        [2] { $count }人以上では、スパイは2人です。おたがいを知りませんが、勝ち負けはいっしょです。
       *[other] { $count }人以上では、スパイは3人です。おたがいを知りませんが、勝ち負けはいっしょです。
    }
spyfall-how-short = 場所をしぼる。
spyfall-how-short-text = 試合ごとに最大{ $count }か所を抽選し、それだけをリストに出します。
spyfall-how-rule = 特別ルール：{ $rule }。
spyfall-how-losing = スパイが負けてばかり？
spyfall-how-losing-text = 特別ルールの「まちがえたら負け」と「早当て」をオンにしてみましょう。
spyfall-how-circles = グループ。
spyfall-how-circles-text = { $count }人以上では、分かれて遊びます。場所もスパイも投票も、グループごとです。
spyfall-how-phones = スマホが足りない？
spyfall-how-phones-text = だれでも「メンバー」から、自分のスマホをいっしょに使う人を追加できます。
spyfall-how-offline = 通信できない？
spyfall-how-offline-text = ホストが「メンバー」で全員を追加して、「カードをスマホに送る」をタップします。
spyfall-credit = スパイフォール（Spyfall）はAlexandr Ushan氏のカードゲームです。Parlourは、同氏や出版社とは関係ありません。
