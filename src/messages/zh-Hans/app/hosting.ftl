hosting-play = 当房主，一起玩
hosting-play-about = 房间在本机运行，你也和大家一样有座位。
hosting-one-phone = 创建房间，填上每个人的名字。然后轮流传这部手机，或让每人扫一次码领牌。
hosting-open = 创建房间
hosting-table = 或者放在桌子中间
hosting-table-about = 用平板或笔记本电脑给大家看时间和分数，不会显示秘密。
hosting-use-table = 用作大屏
hosting-opening = 正在布置房间…
hosting-no-links = 你仍然可以创建房间，轮流传这台设备玩《间谍危机》。

hosting-running = 你的房间 { $code } 已在另一个标签页或窗口打开。
hosting-saved = 你的房间 { $code } 已保存，有 { $count } 名玩家。
hosting-saved-ago = 你的房间 { $code }（{ $age }保存）有 { $count } 名玩家。
hosting-replaces = 新建房间会取代它。
hosting-reopen = 恢复房间
hosting-discard = 丢弃
hosting-discard-title = 丢弃已保存的房间？
hosting-discard-body = 里面的座位和分数都会删除。

hosting-fault-other-tab = 另一个标签页或窗口里已经开着房间。请去那边继续，或先把它关掉。
hosting-fault-none = 本机已经没有那个房间的存档了，请新建一个。
hosting-fault-damaged = 房间存档已损坏，无法恢复。请新建一个。
hosting-fault-newer = 那个房间是新版 Parlour 保存的，更新后才能恢复。
hosting-fault-no-worker = 这个浏览器没能启动房间。请刷新 Parlour，或换个浏览器。
hosting-not-loaded = 房间没能加载。请检查网络，再刷新 Parlour。
