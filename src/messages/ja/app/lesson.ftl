lesson-progress = 3枚でわかる{ $game } · { $card }/{ $cards }
lesson-speaker = { $who }：
lesson-quote = 「{ $says }」
lesson-spoken = { $title }。{ $text }
lesson-skip = スキップ
lesson-play = 遊ぶ
lesson-waiting =
    { $who ->
        [host] ホストがめくるのを待っています
       *[player] { $name }がめくるのを待っています
    }
