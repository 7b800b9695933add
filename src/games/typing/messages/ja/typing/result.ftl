typing-end-finished = ゴール
typing-end-time-up = 時間切れ
typing-end-aborted = ゲームオーバー
typing-end-cut = レース終了
typing-end-quit = レースをぬけました
typing-late = ホストとの通信が不安定で、一部のキーが実際より最大{ $seconds }秒おそく計測されました。
typing-result-said = { $score }。{ $verdict }

typing-first-record = はじめての記録が出ました！
typing-still-no-record = まだ記録がありません。
typing-record-ahead = 新記録！ { $score }を{ $gap }更新しました。
typing-record-ahead-words = 新記録！ { $score }語を{ $gap }語上回りました。
typing-record-level = 自己ベストの{ $score }に並びました。
typing-record-level-words = 自己ベストの{ $score }語に並びました。
typing-record-behind = 自己ベストの{ $score }まで、あと{ $gap }。
typing-record-behind-words = 自己ベストの{ $score }語まで、あと{ $gap }語。
typing-rival-ahead = 相手の{ $score }に{ $gap }差で勝ちました！
typing-rival-ahead-words = 相手の{ $score }語に{ $gap }語差で勝ちました！
typing-rival-level = 相手の{ $score }に並びました。
typing-rival-level-words = 相手の{ $score }語に並びました。
typing-rival-behind = 相手の{ $score }まで、あと{ $gap }。
typing-rival-behind-words = 相手の{ $score }語まで、あと{ $gap }語。
typing-unkept-empty = 何も打たなかったため、記録には残りません。
typing-unkept-unfinished = 途中で終わったプレイは記録になりません。
typing-unkept-easier = 「やさしめ」のプレイは記録になりません。
typing-unkept-practice = 練習は記録になりません。
typing-unkept-shared = 挑戦状のプレイは記録になりません。
typing-unkept-unsaved = この端末に保存できなかったため、記録になりません。

typing-share = 挑戦状を送る
typing-dare = { $score }に勝てるかな？
typing-dare-words = { $count }語に勝てるかな？
typing-dare-right = { $total }語中{ $count }語正解に勝てるかな？

typing-figure-wpm = 1分の語数
typing-figure-accuracy = 正確さ
typing-figure-removed = 消した単語
typing-figure-wps = 1秒の語数
typing-figure-lps = 1秒の文字数
typing-figure-total = 全キー数
typing-figure-valid = 有効キー数
typing-figure-correct = 正解キー数

typing-chart = { $unit }：{ $summary }
typing-chart-speed = 最高{ $top }、ミス{ $count }回
typing-chart-start = 開始
typing-mark-error = ミス
typing-mark-record = ベスト

typing-weak-mistyped = ミスした単語
typing-weak-slowest = おそかった単語
typing-to-learn = 覚えたい単語
typing-misspelt = { $word }（入力：{ $typed }）
typing-skipped = { $word }（スキップ）
typing-practise = これを練習
