settings-you = Ты
settings-name-hint = Имя подставится, когда ты создашь комнату или войдёшь в чужую.
settings-name-too-long =
    Такое длинное имя не сохранить. Сократи его до { $count } { $count ->
        [one] символа
        [few] символов
       *[many] символов
    }.
settings-theme = Тема
settings-theme-system = Авто
settings-theme-dark = Тёмная
settings-theme-light = Светлая
settings-large = Крупно
settings-large-hint = Текст крупнее, а свою карту можно послушать.

settings-sound = Звук и вибрация
settings-effects-hint = Сигналы хода, голосования и результата.
settings-music-hint = Задаёт темп в «Толкалках».
settings-speech-hint = Объявления вслух.
settings-speech-on = Речь включена.
settings-vibration-hint = Телефон вибрирует, когда игра ждёт тебя.
settings-no-vibration = В этом браузере нет вибрации.

settings-test = Самопроверка
settings-test-hint = За две минуты проверь камеру, движение, звук и всё, что нужно играм.

settings-storage = На этом устройстве
settings-kept = Хранилище постоянное: браузер бережёт данные, пока ты их не удалишь.
settings-may-clear = Хранилище временное: браузер может стереть данные, если мало памяти или неделю не заходить.
settings-ask-to-keep = Попросить не стирать
settings-declined = Браузер не согласился хранить данные постоянно. Обычно помогает установка Parlour. А пока сохрани резервную копию.
settings-delete = Удалить мои данные
settings-leave-first = Сначала выйди из комнаты
settings-delete-title = Удалить твои данные?
settings-delete-body = С устройства исчезнут имя, настройки, наборы, рекорды, сохранённые комната и место. Вернуть их можно только из резервной копии.
settings-delete-all = Удалить всё
settings-deleted = Данные удалены.

settings-connection = Связь
servers-of-site = Коды комнат работают через сервер этого сайта. Обычно менять это не нужно.
servers-own = Коды комнат работают через твой сервер.
servers-own-at = Коды комнат работают через твой сервер { $host }.
servers-title = Свои серверы
servers-reset = Вернуть сервер этого сайта
servers-address = Сервер кодов
servers-address-hint = Сервер PeerJS. У всех в комнате должен быть один и тот же.
servers-key = Ключ, если есть
servers-relays = Серверы STUN и TURN
servers-relays-hint = По одному в строке. Для TURN: turn:example.org:3478 логин пароль
servers-test = Проверить
servers-testing = Ждём ответа серверов…
servers-bad-address = Укажи адрес вида https://example.org:9000/parlour.
servers-needs-https = Parlour открыт по https, значит, и серверу нужен https.
servers-too-many = Слишком много серверов.
servers-too-long = Слишком длинно.
servers-line = Строка { $line }: { $problem }
servers-all-answer = Все серверы STUN и TURN отвечают.
servers-silent = Нет нужного ответа от { $servers }: проверь адрес и пароль, если он есть.
