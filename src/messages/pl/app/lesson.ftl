lesson-progress = { $game } w trzech krokach · { $card } z { $cards }
lesson-speaker = { $who }:
lesson-quote = „{ $says }”
lesson-spoken = { $title }. { $text }
lesson-skip = Pomiń
lesson-play = Gramy
lesson-waiting =
    { $who ->
        [host] Czekamy, aż gospodarz przejdzie dalej
       *[player] Czekamy, aż { $name } przejdzie dalej
    }
