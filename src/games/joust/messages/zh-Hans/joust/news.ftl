joust-kings = 国王是{ $names }
joust-kings-lost = { $teams }的国王阵亡了
joust-king-you = 你是国王
joust-king-fallen = 你们的国王倒下了
joust-king-you-fell = 全队随你出局

joust-take-base = 快去抢据点！
joust-holds-base = { $team }占领了据点
joust-holds-bases = { $team }占领 { $count } 个据点
joust-points = 得分
joust-bases = 据点
joust-points-of = { $points }/{ $goal }
joust-base = { $number } 号据点：
joust-base-here = { $number } 号据点（本机）：
joust-base-cut-off = 已断开
joust-base-free = 无人占领
joust-patches = 点本队的色块，占领这个据点
joust-patch-held = 已占领
joust-patch-take = 点击占领

joust-wolves-hidden = 谁是狼人？等一声狼嚎
joust-wolves-shown = 狼人是{ $names }
joust-traitors-hidden = 每队都藏着一个内奸
joust-humans-left =
    { $count ->
        [0] 人类全军覆没
       *[other] 还剩 { $count } 个人类
    }
joust-zombie-you = 你是僵尸！去抓人类
joust-cross-to = 转投{ $team }
joust-fight-for = 为{ $team }而战

joust-duel = 对决 { $number }/{ $total }：{ $name }对阵{ $rival }
joust-duel-last = 对决全部结束
joust-fight = 迎战{ $name }
joust-wins = { $count } 胜
joust-queue-you = 下一个是你
joust-queue-place = 排在第 { $place } 位
joust-queue = 获胜次数，按排队顺序
joust-queue-next = 下一个
joust-wins-label = 获胜次数：

joust-final = 决赛
joust-semi-finals = 半决赛
joust-quarter-finals = 四分之一决赛
joust-stage = 第 { $number } 轮
joust-bye-you = 你轮空，直接晋级
joust-through = 你晋级了
joust-bye = 轮空
joust-bout-lost = 落败
