typing-get-ready = 准备打字
typing-go = 开始
typing-space-hint = 每打完一个单词按 { $space }。
typing-hidden = 游戏继续后才会显示单词。
typing-confirming = 完成了，正在等房主确认成绩。
typing-field = 在这里输入
typing-field-space = 在这里输入，再按空格
typing-field-enter = 在这里输入，再按回车
typing-look = 看仔细…
typing-now-type = 现在打出来，再按 { $enter }。
typing-delete = 删除一个字母
typing-area = 要打的单词
typing-bar = 这个单词的剩余时间
typing-seconds-left = 剩余秒数

typing-status-words = 词数
typing-status-word = 单词
typing-status-wpm = 词/分
typing-status-streak = 连击
typing-status-level = 等级
typing-status-rival = 目标
typing-status-best = 最佳
typing-status-none = 暂无

typing-paused = 已暂停
typing-restart = 重新开始
typing-another = 换个模式
typing-home = 首页
typing-going-on = 准备继续。
typing-you-lead = 你领先
typing-ghost-leads = 影子领先

typing-start-now = 直接开始
typing-finish = 立即结束
typing-finish-title = 现在结束比赛？
typing-finish-body = 按各自目前的进度排名。如果还没人打字，就没有成绩。
typing-finish-action = 结束比赛
typing-race-again = 再比一局
typing-to-lobby = 返回大厅
typing-save-attempts = 保存答卷 CSV
typing-next-race = 下一局你就能参加。
typing-ends-in = { $time } 后结束
typing-place = 排名{ $place }，共 { $count } 人
typing-place-so-far = 暂列{ $place }，共 { $count } 人
typing-waiting-ready =
    { $who ->
        [you] 等你准备好
       *[others] 等{ $names }准备好
    }
typing-waiting-finish =
    { $who ->
        [you] 等你打完
       *[others] 等{ $names }打完
    }
typing-nobody-typed = 没人打字，没有成绩
typing-wins = { $name }获胜
typing-share-first = { $names }并列第一
typing-race = 比赛
typing-lanes = 赛道

typing-lane-ready = 已准备
typing-lane-not-ready = 未准备
typing-lane-away = 已掉线
typing-lane-left = 已离开
typing-lane-absent = 未参赛
typing-lane-slow = 网络慢
typing-lane-done = { $count }/{ $total }
typing-right = 打对 { $count }/{ $total }
typing-letters = { $count } 个字母
typing-characters = { $count } 个字符
