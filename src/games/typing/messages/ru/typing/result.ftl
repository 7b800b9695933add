typing-end-finished = Финиш
typing-end-time-up = Время вышло
typing-end-aborted = Игра окончена
typing-end-cut = Гонка окончена
typing-end-quit = Ты больше не в гонке
typing-late = Связь с ведущим подвисла, и часть нажатий засчитана с задержкой до { $seconds } с.
typing-result-said = { $score }. { $verdict }

typing-first-record = Твой первый рекорд!
typing-still-no-record = Рекорда пока нет.
typing-record-ahead = Новый рекорд! На { $gap } лучше прежнего ({ $score }).
typing-record-ahead-words =
    Новый рекорд! На { $gap } { $gap ->
        [one] слово
        [few] слова
       *[many] слов
    } лучше прежнего ({ $score } { $score ->
        [one] слово
        [few] слова
       *[many] слов
    }).
typing-record-level = Вровень с твоим рекордом ({ $score }).
typing-record-level-words =
    Вровень с твоим рекордом ({ $score } { $score ->
        [one] слово
        [few] слова
       *[many] слов
    }).
typing-record-behind = На { $gap } хуже твоего рекорда ({ $score }).
typing-record-behind-words =
    На { $gap } { $gap ->
        [one] слово
        [few] слова
       *[many] слов
    } хуже твоего рекорда ({ $score } { $score ->
        [one] слово
        [few] слова
       *[many] слов
    }).
typing-rival-ahead = На { $gap } лучше, чем у соперника ({ $score })!
typing-rival-ahead-words =
    На { $gap } { $gap ->
        [one] слово
        [few] слова
       *[many] слов
    } больше, чем у соперника ({ $score } { $score ->
        [one] слово
        [few] слова
       *[many] слов
    })!
typing-rival-level = Вровень с соперником ({ $score }).
typing-rival-level-words =
    Вровень с соперником ({ $score } { $score ->
        [one] слово
        [few] слова
       *[many] слов
    }).
typing-rival-behind = На { $gap } хуже, чем у соперника ({ $score }).
typing-rival-behind-words =
    На { $gap } { $gap ->
        [one] слово
        [few] слова
       *[many] слов
    } меньше, чем у соперника ({ $score } { $score ->
        [one] слово
        [few] слова
       *[many] слов
    }).
typing-unkept-empty = Ничего не напечатано, заезд не сохранён.
typing-unkept-unfinished = Незаконченный заезд в рекорды не идёт.
typing-unkept-easier = Заезд «Полегче» в рекорды не идёт.
typing-unkept-practice = Тренировка в рекорды не идёт.
typing-unkept-shared = Заезд по ссылке в рекорды не идёт.
typing-unkept-unsaved = Заезд не удалось сохранить, и в рекорды он не идёт.

typing-share = Поделиться заездом
typing-dare = У меня { $score }. Сможешь лучше?
typing-dare-words =
    У меня { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }. Сможешь больше?
typing-dare-right = У меня верно { $count } из { $total }. Сможешь лучше?

typing-figure-wpm = Слов в минуту
typing-figure-accuracy = Точность
typing-figure-removed = Убрано слов
typing-figure-wps = Слов в секунду
typing-figure-lps = Букв в секунду
typing-figure-total = Всего нажатий
typing-figure-valid = Верных букв
typing-figure-correct = Верных нажатий

typing-chart = { $unit }: { $summary }
typing-chart-speed =
    максимум { $top }, { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
typing-chart-start = Старт
typing-mark-error = ошибка
typing-mark-record = рекорд

typing-weak-mistyped = С опечатками
typing-weak-slowest = Самые медленные
typing-to-learn = Надо выучить
typing-misspelt = { $word }, а не { $typed }
typing-skipped = { $word } — пропущено
typing-practise = Отработать их
