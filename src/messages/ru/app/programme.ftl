programme-title = Программа
programme-intro = Выстрой партии по порядку и переходи к следующей одним нажатием.
programme-none = Игры выбираются по одной.
programme-own = Или составь свою
programme-add = Добавить: { $game }
programme-not-loaded = Игра не загрузилась. Проверь связь и повтори.
programme-rest =
    Впереди { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
programme-rest-timed =
    Впереди { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }, около { $minutes } мин
programme-drop = Отменить программу
programme-drop-title = Отменить программу?
programme-drop-body = Очки останутся, а игры снова будут выбираться по одной.
programme-drop-action = Да, отменить

programme-unknown-game = Игра из новой версии
programme-status-playing = Идёт
programme-status-played = Сыграна
programme-status-skipped = Пропущена
programme-done = сыграно: { $count }
programme-earlier = Сыграть партию { $number } ({ $game }) раньше
programme-later = Сыграть партию { $number } ({ $game }) позже
programme-set-up = Настроить партию { $number } ({ $game })
programme-skip = Пропустить партию { $number } ({ $game })
programme-put-back = Вернуть партию { $number } ({ $game })
programme-rounds-hint = Вместе они считаются одной партией.

programme-ready-made = Готовые
programme-name-quick = На скорую руку
programme-name-good = Хороший вечер
programme-name-long = До глубокой ночи
programme-minutes =
    Около { $count } { $count ->
        [one] минуты
        [few] минут
       *[many] минут
    }
programme-fit = Для тех, кто уже здесь: { $games }.
programme-fit-nobody = Программы подстраиваются под игроков, так что пусть сначала все войдут.
programme-too-many =
    В игре «{ $game }» не больше { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
programme-needs-sensors =
    Для игры «{ $game }» { $count ->
        [one] нужен { $count } телефон
        [few] нужно { $count } телефона
       *[many] нужно { $count } телефонов
    } с датчиком движения.
programme-needs-players =
    Для игры «{ $game }» { $count ->
        [one] нужен { $count } игрок
        [few] нужно { $count } игрока
       *[many] нужно { $count } игроков
    }.
programme-needs-devices =
    Для игры «{ $game }» { $count ->
        [one] нужен { $count } игрок
        [few] нужно { $count } игрока
       *[many] нужно { $count } игроков
    } со своим устройством.

programme-save = Сохранить на потом
programme-empty = В ней нет партий
programme-save-title = Сохранить программу
programme-save-name = Название программы
programme-save-hint = Она хранится на этом устройстве и в его резервных копиях.
programme-unnamed = Сначала дай название
programme-replace-title = Заменить программу «{ $name }»?
programme-replace = Заменить
programme-saved = Программа «{ $name }» сохранена.
programme-saved-here = На этом устройстве
programme-contents =
    { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }: { $games }
programme-delete = Удалить «{ $name }»
programme-deleted = Программа «{ $name }» удалена.
programme-damaged =
    Не удалось прочитать { $count } { $count ->
        [one] сохранённую программу
        [few] сохранённые программы
       *[many] сохранённых программ
    }.
programme-row = программа

programme-so-far = Счёт вечера
programme-result = Результат
programme-no-points = Очков пока ни у кого нет.
programme-up-next = Далее
programme-finale = Финал
programme-over = Это была последняя партия.
programme-last = Последняя партия
programme-then = Потом «{ $game }»
programme-then-more = Потом «{ $game }» и ещё { $count }
programme-skip-next = Пропустить
