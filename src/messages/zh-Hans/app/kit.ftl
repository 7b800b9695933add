kit-ready = 我准备好了
kit-go-on = 不等了，继续
kit-more = 更多
kit-rules = { $game }怎么玩

kit-show-totals = 查看总分
kit-play-again = 再玩一次
kit-end-match = 结束本场
kit-to-lobby = 返回大厅
kit-waiting-next =
    { $who ->
        [host] 等房主决定接下来玩什么
       *[player] 等{ $name }决定接下来玩什么
    }

kit-scoreboard = 记分板
kit-scores = 分数
kit-continued = { $label }（续）
kit-player = 玩家
kit-points = 得分
kit-total = 总分
kit-left = 已离开
