join-scan = 扫码
join-watch = 只观战
join-watch-hint = 适合电视，不占座位。
join-submit = 加入
join-offline = 上不了网？
join-offline-how = 连上同一个 Wi-Fi 或热点，再找房间里的人，屏幕对屏幕扫码。
join-watcher = 屏幕
join-code-empty = 请输入房主屏幕上的房间号，或者扫码。
join-code-wrong = 这不是房间号。房间号是 { $count } 位字母和数字，请核对房主的屏幕。

join-scan-title = 扫房主的屏幕
join-scan-hint = 把相机对准房主屏幕上的二维码。
join-scan-foreign = 这不是 Parlour 房间。请扫房主屏幕上的二维码。
join-scan-pairing = 这是配对码。请关闭这里，再点“离线配对”。

join-looking = 正在找房间 { $code }…
join-still-trying = 还在尝试…
join-stop = 停止
join-has-company = 配对成功。其他人也在等房主，到时你们会一起进入。
join-scan-cards = 扫码领牌
join-no-room = 找不到房间 { $code }。请核对房间号，并让房主一直开着 Parlour。
join-no-internet = 所以查不到这个房间号。请连上房主的 Wi-Fi，再在两台设备上都点“离线配对”。
join-slow = 可能要等半分钟。也可以在两台设备上都点“离线配对”。

join-are-you = 你是{ $name }吗？
join-seat-here = 这个浏览器存有{ $name }在房间 { $code } 的座位，包括秘密和积分。
join-rejoin = 以{ $name }的身份回去
join-as-new = 作为新玩家加入
join-were-in = 你之前在房间 { $code }。
join-forget-seat = 清除{ $name }的座位
join-forget-title = 清除这个座位？
join-forget-body = 再加入那个房间时，你就是新玩家了。
join-forget = 清除
join-not-loaded = 加载失败，请刷新 Parlour 后重试。

join-what-works = 本机能玩什么
join-no-phone = 想在别人的房间玩《间谍危机》，请房主把你添加为没有手机的玩家。

session-not-saved = 本机没能保存房间。游戏可以继续，但请不要刷新。
session-restarted = 房间刚才中断了，已从最近的存档恢复。
session-leave-title = 离开这个房间？
session-leave-body = 你会让出座位，积分仍留在总积分榜上。只想歇一局的话，请选“休息一下”。
session-close-title = 关闭这个房间？
session-close-body = 所有人的游戏都会结束。这次聚会的排名会留在每台设备的“战绩”里。
session-move-body = 关闭后所有人的游戏都会结束。把房间转移到别人的设备上，大家就能接着玩。
