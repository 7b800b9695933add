spyfall-lesson-1 = 找出间谍
spyfall-lesson-1-text = 你的身份牌上写着大家所在的地点。有一张牌只写着“间谍”，间谍得自己猜出地点。
spyfall-lesson-2 = 互相提问
spyfall-lesson-2-text = 大家轮流问答。既要表明你知道地点，又不能说漏嘴。
spyfall-lesson-asker = 问
spyfall-lesson-question = 你带了什么来？
spyfall-lesson-asked = 答
spyfall-lesson-answer = 一条毛巾，还有一本好书。
spyfall-lesson-3-text = 过半的人指认出间谍，你们就赢了。如果指错了人，或者时间用完，间谍就可以猜地点。

spyfall-how-card = 看看你的牌。
spyfall-how-card-text =
    { $rule ->
        [dark] 上面写着地点和你的角色。间谍的牌写的是另一个地点，而你不知道自己拿的是不是那张。
       *[usual] 上面写着地点和你的角色。有一张牌只写着“你是间谍”。
    }
spyfall-how-ask = 互相提问。
spyfall-how-ask-text = 谁回答，谁就接着问。要表明你知道地点，但说得太细就便宜了间谍。
spyfall-how-vote = 发起投票。
spyfall-how-vote-text =
    { $rule ->
        [last-chance] 过半的人指认出间谍后，间谍还有最后一次猜地点的机会。无人过半就继续问答。
       *[usual] 过半的人指认出间谍，平民获胜。无人过半就继续问答。
    }
spyfall-how-guess = 间谍猜地点。
spyfall-how-guess-text =
    { $when ->
        [clock] 时间用完后，由间谍来猜。猜中就赢下本局。
        [clock-or-choice] 时间用完后，由间谍来猜，间谍也可以提前猜。猜中就赢下本局。
        [vote-or-choice] 指错了人或时间用完后，由间谍来猜，间谍也可以提前猜。猜中就赢下本局。
       *[vote] 指错了人或时间用完后，由间谍来猜。猜中就赢下本局。
    }
spyfall-how-score = 计分。
spyfall-how-score-text =
    { $rule ->
        [off] 本场不计分。
       *[usual] 间谍赢了，有几名玩家就得几分。平民赢了各得 1 分，最后一次投票投中间谍的得 2 分。
    }
spyfall-how-spies = 多名间谍。
spyfall-how-spies-text =
    { $spies ->
        [2] 满 { $count } 人时有两名间谍。他们互不相识，但同赢同输。
       *[other] 满 { $count } 人时有三名间谍。他们互不相识，但同赢同输。
    }
spyfall-how-short = 精简列表。
spyfall-how-short-text = 本场最多抽 { $count } 个地点，列表里只显示这些。
spyfall-how-rule = 附加规则：{ $rule }。
spyfall-how-losing = 间谍总是输？
spyfall-how-losing-text = 试试开启附加规则“指错就输”和“提前猜”。
spyfall-how-circles = 分组。
spyfall-how-circles-text = 满 { $count } 人时分组玩。每组有自己的地点和间谍，各自投票。
spyfall-how-phones = 手机不够？
spyfall-how-phones-text = 谁都可以在“成员”里添加与自己共用手机的玩家。
spyfall-how-offline = 没有网络？
spyfall-how-offline-text = 房主在“成员”里添加所有人，再点“发牌到手机”。
spyfall-credit = 《间谍危机》（Spyfall）是 Alexandr Ushan 设计的卡牌游戏。Parlour 与他本人及该游戏的出版商均无关联。
