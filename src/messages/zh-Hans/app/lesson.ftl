lesson-progress = 三步学会{ $game } · { $card }/{ $cards }
lesson-speaker = { $who }：
lesson-quote = “{ $says }”
lesson-spoken = { $title }。{ $text }
lesson-skip = 跳过
lesson-play = 开玩
lesson-waiting =
    { $who ->
        [host] 等房主翻页
       *[player] 等{ $name }翻页
    }
