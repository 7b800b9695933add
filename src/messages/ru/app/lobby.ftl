lobby-game = Игра
lobby-up-next = Далее
lobby-choose = Выбери игру
lobby-plan = Составить программу
lobby-about = Об игре
lobby-setting-out = Раскладываем игру «{ $game }»…
lobby-not-loaded = Игра «{ $game }» не загрузилась. Проверь связь и нажми на неё снова.
lobby-unknown-game = Этой игры на устройстве пока нет.
lobby-no-game = Игра ещё не выбрана.

lobby-watchers = Зрители: { $names }
lobby-watcher-count = Зрителей: { $count }
lobby-you-watch = Ты зритель и видишь то же, что на табло.
lobby-no-phone = Без телефона?
lobby-add-bot = Добавить бота
lobby-free-seat = Свободно
lobby-bot-names = Ладья, Домино, Валет, Фишка, Шарик, Кубик, Туз, Ферзь, Конь, Джокер, Козырь, Фант, Пешка, Кегля, Волчок, Шашка, Бинго, Лото, Дамка, Бочонок

lobby-start = Начать
lobby-needs-more =
    Для игры «{ $game }» не хватает { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
lobby-carries-on =
    Очки за { $count } { $count ->
        [one] сыгранный раунд
        [few] сыгранных раунда
       *[many] сыгранных раундов
    } сохранятся.
lobby-awake-host = Отключи автоблокировку, пока ведёшь игру.
lobby-awake-play = Отключи автоблокировку на время игры.
lobby-waiting-update = Ждём, пока ты обновишь Parlour.
lobby-waiting-choose =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } выберет игру.
lobby-waiting-start =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } начнёт игру.
lobby-waiting-end =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } завершит вечер.

lobby-out-outdated =
    Для игры «{ $game }» нужна та же версия, что у ведущего, поэтому { $who ->
        [last] последние { $count } будут
       *[named]
            { $names } { $count ->
                [1] будет
               *[other] будут
            }
    } смотреть.
lobby-out-phoneless =
    Для игры «{ $game }» каждому нужно своё устройство, поэтому { $who ->
        [last] последние { $count } будут
       *[named]
            { $names } { $count ->
                [1] будет
               *[other] будут
            }
    } смотреть.
lobby-out-extra =
    В игре «{ $game }» не больше { $max } { $max ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }, поэтому { $who ->
        [last] последние { $count } будут
       *[named]
            { $names } { $count ->
                [1] будет
               *[other] будут
            }
    } смотреть.

lobby-invitation = Приглашение
lobby-code = Код комнаты
lobby-qr = QR-код ссылки для входа
lobby-how-to-join = Подключись к тому же Wi-Fi и отсканируй или введи код.
lobby-locked = Заперто: никто новый не войдёт.
lobby-link-coming = Готовим ссылку…
lobby-copied = Ссылка скопирована.
lobby-not-copied = Браузер не дал скопировать. Выдели ссылку и скопируй вручную.
lobby-share = Отправить ссылку
lobby-share-text = Заходи в мою комнату Parlour: { $code }
lobby-pair-title = Позвать без интернета
lobby-pair-how = Подключи всех к одному Wi-Fi или точке доступа. Гости нажимают «Войти в комнату» и подносят свой экран сюда.
lobby-host-offline = У ведущего нет связи с сервером кодов.
lobby-code-fails = Поэтому код { $code } пока не сработает.
lobby-alone-title = Играть на этом устройстве
lobby-alone-how = Передавайте его из рук в руки в «Шпионе» или обгоняйте ботов в «Клавишах».
lobby-add-people = Добавить игроков
lobby-nobody-joins = А до тех пор в комнату { $code } никто не войдёт.

lobby-wifi = Показать Wi-Fi
lobby-wifi-about = В лобби появится QR-код для подключения к твоему Wi-Fi. Имя сети и пароль не сохраняются и никуда не отправляются.
lobby-wifi-name = Имя сети Wi-Fi
lobby-wifi-password = Пароль от Wi-Fi
lobby-wifi-password-hint = Если пароля нет, оставь поле пустым.
lobby-wifi-no-name = Сначала введи имя сети
lobby-wifi-show = Показать код
lobby-wifi-hide = Скрыть код
lobby-wifi-qr = QR-код сети Wi-Fi
lobby-wifi-first = Сначала Wi-Fi: { $name }
