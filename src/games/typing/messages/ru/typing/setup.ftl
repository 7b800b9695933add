typing-mode-countdown = На время
typing-mode-speed-run = Спринт
typing-mode-rhythm = Мастер ритма
typing-mode-classic = Классика
typing-mode-sentence = Фраза
typing-mode-memory = По памяти
typing-goal-countdown = Убери как можно больше слов, пока не вышло время.
typing-goal-speed-run = Убери все слова как можно быстрее.
typing-goal-rhythm = Успей напечатать каждое слово, пока тает полоска.
typing-goal-classic = Убирай слова в своём темпе.
typing-goal-sentence = Перепечатай фразу со всеми заглавными и запятыми.
typing-goal-memory = Слово видно 2 секунды. Потом напечатай его и нажми Enter.

typing-words =
    { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }
typing-seconds = { $seconds } с
typing-wpm = { $speed } сл/мин
typing-percent = { $percent }%
typing-pace-normal = Обычный, { $seconds } с на слово
typing-pace-relaxed = Спокойный, { $seconds } с на слово

typing-given-practice = Тренировка
typing-given-daily = Заезд дня
typing-given-challenge = Заезд по ссылке
typing-easier = Полегче

typing-choose = Выбери режим
typing-mode = Режим
typing-time = Время
typing-length = Длина
typing-pace = Темп
typing-pick-list = Список слов
typing-everyday =
    { $language ->
        [en] Обычные английские слова
       *[other] Обычные слова
    }
typing-language = Язык слов
typing-plain = Буквы без значков
typing-plain-hint = Печатай е вместо ё, n вместо ñ. У таких заездов свои рекорды.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (мало слов)
typing-pick-import = Импорт списка
typing-pick-edit = Изменить списки
typing-memory-hint = Слово видно 2 секунды. Ошибки покажут только в конце.
typing-ghost = Гонка с призраком
typing-ghost-on = С призраком
typing-ghost-hint = Он идёт в темпе твоего рекорда.
typing-your-record = Твой рекорд: { $score }
typing-no-record-here = Здесь рекорда пока нет

typing-streak-none = Слова одни на всех, каждый день новые.
typing-streak-done =
    Пройден. Серия — { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
typing-streak-due =
    Ещё не пройден. Серия — { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
typing-streak-line = Заезд дня. { $streak }
typing-shared-title = Тебе бросили вызов
typing-shared-same = { $run }, слова те же.
typing-shared-score = Цель: { $score }
typing-shared-take = Принять вызов
typing-link-newer = Это ссылка из более нового Parlour. Обнови приложение и открой её снова.
typing-link-no-run = В этой ссылке нет заезда для «Клавиш».

typing-refusal-no-dictionaries = Словарей нет, и печатать нечего. Открой Parlour снова, когда будет интернет.
typing-refusal-empty-list = В этом списке нечего печатать. Выбери другой.
typing-refusal-not-racing = Эта гонка началась без тебя. Ты в следующей.

typing-races = Число гонок
typing-race-count =
    { $count } { $count ->
        [one] гонка
        [few] гонки
       *[many] гонок
    }
typing-award = Самые быстрые пальцы
typing-award-speed = { $speed } слова в минуту

typing-row-record = рекорд в «Клавишах»
typing-row-setup = настройки «Клавиш»
