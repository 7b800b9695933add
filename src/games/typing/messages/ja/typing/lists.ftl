typing-list-intro = 好きな単語で、全モードをひとりでもレースでも遊べます。リストはホストが持っていればOKです。
typing-list-none-yet = まだありません。新しく作るか、今週覚える単語をメモや表計算ファイルから取り込みましょう。
typing-list-mine = マイ単語
typing-list-size =
    { $kind ->
        [sentences] { $digits }文
       *[words] { $digits }語
    }
typing-list-sample = { $size }：{ $entries }
typing-list-yours = 自分のリスト
typing-list-reading = リストを読み込み中
typing-list-new = 新しいリスト
typing-list-edit = リストを編集
typing-list-name = リスト名
typing-list-see-all = リスト一覧へ
typing-list-missing = このリストはこの端末にありません。移すには、書き出したファイルを取り込んでください。
typing-list-damaged = このリストはこわれていて、読み込めません。
typing-list-some-damaged = この端末のリスト{ $count }件を読み込めません。こわれているか、新しいParlourで保存されたものです。
typing-list-delete-damaged = こわれたリストを削除
typing-list-unsaved = 最新の変更を保存できませんでした。Parlourを閉じると消えるので、残すにはリストを書き出してください。
typing-list-row = 単語リスト

typing-list-of = リストの種類
typing-list-of-words = 単語
typing-list-of-sentences = 文
typing-list-entries =
    { $kind ->
        [sentences] 文
       *[words] 単語
    }
typing-list-hint =
    { $kind ->
        [sentences] 1行に1つずつ書きます。
       *[words] 改行、スペース、カンマで区切ります。
    }
typing-list-saved = 自動で保存されます。
typing-list-to-play =
    { $kind ->
        [sentences] 遊ぶには文が1つ以上必要です。
       *[words] 遊ぶには{ $least }語以上必要です。
    }
typing-list-needs =
    { $kind ->
        [sentences] 文が1つ以上必要です
       *[words] { $least }語以上必要です
    }

typing-list-drop = テキストのリスト、CSV、Excelは、ここにドロップもできます。
typing-list-example = because, friend, don’t, Wednesday, island
typing-list-found =
    { $kind ->
        [sentences] { $digits }文見つかりました
       *[words] { $digits }語見つかりました
    }
typing-list-more = ほか{ $digits }件。
typing-list-csv = Excel、Numbers、Googleスプレッドシート用。1行に1つずつ入ります。
typing-list-save = リストを保存
typing-list-unnamed = 取り込んだリスト
typing-list-in-link = リストはまるごとリンクに入り、サーバーには送られません。
typing-list-not-in-link = リンクには長すぎるため、ファイルで送ります。
typing-list-kept = 「{ $name }」を単語リストに追加しました。
typing-list-gift = 単語リスト · { $digits }行
typing-list-offered =
    { $who ->
        [host] ホストが単語リスト「{ $name }」（{ $digits }行）を共有しています。
       *[player] { $from }が単語リスト「{ $name }」（{ $digits }行）を共有しています。
    }

typing-list-not-list = このJSONは単語リストではありません。「entries」という文字列のリストが必要です。
typing-list-too-few =
    { $kind ->
        [sentences] 遊ぶには文が1つ以上必要ですが、今は{ $has }文です。
       *[words] 遊ぶには{ $least }語以上必要ですが、今は{ $has }語です。
    }
typing-list-too-many =
    { $kind ->
        [sentences] リストに入るのは{ $digits }文までです。
       *[words] リストに入るのは{ $digits }語までです。
    }
typing-list-repeated =
    { $kind ->
        [sentences] 同じ文は1つにまとめます。
       *[words] 同じ単語は1つにまとめます。
    }
typing-list-no-letter = 文字も数字もないものは除きました。
typing-list-phrase = 複数の単語があるため、1語ずつに分けました。
typing-list-composed = 変換して入力する文字のため、ミスを正しく数えられないことがあります。
typing-list-heading = 「{ $text }」は見出しとして読み込みました。
typing-list-only-under = 「{ $text }」の下だけを読み込みました。
