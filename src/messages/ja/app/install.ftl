offline-preparing = オフライン用に保存中…
offline-ready = オフラインでも遊べます
offline-insecure = オフラインで遊ぶにはhttpsのアドレスが必要です
offline-refused = このブラウザでは、オフライン用に保存できません
offline-interrupted = オフライン用に保存できませんでした。再読み込みしてください
offline-in-app = オフライン用に保存するには、ブラウザで開いてください
offline-a-week = オフラインで1週間、インストールすればずっと遊べます

pwa-update-ready = 新しいバージョンがあります。
pwa-update-keeps = パックと記録は残ります。
pwa-update-failed = 更新を始められませんでした。Parlourのタブをすべて閉じて、開き直してください。

install-title = Parlourをインストール
install-starts-empty = インストールしたアプリは、データが空の状態で始まります。パックや記録を移すには、ここの「設定」でバックアップを保存し、アプリで復元してください。
install-ios-share = 「共有」（矢印つきの四角）をタップします。•••メニューの中にあることもあります。
install-ios-add = 下にスクロールして、「ホーム画面に追加」をタップします。
install-ios-open = ネットにつないだまま、ホーム画面からParlourを一度開きます。
install-mac-menu = Safariの「ファイル」メニューを開きます。
install-mac-add = 「Dockに追加」を選びます。
install-mac-open = ネットにつないだまま、DockからParlourを一度開きます。
install-android-menu = Firefoxの⋮メニューを開きます。
install-android-add = 「アプリをホーム画面に追加」をタップします。「その他」の中にあることもあります。
install-firefox-add = Windowsでは、アドレスバーの「タブをタスクバーに追加」を探します。
install-firefox-bookmark = そのボタンがなければ、このページをブックマークします。それでもオフラインで開けます。
