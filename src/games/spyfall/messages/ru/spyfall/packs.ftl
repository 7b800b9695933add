spyfall-pack-intro = Играй в «Шпиона» со своими локациями. Набор нужен только ведущему.
spyfall-pack-none-yet = Пока пусто. Создай набор, скопируй встроенный или импортируй таблицу, заметку или файл из другого приложения для «Шпиона».
spyfall-pack-mine = Мой набор
spyfall-pack-size =
    { $count } { $count ->
        [one] локация
        [few] локации
       *[many] локаций
    }
spyfall-pack-built-in =
    Встроенный набор, { $count } { $count ->
        [one] локация
        [few] локации
       *[many] локаций
    }. Чтобы изменить его, сделай копию.
spyfall-pack-yours = Твои наборы
spyfall-pack-reading = Читаем твои наборы
spyfall-pack-new = Новый набор
spyfall-pack-edit = Изменить набор
spyfall-pack-name = Название набора
spyfall-pack-see-all = Все наборы
spyfall-pack-missing = Этого набора нет на устройстве. Чтобы перенести его сюда, экспортируй его и импортируй файл.
spyfall-pack-damaged = Набор повреждён и не читается.
spyfall-pack-some-damaged =
    Не удалось прочитать { $count } { $count ->
        [one] набор
        [few] набора
       *[many] наборов
    }: данные повреждены или сохранены в более новом Parlour.
spyfall-pack-delete-damaged = Удалить повреждённые
spyfall-pack-unsaved = Последние правки не сохранились и пропадут, когда Parlour закроется. Чтобы их не потерять, экспортируй набор.
spyfall-pack-row = набор локаций

spyfall-pack-drop = Или перетащи сюда файл: книгу Excel, CSV, JSON или простой список.
spyfall-pack-example = Маяк: Смотритель, Турист
spyfall-pack-found = Найдено локаций: { $count }
spyfall-pack-empty = Набор пуст
spyfall-pack-csv = Для Excel, Numbers или Google Таблиц. Импортируется обратно без потерь.
spyfall-pack-import = Импорт набора
spyfall-pack-save = Сохранить набор
spyfall-pack-unnamed = Набор из импорта
spyfall-pack-in-link = Весь набор — в самой ссылке, и ни один сервер его не видит.
spyfall-pack-not-in-link = Набор слишком длинный для ссылки и отправится файлом.
spyfall-pack-kept = Набор «{ $name }» сохранён у тебя.
spyfall-pack-gift =
    Набор локаций · { $count } { $count ->
        [one] локация
        [few] локации
       *[many] локаций
    }
spyfall-pack-offered =
    { $who ->
        [host] Ведущий
       *[player] { $from }
    } предлагает набор «{ $name }», в нём { $count } { $count ->
        [one] локация
        [few] локации
       *[many] локаций
    }.

spyfall-edit-ideas = Вспомни места, которые знает вся компания: офис, школа, дача, прошлый отпуск. Добавляй по одному или введи весь список текстом. Всё сохраняется само.
spyfall-edit-find = Найти локацию
spyfall-edit-no-match = Локаций с таким названием нет.
spyfall-edit-row = Изменить
spyfall-edit-add = Добавить локацию
spyfall-edit-most = В наборе не больше { $count }
spyfall-edit-removed = Удалено. Передумаешь — нажми «Отменить».
spyfall-edit-as-text = Править как текст
spyfall-edit-text = По одной локации в строке
spyfall-edit-text-hint = Например: «🌊 Маяк: Смотритель, Турист». Название или роль с двоеточием или запятой возьми в прямые кавычки (").

spyfall-edit-new = Новая локация
spyfall-edit-location = Изменить локацию
spyfall-edit-name = Название локации
spyfall-edit-icon = Эмодзи
spyfall-edit-roles = Роли
spyfall-edit-roles-hint = По одной в строке, не больше { $most }. Обычно хватает семи.
spyfall-edit-another = Добавить ещё
spyfall-edit-finish = Сначала закончи эту
spyfall-edit-full = Набор заполнен
spyfall-edit-bad-icon = Значок — это один эмодзи.
spyfall-edit-twin = В наборе уже есть «{ $name }».
spyfall-edit-crowded =
    У локации не больше { $count } { $count ->
        [one] роли
        [few] ролей
       *[many] ролей
    }.

spyfall-read-empty = Здесь нет локаций.
spyfall-read-huge =
    Это слишком много. В наборе может быть не больше { $count } { $count ->
        [one] локации
        [few] локаций
       *[many] локаций
    }.
spyfall-read-too-many =
    В наборе может быть не больше { $count } { $count ->
        [one] локации
        [few] локаций
       *[many] локаций
    }. Раздели его на два.
spyfall-read-crowded =
    У локации «{ $name }» больше { $count } { $count ->
        [one] роли
        [few] ролей
       *[many] ролей
    }.
spyfall-read-again = Локация «{ $name }» повторяется, повторы объединены.
spyfall-read-role-again = Повтор роли убран.
spyfall-read-no-name = Роли есть, а названия локации нет.
spyfall-read-blank = Пропущено: здесь нет названия локации.
spyfall-read-garbled = Похоже, часть букв испортилась при прошлом сохранении.
spyfall-read-icon-cut = Значок — это один эмодзи, поэтому лишнее убрано.
spyfall-read-icon-left = Значок — это один эмодзи, поэтому этот значок пропущен.
spyfall-read-spy = Роль «Шпион» запутает игроков, поэтому она пропущена.
spyfall-read-mixed = Роли разделены по-разному. Проверь их.
spyfall-read-title = «{ $text }» прочитано как название набора.
spyfall-read-left = Пропущено: «{ $text }».
spyfall-read-no-roles = «{ $name }» прочитано как локация без ролей.

spyfall-read-odd-roles = Здесь есть роли, а в большинстве строк нет. Проверь.
spyfall-read-every-line = Каждая строка прочитана как локация. Чтобы добавить роли, пиши так: «Банк: Кассир, Охранник».
spyfall-read-same-line = Пиши роли в одной строке с локацией: «Банк: Кассир, Охранник».
spyfall-read-above = Прочитано как роли локации выше.
spyfall-read-under = Строки ниже прочитаны как роли этой локации.
spyfall-read-heading = Заголовок «{ $text }» пропущен.
spyfall-read-colons = Название прочитано до первого двоеточия.
spyfall-read-dash = Двоеточия нет, поэтому текст после тире или табуляции прочитан как роли.
spyfall-read-brackets = Двоеточия нет, поэтому текст в скобках прочитан как роли.
spyfall-read-one-name = Двоеточия нет, поэтому вся строка прочитана как название.

spyfall-read-open-quote = Кавычка в начале ячейки не закрыта. Закрой или убери её.
spyfall-read-one-line = Это одна строка без двоеточия, и она прочитана как список локаций.
spyfall-read-header = Прочитано как шапка таблицы.
spyfall-read-header-again = Повтор шапки пропущен.
spyfall-read-sideways = Заголовки стоят в первом столбце, поэтому каждый столбец прочитан как локация.
spyfall-read-comment = Комментарий «{ $text }» пропущен.
spyfall-read-orphans = Роли есть, а локации нет. Впиши её или удали строку.
spyfall-read-orphans-unheaded = Роли есть, а локации нет. Впиши её или добавь шапку со словом «Локация» над нужным столбцом.
spyfall-read-unsplit = Каждая строка прочитана как одна роль, даже если в ней есть запятая.
spyfall-read-split = Ячейки с несколькими ролями разделены.
spyfall-read-wide = Столбцов здесь больше { $digits }.
spyfall-read-column-left = Столбец { $letter } («{ $text }») пропущен.
spyfall-read-no-column = Нет столбца с локациями. Назови нужный столбец «Локация».
spyfall-read-column-guessed = Столбца «Локация» нет, поэтому локации взяты из столбца { $letter } («{ $text }»).
spyfall-read-roles-guessed = Прочитано как роли, хотя в заголовке этого не сказано.

spyfall-read-not-pack = В этом JSON нет локаций, это не набор. Возможно, это переводы приложения.
spyfall-read-keys = В JSON нет «locations», поэтому каждый ключ прочитан как локация.
spyfall-read-name-long =
    Название набора длиннее { $count } { $count ->
        [one] символа
        [few] символов
       *[many] символов
    }.
spyfall-read-not-list = Локации в этом JSON записаны не списком.
spyfall-read-bad-name = Её название — не текст.
spyfall-read-bad-role = Одна из её ролей — не текст.
spyfall-read-all-spies = Локация «{ $name }» пропущена: в ней все шпионы.
spyfall-read-other-list = Её список «{ $name }» пропущен: он называется не «roles».
