typing-key-space = 空格
typing-key-enter = 回车
typing-key-esc = Esc

typing-lesson-goal = 消除单词
typing-lesson-goal-text = 屏幕上铺满单词，大家同时开始。
typing-lesson-keys = 打完按空格
typing-lesson-keys-text = 打出一个单词再按空格，它就消失了。字母变红就删掉，再接着打。
typing-lesson-end = 比比谁最快
typing-lesson-end-text = 最先打完，或在限时内打得最多，就赢了。

typing-how-start = 看到哪个单词就打哪个，开头相同的单词都会亮起。
typing-how-clear = 按 { $space } 或 { $enter } 消除打好的单词。
typing-how-wrong = 打错的字母会变红，删掉才能继续。
typing-detail-countdown = 新单词会不断补上。
typing-detail-speed-run = 按下最后一个键时停止计时。
typing-detail-rhythm = 每打十个词，时间条就会缩短；超时一次就结束。
typing-detail-classic = 纪录按每分钟打的词数计算。
typing-detail-sentence = 每个字符都打对才算完成。
typing-how-memory = 这是“经典”模式的一个开关。{ $goal }结束后才判对错，打对最多的获胜。
typing-how-own = 自己的单词
typing-how-own-text = 所有模式都能用词库。单词不分大小写，但撇号和数字要打出来。
typing-how-race = 多人比赛
typing-how-race-text = 大家的单词一样，同时开始。“倒计时”和“节奏大师”先比词数，再比字母数。其他模式里最先打完的获胜，其余的人还有一分钟。
typing-how-alone = 单人游戏
typing-how-alone-text = 按 { $esc } 暂停，按 { $enter } 再玩一次。无论单人还是比赛，最好成绩都会留在“战绩”里。
typing-how-accents = 语言与重音符号
typing-how-accents-text = 带重音符号的字母，不管键盘怎么打出来，都算一个字母。打不出来的话，请开启“忽略重音符号”。每种语言的纪录分开计算。
