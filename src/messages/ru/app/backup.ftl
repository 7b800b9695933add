backup-title = Резервная копия
backup-intro = Настройки, наборы, списки, программы и рекорды в одном файле: так их можно перенести на другое устройство или в установленное приложение. Данные из копии добавятся к нынешним. Серверы TURN и их пароли в файл не попадают.
backup-save = Сохранить копию
backup-share = Отправить копию
backup-restore = Восстановить из копии
backup-working = Разбираем данные…

backup-not-shared = Копия не отправлена.
backup-made = Твоя копия: { $file }.
backup-left-out =
    Не удалось прочитать и добавить в неё { $count } { $count ->
        [one] запись
        [few] записи
       *[many] записей
    }.
backup-not-made = Копия не создана.

backup-settings-title = Взять настройки из копии?
backup-settings-body = Имя, тема, звуки или настройки игр в ней не такие, как здесь. Наборы и рекорды восстановятся в любом случае.
backup-use-settings = Взять из копии
backup-keep-mine = Оставить мои
backup-servers-title = Взять серверы из копии?
backup-servers-body =
    { $count ->
        [0] Тогда твои комнаты будут работать без серверов.
       *[other] Тогда твои комнаты будут работать через { $servers }.
    } Соглашайся, только если доверяешь владельцам серверов.
backup-use-servers = Взять серверы

backup-added = Копия восстановлена. Добавлено записей: { $added }.
backup-updated = Копия восстановлена. Обновлено записей: { $updated }.
backup-added-updated = Копия восстановлена. Добавлено записей: { $added }, обновлено: { $updated }.
backup-none-added = Ничего не добавлено.
backup-nothing-new = Ничего нового: всё это здесь уже есть.
backup-empty = Эта копия пуста.
backup-kept-own = Настройки остались прежними.
backup-not-lasting = Всё это пропадёт, когда Parlour закроется.
backup-not-restored = Ничего не изменилось.

backup-not-loaded = Часть Parlour не загрузилась. Подключись к интернету, обнови страницу и повтори.
backup-fault-unread = Не удалось прочитать данные. Перезапусти Parlour и повтори.
backup-fault-too-much = Данных больше { $megabytes } МБ, а это предел для копии. Экспортируй самые большие наборы, удали их и повтори.
backup-fault-too-large = Файл больше { $megabytes } МБ, а это предел для копии.
backup-fault-no-space = На устройстве не хватает памяти для копии. Освободи память и повтори.
backup-fault-not-stored = Не удалось записать копию. Перезапусти Parlour и повтори.
backup-fault-unopened = Файл не открылся. Сохрани его на это устройство и повтори.
backup-fault-empty = Файл пуст. Выбери другой.
backup-fault-foreign = Это не резервная копия Parlour. Поищи файл с именем «parlour-backup».
backup-fault-pack = Это набор локаций, а не копия. Импортируй его на экране наборов.
backup-fault-encoding = Это не копия Parlour, или файл повреждён: текст не читается как { $encoding }. Если файл правили, сохрани его в кодировке UTF-8.
backup-fault-newer = Копия сделана в более новом Parlour. Обнови приложение, а потом восстанови её.
backup-fault-broken = Копия повреждена: она обрезана или правка испортила JSON.
backup-fault-broken-at = Копия повреждена: она обрезана или правка испортила JSON в строке { $line }.
backup-fault-bad-file = Копия повреждена: поле «{ $field }» пропущено или неверно.
backup-fault-bad-entry = Копия повреждена: в записи { $entry } поле «{ $field }» пропущено или неверно.
backup-fault-bad-value = Копия повреждена: в записи { $entry } ({ $label }) поле «{ $field }» пропущено или неверно.
backup-fault-twice = Копия повреждена: запись { $entry } ({ $label }) встречается дважды.
backup-fault-unknown = Запись { $entry } в копии — это «{ $kind }», а такого этот Parlour не знает. Если файл не правили, обнови приложение и восстанови копию.
backup-label-settings = настройки
