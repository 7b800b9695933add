lobby-game = ゲーム
lobby-up-next = 次のゲーム
lobby-choose = ゲームを選ぶ
lobby-plan = プログラムを組む
lobby-about = このゲームについて
lobby-setting-out = { $game }を準備中…
lobby-not-loaded = { $game }を読み込めませんでした。接続を確認して、もう一度タップしてください。
lobby-unknown-game = この端末にまだないゲームです。
lobby-no-game = ゲームはまだ決まっていません。

lobby-watchers = 観戦中：{ $names }
lobby-watcher-count = 観戦中：{ $count }人
lobby-you-watch = 観戦中です。テーブル画面と同じものが見えます。
lobby-no-phone = スマホなし？
lobby-add-bot = ボットを追加
lobby-free-seat = 空席
lobby-bot-names = サイコロ、ドミノ、かるた、すごろく、ビー玉、おはじき、けん玉、めんこ、エース、ジョーカー、ジャック、ビンゴ、ルーク、ナイト、ポーン、ミープル、だるま、お手玉、つみき、ヨーヨー

lobby-start = スタート
lobby-needs-more = { $game }には、あと{ $count }人必要です。
lobby-carries-on = これまでの{ $count }ラウンドの得点を引きつぎます。
lobby-awake-host = ホスト中は自動ロックをオフにしてください。
lobby-awake-play = 遊ぶ間は自動ロックをオフにしてください。
lobby-waiting-update = この端末の更新を待っています。
lobby-waiting-choose =
    { $who ->
        [host] ホストがゲームを選ぶのを待っています。
       *[player] { $name }がゲームを選ぶのを待っています。
    }
lobby-waiting-start =
    { $who ->
        [host] ホストのスタートを待っています。
       *[player] { $name }のスタートを待っています。
    }
lobby-waiting-end =
    { $who ->
        [host] ホストがゲーム会を終えるのを待っています。
       *[player] { $name }がゲーム会を終えるのを待っています。
    }

lobby-out-outdated =
    { $who ->
        [last] { $game }はホストと同じバージョンが必要なため、あとから来た{ $count }人は観戦になります。
       *[named] { $game }はホストと同じバージョンが必要なため、{ $names }は観戦になります。
    }
lobby-out-phoneless =
    { $who ->
        [last] { $game }は1人1台必要なため、あとから来た{ $count }人は観戦になります。
       *[named] { $game }は1人1台必要なため、{ $names }は観戦になります。
    }
lobby-out-extra =
    { $who ->
        [last] { $game }は{ $max }人までのため、あとから来た{ $count }人は観戦になります。
       *[named] { $game }は{ $max }人までのため、{ $names }は観戦になります。
    }

lobby-invitation = 招待
lobby-code = ルームコード
lobby-qr = 参加リンクのQRコード
lobby-how-to-join = 同じWi-Fiにつないで、スキャンするかコードを入力してください。
lobby-locked = ロック中：新しい人は入れません。
lobby-link-coming = リンクを準備中…
lobby-copied = リンクをコピーしました。
lobby-not-copied = このブラウザではコピーできませんでした。リンクを選択してコピーしてください。
lobby-share = リンクを共有
lobby-share-text = Parlourのルーム{ $code }でいっしょに遊ぼう
lobby-pair-title = ペアリングで招待
lobby-pair-how = 全員で同じWi-Fiかテザリングにつなぎます。ゲストは「ルームに入る」をタップして、画面をこちらに向けます。
lobby-host-offline = ホストの端末が、ルームコードのサーバーにつながりません。
lobby-code-fails = そのため、コード{ $code }は今は使えません。
lobby-alone-title = この端末で遊ぶ
lobby-alone-how = みんなで回してスパイフォールを、ボット相手にタイピングを遊べます。
lobby-add-people = メンバーを追加
lobby-nobody-joins = それまでは、だれもルーム{ $code }に入れません。

lobby-wifi = Wi-Fiを案内
lobby-wifi-about = Wi-FiにつながるQRコードをロビーに表示します。名前もパスワードも、保存や送信はされません。
lobby-wifi-name = Wi-Fiの名前
lobby-wifi-password = Wi-Fiのパスワード
lobby-wifi-password-hint = なければ空のままにします。
lobby-wifi-no-name = 先に名前を入力してください
lobby-wifi-show = コードを表示
lobby-wifi-hide = コードをかくす
lobby-wifi-qr = Wi-FiのQRコード
lobby-wifi-first = まずWi-Fiに接続：{ $name }
