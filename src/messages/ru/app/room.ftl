room-lobby = Лобби
room-finale = Финал
room-watching = Зритель
room-title = Комната { $code }
room-invite = Позвать
room-invite-title = Позвать в комнату
room-full-screen = Во весь экран
room-leave-full-screen = Обычный экран
room-menu = Меню

room-one-moment = Секунду
room-finding-seat = Ищем твоё место…
room-at-door = Ждём, пока ведущий тебя впустит…
room-locked-out = Ведущий запер комнату. Войти могут только те, у кого уже есть место.
room-loading-game = Достаём из коробки игру «{ $game }»…

room-pause = Пауза
room-resume = Продолжить
room-paused = Пауза.
room-clock-waits = Таймер стоит.
room-waiting-resume =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } продолжит игру.
room-playing-in = Продолжаем через { $seconds }

room-end-game = Закончить игру
room-end-game-title = Закончить игру?
room-end-game-body = Все вернутся в лобби и сохранят свои места.
room-end-evening = Завершить вечер
room-end-evening-title = Завершить вечер сейчас?
room-end-evening-body = Партия остановится и будет засчитана как есть.
room-sit-out = Передохнуть
room-sit-out-hint = Со следующей раздачи. Место и очки останутся за тобой.
room-your-name = Твоё имя
room-change-name = Сменить имя
room-name-asked = Новое имя появится, когда ведущий разрешит.
room-programme = Программа
room-share = Поделиться набором или списком
room-on-device = На этом устройстве
room-switch-effects = Звуки
room-switch-music = Музыка
room-switch-speech = Речь
room-switch-vibration = Вибрация
room-close = Закрыть комнату
room-leave = Выйти из комнаты

room-deal-title = Раздать на всех?
room-deal-dropped = { $names } не на связи: возможно, телефон уснул или потерял Wi-Fi. Если раздать на всех, можно будет вернуться и сразу играть.
room-deal-all-back = Все снова на связи.
room-deal-in = Раздать на всех
room-deal-without = Только на тех, кто здесь

room-pair-once = Код комнаты не работает. Свяжись с одним гостем ({ $names }), и вернутся все.
room-pair-each =
    Код комнаты не работает. { $names } { $count ->
        [1] вернётся, если свяжется
       *[other] вернутся, если свяжутся
    } с любым устройством в комнате.
room-pair-again = Связать снова
room-others-went-on = Остальные играют дальше без этого устройства?
room-join-theirs = Войти к ним

room-update-host = У ведущего старая версия игры «{ $game }». Попроси его обновить Parlour. Место останется за тобой.
room-update-here = Для игры «{ $game }» обнови Parlour. Место останется за тобой.
room-update-part = Для игры «{ $game }» с вариантом «{ $part }» обнови Parlour. Место останется за тобой.
room-update-both = Не удаётся прочитать последнее сообщение ведущего. Если это не пройдёт, обнови Parlour на обоих устройствах.
room-update = Обновить
room-update-failed = Обновление не скачалось. Подключись к интернету и повтори.

room-said-lobby = Снова в лобби.
room-said-playing = Игра продолжается.
room-said-remote =
    { $who ->
        [host] Пульт у ведущего.
       *[player] Пульт получает { $name }.
    }
room-said-joined = { $names } теперь в комнате.

room-refusal-host-only = Это может только ведущий.
room-refusal-not-steering = Это может только ведущий или тот, у кого пульт.
room-refusal-unanswered = На последнее нажатие нет ответа.
room-refusal-missing-content = Части этих настроек в комнате больше нет. Выбери их заново.
room-refusal-bad-action = Комната не приняла ход. Попробуй ещё раз.
room-refusal-bad-settings = С такими настройками играть нельзя, поэтому остаются прежние.
room-refusal-unknown-game = В этой комнате нет такой игры. Выбери другую.
room-refusal-no-game = Сначала выбери игру.
room-refusal-in-match = С этим придётся подождать до конца игры.
room-refusal-too-few-players = Для этой игры мало игроков. Подожди ещё или выбери другую.
room-refusal-room-full = Все места заняты (их { $seats }). Чтобы освободить место, удали кого-нибудь.
room-refusal-programme-full =
    В программе не больше { $matches } { $matches ->
        [one] партии
        [few] партий
       *[many] партий
    }. Пропусти одну, чтобы добавить новую.
room-refusal-name-empty = Сначала введи имя.
room-refusal-name-too-long =
    В имени не больше { $characters } { $characters ->
        [one] символа
        [few] символов
       *[many] символов
    }. Сократи его.
room-refusal-name-set = Это имя выбрал ведущий, и сменить его может только он.
room-refusal-locked = Комната заперта. Попроси ведущего отпереть её.
room-refusal-holds-card = У этого игрока карта в раунде. Пересади его, когда раунд закончится.
room-refusal-no-such-seat = Этого человека уже нет в комнате.
room-refusal-seat-not-dropped = Игрок вернулся, и место остаётся за ним.
room-refusal-not-their-seat = Этот человек был здесь до обрыва связи, так что место не его.
room-refusal-knows-secret = Этот игрок уже знает секрет, так что передать место можно лишь с пересдачей.
room-refusal-cannot-host = То устройство сейчас не может принять комнату. Выбери другое.
room-refusal-moving = Комната переезжает. Повтори чуть позже.
room-refusal-game-error = Ход не удался, в игре всё по-прежнему. Попробуй ещё раз.
room-refused = Сейчас так нельзя.
