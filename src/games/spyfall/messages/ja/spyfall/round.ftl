spyfall-round = ラウンド{ $number }
spyfall-circle = グループ{ $number }
spyfall-spies =
    { $count ->
        [1] スパイ1人
        [2] スパイ2人
       *[other] スパイ3人
    }
spyfall-round-and-spies =
    { $count ->
        [1] ラウンド{ $number } · スパイ1人
        [2] ラウンド{ $number } · スパイ2人
       *[other] ラウンド{ $number } · スパイ3人
    }
spyfall-time-left = ラウンドの残り時間{ $time }
spyfall-time-to-guess = 場所当ての残り時間{ $time }
spyfall-announce = { $headline }。{ $detail }

spyfall-show-card = カードを見る
spyfall-hide-card = カードをかくす
spyfall-your-role = あなたの役割：{ $role }
spyfall-role-none = あなた自身
spyfall-role-spy = 潜入者
spyfall-goal = 場所を明かさずに、スパイを見つけよう。
spyfall-goal-spy = 正体を明かさずに、場所をつきとめよう。
spyfall-read-card = 読み上げる
spyfall-say-card = 場所は、{ $place }。役割は、{ $role }です。
spyfall-say-no-role = 場所は、{ $place }。役割は、あなた自身です。
spyfall-say-spy = 場所は、ひみつです。役割は、なんとスパイです。

spyfall-look = カードを見よう
spyfall-look-round = ラウンド{ $number }：カードを見よう
spyfall-you-are-ready = 準備できました
spyfall-ready-count = { $players }人中{ $count }人が準備OK
spyfall-your-circle = グループ{ $number }です。
spyfall-sit-with = { $names }といっしょにすわりましょう。
spyfall-rules-in-force = 特別ルール：{ $rules }。
spyfall-keep-secret = だれにも見せないで。全員の準備ができたら始まります。

spyfall-places = 場所
spyfall-filter = しぼりこみ
spyfall-filter-none = 名前に「{ $text }」が入る場所はありません。
spyfall-cross-off = 場所や人をタップすると、線で消せます。印は自分にしか見えません。
spyfall-struck = （カードに書かれていた、にせの場所）
spyfall-built-in-place = { $name }（標準）
spyfall-table-language = テーブルの言語でも表示：{ $language }

spyfall-players = プレイヤー
spyfall-circle-players = グループ{ $number }のプレイヤー
spyfall-seat-ready = 準備OK
spyfall-seat-voted = 投票済み
spyfall-seat-away = 不在
spyfall-seat-left = 退出
spyfall-seat-deciding = 考え中…
spyfall-away = 不在
spyfall-watching = このラウンドは観戦です。

spyfall-questions-begin = 質問スタート
spyfall-clock-running = タイマーが動いています
spyfall-your-turn = あなたの番
spyfall-turn = { $name }の番
spyfall-your-turn-ask = あなたが質問する番
spyfall-your-turn-answer = あなたが答える番
spyfall-answers = { $name }が答える番
spyfall-ask-first = だれかに質問しましょう
spyfall-ask-next = 次の質問をしましょう
spyfall-asking = { $asker }が{ $name }に質問中
spyfall-you-asking = { $name }に質問中
spyfall-asking-you = { $asker }があなたに質問中
spyfall-answer-then-ask = { $name }に答えたら、だれかに質問しましょう
spyfall-ask-whom = だれに質問する？
spyfall-cross-trusted = あやしくない人を線で消そう
spyfall-pick-whom = 先に質問する相手を選んでください。
spyfall-your-question = あなたの質問
spyfall-your-answer = あなたの答え
spyfall-quoted = 「{ $text }」
spyfall-send = 送信
spyfall-log = 質問と答え
spyfall-circle-log = グループ{ $number }の質問
spyfall-log-empty = 質問と答えがここに出ます。
spyfall-log-skipped = スキップ
spyfall-log-thinking = 考え中…
spyfall-skipped = { $name }の番はスキップされました。
spyfall-skipped-you = あなたの番はスキップされました。

spyfall-controls = ホストの操作
spyfall-start = スタート
spyfall-begin = 待たずに始める
spyfall-skip-turn = スキップ
spyfall-close-vote = しめきる
spyfall-count-hands = 数える
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count }秒
       *[minutes] +{ $count }分
    }
spyfall-time-added =
    { $unit ->
        [seconds] { $count }秒延長しました。
       *[minutes] { $count }分延長しました。
    }
spyfall-stop-waiting = 打ち切る
spyfall-stop-title = 場所当てを打ち切りますか？
spyfall-stop-body = 答えていないスパイは負けになります。
spyfall-stop = 打ち切る
spyfall-end-this-round = ラウンド終了
spyfall-end-title = このラウンドを終えますか？
spyfall-end-body = カードを公開します。だれにも点は入りません。
spyfall-end = 終える

spyfall-pass-to = { $name }にわたしてください
spyfall-look-away = ほかの人は見ないでください。
spyfall-i-am = { $name }です
spyfall-pass-later = この人はあとで
spyfall-hand-back = 端末を返す
spyfall-my-card = 自分のカード
spyfall-i-am-spy = 私がスパイです
spyfall-on-this-device = この端末で参加
spyfall-who-card = カードを見るのはだれ？
spyfall-who-vote = 投票を提案するのはだれ？
spyfall-spy-take = スパイがこの端末で参加しているなら、今手に取ってください。
spyfall-ask-as = { $name }として質問
spyfall-answer-as = { $name }として答える
