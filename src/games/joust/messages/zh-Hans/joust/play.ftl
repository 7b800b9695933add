joust-round-of = 第 { $round } 局，共 { $total } 局
joust-next-mode = 下一局：{ $mode }
joust-safety-space = 腾出空地
joust-safety-grip = 握紧手机
joust-safety-hand = 手机不离手
joust-your-team = 你的队伍：{ $team }
joust-easier = 轻松模式：你的速度上限是别人的 1.5 倍。
joust-auto-lock = 请关闭自动锁屏，一锁屏就出局。
joust-you-ready = 你已准备好
joust-or-shake = 或者用力摇一摇手机
joust-shake = 摇一摇手机，准备第 { $round } 局。
joust-sitting-out = 你正在休息
joust-need-ready = 至少要有 { $count } 人准备好。
joust-deal-teams = 重新分队
joust-draw-mode = 另抽一种模式
joust-to-lobby = 返回大厅
joust-finish-early = 提前结束
joust-finish-title = 现在结束本场？
joust-finish-body = 按目前的得分定胜负。
joust-finish-now = 立即结束

joust-players = 玩家
joust-status-waiting = 未准备
joust-status-ready = 已准备
joust-status-watching = 观战中
joust-status-away = 暂离
joust-away-for = 暂离 · { $seconds } 秒
joust-dropped = 已掉线
joust-gone = 已离开
joust-dead = 已阵亡
joust-deaths-label = 阵亡次数：

joust-base-this = 这是 { $number } 号据点，请放在大家够得着的地方。
joust-bases-so-far = 目前有 { $count } 个据点。
joust-base-none = 还没有据点。
joust-base-wanted = 有了据点，就能抽到更多模式。
joust-base-stop = 不再当据点
joust-base-screen = 用这块屏幕当据点
joust-base-phone = 把这部手机当据点

joust-meter-try = 试试晃动表
joust-meter-move = 动一动试试
joust-meter = 你的晃动力度
joust-meter-good = 安全
joust-meter-warning = 快节奏时才行
joust-meter-danger = 太快了！
joust-limit-slow = 慢节奏上限
joust-limit-fast = 快节奏上限

joust-sensor-asking = 正在查找运动传感器…
joust-sensor-on = 开启运动传感器
joust-sensor-missing =
    { $as ->
        [player] 本机的运动传感器没有响应，本局算你暂离。
       *[watcher] 本机的运动传感器没有响应，你只能观战。
    }
joust-sensor-denied =
    { $as ->
        [player] Parlour 没有运动传感器的权限，本局算你暂离。
       *[watcher] Parlour 没有运动传感器的权限，你只能观战。
    }
joust-sensor-insecure =
    { $as ->
        [player] 浏览器只让 https 网址使用运动传感器，而这里是 http，本局算你暂离。
       *[watcher] 浏览器只让 https 网址使用运动传感器，而这里是 http，你只能观战。
    }
joust-cure-missing = 想玩的话，请用手机加入，或在浏览器的网站设置里允许使用运动传感器。
joust-cure-denied = iPhone 请彻底关闭浏览器或应用，重新打开并加入后点“允许”。其他设备请在网站设置里允许使用运动传感器。
joust-cure-insecure = 请向房主要一个 https 链接。
joust-cure-in-app = 请用浏览器打开房间链接，在那里重新加入。

joust-get-set = 预备
joust-fight-in = { $seconds } 秒后开战
joust-fast = 快
joust-slow = 慢
joust-standing = 剩 { $count } 人
joust-health = 血量 { $health }
joust-death-count = 阵亡 { $count } 次
joust-player-label = 玩家
joust-wait-turn = 等待上场
joust-watching = 本局你在观战。
joust-unfelt = 房间感应不到你的手机，请一直开着 Parlour。
joust-round-over = 本局结束！
joust-time-up = 时间到！
joust-half-minute = 还剩 30 秒
joust-standoff = 僵持太久！所有人开始掉血。

joust-walk-away = 先退开！
joust-out = 你出局了
joust-beaten = 输了！
joust-respawn-in = 即将复活 { $seconds }
joust-respawn-call = 即将复活，三，二，一
joust-step-aside = 请退到一旁，等本局结束。
joust-still-standing = 场上还剩 { $count } 人

joust-round-begins = 第 { $round } 局即将开始，共 { $total } 局
joust-round-scored = 本局结束，分数已公布。
joust-died = 你阵亡了，先退开！
joust-back-in = 你复活了

joust-demo-move = 稳住：晃动手机会掉血
joust-demo-drag = 稳住：拖动这部手机会掉血
joust-demo-jolt = 猛晃
