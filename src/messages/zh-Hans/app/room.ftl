room-lobby = 大厅
room-finale = 颁奖礼
room-watching = 观战中
room-title = 房间 { $code }
room-invite = 邀请
room-invite-title = 邀请朋友
room-full-screen = 全屏
room-leave-full-screen = 退出全屏
room-menu = 菜单

room-one-moment = 请稍等
room-finding-seat = 正在找你的座位…
room-at-door = 等房主同意你进入…
room-locked-out = 房主锁定了房间，只有已有座位的人才能进入。
room-loading-game = 正在打开《{ $game }》…

room-pause = 暂停
room-resume = 继续
room-paused = 已暂停。
room-clock-waits = 计时已停，不用急。
room-waiting-resume =
    { $who ->
        [host] 等房主继续游戏。
       *[player] 等{ $name }继续游戏。
    }
room-playing-in = 即将继续 { $seconds }

room-end-game = 结束游戏
room-end-game-title = 结束这个游戏？
room-end-game-body = 所有人回到大厅，座位不变。
room-end-evening = 结束聚会
room-end-evening-title = 现在结束聚会？
room-end-evening-body = 正在玩的这一场就此结束，按当前成绩计分。
room-sit-out = 休息一下
room-sit-out-hint = 从下一局开始，座位和积分都会保留。
room-your-name = 你的名字
room-change-name = 改名
room-name-asked = 房主同意后才会显示新名字。
room-programme = 节目单
room-share = 分享地点包或词库
room-on-device = 本机设置
room-switch-effects = 音效
room-switch-music = 音乐
room-switch-speech = 语音
room-switch-vibration = 振动
room-close = 关闭房间
room-leave = 离开房间

room-deal-title = 给所有人发牌？
room-deal-dropped = { $names }掉线了，可能是手机锁屏或 Wi-Fi 断了。照样发牌的话，回来就能玩。
room-deal-all-back = 大家都回来了。
room-deal-in = 照样发牌
room-deal-without = 先不带掉线的人

room-pair-once = 房间号用不了。只要与{ $names }配对一次，大家就都能回来。
room-pair-each = 房间号用不了，{ $names }需要与房间里任意一台设备配对才能回来。
room-pair-again = 重新配对
room-others-went-on = 其他人已经换了设备接着玩？
room-join-theirs = 加入他们的房间

room-update-host = 房主的《{ $game }》版本较旧，请房主更新 Parlour。座位给你留着。
room-update-here = 更新 Parlour 后才能玩《{ $game }》。座位给你留着。
room-update-part = 更新 Parlour 后才能玩《{ $game }》的“{ $part }”。座位给你留着。
room-update-both = 本机无法读取房主的最新消息。如果一直这样，请在两台设备上都更新 Parlour。
room-update = 更新
room-update-failed = 没能获取更新，请联网后重试。

room-said-lobby = 已回到大厅。
room-said-playing = 游戏继续。
room-said-remote =
    { $who ->
        [host] 遥控器在房主手里。
       *[player] 遥控器在{ $name }手里。
    }
room-said-joined = { $names }加入了。

room-refusal-host-only = 只有房主才能这样做。
room-refusal-not-steering = 只有房主或拿着遥控器的人才能这样做。
room-refusal-unanswered = 你刚才的操作没有得到响应。
room-refusal-missing-content = 这套设置有一部分已不在房间里，请重新选择。
room-refusal-bad-action = 房间没能处理这一步，请重试。
room-refusal-bad-settings = 这样设置没法玩，仍沿用原来的设置。
room-refusal-unknown-game = 这个房间没有那个游戏，请换一个。
room-refusal-no-game = 请先选一个游戏。
room-refusal-in-match = 要等这场游戏结束才行。
room-refusal-too-few-players = 人数不够玩这个游戏。再等等，或换一个吧。
room-refusal-room-full = { $seats } 个座位都坐满了，请先移出一人。
room-refusal-programme-full = 节目单最多排 { $matches } 场，请先跳过一场。
room-refusal-name-empty = 请先输入名字。
room-refusal-name-too-long = 名字最多 { $characters } 个字符，请改短一些。
room-refusal-name-set = 这个名字是房主起的，只有房主能改。
room-refusal-locked = 房间已锁定，请房主解锁。
room-refusal-holds-card = 这位玩家本局有牌在手，请等这局结束再换。
room-refusal-no-such-seat = 这个人已经不在房间里了。
room-refusal-seat-not-dropped = 这位玩家回来了，座位仍归本人。
room-refusal-not-their-seat = 座位掉线前这个人就在房间里了，所以不会是座位的主人。
room-refusal-knows-secret = 对方刚拿到牌，现在转交就得重新发牌。
room-refusal-cannot-host = 那台设备现在无法接管房间，请换一台。
room-refusal-moving = 房间正在转移，请稍后再试。
room-refusal-game-error = 这一步出错了，游戏保持原样。请重试。
room-refused = 现在不能这样做。
