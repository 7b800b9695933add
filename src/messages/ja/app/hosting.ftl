hosting-play = ホストになって遊ぶ
hosting-play-about = この端末でルームを動かし、あなたもみんなと同じように参加します。
hosting-one-phone = ルームを開いて、全員の名前を追加します。あとはこのスマホを回すか、スキャン1回でそれぞれにカードを送ります。
hosting-open = ルームを開く
hosting-table = みんなのまん中に置く
hosting-table-about = タブレットやパソコンに、時間と得点を映します。ひみつは映りません。
hosting-use-table = テーブル画面にする
hosting-opening = テーブルを準備中…
hosting-no-links = ルームは開けます。この端末を回せばスパイフォールで遊べます。

hosting-running = ルーム{ $code }は、別のタブかウィンドウで開いています。
hosting-saved = ルーム{ $code }（{ $count }人）が保存されています。
hosting-saved-ago = ルーム{ $code }（{ $count }人）が保存されています（{ $age }）。
hosting-replaces = 新しいルームを作ると上書きされます。
hosting-reopen = ルームを再開
hosting-discard = 削除
hosting-discard-title = 保存したルームを削除しますか？
hosting-discard-body = 席と得点が消えます。

hosting-fault-other-tab = 別のタブかウィンドウでルームが開いています。そちらで続けるか、先に閉じてください。
hosting-fault-none = そのルームは、もうこの端末にありません。新しく作ってください。
hosting-fault-damaged = 保存したルームがこわれていて、再開できません。新しく作ってください。
hosting-fault-newer = 新しいParlourで保存されたルームです。再開するには更新してください。
hosting-fault-no-worker = このブラウザではルームを始められませんでした。再読み込みするか、別のブラウザをお試しください。
hosting-not-loaded = ルームを読み込めませんでした。接続を確認して、再読み込みしてください。
