evening-table = 総合順位
evening-change = 変更
evening-all-points = 全員の得点
evening-lead = { $names }が{ $points }点でトップ
evening-climb = { $count }ランクUP
evening-points = { $count }点
evening-matches = { $count }試合
evening-match =
    { $weight ->
        [none] { $number }. { $game }（集計なし）
        [double] { $number }. { $game }（2倍）
       *[once] { $number }. { $game }
    }
evening-unknown-game = 試合
evening-full-stop = { $line }。

evening-scoring = 試合ごとに、自分より下の順位の人数ぶん点が入ります。
evening-by-hand = 手動で{ $points }
evening-take-point = { $name }から1点引く
evening-give-point = { $name }に1点足す
evening-weights = 試合ごとの倍率
evening-weight-none = なし
evening-weight-once = 1倍
evening-weight-double = 2倍
evening-reset = 合計をリセット
evening-no-points = まだ得点がありません
evening-changes-seen = 手動の変更は全員に表示されます。
evening-was-reset = 合計をリセットしました。
evening-point-given = { $name }に1点足しました。
evening-point-taken = { $name }から1点引きました。
evening-weighed =
    { $weight ->
        [none] 第{ $number }試合（{ $game }）は集計しません。
        [double] 第{ $number }試合（{ $game }）は得点2倍です。
       *[once] 第{ $number }試合（{ $game }）は得点1倍です。
    }
evening-weighed-unknown =
    { $weight ->
        [none] 1つの試合を集計から外しました。
        [double] 1つの試合を得点2倍にしました。
       *[once] 1つの試合を得点1倍にしました。
    }
evening-undone = 取り消し：{ $change }

evening-winner = { $name }が総合優勝
evening-two-winners = { $names }が同点優勝
evening-winners = { $count }人が同点優勝

finale-result = ゲーム会の結果
finale-podium = 表彰台
finale-rest = そのほかの順位
finale-awards = 特別賞
finale-own = あなたは{ $count }点で{ $place }でした
finale-own-joint = あなたは{ $count }点で{ $place }タイでした
finale-empty = 集計した試合はまだありません
finale-empty-hint = 1試合を最後まで遊ぶと、優勝者が決まります。
finale-comeback = 追い上げ賞
finale-climb = { $from }から{ $to }へ
finale-save-picture = 画像を保存
finale-save-csv = CSVを保存
finale-no-picture = このブラウザでは画像を作れませんでした。スクリーンショットをとってください。
finale-play-on = まだ続ける
finale-new = 新しいゲーム会
finale-new-title = 新しいゲーム会を始めますか？
finale-new-body = 席はそのままで、全員0点から始めます。今回の結果は「記録」に残ります。

records-evenings = ゲーム会
records-none = この端末で参加したゲーム会が、試合や順位とともにここに残ります。
records-damaged = この端末のゲーム会{ $count }件を読み込めませんでした。
records-players = { $count }人
records-own = あなたは{ $place }
records-save-csv = CSVを保存
records-deleted = { $date }のゲーム会を削除しました。
evening-row = ゲーム会
