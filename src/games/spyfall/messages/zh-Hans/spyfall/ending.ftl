spyfall-call-vote = 发起投票
spyfall-call-again = { $count } 秒后可再次发起
spyfall-called = { $name }发起了投票
spyfall-voted-count = { $count }/{ $players } 人已投票
spyfall-vote-detail = { $detail }。{ $count } 票即过半。
spyfall-who-guess = 谁是间谍？
spyfall-abstain = 弃权
spyfall-cast = 投票
spyfall-pick-player = 请选一名玩家
spyfall-you-voted = 你投给了{ $name }
spyfall-you-abstained = 你弃权了
spyfall-point = 数到三，一起指向间谍
spyfall-who-majority = 谁的票数过半？
spyfall-nobody = 没有人
spyfall-waiting-hands =
    { $who ->
        [host] 等房主数票
       *[player] 等{ $name }数票
    }
spyfall-votes = 票数
spyfall-no-votes = 没有人得票。
spyfall-rest-none = 其他人没有得票。
spyfall-majority = 共 { $players } 人，{ $count } 票即过半。
spyfall-no-majority = 无人过半
spyfall-back-to-questions = 继续问答
spyfall-hide-count = 收起票数
spyfall-accused = { $name }被指认

spyfall-hunch = 猜猜谁是间谍
spyfall-hunch-hint = 揭晓前别人看不到，也不计分。第一次投票结束前都可以改。

spyfall-early = 提前猜
spyfall-early-title = 结束问答，直接猜地点？
spyfall-early-body = 只对间谍有效，其他人点了不会有反应。
spyfall-early-action = 去猜地点
spyfall-guessing =
    { $spies ->
        [1] 间谍正在猜地点
       *[other] 间谍们正在猜地点
    }
spyfall-why-time-up = 时间到
spyfall-why-wrong-accusation = { $name }不是间谍
spyfall-why-early-guess = 间谍结束了问答
spyfall-why-last-chance = { $name }被抓住了，还有最后一次机会
spyfall-pick-place = 请选择地点
spyfall-pick-place-spy = 你就是间谍！请选择地点
spyfall-waiting-spies =
    { $spies ->
        [1] 正在等另一名间谍
       *[other] 正在等其他间谍
    }
spyfall-confirm = 确认：{ $place }

spyfall-spies-win = 间谍获胜
spyfall-others-win = 平民获胜
spyfall-nobody-wins = 无人获胜
spyfall-ended-caught =
    { $spies ->
        [1] 大家投票抓住了间谍。
       *[other] 大家投票抓住了一名间谍。
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] 被抓的间谍猜错了。
        [spies] 间谍们猜错了。
       *[spy] 间谍猜错了。
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] 被抓的间谍没有猜。
        [spies] 间谍们都没有猜。
       *[spy] 间谍没有猜。
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] 间谍猜中了地点。
       *[other] 有间谍猜中了地点。
    }
spyfall-ended-wrong-accusation = 大家指错了人，{ $name }不是间谍。
spyfall-ended-all-spies = 你们全都是间谍。
spyfall-ended-spy-left =
    { $spies ->
        [1] 间谍离开了房间。
       *[other] 有间谍离开了房间。
    }
spyfall-ended-too-few = 剩下的玩家不足三人。
spyfall-ended-ended-by-host = 本局已提前结束。
spyfall-not-scored = 本局不计分。
spyfall-circle-result = 第 { $number } 组：{ $headline }
spyfall-the-spy = 间谍
spyfall-the-place = 地点
spyfall-everyone = 所有人！
spyfall-nowhere = 根本没有
spyfall-decoy = 间谍的牌上写的是“{ $place }”。
spyfall-guessed = { $name }猜的是“{ $place }”
spyfall-guessed-sentence = { $name }猜的是“{ $place }”。
spyfall-voted-for = 投给{ $name }：
spyfall-abstained = 弃权：
spyfall-voters = { $names }。
spyfall-watchers = 观众：
spyfall-hunch-right = { $names }猜是{ $name }，猜对了。
spyfall-hunch-wrong = { $names }猜是{ $name }，猜错了。
spyfall-waiting-circles = 等其他组结束

spyfall-roles-scores = 角色与分数
spyfall-played-roles = 角色
spyfall-was-spy = 间谍
spyfall-was-not-spy = 平民
spyfall-sat-out = 未参加
spyfall-still-playing = 还在玩
spyfall-bonus = 投中间谍：+1
spyfall-another-round = 再来一局
spyfall-next-round = 下一局（共 { $count } 局）
spyfall-round-needs = 至少 { $count } 人才能开局
spyfall-change-game = 换个游戏

spyfall-award-spy = 最佳间谍
spyfall-award-spy-figure = 当了 { $count } 局间谍，赢了 { $won } 局
spyfall-award-accuser = 火眼金睛奖
spyfall-award-accuser-figure = { $count } 局中有 { $won } 局抓到间谍
spyfall-rounds-label = 局数
spyfall-rounds = { $count } 局

spyfall-refusal-not-in-round = 本局没有你，下一局就能参加。
spyfall-refusal-paused = 游戏暂停中，恢复后再试吧。
spyfall-refusal-not-your-turn = 还没轮到你。
spyfall-refusal-not-another-player = 请另选一名本局在场的玩家。
spyfall-refusal-line-blank = 请先输入内容。
spyfall-refusal-line-too-long = 太长了，最多 { $characters } 个字符。
spyfall-refusal-line-too-heavy = 表情或重音符号太多，发不出去。请删掉一些。
spyfall-refusal-call-too-soon = 你上次发起的投票没通过，要等一分钟才能再发起。
spyfall-refusal-already-voted = 你已经投过票了。
spyfall-refusal-not-the-spy = 不该由你来猜。
spyfall-refusal-no-such-location = 本场没有这个地点，请从列表里选。
spyfall-refusal-too-few-locations = “蒙在鼓里”需要 { $locations } 个地点。请添加一些，或关掉这条规则。
spyfall-refusal-rule-off = 本场游戏没有开启这一项。
spyfall-refusal-clock-full = 计时最多一小时。
spyfall-refusal-not-watching = 只有本局观战的人才能这样做。
spyfall-refusal-all-linked = 大家的手机都已连接，不需要二维码。
spyfall-refusal-code-too-long = 自己的地点包要整个放进二维码，这些地点装不下。请去掉一些地点、缩短最长的角色名，或改用内置地点包。
