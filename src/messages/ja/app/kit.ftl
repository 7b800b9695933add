kit-ready = 準備OK
kit-go-on = 待たずに進む
kit-more = くわしく
kit-rules = { $game }の遊び方

kit-show-totals = 合計を見る
kit-play-again = もう一度遊ぶ
kit-end-match = 試合を終える
kit-to-lobby = ロビーに戻る
kit-waiting-next =
    { $who ->
        [host] ホストが次を決めるのを待っています
       *[player] { $name }が次を決めるのを待っています
    }

kit-scoreboard = 得点表
kit-scores = 得点
kit-continued = { $label }の続き
kit-player = プレイヤー
kit-points = 得点
kit-total = 合計
kit-left = 退出
