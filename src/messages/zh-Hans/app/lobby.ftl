lobby-game = 游戏
lobby-up-next = 接下来
lobby-choose = 选择游戏
lobby-plan = 安排节目单
lobby-about = 游戏介绍
lobby-setting-out = 正在准备《{ $game }》…
lobby-not-loaded = 《{ $game }》没能加载。请检查网络，再点一次。
lobby-unknown-game = 本机还没有这个游戏。
lobby-no-game = 还没选游戏。

lobby-watchers = 观战：{ $names }
lobby-watcher-count = 观战：{ $count } 人
lobby-you-watch = 你在观战，看到的和大屏一样。
lobby-no-phone = 没有手机？
lobby-add-bot = 添加机器人
lobby-free-seat = 空位
lobby-bot-names = 小卒、红中、发财、白板、幺鸡、骰子、弹珠、陀螺、毽子、大王、老将、飞象、跳马、顺子、同花、七巧、魔方、积木、沙包、空竹

lobby-start = 开始
lobby-needs-more = 《{ $game }》还差 { $count } 人。
lobby-carries-on = 已玩 { $count } 局，分数接着算。
lobby-awake-host = 当房主时请关闭自动锁屏。
lobby-awake-play = 玩的时候请关闭自动锁屏。
lobby-waiting-update = 等你更新。
lobby-waiting-choose =
    { $who ->
        [host] 等房主选游戏。
       *[player] 等{ $name }选游戏。
    }
lobby-waiting-start =
    { $who ->
        [host] 等房主开始游戏。
       *[player] 等{ $name }开始游戏。
    }
lobby-waiting-end =
    { $who ->
        [host] 等房主结束聚会。
       *[player] 等{ $name }结束聚会。
    }

lobby-out-outdated =
    { $who ->
        [last] 《{ $game }》要求版本与房主一致，所以最后来的 { $count } 人先观战。
       *[named] 《{ $game }》要求版本与房主一致，所以{ $names }先观战。
    }
lobby-out-phoneless =
    { $who ->
        [last] 《{ $game }》需要每人一台设备，所以最后来的 { $count } 人先观战。
       *[named] 《{ $game }》需要每人一台设备，所以{ $names }先观战。
    }
lobby-out-extra =
    { $who ->
        [last] 《{ $game }》最多 { $max } 人玩，所以最后来的 { $count } 人先观战。
       *[named] 《{ $game }》最多 { $max } 人玩，所以{ $names }先观战。
    }

lobby-invitation = 邀请
lobby-code = 房间号
lobby-qr = 加入链接的二维码
lobby-how-to-join = 连上同一个 Wi-Fi，再扫码或输入房间号。
lobby-locked = 已锁定，新人无法加入。
lobby-link-coming = 正在生成链接…
lobby-copied = 链接已复制。
lobby-not-copied = 浏览器没能复制，请选中链接手动复制。
lobby-share = 分享链接
lobby-share-text = 来我的 Parlour 房间 { $code } 一起玩
lobby-pair-title = 配对邀请
lobby-pair-how = 让大家连同一个 Wi-Fi 或热点，点“加入房间”，再把手机屏幕对准这里。
lobby-host-offline = 房主的设备连不上房间号服务器。
lobby-code-fails = 所以房间号 { $code } 暂时用不了。
lobby-alone-title = 就在本机玩
lobby-alone-how = 轮流传着玩《间谍危机》，或在《打字达人》里和机器人比赛。
lobby-add-people = 添加玩家
lobby-nobody-joins = 解决之前，没人能加入房间 { $code }。

lobby-wifi = 显示 Wi-Fi
lobby-wifi-about = 大厅会显示一个二维码，扫一下就能连上你的 Wi-Fi。名称和密码不会保存，也不会发送到任何地方。
lobby-wifi-name = Wi-Fi 名称
lobby-wifi-password = Wi-Fi 密码
lobby-wifi-password-hint = 没有密码就留空。
lobby-wifi-no-name = 请先输入名称
lobby-wifi-show = 显示二维码
lobby-wifi-hide = 隐藏二维码
lobby-wifi-qr = Wi-Fi 二维码
lobby-wifi-first = 先连 Wi-Fi：{ $name }
