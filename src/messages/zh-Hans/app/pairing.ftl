pairing-guest-title = 与房间配对
pairing-preparing = 正在准备
pairing-preparing-how = 如有提示，请允许使用相机。它只用来扫码。
pairing-show = 给房间里的任何人扫
pairing-show-how = 请对方点“离线配对”。屏幕对屏幕，相隔一掌，直到听见提示音。
pairing-got-code = 已扫到对方的码
pairing-linking = 正在连接房间…
pairing-linked = 配对成功
pairing-wifi-first = 请先连上 Wi-Fi
pairing-wifi-first-how = 连好后再回到这里。
pairing-show-new = 然后让对方扫这个新码。
pairing-no-network = 没找到网络。请让两台设备连同一个 Wi-Fi 或热点（上不了网也行），并允许使用相机。

pairing-host-title = 与客人配对
pairing-scan = 扫客人的手机
pairing-scan-how = 请客人连同一个 Wi-Fi，依次点“加入房间”和“离线配对”，再把屏幕对准这个相机。
pairing-answering = 手机先别动…
pairing-answer = 现在让对方扫这个码
pairing-answer-how = 保持屏幕对屏幕，直到听见提示音，再换下一位。
pairing-count = 已配对 { $count } 台设备。
pairing-host-unheard = 房主的设备没有响应，或没找到网络。请重试，或直接与那台设备配对，并允许它使用相机。
pairing-refused =
    { $reason ->
        [locked] 房间已锁定，对方没能进入。房主可以在“成员”里解锁。
        [declined] 房主没同意对方进入。
        [room-full] 房间已满，对方没能进入。
        [removed] 对方已被移出房间。房主可以在“成员”里允许对方回来。
       *[other] 对方没能进入，原因见对方的屏幕。
    }

pairing-qr = 给另一台设备扫的二维码
pairing-copy = 复制配对码
pairing-copied = 已复制，请发给另一台设备。
pairing-paste = 粘贴配对码
pairing-help = 查看帮助
pairing-mobile-title = 请关闭移动数据
pairing-show-anyway = 仍然显示配对码
pairing-mobile-own = 本机好像在用移动数据或 VPN，其他人连不上。
pairing-mobile-host = 房主的设备好像在用移动数据或 VPN，其他人连不上。
pairing-not-copied = 没能复制，请选中后手动复制：{ $code }
pairing-code = 配对码
pairing-use = 使用配对码
pairing-paste-first = 请先把另一台设备的配对码粘贴到这里。

scanned-foreign = 这不是 Parlour 的码。请用另一台设备配对页面上的那个。
scanned-damaged = 这个码已损坏或不完整。请完整复制，或再扫一次。
scanned-newer = 这个码来自新版 Parlour，请联网更新本机。
scanned-older = 这个码来自旧版 Parlour，另一台设备需要联网更新。
scanned-join-link = 这是房间链接，要能上网才行。请在两台设备上都点“离线配对”。
scanned-guests-code = 那部手机也在找房间。请把你的码给已在房间里的人扫，再用对方回给你的码。
scanned-hosts-code = 对方已在房间里，请用新客人手机上的码。
scanned-not-mine = 这个码是给另一位客人的。请先让对方扫你的码。
scanned-other-room = 那台设备在另一个房间。想去那边玩，请先离开这个房间。
scanned-used = 这个码已经用过了，请向客人要个新的。

camera-try = 试试相机
camera-flip = 切换镜头
camera-refused = 没有相机权限。请在网站设置里允许，或粘贴配对码。
camera-missing = 没找到相机，请粘贴配对码。
camera-busy = 其他应用正在使用相机。请关掉它再试，或粘贴配对码。
camera-withheld = 这个浏览器不让 Parlour 使用相机。请用你常用的浏览器打开链接，或粘贴配对码。
camera-insecure = 网址以 https 开头才能用相机，请粘贴配对码。
