gift-to-all = ルームの全員に名前と件数が表示され、受け取るかどうか選べます。ネットは不要です。
gift-to-host = ホストに名前と件数が表示され、受け取るかどうか選べます。ネットは不要です。
gift-reading = この端末のデータを読み込み中
gift-none = この端末には、自作のパックやリストがまだありません。
gift-on-offer = 共有中
gift-offer = 共有
gift-offer-named = { $name }を共有
gift-take-back = 取り下げる
gift-take-back-named = { $name }を取り下げる

gift-keep = 受け取る
gift-decline = やめておく
gift-coming = 受け取り中
gift-lost = 「{ $name }」が届きませんでした。もう一度お試しください。
gift-damaged = 「{ $name }」はこわれていたため、保存しませんでした。
