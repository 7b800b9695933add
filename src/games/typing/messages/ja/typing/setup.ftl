typing-mode-countdown = カウントダウン
typing-mode-speed-run = スピードラン
typing-mode-rhythm = リズムマスター
typing-mode-classic = クラシック
typing-mode-sentence = 文章
typing-mode-memory = 暗記
typing-goal-countdown = 時間内に、できるだけ多くの単語を消します。
typing-goal-speed-run = すべての単語を、最短タイムで消します。
typing-goal-rhythm = バーがなくなる前に、単語を順に打ちます。
typing-goal-classic = 自分のペースで単語を消します。
typing-goal-sentence = 1つの文を、大文字やカンマもそのまま打ちます。
typing-goal-memory = 単語が2秒ずつ表示されます。消えたら入力して、Enterを押します。

typing-words = { $count }語
typing-seconds = { $seconds }秒
typing-wpm = { $speed } WPM
typing-percent = { $percent }%
typing-pace-normal = ふつう（1語{ $seconds }秒）
typing-pace-relaxed = ゆっくり（1語{ $seconds }秒）

typing-given-practice = 練習
typing-given-daily = 今日のお題
typing-given-challenge = 挑戦状
typing-easier = やさしめ

typing-choose = モードを選ぶ
typing-mode = モード
typing-time = 時間
typing-length = 語数
typing-pace = ペース
typing-pick-list = 単語リスト
typing-everyday =
    { $language ->
        [en] よく使う英単語
       *[other] よく使う単語
    }
typing-language = 入力する言語
typing-plain = アクセントを無視
typing-plain-hint = éはe、ñはnで入力できます。記録は別に残ります。
typing-pick-sized = { $name }（{ $size }）
typing-pick-short = { $name }（語数不足）
typing-pick-import = リストを取り込む
typing-pick-edit = リストを編集
typing-memory-hint = 単語は2秒ずつ表示され、答え合わせは最後にします。
typing-ghost = ゴーストと競う
typing-ghost-on = ゴーストあり
typing-ghost-hint = 自己ベストのペースで走ります。
typing-your-record = 自己ベスト：{ $score }
typing-no-record-here = まだ記録がありません

typing-streak-none = 全員共通の、日がわりの単語です。
typing-streak-done = クリア済み。{ $days }日連続。
typing-streak-due = 未クリア。昨日まで{ $days }日連続。
typing-streak-line = 今日のお題：{ $streak }
typing-shared-title = 挑戦状が届きました
typing-shared-same = { $run }。単語も同じです。
typing-shared-score = 目標：{ $score }
typing-shared-take = 受けて立つ
typing-link-newer = 新しいParlourのリンクです。アプリを更新して、開き直してください。
typing-link-no-run = このリンクには、タイピングの挑戦状が入っていません。

typing-refusal-no-dictionaries = 辞書がないため、打つ単語がありません。ネットにつないでParlourを開き直してください。
typing-refusal-empty-list = そのリストには打てるものがありません。別のものを選んでください。
typing-refusal-not-racing = このレースはもう始まっています。次のレースから参加します。

typing-races = レース数
typing-race-count = { $count }レース
typing-award = 早打ち賞
typing-award-speed = 1分に{ $speed }語

typing-row-record = タイピングの記録
typing-row-setup = タイピングの設定
