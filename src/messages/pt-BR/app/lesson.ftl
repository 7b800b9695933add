lesson-progress = { $game } em três cartas · { $card } de { $cards }
lesson-speaker = { $who }:
lesson-quote = “{ $says }”
lesson-spoken = { $title }. { $text }
lesson-skip = Pular
lesson-play = Jogar
lesson-waiting =
    { $who ->
        [host] Esperando o anfitrião virar a carta
       *[player] Esperando { $name } virar a carta
    }
