moving-move = 转移房间
moving-title = 把房间转给…
moving-about = 游戏会接着进行，座位和分数不变。转移后，本机可以留下，也可以离开。
moving-nobody = 现在没有设备能接管房间。接管的设备必须已连接、是最新版本，且用的不是 Firefox。
moving-battery = 房间在本机运行，但电量快用完了。
moving-waiting = 等{ $name }接管房间…
moving-keep = 留在本机
moving-stayed = 房间没有转给{ $name }，仍在本机。
moving-moved =
    { $where ->
        [here] 房间已转到本机运行。
       *[elsewhere] 房间已转到{ $name }的设备上运行。
    }

moving-ask-title = 由本机运行房间？
moving-ask-body = 房主想让本机接管。就像发牌人拿着整副牌，本机会保管所有人的秘密，但你屏幕上看到的不会比现在多。
moving-ask-awake = 本机需要保持亮屏，并一直开着 Parlour。
moving-accept = 接受
moving-fetching = 正在接收房间…

moving-offer = 房主掉线了？座位和分数本机都存着。进行中的一局会重新发牌。
moving-carry-on = 用这部手机继续
moving-others-can = 房主掉线了？{ $names }可以用自己的手机继续，你会跟着过去。
moving-alone = 如果房主掉线了，只要另一位客人连上本机，本机就能运行房间。
moving-scan = 扫客人的码
moving-carried-on =
    { $where ->
        [here] 房主失去连接，房间改在本机继续，分数已保留。没玩完的那局作废，点“开始”后重新发牌。
       *[elsewhere] 房主失去连接，房间改在{ $name }的设备上继续，分数已保留。没玩完的那局作废，点“开始”后重新发牌。
    }

moving-two-rooms = 这个房间也在另一台设备上运行，大部分玩家都在那边。
moving-join-that = 加入那个房间
moving-join-title = 加入另一个房间？
moving-join-body = 这边的人都会过去。分开后在这边玩的不计分。
moving-join-them = 加入他们
moving-rejoined =
    { $where ->
        [here] 房间刚才分成了两个，现已在本机合并。你们分开时玩的不计分。
       *[elsewhere] 房间刚才分成了两个，现已在{ $name }的设备上合并。你们分开时玩的不计分。
    }
moving-got-it = 知道了
