kit-ready = Можно начинать
kit-go-on = Продолжить без них
kit-more = Ещё
kit-rules = { $game }: как играть

kit-show-totals = Общий счёт
kit-play-again = Сыграть ещё
kit-end-match = Закончить партию
kit-to-lobby = В лобби
kit-waiting-next =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } решит, что дальше

kit-scoreboard = Таблица очков
kit-scores = Счёт
kit-continued = { $label }, продолжение
kit-player = Игрок
kit-points = Очки
kit-total = Всего
kit-left = Вне игры
