typing-get-ready = 位置について
typing-go = スタート
typing-space-hint = 1語ごとに{ $space }を押します。
typing-hidden = 再開するまで、単語はかくれています。
typing-confirming = 完了です。ホストの確認を待っています。
typing-field = ここに入力
typing-field-space = ここに入力してスペース
typing-field-enter = ここに入力してEnter
typing-look = よく見て…
typing-now-type = 入力して{ $enter }を押しましょう。
typing-delete = 1文字消す
typing-area = 入力する単語
typing-bar = この単語の残り時間
typing-seconds-left = 残り秒数

typing-status-words = 語数
typing-status-word = 単語
typing-status-wpm = WPM
typing-status-streak = 連続
typing-status-level = レベル
typing-status-rival = 目標
typing-status-best = ベスト
typing-status-none = なし

typing-paused = 一時停止中
typing-restart = はじめから
typing-another = 別のモード
typing-home = ホーム
typing-going-on = まもなく再開します。
typing-you-lead = あなたがリード
typing-ghost-leads = ゴーストが先行

typing-start-now = 待たずにスタート
typing-finish = ここで終了
typing-finish-title = ここでレースを終えますか？
typing-finish-body = ここまでの進みぐあいで順位を決めます。まだだれも打っていなければ、結果はなしです。
typing-finish-action = レースを終える
typing-race-again = もう1レース
typing-to-lobby = ロビーに戻る
typing-save-attempts = 回答をCSVで保存
typing-next-race = 次のレースから参加します。
typing-ends-in = 終了まで{ $time }
typing-place = { $count }人中{ $place }
typing-place-so-far = 現在{ $count }人中{ $place }
typing-waiting-ready =
    { $who ->
        [you] あなたの準備を待っています
       *[others] { $names }の準備を待っています
    }
typing-waiting-finish =
    { $who ->
        [you] あなたのゴールを待っています
       *[others] { $names }のゴールを待っています
    }
typing-nobody-typed = だれも打たなかったため、結果なし
typing-wins = { $name }の勝ち
typing-share-first = { $names }が同率1位
typing-race = レース
typing-lanes = レーン

typing-lane-ready = 準備OK
typing-lane-not-ready = 準備中
typing-lane-away = 不在
typing-lane-left = 退出
typing-lane-absent = 不参加
typing-lane-slow = 通信おくれ
typing-lane-done = { $count }/{ $total }
typing-right = { $total }語中{ $count }語正解
typing-letters = { $count }文字
typing-characters = { $count }文字
