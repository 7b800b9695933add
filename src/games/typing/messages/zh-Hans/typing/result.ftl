typing-end-finished = 完成
typing-end-time-up = 时间到
typing-end-aborted = 游戏结束
typing-end-cut = 比赛已结束
typing-end-quit = 你退出了比赛
typing-late = 你与房主的连接卡顿过，有些按键的计时最多晚了 { $seconds } 秒。
typing-result-said = { $score }。{ $verdict }

typing-first-record = 你的第一个纪录诞生了！
typing-still-no-record = 还没有纪录。
typing-record-ahead = 新纪录！比原纪录（{ $score }）快 { $gap }。
typing-record-ahead-words = 新纪录！比原来的 { $score } 词多了 { $gap } 词。
typing-record-level = 追平了纪录（{ $score }）。
typing-record-level-words = 追平了纪录（{ $score } 词）。
typing-record-behind = 比纪录（{ $score }）慢了 { $gap }。
typing-record-behind-words = 比纪录（{ $score } 词）少了 { $gap } 词。
typing-rival-ahead = 你比对方（{ $score }）快了 { $gap }！
typing-rival-ahead-words = 你比对方的 { $score } 词多了 { $gap } 词！
typing-rival-level = 追平了对方的 { $score }。
typing-rival-level-words = 追平了对方的 { $score } 词。
typing-rival-behind = 比对方（{ $score }）慢了 { $gap }。
typing-rival-behind-words = 比对方的 { $score } 词少了 { $gap } 词。
typing-unkept-empty = 没有输入内容，这次不保存。
typing-unkept-unfinished = 没完成的挑战不计入纪录。
typing-unkept-easier = 轻松模式不计入纪录。
typing-unkept-practice = 练习不计入纪录。
typing-unkept-shared = 好友挑战不计入纪录。
typing-unkept-unsaved = 本机没能保存这次成绩，所以不计入纪录。

typing-share = 分享这次挑战
typing-dare = 我的成绩是 { $score }，你能超过吗？
typing-dare-words = 我打了 { $count } 个词，你能超过吗？
typing-dare-right = { $total } 个词我打对了 { $count } 个，你能超过吗？

typing-figure-wpm = 每分钟词数
typing-figure-accuracy = 正确率
typing-figure-removed = 消除词数
typing-figure-wps = 每秒词数
typing-figure-lps = 每秒字母数
typing-figure-total = 总按键
typing-figure-valid = 有效按键
typing-figure-correct = 正确按键

typing-chart = { $unit }：{ $summary }
typing-chart-speed = 最高 { $top }，出错 { $count } 次
typing-chart-start = 开始
typing-mark-error = 出错
typing-mark-record = 纪录

typing-weak-mistyped = 打错的
typing-weak-slowest = 最慢的
typing-to-learn = 还没记住
typing-misspelt = 是 { $word }，不是 { $typed }
typing-skipped = { $word }，已跳过
typing-practise = 练练这些词
