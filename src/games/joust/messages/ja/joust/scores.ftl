joust-round-tie = このラウンドは引き分け
joust-round-players = このラウンドは{ $names }の勝ち
joust-round-team = このラウンドは{ $team }の勝ち
joust-round-side =
    { $side ->
        [wolves] このラウンドはオオカミの勝ち
        [traitors] このラウンドは裏切り者の勝ち
        [zombies] このラウンドは最初のゾンビの勝ち
       *[humans] このラウンドは人間の勝ち
    }
joust-round-loser = このラウンドは{ $name }の負け

joust-match-player = { $name }の勝ち！
joust-match-team = { $team }の勝ち！
joust-match-shared = { $names }が同率1位
joust-match-all = 全員が同率1位
joust-match-none = 遊んだラウンドはありません

joust-scores-after = ラウンド{ $round }までの得点
joust-deaths = ダウン
joust-all-deaths = ダウン計
joust-round = ラウンド{ $round }
joust-team-points = チームには、ラウンドで負かしたチームの数だけ点が入ります。
joust-teams-level = 同点のチームは、メンバーの得点で決めます：{ $scores }。

joust-from-bases = 基地で{ $count }点
joust-champion = 優勝
joust-finalist = 準優勝
joust-semi-finalist = 準決勝進出
joust-out-in-stage = { $number }回戦敗退

joust-award-steady = びくともしないで賞
joust-award-figure =
    { $deaths ->
        [0] { $count }ラウンドでダウンなし
       *[other] { $count }ラウンドでダウン{ $deaths }回
    }
