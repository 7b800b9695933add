typing-mode-countdown = 倒计时
typing-mode-speed-run = 竞速
typing-mode-rhythm = 节奏大师
typing-mode-classic = 经典
typing-mode-sentence = 句子
typing-mode-memory = 默写
typing-goal-countdown = 限时消除单词，越多越好。
typing-goal-speed-run = 用最短的时间消除所有单词。
typing-goal-rhythm = 赶在时间条走完前，依次打出每个单词。
typing-goal-classic = 按自己的节奏消除单词。
typing-goal-sentence = 照着打一个句子，大小写和标点都要一样。
typing-goal-memory = 每个单词显示 2 秒，然后凭记忆打出来，再按回车。

typing-words = { $count } 词
typing-seconds = { $seconds } 秒
typing-wpm = { $speed } 词/分
typing-percent = { $percent }%
typing-pace-normal = 正常，每词 { $seconds } 秒
typing-pace-relaxed = 悠闲，每词 { $seconds } 秒

typing-given-practice = 练习
typing-given-daily = 今日挑战
typing-given-challenge = 好友挑战
typing-easier = 轻松模式

typing-choose = 选择模式
typing-mode = 模式
typing-time = 时间
typing-length = 词数
typing-pace = 节奏
typing-pick-list = 词库
typing-everyday =
    { $language ->
        [en] 日常英语
       *[other] 日常词汇
    }
typing-language = 打字语言
typing-plain = 忽略重音符号
typing-plain-hint = é 打 e，ñ 打 n 就行。纪录单独计算。
typing-pick-sized = { $name }（{ $size }）
typing-pick-short = { $name }（词太少）
typing-pick-import = 导入词库
typing-pick-edit = 编辑词库
typing-memory-hint = 每个单词显示 2 秒，结束后才判对错。
typing-ghost = 和影子比赛
typing-ghost-on = 有影子
typing-ghost-hint = 影子的速度就是你的纪录。
typing-your-record = 你的纪录：{ $score }
typing-no-record-here = 这一项还没有纪录

typing-streak-none = 人人同题，每天更新。
typing-streak-done = 已完成，连续打卡 { $days } 天。
typing-streak-due = 还没完成，此前已连续打卡 { $days } 天。
typing-streak-line = 今日挑战：{ $streak }
typing-shared-title = 有人向你发起挑战
typing-shared-same = { $run }，单词完全相同。
typing-shared-score = 目标：{ $score }
typing-shared-take = 接受挑战
typing-link-newer = 这个链接来自新版 Parlour，请更新应用后再打开。
typing-link-no-run = 这个链接里没有《打字达人》的挑战。

typing-refusal-no-dictionaries = 缺少词典，没有单词可打。请联网后重新打开 Parlour。
typing-refusal-empty-list = 这个词库里没有能打的内容，请换一个。
typing-refusal-not-racing = 这局比赛已经开始了，下一局你就能参加。

typing-races = 比赛局数
typing-race-count = { $count } 局
typing-award = 手速之王
typing-award-speed = 每分钟 { $speed } 词

typing-row-record = 打字纪录
typing-row-setup = 打字达人设置
