room-lobby = ロビー
room-finale = 表彰式
room-watching = 観戦中
room-title = ルーム{ $code }
room-invite = 招待
room-invite-title = ルームに招待
room-full-screen = 全画面
room-leave-full-screen = 全画面を終了
room-menu = メニュー

room-one-moment = お待ちください
room-finding-seat = 席を探しています…
room-at-door = ホストの許可を待っています…
room-locked-out = ホストがルームをロックしています。入れるのは、席のある人だけです。
room-loading-game = { $game }を箱から出しています…

room-pause = 一時停止
room-resume = 再開
room-paused = 一時停止中です。
room-clock-waits = タイマーは止まっています。
room-waiting-resume =
    { $who ->
        [host] ホストが再開するのを待っています。
       *[player] { $name }が再開するのを待っています。
    }
room-playing-in = 再開まで{ $seconds }

room-end-game = ゲームを終える
room-end-game-title = このゲームを終えますか？
room-end-game-body = 席はそのままで、全員ロビーに戻ります。
room-end-evening = ゲーム会を終える
room-end-evening-title = ここでゲーム会を終えますか？
room-end-evening-body = 今の試合は打ち切り、ここまでの結果で集計します。
room-sit-out = 休む
room-sit-out-hint = 次のラウンドから休みます。席と得点は残ります。
room-your-name = あなたの名前
room-change-name = 名前を変更
room-name-asked = 新しい名前は、ホストが許可すると表示されます。
room-programme = プログラム
room-share = パックやリストを共有
room-on-device = この端末の設定
room-switch-effects = 効果音
room-switch-music = 音楽
room-switch-speech = 読み上げ
room-switch-vibration = 振動
room-close = ルームを閉じる
room-leave = ルームを出る

room-deal-title = 全員に配りますか？
room-deal-dropped = { $names }の接続が切れています。スマホがスリープ中か、Wi-Fiが切れたのかもしれません。配っておけば、戻りしだい参加できます。
room-deal-all-back = 全員戻りました。
room-deal-in = 全員に配る
room-deal-without = いる人だけで遊ぶ

room-pair-once = ルームコードが使えません。{ $names }と一度ペアリングすれば、全員戻れます。
room-pair-each = ルームコードが使えません。{ $names }が戻るには、ルーム内のどれかの端末とペアリングしてください。
room-pair-again = もう一度ペアリング
room-others-went-on = みんなは、この端末なしで続けていますか？
room-join-theirs = みんなのルームに入る

room-update-host = ホストの{ $game }が古いバージョンです。Parlourを更新してもらってください。席は残ります。
room-update-here = { $game }で遊ぶには、Parlourを更新してください。席は残ります。
room-update-part = { $game }の「{ $part }」で遊ぶには、Parlourを更新してください。席は残ります。
room-update-both = ホストからの最新のデータを読めません。続くときは、両方の端末でParlourを更新してください。
room-update = 更新
room-update-failed = 更新を取得できませんでした。ネットにつないで、もう一度お試しください。

room-said-lobby = ロビーに戻りました。
room-said-playing = 再開しました。
room-said-remote =
    { $who ->
        [host] リモコンはホストが持っています。
       *[player] リモコンは{ $name }が持っています。
    }
room-said-joined = { $names }が参加しました。

room-refusal-host-only = ホストだけができる操作です。
room-refusal-not-steering = ホストかリモコン係だけができる操作です。
room-refusal-unanswered = さっきのタップに応答がありませんでした。
room-refusal-missing-content = その設定の一部が、もうルームにありません。選び直してください。
room-refusal-bad-action = その操作を受け付けられませんでした。もう一度お試しください。
room-refusal-bad-settings = その設定では遊べないため、前の設定のままにします。
room-refusal-unknown-game = このルームにないゲームです。別のものを選んでください。
room-refusal-no-game = 先にゲームを選んでください。
room-refusal-in-match = このゲームが終わるまでお待ちください。
room-refusal-too-few-players = このゲームには人数が足りません。集まるのを待つか、別のものを選んでください。
room-refusal-room-full = { $seats }席すべてうまっています。だれかを外して空けてください。
room-refusal-programme-full = プログラムは{ $matches }試合までです。どれかをスキップして空けてください。
room-refusal-name-empty = 先に名前を入力してください。
room-refusal-name-too-long = 名前は{ $characters }文字までです。短くしてください。
room-refusal-name-set = ホストがつけた名前なので、ホストだけが変えられます。
room-refusal-locked = ルームはロック中です。ホストに解除してもらってください。
room-refusal-holds-card = その人はこのラウンドのカードを持っています。終わってから移してください。
room-refusal-no-such-seat = その人はもうルームにいません。
room-refusal-seat-not-dropped = 本人が戻ったので、席はそのままです。
room-refusal-not-their-seat = その人は、この席の接続が切れる前からいたので、本人ではありません。
room-refusal-knows-secret = その人にはもう配られているため、今わたすと配り直しになります。
room-refusal-cannot-host = その端末は今ルームを引きつげません。別の端末を選んでください。
room-refusal-moving = ルームを移動中です。少し待って、もう一度お試しください。
room-refusal-game-error = 操作に失敗しました。ゲームは操作前のままです。もう一度お試しください。
room-refused = 今はできません。
