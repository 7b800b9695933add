lesson-progress = { $game } в трёх карточках · { $card } из { $cards }
lesson-speaker = { $who }:
lesson-quote = «{ $says }»
lesson-spoken = { $title }. { $text }
lesson-skip = Пропустить
lesson-play = Играть
lesson-waiting =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } перевернёт карточку
