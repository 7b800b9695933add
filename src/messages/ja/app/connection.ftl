connection-pair = ネットなしでペアリング
connection-check-mine = 接続をチェック
connection-cannot-link = このブラウザは、ほかの端末とつながりません。iPhoneではロックダウンモードが原因です。このサイトでオフにするか、別のブラウザを使ってください。
connection-no-network-cure = スパイフォールは通信なしでも遊べます。ホストが「メンバー」で全員を追加して、「カードをスマホに送る」をタップします。
connection-mobile-cure = Wi-Fiにつないで、モバイルデータ通信とVPNをオフにしてください。
connection-unreachable = 2台がつながりません。同じWi-Fiにつないでください。ゲスト用やホテルのWi-Fiでは端末どうしがつながらないことが多いので、スマホのテザリングを使いましょう。

connection-not-set-up = ここではルームコードが設定されていません。
connection-no-internet = ネットにつながっていないか、ルームコードのサーバーが止まっています。
connection-slow = ルームコードのサーバーがおそいか、このWi-Fiがネットにつながっていません。
connection-own-slow = 「設定」で指定したサーバー（{ $host }）の応答がおくれています。
connection-own-silent = 「設定」で指定したサーバー（{ $host }）が応答しません。
connection-site-fault = このサイトの{ $fault }

config-not-json = config.jsonが正しいJSONではありません：{ $reason }。
config-not-object = config.jsonには、波かっこで囲んだオブジェクトが1つ必要です。
config-missing = config.jsonに「{ $field }」がありません。
config-impossible = config.jsonの「{ $field }」が正しくありません。

config-bad-path = パスは /parlour のように書きます。
config-bad-key = キーに使えるのは半角英数字だけです。
config-bad-port = ポートは1〜65535の整数です。
config-bad-host = ホスト名は https:// をつけず、example.org のように書きます。
config-bad-scheme = サーバーのアドレスは stun:、turn:、turns: のどれかで始めます。
config-no-login = TURNサーバーにはユーザー名とパスワードが必要です。

connection-tap-held = ホストを待っています… 今のタップは、戻りしだい送られます。
connection-lost = まだホストを待っています。ルームを閉じたのかもしれません。ホストが戻っていたら、もう一度ペアリングしてください。
connection-moving = ルームを移動中… 席はそのままです。
connection-waiting = ホストを待っています… 席はそのままです。
connection-help = ヘルプ
connection-leave = 退出

connection-browser-lacks =
    { $lacks ->
        [camera] このブラウザでは、カメラでコードをスキャンできません。
        [storage] このブラウザでは、席や記録を保存できません。
       *[both] このブラウザでは、カメラでのスキャンも、席や記録の保存もできません。
    }
connection-browser-cure = ルームコードは使えます。チャットアプリで開いた場合は、リンクをブラウザで開いてください。
connection-app-lacks =
    { $lacks ->
        [camera] このアプリ内ブラウザでは、カメラでスキャンできず、閉じると席が消えることもあります。
        [storage] このアプリ内ブラウザでは、席や記録を保存できません。
        [both] このアプリ内ブラウザでは、カメラでのスキャンも、席や記録の保存もできません。
       *[nothing] このアプリ内ブラウザでは、閉じると席が消えることがあります。
    }
connection-app-cure = ルームコードは使えますが、リンクをブラウザで開くのがおすすめです。
connection-copy-link = リンクをコピー
connection-copied = リンクをコピーしました。ブラウザにはり付けてください。
connection-not-copied = コピーできませんでした。メニューの「ブラウザで開く」を探してください。

check-title = 接続チェック
check-again = もう一度チェック
check-running = チェック中…
check-works = 正常
check-problem = 問題あり
check-untried = 未確認
check-wifi = Wi-Fi
check-codes = ルームコード
check-camera = カメラ
check-address = アドレス
check-wifi-local = ネットワークにつながっています。
check-wifi-mobile = モバイルデータ通信かVPNを使っているようです。
check-wifi-none = ネットワークが見つかりません。ホストのWi-Fiかテザリングにつないで、カメラを許可してください。
check-wifi-blocked = このブラウザは直接の接続をブロックしています。別のブラウザを使うか、プライバシー系の拡張機能をオフにしてください。
check-codes-good = ルームコードのサービスは応答しています。
check-codes-slow = ルームコードのサービスは応答していますが、おそめです。
check-codes-silent = ルームコードのサービスが応答しません。ネット接続を確認するか、ネットなしでペアリングしてください。
check-codes-no-links = ルームコードには、ほかの端末とつながるブラウザが必要です。
check-tell-owner = サイトの運営者に知らせてください。
check-pair-instead = かわりに、ネットなしでペアリングしてください。
check-camera-good = コードをスキャンできるカメラがあります。
check-camera-missing = カメラが見つかりません。コードをコピーしてはり付ければ、ペアリングできます。
check-camera-blocked = カメラがブロックされています。スキャンするには、このサイトの設定で許可してください。
check-address-good = 安全なアドレスで開いています。
check-address-plain = アドレスがhttpで始まるため、カメラを使えません。httpsで開いてください。
check-tips = 端末どうしがつながらないとき
check-tip-same-wifi = 全員が同じWi-Fiかテザリングにつなぎ、ホストはParlourを開いたままにします。
check-tip-hotel = ゲスト用やホテルのWi-Fiでは、つながらないことがよくあります。スマホのテザリングを使いましょう。
check-tip-mobile = ネットのないWi-Fiでは、モバイルデータ通信をオフにします。VPNもオフにします。
check-tip-iphone = テザリング元のiPhoneは、おそらく参加できません。別の端末でテザリングしましょう。
check-tip-allow = 付近のデバイスやローカルネットワークについて聞かれたら、許可します。
check-tip-turn = 別々のネットワークで遊ぶには、「設定」でTURNサーバーを追加します。
