evening-table = 总积分榜
evening-change = 修改
evening-all-points = 全部积分
evening-lead = { $names }以 { $points } 分领先
evening-climb = 升 { $count } 名
evening-points = { $count } 分
evening-matches = { $count } 场
evening-match =
    { $weight ->
        [none] { $number }. { $game }（不计分）
        [double] { $number }. { $game }（双倍）
       *[once] { $number }. { $game }
    }
evening-unknown-game = 一场游戏
evening-full-stop = { $line }。

evening-scoring = 每场按名次算，每胜过一人得 1 分。
evening-by-hand = 手动 { $points }
evening-take-point = 给{ $name }扣 1 分
evening-give-point = 给{ $name }加 1 分
evening-weights = 每场怎么计分
evening-weight-none = 不计
evening-weight-once = 正常
evening-weight-double = 双倍
evening-reset = 总分清零
evening-no-points = 还没有人得分
evening-changes-seen = 手动修改大家都看得到。
evening-was-reset = 总分已清零。
evening-point-given = 给{ $name }加了 1 分。
evening-point-taken = 给{ $name }扣了 1 分。
evening-weighed =
    { $weight ->
        [none] 第 { $number } 场《{ $game }》不计分。
        [double] 第 { $number } 场《{ $game }》双倍计分。
       *[once] 第 { $number } 场《{ $game }》正常计分。
    }
evening-weighed-unknown =
    { $weight ->
        [none] 有一场不计分。
        [double] 有一场双倍计分。
       *[once] 有一场正常计分。
    }
evening-undone = 已撤销：{ $change }

evening-winner = { $name }夺得总冠军
evening-two-winners = { $names }并列总冠军
evening-winners = { $count } 人并列总冠军

finale-result = 聚会结果
finale-podium = 领奖台
finale-rest = 其他名次
finale-awards = 奖项
finale-own = 你排名{ $place }，积 { $count } 分
finale-own-joint = 你并列{ $place }，积 { $count } 分
finale-empty = 还没有计分的场次
finale-empty-hint = 完整玩一场，就能决出总冠军。
finale-comeback = 最佳逆袭
finale-climb = 从{ $from }升到{ $to }
finale-save-picture = 保存图片
finale-save-csv = 保存 CSV
finale-no-picture = 这个浏览器无法生成图片，请直接截屏。
finale-play-on = 接着玩
finale-new = 新聚会
finale-new-title = 开始新的聚会？
finale-new-body = 大家座位不变，积分从零开始。这次聚会将留在“战绩”里。

records-evenings = 历次聚会
records-none = 本机参加过的每次聚会都会留在这里，包括场次和排名。
records-damaged = 本机有 { $count } 次聚会的记录无法读取。
records-players = { $count } 人
records-own = 你排名{ $place }
records-save-csv = 保存为 CSV
records-deleted = 已删除{ $date }的聚会。
evening-row = 聚会
