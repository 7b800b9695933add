pairing-guest-title = ルームとペアリング
pairing-preparing = 準備中
pairing-preparing-how = 聞かれたらカメラを許可してください。コードのスキャンにだけ使います。
pairing-show = ルームのだれかに見せてください
pairing-show-how = 相手に「ネットなしでペアリング」をタップしてもらいます。手のひらほど間をあけて、音が鳴るまで画面を向かい合わせます。
pairing-got-code = 相手のコードを受け取りました
pairing-linking = ルームに接続中…
pairing-linked = ペアリング完了
pairing-wifi-first = まずWi-Fiにつないでください
pairing-wifi-first-how = つないだら、ここに戻ります。
pairing-show-new = そのあと、この新しいコードを見せてください。
pairing-no-network = ネットワークが見つかりません。2台を同じWi-Fiかテザリング（ネットは不要）につないで、カメラを許可してください。

pairing-host-title = ゲストとペアリング
pairing-scan = ゲストのスマホをスキャン
pairing-scan-how = ゲストは同じWi-Fiで「ルームに入る」、「ネットなしでペアリング」の順にタップし、画面をこのカメラに向けます。
pairing-answering = スマホはそのままで…
pairing-answer = 次は、これをスキャンしてもらいます
pairing-answer-how = 音が鳴るまで、画面を向かい合わせたままにします。鳴ったら次の人の番です。
pairing-count = { $count }台とペアリングしました。
pairing-host-unheard = ホストの端末が応答しないか、ネットワークを見つけられませんでした。もう一度試すか、ホストの端末でカメラを許可してペアリングしてください。
pairing-refused =
    { $reason ->
        [locked] ロック中のため、入れませんでした。ホストが「メンバー」で解除できます。
        [declined] ホストが参加を許可しませんでした。
        [room-full] 満員のため、入れませんでした。
        [removed] このルームから外された人です。ホストが「メンバー」で再参加を許可できます。
       *[other] 入れませんでした。理由は相手の画面に出ています。
    }

pairing-qr = 相手の端末でスキャンするQRコード
pairing-copy = コードをコピー
pairing-copied = コピーしました。相手の端末に送ってください。
pairing-paste = コードをはり付け
pairing-help = ヘルプ
pairing-mobile-title = モバイルデータ通信をオフに
pairing-show-anyway = このままコードを表示
pairing-mobile-own = この端末はモバイルデータ通信かVPNを使っているようで、ほかの端末からつながりません。
pairing-mobile-host = ホストの端末はモバイルデータ通信かVPNを使っているようで、ほかの端末からつながりません。
pairing-not-copied = コピーできませんでした。これを選択してコピーしてください：{ $code }
pairing-code = ペアリングコード
pairing-use = コードを使う
pairing-paste-first = 先に相手の端末のコードをはり付けてください。

scanned-foreign = Parlourのコードではありません。相手のペアリング画面のコードを使ってください。
scanned-damaged = コードがこわれているか、途中で切れています。全体をコピーするか、スキャンし直してください。
scanned-newer = 新しいParlourのコードです。ネットにつないで、この端末で更新してください。
scanned-older = 古いParlourのコードです。相手の端末をネットにつないで更新してください。
scanned-join-link = これはルームのリンクで、ネットが必要です。両方の端末で「ネットなしでペアリング」をタップしてください。
scanned-guests-code = そのスマホもルームを探しています。ルームにいる人にコードを見せて、返ってきたコードを使ってください。
scanned-hosts-code = ルームの中の人のコードです。これから入る人のスマホのコードを使ってください。
scanned-not-mine = 別のゲスト用のコードです。先に自分のコードをスキャンしてもらってください。
scanned-other-room = その端末は別のルームにいます。そちらで遊ぶには、先にこのルームを出てください。
scanned-used = 使用済みのコードです。ゲストに新しく出してもらってください。

camera-try = カメラを試す
camera-flip = カメラ切り替え
camera-refused = カメラが許可されていません。このサイトの設定で許可するか、コードをはり付けてください。
camera-missing = カメラが見つかりません。コードをはり付けてください。
camera-busy = 別のアプリがカメラを使っています。閉じてもう一度試すか、コードをはり付けてください。
camera-withheld = このブラウザではカメラを使えません。いつものブラウザでリンクを開くか、コードをはり付けてください。
camera-insecure = カメラにはhttpsで始まるアドレスが必要です。コードをはり付けてください。
