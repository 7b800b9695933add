joust-round-tie = 本局打平
joust-round-players = { $names }赢下本局
joust-round-team = { $team }赢下本局
joust-round-side =
    { $side ->
        [wolves] 狼人赢下本局
        [traitors] 内奸赢下本局
        [zombies] 最初的僵尸赢下本局
       *[humans] 人类赢下本局
    }
joust-round-loser = { $name }输掉本局

joust-match-player = { $name }获胜！
joust-match-team = { $team }获胜！
joust-match-shared = { $names }并列第一
joust-match-all = 所有人并列第一
joust-match-none = 一局都还没玩

joust-scores-after = 第 { $round } 局后的分数
joust-deaths = 阵亡
joust-all-deaths = 总阵亡
joust-round = 第 { $round } 局
joust-team-points = 每局里，队伍每胜过一队得 1 分。
joust-teams-level = 队伍同分时，比队员得分：{ $scores }。

joust-from-bases = 据点得 { $count } 分
joust-champion = 冠军
joust-finalist = 亚军
joust-semi-finalist = 四强
joust-out-in-stage = 止步第 { $number } 轮

joust-award-steady = 稳如泰山奖
joust-award-figure =
    { $deaths ->
        [0] { $count } 局从未阵亡
       *[other] { $count } 局共阵亡 { $deaths } 次
    }
