spyfall-round = Раунд { $number }
spyfall-circle = Круг { $number }
spyfall-spies =
    { $count ->
        [1] Один шпион
        [2] Два шпиона
       *[other] Три шпиона
    }
spyfall-round-and-spies =
    Раунд { $number } · { $count ->
        [1] один шпион
        [2] два шпиона
       *[other] три шпиона
    }
spyfall-time-left = До конца раунда { $time }
spyfall-time-to-guess = На догадку осталось { $time }
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = Показать карту
spyfall-hide-card = Скрыть карту
spyfall-your-role = Твоя роль: { $role }
spyfall-role-none = быть собой
spyfall-role-spy = тайный агент
spyfall-goal = Вычисли шпиона и не выдай локацию.
spyfall-goal-spy = Вычисли локацию и не выдай себя.
spyfall-read-card = Прочитать вслух
spyfall-say-card = Локация: { $place }. Твоя роль: { $role }.
spyfall-say-no-role = Локация: { $place }. Твоя роль: быть собой.
spyfall-say-spy = Локация: под секретом. Твоя роль: шпион.

spyfall-look = Посмотри свою карту
spyfall-look-round = Раунд { $number }: посмотри свою карту
spyfall-you-are-ready = У тебя всё готово
spyfall-ready-count = Готовы: { $count } из { $players }
spyfall-your-circle = Круг { $number }.
spyfall-sit-with = Садитесь вместе: ты, { $names }.
spyfall-rules-in-force = Особые правила: { $rules }.
spyfall-keep-secret = Никому не показывай. Время пойдёт, когда все будут готовы.

spyfall-places = Локации
spyfall-filter = Поиск
spyfall-filter-none = Нет локаций с «{ $text }» в названии.
spyfall-cross-off = Нажми на локацию или игрока, чтобы вычеркнуть. Пометки видишь только ты.
spyfall-struck = (с твоей карты, неверная)
spyfall-built-in-place = { $name } (встроенная)
spyfall-table-language = И на общем языке: { $language }

spyfall-players = Игроки
spyfall-circle-players = Игроки круга { $number }
spyfall-seat-ready = Готово
spyfall-seat-voted = Есть голос
spyfall-seat-away = Нет связи
spyfall-seat-left = Вне игры
spyfall-seat-deciding = Думает…
spyfall-away = нет связи
spyfall-watching = В этом раунде ты зритель.

spyfall-questions-begin = Начинаются вопросы
spyfall-clock-running = Время пошло
spyfall-your-turn = Твой ход
spyfall-turn = Ходит { $name }
spyfall-your-turn-ask = Твоя очередь спрашивать
spyfall-your-turn-answer = Твоя очередь отвечать
spyfall-answers = Отвечает { $name }
spyfall-ask-first = Спросить можно любого
spyfall-ask-next = Пора задать следующий вопрос
spyfall-asking = { $asker } спрашивает, { $name } отвечает
spyfall-you-asking = Ты спрашиваешь, { $name } отвечает
spyfall-asking-you = { $asker } спрашивает тебя
spyfall-answer-then-ask = { $name } ждёт ответа. Потом спрашиваешь ты
spyfall-ask-whom = Кого спросишь?
spyfall-cross-trusted = Вычеркни тех, кому веришь
spyfall-pick-whom = Сначала выбери, кого спросить.
spyfall-your-question = Твой вопрос
spyfall-your-answer = Твой ответ
spyfall-quoted = «{ $text }»
spyfall-send = Отправить
spyfall-log = Вопросы и ответы
spyfall-circle-log = Вопросы круга { $number }
spyfall-log-empty = Здесь появятся вопросы и ответы.
spyfall-log-skipped = Пропущено
spyfall-log-thinking = Думает…
spyfall-skipped = { $name } пропускает ход.
spyfall-skipped-you = Твой ход пропущен.

spyfall-controls = Кнопки ведущего
spyfall-start = Начать
spyfall-begin = Начать сейчас
spyfall-skip-turn = Пропуск
spyfall-close-vote = Подсчитать
spyfall-count-hands = Считать руки
spyfall-add-time =
    +{ $count } { $unit ->
        [seconds] с
       *[minutes] мин
    }
spyfall-time-added =
    Время добавлено: { $count } { $unit ->
        [seconds] с
       *[minutes] мин
    }.
spyfall-stop-waiting = Не ждать
spyfall-stop-title = Больше не ждать догадки?
spyfall-stop-body = Шпион, который не назвал локацию, проигрывает.
spyfall-stop = Не ждать
spyfall-end-this-round = Прервать раунд
spyfall-end-title = Прервать раунд?
spyfall-end-body = Карты откроются, очков никто не получит.
spyfall-end = Прервать

spyfall-pass-to = { $name }, возьми устройство
spyfall-look-away = Остальные, отвернитесь.
spyfall-i-am = Я — { $name }
spyfall-pass-later = Пока пропустить
spyfall-hand-back = Отдать обратно
spyfall-my-card = Моя карта
spyfall-i-am-spy = Я шпион
spyfall-on-this-device = На этом устройстве
spyfall-who-card = Кому показать карту?
spyfall-who-vote = Кто объявляет голосование?
spyfall-spy-take = Если шпион играет на этом устройстве, пусть возьмёт его.
spyfall-ask-as = { $name }: спросить
spyfall-answer-as = { $name }: ответить
