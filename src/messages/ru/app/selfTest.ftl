test-title = Проверить устройство
test-intro = Узнай за две минуты, готово ли устройство к игре.
test-intro-more = Ты проверишь камеру, движение, звук, речь и клавиатуру, а Parlour тем временем — связь, память и автоблокировку. В конце можно скопировать отчёт.
test-start = Начать проверку
test-step = Шаг { $step } из { $steps }
test-skipped = Этот шаг пропущен.
test-problems = Есть проблемы: { $titles }. Что делать, написано ниже.
test-result = Результат
test-tried-good = Всё, что проверили, работает.
test-all-good = Всё работает. Хорошего вечера!
test-skip = Пропустить
test-last-checks = Последние проверки займут до полуминуты…
test-again = Проверить снова
test-broke-off = Проверка прервалась. Перезагрузи Parlour и повтори.

test-motion = Движение
test-sound = Звук
test-keyboard = Клавиатура
test-link = Прямая связь
test-hosting = Своя комната
test-awake = Автоблокировка
test-storage = Память

test-camera-hint = Камера читает код, чтобы связать устройства. Для полной проверки покажи ей любой QR-код.
test-camera-allow = Если спросят, разреши доступ к камере.
test-camera-question = Видишь картинку с камеры?
test-camera-read = Камера прочитала QR-код.
test-camera-good = Камера даёт картинку, и Parlour может читать с неё коды.
test-camera-dark = Камера не даёт картинки. Закрой приложения, которые её заняли, или вставляй коды текстом.
test-camera-scrambled = Браузер искажает картинки. Отключи для этого сайта защиту от цифровых отпечатков.

test-motion-hint = «Толкалки» следят за твоими движениями. Если спросят, разреши доступ к датчику.
test-motion-try = Проверить датчик
test-motion-asking = Ищем датчик движения…
test-motion-shake = Держи телефон крепко и хорошенько встряхни.
test-motion-nothing = Трясу, но ничего не происходит
test-motion-good = Датчик почувствовал встряску.
test-motion-weak = Датчик отвечает, но встряску почти не почувствовал.
test-motion-slow = Датчик слишком медленный для честной игры. Отключи энергосбережение.
test-motion-missing = Датчик движения не отвечает, так что «Толкалки» отсюда можно только смотреть.
test-motion-denied = Нет доступа к датчику. На iPhone полностью закрой приложение, открой снова и нажми «Разрешить».
test-motion-insecure = Датчику движения нужен адрес, который начинается с https.

test-switched-off = Это выключено в настройках.
test-effects-hint = Прибавь громкость. Бесшумный режим на iPhone можно не выключать.
test-effects-play = Сыграть три ноты
test-effects-question = Слышно три ноты?
test-effects-heard = Сигналы и музыка звучат.
test-effects-unheard = Звука не слышно. Проверь громкость и бесшумный режим. Все сигналы видны и на экране.
test-speech-hint = Parlour читает объявления вслух голосом этого устройства.
test-speech-play = Сказать фразу
test-speech-sample = Добро пожаловать в игру.
test-speech-question = Слышно «Добро пожаловать в игру»?
test-speech-heard = Объявления читаются вслух.
test-speech-unheard = Голоса не слышно. Добавь русский голос в настройках устройства. Все сигналы видны и на экране.

test-keyboard-words = новая игра
test-keyboard-type = Напечатай «{ $words }»
test-keyboard-hint = Печатай как обычно. Можно свайпом и с подсказками.
test-keyboard-give-up = Не получается
test-keyboard-good = Текст вводится без искажений и остаётся на виду.
test-keyboard-zooms = Когда открывается клавиатура, страница увеличивается.
test-keyboard-covers = Клавиатура закрывает текст.
test-keyboard-failed = Напечатать слова не удалось. Попробуй другую клавиатуру.

test-link-good = Устройство связывается с другими и может принять комнату, если ведущий пропадёт.
test-link-no-spare = Устройство связывается с другими, но принять комнату не может. Без интернета пусть её ведёт другое.
test-link-failed = Пробное соединение не удалось. Подключись к Wi-Fi, разреши камеру и отключи VPN.
test-hosting-good = Это устройство может вести комнату.
test-hosting-failed = Этот браузер не может вести игру — только входить в чужую.
test-awake-good = Браузер не будет гасить экран, пока ты в комнате.
test-awake-failed = Экран может погаснуть посреди игры. Отключи автоблокировку и энергосбережение.
test-storage-failed = Возможно, кончилась память или вкладка приватная.
test-storage-good =
    Места, наборы и рекорды сохраняются. { $state ->
        [preparing] { $offline }
       *[other] { $offline }.
    }

test-copy = Копировать отчёт
test-copied = Отчёт скопирован.
test-not-copied = Браузер не дал скопировать. Выдели отчёт и скопируй вручную.
test-report-private = В отчёте нет ни имени, ни адреса
test-report-title = Самопроверка Parlour { $version }
test-report-window = Окно { $size }
test-report-line = { $title }: { $verdict }.
test-report-browser =
    { $browser ->
        [unknown] Неизвестный браузер
       *[other] { $browser }
    } { $system ->
        [unknown] в другой системе
       *[other] на { $system }
    }
test-report-place =
    { $device }, { $place ->
        [installed] приложение установлено
        [app] внутри другого приложения
       *[tab] во вкладке
    }
test-report-samsung = Samsung Internet
