lesson-progress = { $game } in drei Karten · { $card } von { $cards }
lesson-speaker = { $who }:
lesson-quote = „{ $says }“
lesson-spoken = { $title }. { $text }
lesson-skip = Auslassen
lesson-play = Spielen
lesson-waiting =
    { $who ->
        [host] Der Gastgeber blättert gleich weiter
       *[player] { $name } blättert gleich weiter
    }
