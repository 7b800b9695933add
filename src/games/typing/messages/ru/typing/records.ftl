typing-records-damaged =
    На этом устройстве не удалось прочитать { $count } { $count ->
        [one] рекорд
        [few] рекорда
       *[many] рекордов
    }. Остальные здесь.
typing-records-none = Рекордов пока нет
typing-records-invite = Закончи заезд в «Клавишах», соло или в гонке, и он появится здесь.
typing-untried = Попробуй ещё: { $modes }.
typing-no-record = Рекорда пока нет
typing-imported = Импортировано. Из твоих заездов здесь сложится график.
typing-last-run = Последний заезд: { $score }, точность { $accuracy }
typing-last-run-speed = Последний заезд: { $score }, { $speed } сл/мин, точность { $accuracy }
typing-runs =
    { $count } { $count ->
        [one] заезд
        [few] заезда
       *[many] заездов
    }
typing-chart-runs =
    { $count } { $count ->
        [one] заезд
        [few] заезда
       *[many] заездов
    }, последние: { $latest }
typing-chart-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }, последние: { $latest }
typing-chart-seconds = Секунды
typing-chart-accuracy = Точность, %
typing-by-day = По дням
typing-day =
    { $date }: { $count } { $count ->
        [one] заезд
        [few] заезда
       *[many] заездов
    }, { $speed } сл/мин, точность { $accuracy }.

typing-missed = Трудные буквы
typing-missed-none = Промахов пока не было.
typing-missed-most = Больше всего промахов: { $letters }.
typing-missed-letter =
    { $letter } ({ $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    })

typing-terminal = Рекорд из консольных «Клавиш»
typing-terminal-text = В файле { $file } — твой лучший «Спринт» на 25 слов. Он заменит здешний рекорд, только если окажется быстрее.
typing-terminal-import = Импортировать рекорд
typing-terminal-none = В файле { $file } ещё нет рекорда, ничего не изменилось.
typing-terminal-unsaved = Не удалось сохранить рекорд из файла { $file }.
typing-terminal-slower = { $time } — не лучше твоего рекорда ({ $record }), он остаётся.
typing-terminal-kept = Теперь твой рекорд в «Спринте» на 25 слов — { $time }.
typing-terminal-refused = { $problem } Твои рекорды не изменились.
typing-bad-record-unreadable = Не удалось прочитать файл { $file }.
typing-bad-record-large = Файл { $file } слишком велик для файла с рекордом.
typing-bad-record-encoding = Файл { $file } не читается как текст в { $encoding }. Сохрани его в кодировке UTF-8.
typing-bad-record-empty = Файл { $file } пуст.
typing-bad-record-json = Файл { $file } не читается как JSON. Файл с рекордом выглядит так: { $example }.
typing-bad-record-missing = В файле { $file } нет "best_time". Файл с рекордом выглядит так: { $example }.
typing-bad-record-type = В файле { $file } значение "best_time" — не число: { $value }.
typing-bad-record-negative = В файле { $file } значение "best_time" меньше нуля: { $value }.
typing-bad-record-range = В файле { $file } значение "best_time" не может быть временем заезда в секундах: { $value }.
