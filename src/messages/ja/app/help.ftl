help-title = 遊び方
help-host = { $game }を開催
help-host-hint = 友だちと
help-demo-hint = ボットと
help-no-game = そのゲームはParlourにありません。戻って一覧を見てください。
