spyfall-round = 第 { $number } 局
spyfall-circle = 第 { $number } 组
spyfall-spies =
    { $count ->
        [1] 一名间谍
        [2] 两名间谍
       *[other] 三名间谍
    }
spyfall-round-and-spies =
    { $count ->
        [1] 第 { $number } 局 · 一名间谍
        [2] 第 { $number } 局 · 两名间谍
       *[other] 第 { $number } 局 · 三名间谍
    }
spyfall-time-left = 本局还剩 { $time }
spyfall-time-to-guess = 猜地点还剩 { $time }
spyfall-announce = { $headline }。{ $detail }

spyfall-show-card = 看牌
spyfall-hide-card = 盖牌
spyfall-your-role = 你的角色：{ $role }
spyfall-role-none = 你自己
spyfall-role-spy = 潜伏者
spyfall-goal = 找出间谍，别泄露地点。
spyfall-goal-spy = 猜出地点，别暴露身份。
spyfall-read-card = 读给我听
spyfall-say-card = 地点是{ $place }。你的角色是{ $role }。
spyfall-say-no-role = 地点是{ $place }。你的角色是你自己。
spyfall-say-spy = 地点是个秘密。你的角色是一名间谍。

spyfall-look = 看看你的牌
spyfall-look-round = 第 { $number } 局：看看你的牌
spyfall-you-are-ready = 你已准备好
spyfall-ready-count = { $count }/{ $players } 人已准备
spyfall-your-circle = 第 { $number } 组。
spyfall-sit-with = 请跟{ $names }坐在一起。
spyfall-rules-in-force = 附加规则：{ $rules }。
spyfall-keep-secret = 别让别人看到。大家都准备好就开始计时。

spyfall-places = 地点
spyfall-filter = 筛选
spyfall-filter-none = 没有名称里带“{ $text }”的地点。
spyfall-cross-off = 点一下地点或玩家就能划掉，标记只有你看得到。
spyfall-struck = （你牌上的假地点）
spyfall-built-in-place = { $name }（内置）
spyfall-table-language = 同时显示大家的语言：{ $language }

spyfall-players = 玩家
spyfall-circle-players = 第 { $number } 组的玩家
spyfall-seat-ready = 已准备
spyfall-seat-voted = 已投票
spyfall-seat-away = 已掉线
spyfall-seat-left = 已离开
spyfall-seat-deciding = 考虑中…
spyfall-away = 已掉线
spyfall-watching = 本局你在观战。

spyfall-questions-begin = 问答开始
spyfall-clock-running = 已开始计时
spyfall-your-turn = 轮到你了
spyfall-turn = 轮到{ $name }
spyfall-your-turn-ask = 轮到你提问
spyfall-your-turn-answer = 轮到你回答
spyfall-answers = { $name }回答
spyfall-ask-first = 任选一人提问
spyfall-ask-next = 接着问下一个问题
spyfall-asking = { $asker }正在问{ $name }
spyfall-you-asking = 你正在问{ $name }
spyfall-asking-you = { $asker }正在问你
spyfall-answer-then-ask = 先回答{ $name }，再找个人提问
spyfall-ask-whom = 你要问谁？
spyfall-cross-trusted = 划掉你信得过的人
spyfall-pick-whom = 请先选要问的人。
spyfall-your-question = 你的问题
spyfall-your-answer = 你的回答
spyfall-quoted = “{ $text }”
spyfall-send = 发送
spyfall-log = 问答记录
spyfall-circle-log = 第 { $number } 组的问答
spyfall-log-empty = 问题和回答会显示在这里。
spyfall-log-skipped = 已跳过
spyfall-log-thinking = 思考中…
spyfall-skipped = 这次跳过了{ $name }。
spyfall-skipped-you = 这次跳过了你。

spyfall-controls = 房主操作
spyfall-start = 开始
spyfall-begin = 直接开始
spyfall-skip-turn = 跳过此人
spyfall-close-vote = 结束投票
spyfall-count-hands = 数票
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count }秒
       *[minutes] +{ $count }分钟
    }
spyfall-time-added =
    { $unit ->
        [seconds] 已加时 { $count } 秒。
       *[minutes] 已加时 { $count } 分钟。
    }
spyfall-stop-waiting = 不等了
spyfall-stop-title = 不等间谍猜地点了？
spyfall-stop-body = 没猜的间谍算输。
spyfall-stop = 不等了
spyfall-end-this-round = 结束本局
spyfall-end-title = 结束本局？
spyfall-end-body = 所有人亮牌，都不得分。
spyfall-end = 结束本局

spyfall-pass-to = 请传给{ $name }
spyfall-look-away = 其他人别偷看。
spyfall-i-am = 我是{ $name }
spyfall-pass-later = 先跳过，稍后再来
spyfall-hand-back = 交还设备
spyfall-my-card = 我的牌
spyfall-i-am-spy = 我是间谍
spyfall-on-this-device = 用本机的玩家
spyfall-who-card = 谁要看牌？
spyfall-who-vote = 谁发起投票？
spyfall-spy-take = 如果间谍用的是这台设备，现在请拿起来。
spyfall-ask-as = { $name }来提问
spyfall-answer-as = { $name }来回答
