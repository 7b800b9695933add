page-title = Parlour
needs-javascript = Для Parlour нужен JavaScript. Включи его для этого сайта и обнови страницу.
old-browser-title = Этот браузер слишком старый для Parlour
old-browser-advice = Обнови устройство или попробуй другой браузер.
old-browser-needs = Для Parlour нужен Safari { $safari } (iPhone или iPad с iOS { $safari }), Chrome { $chrome }, Firefox { $firefox }, Samsung Internet { $samsung } или новее.
old-browser-no-phone = В «Шпиона» всё равно можно сыграть: попроси ведущего добавить тебя как игрока без телефона.
not-started-title = Parlour не запустился
not-started-advice = Проверь связь и обнови страницу. Если не поможет, возможно, браузер устарел.

home-tagline = Игры для тех, кто собрался вместе.
home-games = Игры
home-player-range = { $min }–{ $max } чел.
home-host = Создать комнату
home-join = Войти в комнату
home-one-phone = «Шпион» на одном телефоне
home-one-phone-hint = Из рук в руки. Wi-Fi не нужен
home-demo = Попробовать
home-demo-hint = Любая игра с ботами
home-solo = Играть соло
home-solo-game = { $game } соло
home-solo-hint = { $game } на время
home-more = Ещё
home-records = Рекорды
home-settings = Настройки

language = Язык
language-now = Язык: { $name }
language-honesty = Переводы сделала модель ИИ. Носители языка их не проверяли.
language-not-loaded = Язык не загрузился. Подключись к интернету и попробуй снова.

fault-title = Что-то пошло не так
fault-crash = На этом экране случился сбой. Повтори или обнови страницу: места и счёт сохранятся.
fault-load = Эта часть Parlour не загрузилась. Проверь связь. Повтори или обнови страницу: места и счёт сохранятся.
storage-trouble-missing = Этот браузер не даёт Parlour ничего сохранять. Играть можно, но после закрытия всё пропадёт.
storage-trouble-full = Не сохранилось: память устройства заполнена. Играть можно, а чтобы сохранять, освободи память.
storage-trouble-failed = Parlour не смог открыть свои данные. Играть можно. Если это повторится, перезапусти приложение.

button-cancel = Отмена
button-close = Закрыть
button-dismiss = Скрыть
button-go-home = На главную
button-reload = Перезагрузить
button-try-again = Повторить
