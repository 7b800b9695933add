help-title = 玩法
help-host = 开玩{ $game }
help-host-hint = 和朋友一起
help-demo-hint = 和机器人一起
help-no-game = Parlour 没有这个游戏，返回看看有哪些吧。
