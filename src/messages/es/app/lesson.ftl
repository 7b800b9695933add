lesson-progress = { $game } en tres tarjetas · { $card } de { $cards }
lesson-speaker = { $who }:
lesson-quote = «{ $says }»
lesson-spoken = { $title }. { $text }
lesson-skip = Saltar
lesson-play = Jugar
lesson-waiting =
    { $who ->
        [host] Esperando a que el anfitrión pase la tarjeta
       *[player] Esperando a que { $name } pase la tarjeta
    }
