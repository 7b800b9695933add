join-scan = スキャン
join-watch = 観戦だけ
join-watch-hint = テレビ向け。席は使いません。
join-submit = 参加
join-offline = ネットがないときは？
join-offline-how = 同じWi-Fiかテザリングにつないで、ルームにいるだれかと画面を向かい合わせます。
join-watcher = モニター
join-code-empty = ホストの画面のコードを入力するか、スキャンしてください。
join-code-wrong = ルームコードは英数字{ $count }文字です。ホストの画面を確認してください。

join-scan-title = ホストの画面をスキャン
join-scan-hint = ホストの画面のQRコードにカメラを向けてください。
join-scan-foreign = Parlourのルームではありません。ホストの画面のコードをスキャンしてください。
join-scan-pairing = ペアリング用のコードです。ここを閉じて、「ネットなしでペアリング」をタップしてください。

join-looking = ルーム{ $code }を探しています…
join-still-trying = まだ探しています…
join-stop = 中止
join-has-company = ペアリングできました。みんなもホストを待っています。いっしょに入れます。
join-scan-cards = カードをスキャン
join-no-room = コード{ $code }のルームはありません。コードを確認し、ホストにParlourを開いたままにしてもらってください。
join-no-internet = そのため、コードを調べられません。ホストのWi-Fiにつなぎ、両方の端末で「ネットなしでペアリング」をタップしてください。
join-slow = 30秒ほどかかることがあります。両方の端末で「ネットなしでペアリング」をタップしても入れます。

join-are-you = あなたは{ $name }ですか？
join-seat-here = このブラウザには、ルーム{ $code }の{ $name }の席が、ひみつや得点ごと残っています。
join-rejoin = { $name }として戻る
join-as-new = 別の人として参加
join-were-in = ルーム{ $code }に参加していました。
join-forget-seat = { $name }の席を消す
join-forget-title = この席を消しますか？
join-forget-body = そのルームに入り直すと、新しいプレイヤーになります。
join-forget = 消す
join-not-loaded = 読み込めませんでした。再読み込みして、もう一度お試しください。

join-what-works = この端末でできること
join-no-phone = ほかの人のルームでスパイフォールを遊ぶには、ホストに「スマホなし」で追加してもらいましょう。

session-not-saved = この端末にルームを保存できませんでした。続けて遊べますが、再読み込みはしないでください。
session-restarted = ルームが止まったため、最後に保存したところから再開しました。
session-leave-title = ルームを出ますか？
session-leave-body = 席はなくなりますが、得点は総合順位に残ります。1ラウンドだけぬけるなら「休む」を使いましょう。
session-close-title = ルームを閉じますか？
session-close-body = 全員のゲームが終わります。総合順位は、それぞれの端末の「記録」に残ります。
session-move-body = 閉じると全員のゲームが終わります。ルームをだれかの端末に移せば、みんなは続けられます。
