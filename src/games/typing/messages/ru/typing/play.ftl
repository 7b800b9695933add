typing-get-ready = Приготовься печатать
typing-go = Старт
typing-space-hint = Нажимай { $space } после каждого слова.
typing-hidden = Слова скрыты до конца паузы.
typing-confirming = Готово. Ждём, пока ведущий подтвердит заезд.
typing-field = Печатай здесь
typing-field-space = Слово, потом пробел
typing-field-enter = Слово, потом Enter
typing-look = Запоминай…
typing-now-type = Теперь напечатай и нажми { $enter }.
typing-delete = Стереть букву
typing-area = Слова для набора
typing-bar = Время на это слово
typing-seconds-left = Осталось секунд

typing-status-words = Слова
typing-status-word = Слово
typing-status-wpm = Сл/мин
typing-status-streak = Подряд
typing-status-level = Уровень
typing-status-rival = Цель
typing-status-best = Рекорд
typing-status-none = Пока нет

typing-paused = Пауза
typing-restart = Заново
typing-another = Другой режим
typing-home = На главную
typing-going-on = Приготовься, продолжаем.
typing-you-lead = Ты впереди
typing-ghost-leads = Ты позади

typing-start-now = Начать сейчас
typing-finish = Закончить
typing-finish-title = Закончить гонку сейчас?
typing-finish-body = Места распределятся по тому, кто сколько успел. Если никто ещё не печатал, результата не будет.
typing-finish-action = Закончить гонку
typing-race-again = Ещё гонка
typing-to-lobby = В лобби
typing-save-attempts = Скачать ответы в CSV
typing-next-race = Ты в следующей гонке.
typing-ends-in = До конца { $time }
typing-place = { $place } из { $count }
typing-place-so-far = Пока { $place } из { $count }
typing-waiting-ready =
    { $who ->
        [you] Ждём тебя на старте
       *[others] Ждём на старте: { $names }
    }
typing-waiting-finish =
    { $who ->
        [you] Ждём тебя на финише
       *[others] Ждём на финише: { $names }
    }
typing-nobody-typed = Результата нет: никто не печатал
typing-wins = Побеждает { $name }
typing-share-first = { $names } делят первое место
typing-race = Гонка
typing-lanes = Дорожки

typing-lane-ready = На старте
typing-lane-not-ready = Готовится
typing-lane-away = Нет связи
typing-lane-left = Вне игры
typing-lane-absent = Не в гонке
typing-lane-slow = Слабая связь
typing-lane-done = { $count } из { $total }
typing-right = Верно { $count } из { $total }
typing-letters =
    { $count } { $count ->
        [one] буква
        [few] буквы
       *[many] букв
    }
typing-characters =
    { $count } { $count ->
        [one] знак
        [few] знака
       *[many] знаков
    }
