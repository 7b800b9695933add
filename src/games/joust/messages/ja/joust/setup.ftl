joust-setup = ジョストの設定
joust-mode = モード
joust-from-players = { $count }人から。
joust-from-players-base = { $count }人から。予備の端末も必要。
joust-needs-players = { $mode }には{ $count }人必要ですが、今は{ $players }人です。
joust-pool = 抽選するモード
joust-pool-last = モードは1つ以上必要です。
joust-pool-larger = 人数が増えると出るモード：{ $modes }。
joust-rounds = ラウンド数
joust-duration = ラウンドの時間
joust-duration-unit = 秒
joust-sensitivity = 感度
joust-sensitivity-hint = 動きすぎたときに体力が減る速さです。「一発」では、少しのミスでもダウンします。
joust-level-low = 低
joust-level-medium = 中
joust-level-high = 高
joust-level-extreme = 超高
joust-level-one-shot = 一発

joust-teams = チーム
joust-teams-off = なし
joust-lineup = チーム分け
joust-team-of = { $name }のチーム
joust-shuffle-teams = チームをシャッフル
joust-uneven =
    { $teams ->
        [2] 人数に差があります：{ $a }対{ $b }。
        [3] 人数に差があります：{ $a }対{ $b }対{ $c }。
       *[other] 人数に差があります：{ $a }対{ $b }対{ $c }対{ $d }。
    }

joust-deck = 山札に入れる役割
joust-deck-last = 山札には役割が1つ以上必要です。
joust-deck-hunter = ビーストハンターは、ビーストがいるときだけ配られます。
joust-deck-siblings = きょうだいは、{ $count }人以上のときに配られます。
joust-deck-frail = 「一発」では打たれ強さも体力も関係ないため、{ $roles }は配られません。

joust-round-count = { $count }ラウンド
joust-timed-rounds = { $seconds }秒×{ $count }ラウンド
joust-team-count = { $count }チーム
joust-sensitivity-is =
    { $level ->
        [low] 感度：低
        [high] 感度：高
        [extreme] 感度：超高
        [one-shot] 感度：一発
       *[medium] 感度：中
    }

joust-refusal-too-few-ready = このモードには、準備できた人が足りません。
joust-refusal-too-few-for-mode = このモードには人数が足りません。人を増やすか、別のモードを選んでください。
joust-refusal-one-team = 2チーム以上のプレイヤーが必要です。
joust-refusal-not-playing = お休み中です。遊ぶには、メニューで「休む」をオフにしてください。
joust-refusal-no-roles = この山札には配れる役割がありません。ほかの役割を追加してください。
joust-refusal-no-base = このモードには基地が必要です。みんながタップできるように、端末を置きましょう。
joust-refusal-bases-full = 基地はもう3つあります。
joust-refusal-no-other-mode = 選んだ中に、この人数で遊べるモードはほかにありません。
