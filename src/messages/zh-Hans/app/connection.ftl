connection-pair = 离线配对
connection-check-mine = 检查我的连接
connection-cannot-link = 这个浏览器无法连接其他设备。iPhone 开启“锁定模式”后就会这样。请为本网站关闭该模式，或换个浏览器。
connection-no-network-cure = 《间谍危机》完全没网也能玩：房主在“成员”里添加所有人，再点“发牌到手机”。
connection-mobile-cure = 请连上 Wi-Fi，并关闭移动数据和 VPN。
connection-unreachable = 两台设备互相连不上，请连到同一个 Wi-Fi。访客和酒店 Wi-Fi 常会隔离设备，改用手机热点就能解决。

connection-not-set-up = 这里没有启用房间号。
connection-no-internet = 无法上网，或房间号服务器出了故障。
connection-slow = 房间号服务器响应很慢，或这个 Wi-Fi 上不了网。
connection-own-slow = 你在“设置”里填的服务器 { $host } 响应很慢。
connection-own-silent = 你在“设置”里填的服务器 { $host } 没有响应。
connection-site-fault = 本网站的 { $fault }

config-not-json = config.json 不是有效的 JSON：{ $reason }。
config-not-object = config.json 的内容必须是一个用花括号括起的对象。
config-missing = config.json 缺少“{ $field }”。
config-impossible = config.json 中的“{ $field }”无效。

config-bad-path = 路径的格式应类似 /parlour。
config-bad-key = 密钥只能包含字母和数字。
config-bad-port = 端口应为 1 到 65535 的整数。
config-bad-host = 主机名应类似 example.org，不带 https://。
config-bad-scheme = 服务器地址应以 stun:、turn: 或 turns: 开头。
config-no-login = TURN 服务器需要用户名和密码。

connection-tap-held = 正在等房主…房主一回来，你的操作就会发出。
connection-lost = 还在等房主，房间可能已经关闭。如果房主回来了，请重新配对。
connection-moving = 房间正在转移…座位给你留着。
connection-waiting = 正在等房主…座位给你留着。
connection-help = 帮助
connection-leave = 离开

connection-browser-lacks =
    { $lacks ->
        [camera] 这个浏览器无法用相机扫码。
        [storage] 这个浏览器无法保存你的座位和战绩。
       *[both] 这个浏览器无法用相机扫码，也无法保存你的座位和战绩。
    }
connection-browser-cure = 房间号仍然能用。如果是从聊天软件点进来的，请改用浏览器打开链接。
connection-app-lacks =
    { $lacks ->
        [camera] 这个应用的内置浏览器无法用相机扫码，关闭后还可能丢失你的座位。
        [storage] 这个应用的内置浏览器无法保存你的座位和战绩。
        [both] 这个应用的内置浏览器无法用相机扫码，也无法保存你的座位和战绩。
       *[nothing] 这个应用的内置浏览器关闭后，可能丢失你的座位。
    }
connection-app-cure = 房间号在这里能用，但最好用浏览器打开链接。
connection-copy-link = 复制链接
connection-copied = 链接已复制，请粘贴到浏览器。
connection-not-copied = 复制失败，请在菜单里找“在浏览器中打开”。

check-title = 连接检查
check-again = 重新检查
check-running = 正在检查…
check-works = 正常
check-problem = 有问题
check-untried = 未检查
check-wifi = Wi-Fi
check-codes = 房间号
check-camera = 相机
check-address = 网址
check-wifi-local = 本机已连上网络。
check-wifi-mobile = 本机好像在用移动数据或 VPN。
check-wifi-none = 没找到网络。请连上房主的 Wi-Fi 或热点，并允许使用相机。
check-wifi-blocked = 这个浏览器禁止设备直连。请换一个，或关闭隐私保护插件。
check-codes-good = 房间号查询服务正常。
check-codes-slow = 房间号查询服务有响应，但很慢。
check-codes-silent = 房间号查询服务没有响应。请检查能否上网，或改用离线配对。
check-codes-no-links = 要用房间号，浏览器必须能连接其他设备。
check-tell-owner = 请告诉网站管理员。
check-pair-instead = 请改用离线配对。
check-camera-good = 有相机，可以扫码。
check-camera-missing = 没找到相机。你仍可以复制、粘贴配对码来配对。
check-camera-blocked = 相机已被禁用。要扫码，请在网站设置里允许使用相机。
check-address-good = Parlour 用的是安全网址。
check-address-plain = 网址以 http 开头，所以浏览器禁用了相机。请改用 https 打开。
check-tips = 如果设备互相连不上
check-tip-same-wifi = 所有设备连同一个 Wi-Fi 或热点，房主的设备要一直开着 Parlour。
check-tip-hotel = 访客和酒店 Wi-Fi 常会隔离设备，请改用手机热点。
check-tip-mobile = Wi-Fi 上不了网时，请关闭移动数据。VPN 也要关掉。
check-tip-iphone = 开热点的那部 iPhone 多半玩不了，请换一台设备开热点。
check-tip-allow = 如果浏览器请求访问附近设备或本地网络，请允许。
check-tip-turn = 要跨网络一起玩，请在“设置”里添加 TURN 服务器。
