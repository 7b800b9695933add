people-title = 成员
people-none = 还没有人入座。
people-players = 玩家
people-spectators = 观众
people-removed = 已移出
people-options = { $name }的选项
people-rename = 给{ $name }改名
people-new-name = 新名字
people-remove = 移出{ $name }
people-remove-title = 把{ $name }移出房间？
people-remove-body = 对方会失去座位，积分仍留在总积分榜上。
people-remove-body-device = 对方会失去座位，要你允许才能回来。积分仍留在总积分榜上。
people-let-back = 允许回来
people-let-back-name = 允许回来：{ $name }
people-can-rejoin = { $name }可以重新加入了。
people-table = 大屏

people-note-dropped = 已掉线
people-note-outdated = 需要更新
people-note-sitting-out = 休息中
people-note-you = 你
people-note-host = 房主
people-note-remote = 拿着遥控器
people-note-easier = 轻松模式
people-note-carried = 用{ $name }的手机
people-note-no-phone = 没有手机
people-note-bot = 机器人
people-note-watching = 只观战
people-note-waiting = 等座位

people-give-remote = 把遥控器交给{ $name }
people-take-remote = 收回{ $name }的遥控器
people-remote-hint = 把遥控器交给谁，谁就能用自己的手机主持聚会。

people-add-title = 有人没有手机？
people-add-here = 可以轮流传这台设备玩{ $games }。
people-add-elsewhere = 可以和其他玩家共用手机，轮流传着玩{ $games }。
people-add-name = 对方的名字
people-add = 添加玩家
people-add-asked = 房主同意后，{ $name }就能入座。
people-bring-here = 让{ $name }用本机玩
people-bring-elsewhere = 让{ $name }用其他设备玩

people-sits-out = { $name }休息一下
people-large = 给{ $name }开大字模式
people-large-hint = 设备传到这位玩家手里时，字会变大。
people-language = { $name }的语言
people-language-same = 跟随设备
people-plays-on = { $name }用哪部手机
people-phone = { $name }的手机
people-easier = 给{ $name }开轻松模式
people-easier-hint = 《稳住别晃》的速度上限更高，《打字达人》只出短词。大家都看得到。

people-lock = 锁定房间
people-lock-hint = 新人进不来，已有座位的人仍能回来。
people-ask-first = 入座需同意
people-ask-first-hint = 你同意后，别人才看得到新名字。
people-turned-away =
    { $who ->
        [unnamed] 房间已锁定，有人没能进来。可以在“成员”里解锁。
       *[named] 房间已锁定，{ $name }没能进来。可以在“成员”里解锁。
    }
people-wants-in = { $name }想进来。
people-wants-name = { $was }想改名为{ $name }。
people-more-requests = 还有 { $count } 个请求。
people-allow = 同意
people-let-in = 请进
people-refuse = 拒绝
people-name-waits =
    { $who ->
        [host] 有个名字正等房主在手机上确认。
       *[player] 有个名字正等{ $name }在手机上确认。
    }

people-hand-seat = 转交这个座位
people-hand-hint = 让{ $seat }换台设备加入，名字随意。那个名字会显示在这里。
people-hand-to = 交给{ $name }
people-hand-title = 把{ $seat }的座位交给{ $name }？
people-hand-body = 那台设备将以{ $seat }的身份继续玩，两边积分合并，原来的设备不能再回来。
people-hand-secrets = 两个座位都拿到了秘密，所以本局会重新发牌。
people-hand = 转交
people-hand-and-deal = 转交并重新发牌
people-are-you = 你是{ $seat }吗？
people-that-dropped = 那部手机掉线了。
people-are-you-one = 你是其中一位玩家吗？
people-those-dropped = 他们的手机掉线了。
people-i-am = 对，我是{ $seat }
people-i-am-new = 不，我是新来的
people-not-me = 那不是我
people-waiting-seat =
    { $who ->
        [host] 等房主把{ $seat }的座位交给你…
       *[player] 等{ $name }把{ $seat }的座位交给你…
    }
people-claims = { $name }说自己是{ $seat }。
people-claim-secrets = 两个座位都拿到了秘密，所以本局必须重新发牌。
people-give-seat = 转交座位
people-give-and-deal = 转交座位并重新发牌
