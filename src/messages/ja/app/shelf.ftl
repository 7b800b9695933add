shelf-built-in = 標準
shelf-others-fine = ほかは無事です。ファイルがあれば、取り込み直してください。
shelf-delete-damaged = 読み込めないものを削除しますか？
shelf-no-undo = 元には戻せません。

shelf-copy = コピー
shelf-copied = 「{ $name }」のコピーです。
shelf-deleted = 「{ $name }」を削除しました。
shelf-redo = やり直す
shelf-both-kept = 「{ $name }」は別のタブでも変更されました。両方の変更を残しています。
shelf-unsaved = 保存されていない部分があります
shelf-close-anyway = 保存せずに閉じる

shelf-choose-file = ファイルを選ぶ
shelf-preview-first = 保存する前に内容を確認できます。
shelf-paste = またはリストや表をはり付け
shelf-preview = プレビュー
shelf-reading = 読み込み中…
shelf-go-back = 戻る
shelf-paste-first = 先にはり付けてください
shelf-still-reading = 読み込み中です
shelf-nothing-read = 何も読み込めませんでした
shelf-mend-name = 先に名前を直してください

shelf-export = 書き出す
shelf-link = リンク
shelf-share-link = リンクで共有
shelf-share-file = ファイルで共有
shelf-own-file = Parlour専用ファイル
shelf-own-file-use = 友だちや別の端末にわたすときに。
shelf-spreadsheet = 表計算ファイル
shelf-download = { $form }をダウンロード
shelf-share = { $form }を共有
