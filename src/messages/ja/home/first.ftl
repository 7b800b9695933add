page-title = Parlour
needs-javascript = ParlourにはJavaScriptが必要です。このサイトでオンにして、再読み込みしてください。
old-browser-title = このブラウザは古いため、Parlourを使えません
old-browser-advice = 端末を更新するか、別のブラウザをお試しください。
old-browser-needs = Parlourには、Safari { $safari }（iOS { $safari }のiPhoneやiPad）、Chrome { $chrome }、Firefox { $firefox }、Samsung Internet { $samsung }のいずれか、またはそれ以降が必要です。
old-browser-no-phone = スパイフォールなら遊べます。ホストに「スマホなし」で追加してもらいましょう。
not-started-title = Parlourを起動できませんでした
not-started-advice = 接続を確認して、再読み込みしてください。直らないときは、ブラウザが古いのかもしれません。

home-tagline = 集まって遊ぶパーティーゲーム。
home-games = ゲーム一覧
home-player-range = { $min }〜{ $max }人
home-host = ルームを作る
home-join = ルームに入る
home-one-phone = スマホ1台でスパイフォール
home-one-phone-hint = 回して遊べます。Wi-Fi不要
home-demo = おためし
home-demo-hint = ボットと遊ぶ
home-solo = ひとりで遊ぶ
home-solo-game = ひとりで{ $game }
home-solo-hint = { $game }に挑戦
home-more = その他
home-records = 記録
home-settings = 設定

language = 言語
language-now = 言語：{ $name }
language-honesty = 翻訳はAIモデルによるものです。ネイティブによる確認はしていません。
language-not-loaded = 言語を読み込めませんでした。ネットにつないで、もう一度お試しください。

fault-title = 問題が起きました
fault-crash = この画面でエラーが起きました。もう一度試すか、再読み込みしてください。席と得点は残ります。
fault-load = Parlourの一部を読み込めませんでした。接続を確認して、もう一度試すか再読み込みしてください。席と得点は残ります。
storage-trouble-missing = このブラウザには何も保存できません。遊べますが、閉じるとすべて消えます。
storage-trouble-full = 空き容量がなく、保存できませんでした。このまま遊べますが、保存するには空きを作ってください。
storage-trouble-failed = 保存データを開けませんでした。このまま遊べます。続くときはアプリを開き直してください。

button-cancel = キャンセル
button-close = 閉じる
button-dismiss = 閉じる
button-go-home = ホームへ
button-reload = 再読み込み
button-try-again = もう一度試す
