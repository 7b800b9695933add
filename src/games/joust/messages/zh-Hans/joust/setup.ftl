joust-setup = 稳住别晃设置
joust-mode = 模式
joust-from-players = 至少 { $count } 人。
joust-from-players-base = 至少 { $count } 人，外加一块空闲屏幕。
joust-needs-players = “{ $mode }”需要 { $count } 人，现在只有 { $players } 人。
joust-pool = 从这些模式里抽
joust-pool-last = 至少要留一种模式。
joust-pool-larger = 人多些还能玩：{ $modes }。
joust-rounds = 局数
joust-duration = 每局时长
joust-duration-unit = 秒
joust-sensitivity = 灵敏度
joust-sensitivity-hint = 决定动作太猛时掉血有多快。选“秒杀”时，一失误就阵亡。
joust-level-low = 低
joust-level-medium = 中
joust-level-high = 高
joust-level-extreme = 极高
joust-level-one-shot = 秒杀

joust-teams = 分队
joust-teams-off = 不分
joust-lineup = 谁在哪一队
joust-team-of = { $name }的队伍
joust-shuffle-teams = 随机分队
joust-uneven =
    { $teams ->
        [2] 各队人数不等：{ $a } 对 { $b }。
        [3] 各队人数不等：{ $a } 对 { $b } 对 { $c }。
       *[other] 各队人数不等：{ $a } 对 { $b } 对 { $c } 对 { $d }。
    }

joust-deck = 牌堆里的角色
joust-deck-last = 牌堆里至少要有一个角色。
joust-deck-hunter = 有野兽才会发猎兽人。
joust-deck-siblings = 至少 { $count } 人才会发双胞胎。
joust-deck-frail = “秒杀”下防御和血量都不起作用，所以不发这些角色：{ $roles }。

joust-round-count = { $count } 局
joust-timed-rounds = { $count } 局，每局 { $seconds } 秒
joust-team-count = { $count } 队
joust-sensitivity-is =
    { $level ->
        [low] 低灵敏度
        [high] 高灵敏度
        [extreme] 极高灵敏度
        [one-shot] 秒杀灵敏度
       *[medium] 中灵敏度
    }

joust-refusal-too-few-ready = 准备好的人不够玩这个模式。
joust-refusal-too-few-for-mode = 这个模式需要更多玩家。再叫些人，或换一种吧。
joust-refusal-one-team = 至少要有两队的玩家才能开局。
joust-refusal-not-playing = 你正在休息。想玩的话，请在菜单里关掉“休息一下”。
joust-refusal-no-roles = 牌堆里没有能发的角色，请再加一个。
joust-refusal-no-base = 这个模式需要据点，也就是一块放在场上让大家点的屏幕。
joust-refusal-bases-full = 已经有三个据点了。
joust-refusal-no-other-mode = 勾选的其他模式都不适合现在的人数。
