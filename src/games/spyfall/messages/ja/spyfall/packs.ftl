spyfall-pack-intro = 自分で考えた場所でスパイフォールを遊べます。パックはホストが持っていればOKです。
spyfall-pack-none-yet = まだありません。新しく作るか、標準のパックをコピーするか、表計算ファイル、メモ、ほかのスパイフォールアプリのファイルを取り込みましょう。
spyfall-pack-mine = マイパック
spyfall-pack-size = { $count }か所
spyfall-pack-built-in = { $count }か所の標準パックです。変更するにはコピーしてください。
spyfall-pack-yours = 自分のパック
spyfall-pack-reading = パックを読み込み中
spyfall-pack-new = 新しいパック
spyfall-pack-edit = パックを編集
spyfall-pack-name = パック名
spyfall-pack-see-all = パック一覧へ
spyfall-pack-missing = このパックはこの端末にありません。移すには、書き出したファイルを取り込んでください。
spyfall-pack-damaged = このパックはこわれていて、読み込めません。
spyfall-pack-some-damaged = この端末のパック{ $count }件を読み込めません。こわれているか、新しいParlourで保存されたものです。
spyfall-pack-delete-damaged = こわれたパックを削除
spyfall-pack-unsaved = 最新の変更を保存できませんでした。Parlourを閉じると消えるので、残すにはパックを書き出してください。
spyfall-pack-row = 場所パック

spyfall-pack-drop = Excel、CSV、JSON、テキストのリストは、ここにドロップもできます。
spyfall-pack-example = 灯台：管理人、観光客
spyfall-pack-found = { $count }か所見つかりました
spyfall-pack-empty = 中身が空です
spyfall-pack-csv = Excel、Numbers、Googleスプレッドシート用。そのまま取り込み直せます。
spyfall-pack-import = パックを取り込む
spyfall-pack-save = パックを保存
spyfall-pack-unnamed = 取り込んだパック
spyfall-pack-in-link = パックはまるごとリンクに入り、サーバーには送られません。
spyfall-pack-not-in-link = リンクには長すぎるため、ファイルで送ります。
spyfall-pack-kept = 「{ $name }」を場所パックに追加しました。
spyfall-pack-gift = 場所パック · { $count }か所
spyfall-pack-offered =
    { $who ->
        [host] ホストが場所パック「{ $name }」（{ $count }か所）を共有しています。
       *[player] { $from }が場所パック「{ $name }」（{ $count }か所）を共有しています。
    }

spyfall-edit-ideas = 職場、学校、去年の夏の旅行先など、みんながよく知る場所を考えてみましょう。1つずつ追加しても、テキストでまとめて入力してもOK。すべて自動で保存されます。
spyfall-edit-find = 場所を検索
spyfall-edit-no-match = あてはまる名前の場所はありません。
spyfall-edit-row = 編集
spyfall-edit-add = 場所を追加
spyfall-edit-most = パックは{ $count }か所までです
spyfall-edit-removed = 外しました。「元に戻す」で戻せます。
spyfall-edit-as-text = テキストで編集
spyfall-edit-text = 1行に1か所
spyfall-edit-text-hint = 例：「🌊 灯台：管理人、観光客」。名前や役割にコロンや読点、カンマが入るときは、半角の " で囲みます。

spyfall-edit-new = 新しい場所
spyfall-edit-location = 場所を編集
spyfall-edit-name = 場所の名前
spyfall-edit-icon = 絵文字
spyfall-edit-roles = 役割
spyfall-edit-roles-hint = 1行に1つ、{ $most }個まで。7個くらいがおすすめです。
spyfall-edit-another = 続けて追加
spyfall-edit-finish = 先にこの場所を仕上げてください
spyfall-edit-full = パックがいっぱいです
spyfall-edit-bad-icon = アイコンは絵文字1つです。
spyfall-edit-twin = 「{ $name }」は、もうこのパックにあります。
spyfall-edit-crowded = 役割は1か所につき{ $count }個までです。

spyfall-read-empty = 場所が1つもありません。
spyfall-read-huge = 長すぎます。パックは{ $count }か所までです。
spyfall-read-too-many = パックは{ $count }か所までです。2つに分けてください。
spyfall-read-crowded = 「{ $name }」の役割が{ $count }個をこえています。
spyfall-read-again = 「{ $name }」が重複していたため、まとめました。
spyfall-read-role-again = 重複した役割をまとめました。
spyfall-read-no-name = 役割はありますが、場所の名前がありません。
spyfall-read-blank = 場所の名前がないため、除きました。
spyfall-read-garbled = 以前の保存で、一部が文字化けしたようです。
spyfall-read-icon-cut = アイコンは絵文字1つなので、残りは除きました。
spyfall-read-icon-left = アイコンは絵文字1つなので、このアイコンは除きました。
spyfall-read-spy = 「スパイ」という役割はまぎらわしいため、除きます。
spyfall-read-mixed = 役割の区切り方が混ざっています。確認してください。
spyfall-read-title = 「{ $text }」をパック名として読み込みました。
spyfall-read-left = 「{ $text }」は除きました。
spyfall-read-no-roles = 「{ $name }」には役割がなく、場所として読み込みました。

spyfall-read-odd-roles = ほかの多くの行とちがい、役割があります。確認してください。
spyfall-read-every-line = すべての行を場所として読み込みました。役割をつけるには「銀行：窓口係、警備員」のように書きます。
spyfall-read-same-line = 役割は「銀行：窓口係、警備員」のように、場所と同じ行に書いてください。
spyfall-read-above = 上の場所の役割として読み込みました。
spyfall-read-under = 下に続く行を、この場所の役割として読み込みました。
spyfall-read-heading = 見出し「{ $text }」は除きました。
spyfall-read-colons = 最初のコロンまでを名前としました。
spyfall-read-dash = コロンがないため、ダッシュやタブの後ろを役割として読み込みました。
spyfall-read-brackets = コロンがないため、かっこの中を役割として読み込みました。
spyfall-read-one-name = コロンがないため、行全体を1つの名前として読み込みました。

spyfall-read-open-quote = セルの引用符が閉じていません。閉じるか、消してください。
spyfall-read-one-line = コロンのない1行だけのため、場所のリストとして読み込みました。
spyfall-read-header = 見出し行として読み込みました。
spyfall-read-header-again = 見出し行のくり返しのため、除きました。
spyfall-read-sideways = 見出しが最初の列にたてに並んでいるため、各列を場所として読み込みました。
spyfall-read-comment = コメント「{ $text }」は除きました。
spyfall-read-orphans = 役割はありますが、場所がありません。場所を書くか、行を削除してください。
spyfall-read-orphans-unheaded = 役割はありますが、場所がありません。場所を書くか、見出し行を足して、場所の列に「場所」と書いてください。
spyfall-read-unsplit = カンマがあっても、1行を1つの役割として読み込みました。
spyfall-read-split = 複数の役割が入ったセルは分けました。
spyfall-read-wide = { $digits }列をこえています。
spyfall-read-column-left = { $letter }列（「{ $text }」）は除きました。
spyfall-read-no-column = 場所の列がありません。どれかの見出しを「場所」にしてください。
spyfall-read-column-guessed = 「場所」という見出しがないため、{ $letter }列（「{ $text }」）を場所として読み込みました。
spyfall-read-roles-guessed = 役割の見出しはありませんが、役割として読み込みました。

spyfall-read-not-pack = このJSONには場所がなく、パックではありません。アプリの翻訳ファイルかもしれません。
spyfall-read-keys = JSONに「locations」がないため、各キーを場所として読み込みました。
spyfall-read-name-long = パック名が{ $count }文字をこえています。
spyfall-read-not-list = このJSONの場所がリストになっていません。
spyfall-read-bad-name = 名前が文字列ではありません。
spyfall-read-bad-role = 文字列でない役割があります。
spyfall-read-all-spies = 「{ $name }」は全員がスパイになるため、除きました。
spyfall-read-other-list = リスト「{ $name }」は名前が「roles」でないため、除きました。
