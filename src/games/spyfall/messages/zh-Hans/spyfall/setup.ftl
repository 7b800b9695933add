spyfall-last-setup = 间谍危机设置
spyfall-round-length = 每局时长
spyfall-min = { $count } 分钟
spyfall-other-length = 其他
spyfall-minutes = 分钟数
spyfall-questions = 问答方式
spyfall-questions-spoken = 口头
spyfall-questions-typed = 打字
spyfall-may-add-time = 房主可以加时
spyfall-no-added-time = 不能加时
spyfall-keep-score = 计分
spyfall-no-score = 不计分
spyfall-short-list = 精简列表
spyfall-short-list-hint = 每场只抽一部分地点，人少的时候，间谍也有机会赢。
spyfall-short-list-size = 精简列表的地点数
spyfall-short-list-of = 精简为 { $count } 个地点
spyfall-roles-repeat = 超过 { $count } 人时，角色可能重复。

spyfall-spies-label = 间谍人数
spyfall-spies-option =
    { $count ->
        [1] 一名
        [2] 两名
       *[other] 三名
    }
spyfall-spies-from = 满 { $two } 人可设两名，满 { $three } 人可设三名。
spyfall-spies-suggested =
    { $spies ->
        [1] { $count } 人玩，建议设一名间谍。
        [2] { $count } 人玩，建议设两名间谍。
       *[other] { $count } 人玩，建议设三名间谍。
    }
spyfall-spies-need =
    { $spies ->
        [2] 两名间谍需要 { $count } 人。
       *[other] 三名间谍需要 { $count } 人。
    }
spyfall-spies-until =
    { $spies ->
        [1] 人数不够时，每局只有一名间谍。
       *[other] 人数不够时，每局只有两名间谍。
    }

spyfall-circles = 分组
spyfall-circles-off = 不分组
spyfall-circles-fresh = 每局重新分组
spyfall-circles-kept = 固定分组
spyfall-circles-from = 满 { $count } 人就可以分组。
spyfall-circles-hint = 分成 { $count } 组，每组各有间谍，每人都能多轮几次。

spyfall-house-rules = 附加规则
spyfall-rule-wrongAccusationLoses = 指错就输
spyfall-hint-wrongAccusationLoses = 指错了人，间谍直接获胜。
spyfall-rule-earlyGuess = 提前猜
spyfall-hint-earlyGuess = 间谍可以叫停问答，直接猜地点。
spyfall-rule-lastChance = 最后一搏
spyfall-hint-lastChance = 间谍被抓后，猜中地点仍能获胜。
spyfall-rule-inTheDark = 蒙在鼓里
spyfall-hint-inTheDark = 间谍不知道自己是间谍，牌上写的是另一个地点，到猜地点时才揭晓。
spyfall-rule-allSpies = 全员间谍
spyfall-hint-allSpies = 大约每 20 局有一局人人都是间谍，谁都不得分。
spyfall-rule-showOfHands = 伸手指认
spyfall-hint-showOfHands = 投票时数到三一起指，由房主点选票数过半的人。没有额外加分。
spyfall-hands-quicker = 共用一台设备时更快：大家一起指，由房主点选票数过半的人。
spyfall-switches-off = 开启后会关闭“{ $rule }”。
spyfall-warning-inTheDark = 你的牌可能是假的：间谍自己也不知情。
spyfall-warning-allSpies = 偶尔会有一局，人人都是间谍。

spyfall-length = { $count } 分钟
spyfall-length-extendable = { $count } 分钟，可加时
spyfall-places-from = { $count } 个，来自{ $packs }
spyfall-name-and-size = { $name }（{ $count }）
spyfall-spies-summary =
    { $spies ->
        [1] 一名
        [2] 两名（满 { $count } 人时）
       *[other] 三名（满 { $count } 人时）
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count } 组，固定
       *[fresh] { $count } 组，每局重分
    }
spyfall-score = 计分
spyfall-score-kept = 开启
spyfall-score-not-kept = 关闭
spyfall-no-rules = 无

spyfall-chooser-elsewhere = { $count } 个地点，来自其他设备
spyfall-chooser-edit = 编辑“{ $name }”
spyfall-chooser-import = 导入
spyfall-choose = 选择地点
spyfall-choose-count = 选择地点（{ $count }/{ $total }）
spyfall-choose-elsewhere = 只能在存有该地点包的设备上选
spyfall-choose-empty = 请勾选一个有地点的包
spyfall-ticked = 已选 { $count }/{ $total }
spyfall-tick-all = 全选
spyfall-untick-all = 全不选
spyfall-label-no-roles = 无角色
spyfall-mix-damaged = 你选的一个地点包已损坏，没法玩。
spyfall-mix-gone = 你选的一个地点包已不在本机。
spyfall-mix-too-few = 至少要有 { $count } 个地点才能玩，暂时先用“{ $pack }”代替。
spyfall-mix-too-many = 这些地点包共有 { $count } 个地点，一场最多用 { $max } 个。除非你去掉别的地点，否则最后 { $extra } 个不会用到。
spyfall-mix-crowded = 几个包里都有的地点（如“{ $place }”），只会发前 { $count } 个角色。
