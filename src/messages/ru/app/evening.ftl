evening-table = Таблица вечера
evening-change = Изменить
evening-all-points = Все очки
evening-lead =
    { $count ->
        [1] Лидирует
       *[other] Лидируют
    } { $names }: { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
evening-climb = выше на { $count }
evening-points =
    { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
evening-matches =
    { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (не в счёт)
        [double] { $number }. { $game } (вдвойне)
       *[once] { $number }. { $game }
    }
evening-unknown-game = Партия
evening-full-stop = { $line }.

evening-scoring = В партии ты получаешь по очку за каждого, кого обойдёшь.
evening-by-hand = { $points } вручную
evening-take-point = { $name }: снять очко
evening-give-point = { $name }: добавить очко
evening-weights = Как считать партии
evening-weight-none = Не в счёт
evening-weight-once = Обычно
evening-weight-double = Вдвойне
evening-reset = Обнулить счёт
evening-no-points = Очков ни у кого нет
evening-changes-seen = Любую правку вручную видят все.
evening-was-reset = Счёт обнулён.
evening-point-given = { $name } получает очко.
evening-point-taken = { $name } теряет очко.
evening-weighed =
    Партия { $number } ({ $game }) { $weight ->
        [none] не идёт в счёт
        [double] считается вдвойне
       *[once] считается как обычно
    }.
evening-weighed-unknown =
    Партия { $weight ->
        [none] не идёт в счёт
        [double] считается вдвойне
       *[once] считается как обычно
    }.
evening-undone = Отменено: { $change }

evening-winner = Побеждает { $name }
evening-two-winners = { $names } делят победу
evening-winners =
    Победу { $count ->
        [one] делит { $count } игрок
        [few] делят { $count } игрока
       *[many] делят { $count } игроков
    }

finale-result = Итоги вечера
finale-podium = Пьедестал
finale-rest = Остальные места
finale-awards = Награды
finale-own =
    У тебя { $place } место и { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
finale-own-joint =
    Ты делишь { $place } место, у тебя { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
finale-empty = Засчитанных партий пока нет
finale-empty-hint = Доиграйте хотя бы одну, и у вечера появится победитель.
finale-comeback = Лучший рывок
finale-climb = Было { $from } место, стало { $to }
finale-save-picture = Скачать картинку
finale-save-csv = Скачать CSV
finale-no-picture = Браузер не смог нарисовать картинку. Сделай снимок экрана.
finale-play-on = Играть дальше
finale-new = Новый вечер
finale-new-title = Начать новый вечер?
finale-new-body = Все остаются на местах и начинают с нуля. Этот вечер сохранится в «Рекордах».

records-evenings = Вечера
records-none = Здесь будут партии и итоги всех вечеров с этого устройства.
records-damaged =
    На этом устройстве не удалось прочитать { $count } { $count ->
        [one] вечер
        [few] вечера
       *[many] вечеров
    }.
records-players =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
records-own = у тебя { $place } место
records-save-csv = Скачать CSV
records-deleted = Вечер удалён: { $date }
evening-row = вечер
