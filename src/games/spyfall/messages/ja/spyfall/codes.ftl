spyfall-send-cards = カードをスマホに送る
spyfall-send-cards-hint = 1人1回スキャンするだけ。通信は不要
spyfall-add-more = あと{ $count }人追加してください
spyfall-drop-codes = コードなしで遊ぶ
spyfall-new-codes = 新しいコード
spyfall-renew-title = コードを作り直しますか？
spyfall-renew-body = スマホにあるカードは無効になり、全員がスキャンし直します。
spyfall-renew = 作り直す
spyfall-scan-cards = カードをスキャン
spyfall-codes-left = コードはあと{ $count }人分
spyfall-scan-this = { $name }がスキャンする番
spyfall-qr = あなたのカードのQRコード
spyfall-scan-hint = カメラか、「ルームに入る」の「スキャン」を使います。{ $count }ラウンド分のカードが入っていて、表示は一度だけです。スマホがなければ、この端末の「自分のカード」で見られます。

spyfall-tap-word = スマホで同じ番号をタップ
spyfall-word-label = スマホでこの番号をタップ
spyfall-last-of-codes = このコードの最終ラウンド
spyfall-words = 毎ラウンド、ホストの画面と同じ番号をタップ
spyfall-words-hint = 同じ番号と英単語がなければ、コードが新しくなっています。スキャンし直してください。

spyfall-cards-of = { $name }のカード
spyfall-your-cards = あなたのカード
spyfall-cards-kept = カードがこのスマホに入りました。ホストの端末で「次へ」をタップしてください。
spyfall-cross-one = タップすると線で消せます。
spyfall-code-damaged = カードが途中で切れているか、こわれています。ホストの端末のコードをスキャンし直してください。
spyfall-code-other-version = 別のバージョンのParlourのカードです。ネットにつながったら両方の端末で更新してください。それまでは、ホストの端末の「自分のカード」で見られます。
