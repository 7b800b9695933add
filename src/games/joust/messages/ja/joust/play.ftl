joust-round-of = ラウンド{ $round }/{ $total }
joust-next-mode = 次は{ $mode }
joust-safety-space = まわりを広く
joust-safety-grip = しっかり持つ
joust-safety-hand = スマホは手に持ったまま
joust-your-team = あなたのチーム：{ $team }
joust-easier = やさしめ：1.5倍まで動けます。
joust-auto-lock = 自動ロックはオフに。ロックされると脱落です。
joust-you-ready = 準備できました
joust-or-shake = スマホをよくふってもOK
joust-shake = ラウンド{ $round }の準備ができたら、スマホをふってください。
joust-sitting-out = お休み中です
joust-need-ready = { $count }人以上の準備が必要です。
joust-deal-teams = チームを分け直す
joust-draw-mode = モードを引き直す
joust-to-lobby = ロビーに戻る
joust-finish-early = 途中で終える
joust-finish-title = ここで試合を終えますか？
joust-finish-body = ここまでの得点で決まります。
joust-finish-now = ここで終了

joust-players = プレイヤー
joust-status-waiting = 準備中
joust-status-ready = 準備OK
joust-status-watching = 観戦中
joust-status-away = 不在
joust-away-for = 不在 · { $seconds }秒
joust-dropped = 接続切れ
joust-gone = 退出
joust-dead = ダウン
joust-deaths-label = ダウン数：

joust-base-this = これは基地{ $number }です。みんなの手が届く所に置いてください。
joust-bases-so-far = 基地は今{ $count }つです。
joust-base-none = 基地はまだありません。
joust-base-wanted = 基地があると、遊べるモードが増えます。
joust-base-stop = 基地をやめる
joust-base-screen = この画面を基地にする
joust-base-phone = このスマホを基地にする

joust-meter-try = 動きメーターを試す
joust-meter-move = 動いてみよう
joust-meter = 動きの強さ
joust-meter-good = セーフ
joust-meter-warning = 速い曲ならOK
joust-meter-danger = 速すぎ！
joust-limit-slow = おそい曲の上限
joust-limit-fast = 速い曲の上限

joust-sensor-asking = モーションセンサーを探しています…
joust-sensor-on = モーションをオンにする
joust-sensor-missing =
    { $as ->
        [player] モーションセンサーが応答しないため、このラウンドは不在あつかいです。
       *[watcher] モーションセンサーが応答しないため、観戦になります。
    }
joust-sensor-denied =
    { $as ->
        [player] モーションセンサーが許可されていないため、このラウンドは不在あつかいです。
       *[watcher] モーションセンサーが許可されていないため、観戦になります。
    }
joust-sensor-insecure =
    { $as ->
        [player] モーションセンサーはhttpsのアドレスでしか使えません。ここはhttpのため、このラウンドは不在あつかいです。
       *[watcher] モーションセンサーはhttpsのアドレスでしか使えません。ここはhttpのため、観戦になります。
    }
joust-cure-missing = 遊ぶには、スマホで参加するか、ブラウザのサイトの設定でモーションセンサーを許可してください。
joust-cure-denied = iPhoneでは、ブラウザかアプリを完全に終了して開き直し、入り直して「許可」をタップします。ほかの端末では、サイトの設定でモーションセンサーを許可します。
joust-cure-insecure = ホストにhttpsのリンクをもらってください。
joust-cure-in-app = ルームのリンクをブラウザで開いて、入り直してください。

joust-get-set = よーい
joust-fight-in = 対戦まで{ $seconds }
joust-fast = はやい
joust-slow = おそい
joust-standing = 残り{ $count }人
joust-health = 体力{ $health }
joust-death-count = ダウン{ $count }回
joust-player-label = プレイヤー
joust-wait-turn = 順番を待とう
joust-watching = このラウンドは観戦です。
joust-unfelt = スマホの動きが届いていません。Parlourを開いたままにしてください。
joust-round-over = ラウンド終了！
joust-time-up = 時間切れ！
joust-half-minute = 残り30秒
joust-standoff = にらみ合い！ 全員の体力が減っていきます。

joust-walk-away = はなれて！
joust-out = 脱落
joust-beaten = 負け！
joust-respawn-in = 復活まで{ $seconds }
joust-respawn-call = 復活まで、3、2、1
joust-step-aside = ラウンドが終わるまで、わきで待ちましょう。
joust-still-standing = あと{ $count }人残っています

joust-round-begins = { $total }ラウンド中、第{ $round }ラウンドが始まります
joust-round-scored = ラウンド終了です。得点が出ました。
joust-died = ダウンしました。はなれてください！
joust-back-in = 復活しました

joust-demo-move = じっとして。スマホを動かすとダメージ
joust-demo-drag = じっとして。このスマホをドラッグするとダメージ
joust-demo-jolt = ゆらす
