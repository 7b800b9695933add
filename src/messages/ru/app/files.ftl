file-note-at = { $places }: { $note }
file-place-first =
    { $kind ->
        [row] Строка
        [column] Столбец
        [location] Локация
        [entry] Запись
       *[line] Строка
    } { $at }
file-place-next =
    { $kind ->
        [row] строка
        [column] столбец
        [location] локация
        [entry] запись
       *[line] строка
    } { $at }
file-places-more = ещё { $digits }
file-more-warnings = Не показано предупреждений: { $digits }.

file-is-xls = Это старая книга .xls или файл Office с паролем. Сохрани файл как .xlsx или CSV и импортируй снова.
file-is-zip = Это таблица Numbers или .ods либо другой архив. Сохрани файл как .xlsx или CSV.
file-is-pdf = Это PDF. Скопируй из него текст и вставь сюда.
file-is-rtf = Это файл RTF. Скопируй из него текст и вставь сюда.
file-is-picture = Это картинка, а не текстовый файл.
file-is-markup = Это веб-страница или XML, их Parlour не читает. Нужен CSV или простой список.
file-is-yaml = Это YAML, его Parlour не читает. Нужен CSV или простой список.
file-is-translations = Это переводы или настройки приложения, их Parlour не читает. Нужен CSV или простой список.
file-is-program = Это код программы, его Parlour не читает. Нужен CSV или простой список.
file-is-backup = Это резервная копия. Восстанови её в разделе «Настройки».
file-is-pack = Это набор локаций. Импортируй его в разделе «Наборы локаций».
file-is-word-list = Это список слов. Импортируй его в разделе «Списки слов».
file-newer = Это сделано в более новом Parlour. Обнови приложение и импортируй снова.

file-unopened = Файл не открылся. Если это папка, выбери файл в ней.
file-too-large = Слишком большой размер: предел — 4 МБ.
file-unpacks-large = После распаковки выходит больше предела в 4 МБ.
file-link-damaged = Ссылка обрезана или повреждена. Попроси прислать её снова или прислать файл.
file-no-reader = Часть Parlour не загрузилась. Подключись к интернету, обнови страницу и повтори.
file-one-at-a-time = Перетаскивай файлы по одному.

file-json-mistake = JSON обрезан или в нём ошибка: например, нет запятой, скобки или прямой кавычки.
file-json-deep = В этом JSON слишком глубокая вложенность.
file-json-repeats = В JSON повторяется ключ. Прочитано только последнее значение.

file-workbook-damaged = Книга повреждена или обрезана. Сохрани её заново.
file-far-cells = В книге есть ячейки очень далеко от остальных. Удали их и сохрани заново.
file-cover-sheet = Первый лист почти пуст. Поставь первым лист «{ $name }».
file-sheet-left = Лист «{ $name }» пропущен.
file-date-cell = В ячейке дата. Проверь её.

file-name-missing = Нужно название.
file-name-long =
    Название длиннее { $count } { $count ->
        [one] символа
        [few] символов
       *[many] символов
    }.
file-text-long =
    «{ $text }» длиннее { $count } { $count ->
        [one] символа
        [few] символов
       *[many] символов
    }.

file-is-utf32 = Файл в кодировке UTF-32. Сохрани его как «CSV UTF-8» или как текст в UTF-8.
file-damaged = Файл повреждён или обрезан: он не читается как текст в { $encoding }. Сохрани его как «CSV UTF-8» или как текст в UTF-8.
file-not-text = Это не текстовый файл, или его кодировка — не { $encoding }.
file-other-encoding = Кодировка этого файла — не { $encoding }.
file-choose-encoding = Выбери ту, с которой буквы ниже выглядят правильно.
file-wrong-encoding = В этой кодировке файл не читается. Попробуй другую.
file-encoding-label = Кодировка
file-encoding =
    { $encoding ->
        [windows-1256] Арабская (Windows-1256)
        [windows-1257] Балтийская (Windows-1257)
        [iso-8859-2] Центральноевропейская (ISO 8859-2)
        [windows-1250] Центральноевропейская (Windows-1250)
        [gb18030] Китайская упрощённая (GB 18030)
        [big5] Китайская традиционная (Big5)
        [ibm866] Кириллица (DOS 866)
        [koi8-r] Кириллица (KOI8-R)
        [x-mac-cyrillic] Кириллица (Mac)
        [windows-1251] Кириллица (Windows-1251)
        [windows-1253] Греческая (Windows-1253)
        [windows-1255] Иврит (Windows-1255)
        [euc-jp] Японская (EUC-JP)
        [shift_jis] Японская (Shift JIS)
        [euc-kr] Корейская (EUC-KR)
        [windows-874] Тайская (Windows-874)
        [windows-1254] Турецкая (Windows-1254)
        [utf-16be] Юникод (UTF-16 BE)
        [utf-16le] Юникод (UTF-16 LE)
        [windows-1258] Вьетнамская (Windows-1258)
        [iso-8859-15] Западная (ISO 8859-15)
        [macintosh] Западная (Mac)
       *[windows-1252] Западная (Windows-1252)
    }
