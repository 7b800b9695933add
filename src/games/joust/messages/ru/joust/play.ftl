joust-round-of = Раунд { $round } из { $total }
joust-next-mode = Далее: { $mode }
joust-safety-space = Расчисти место
joust-safety-grip = Держи крепко
joust-safety-hand = Телефон — в руке
joust-your-team = Твоя команда: { $team }
joust-easier = Полегче: тебе можно двигаться в полтора раза быстрее.
joust-auto-lock = Отключи автоблокировку: если экран погаснет, ты выбываешь.
joust-you-ready = У тебя всё готово
joust-or-shake = или хорошенько встряхни телефон
joust-shake = Можно начинать раунд { $round }? Встряхни телефон.
joust-sitting-out = Ты отдыхаешь
joust-need-ready =
    Нужно не меньше { $count } { $count ->
        [one] готового игрока
        [few] готовых игроков
       *[many] готовых игроков
    }.
joust-deal-teams = Новые команды
joust-draw-mode = Вытянуть другой режим
joust-to-lobby = В лобби
joust-finish-early = Закончить раньше
joust-finish-title = Закончить партию сейчас?
joust-finish-body = Всё решат набранные очки.
joust-finish-now = Закончить

joust-players = Игроки
joust-status-waiting = Готовится
joust-status-ready = Готово
joust-status-watching = Смотрит
joust-status-away = Не здесь
joust-away-for = Не здесь · { $seconds } с
joust-dropped = Нет связи
joust-gone = Нет в комнате
joust-dead = Гибель
joust-deaths-label = Смертей:

joust-base-this = Это база { $number }. Положи её там, где игроки до неё дотянутся.
joust-bases-so-far =
    Пока { $count } { $count ->
        [one] база
        [few] базы
       *[many] баз
    }.
joust-base-none = Баз пока нет.
joust-base-wanted = С базой может выпасть больше режимов.
joust-base-stop = Убрать базу
joust-base-screen = Сделать этот экран базой
joust-base-phone = Отдать телефон под базу

joust-meter-try = Опробовать шкалу движения
joust-meter-move = Подвигайся
joust-meter = Насколько резко ты двигаешься
joust-meter-good = Безопасно
joust-meter-warning = Только при «Быстро»
joust-meter-danger = Слишком резко!
joust-limit-slow = Предел «Плавно»
joust-limit-fast = Предел «Быстро»

joust-sensor-asking = Ищем датчик движения…
joust-sensor-on = Включить датчик движения
joust-sensor-missing =
    Датчик движения на этом устройстве не отвечает, поэтому { $as ->
        [player] этот раунд идёт без тебя
       *[watcher] ты зритель
    }.
joust-sensor-denied =
    У Parlour нет доступа к датчику движения, поэтому { $as ->
        [player] этот раунд идёт без тебя
       *[watcher] ты зритель
    }.
joust-sensor-insecure =
    Браузеры дают датчик движения только адресам с https, а здесь просто http, поэтому { $as ->
        [player] этот раунд идёт без тебя
       *[watcher] ты зритель
    }.
joust-cure-missing = Чтобы играть, войди с телефона или разреши датчики движения в настройках сайта.
joust-cure-denied = На iPhone полностью закрой браузер или приложение, открой снова, войди и нажми «Разрешить». На других устройствах разреши датчики движения в настройках сайта.
joust-cure-insecure = Попроси у ведущего ссылку с https.
joust-cure-in-app = Открой ссылку на комнату в своём браузере и войди оттуда.

joust-get-set = Приготовься
joust-fight-in = Бой через { $seconds }
joust-fast = Быстро
joust-slow = Плавно
joust-standing = В игре: { $count }
joust-health = Здоровье { $health }
joust-death-count =
    { $count } { $count ->
        [one] смерть
        [few] смерти
       *[many] смертей
    }
joust-player-label = Игрок
joust-wait-turn = Жди своей очереди
joust-watching = В этом раунде ты зритель.
joust-unfelt = Твой телефон не передаёт движения. Не закрывай Parlour.
joust-round-over = Раунд окончен!
joust-time-up = Время вышло!
joust-half-minute = Осталось 30 секунд
joust-standoff = Бой затянулся! Все теряют здоровье.

joust-walk-away = Отойди!
joust-out = Ты вне игры
joust-beaten = Бой проигран!
joust-respawn-in = Оживёшь через { $seconds }
joust-respawn-call = оживаешь: три, два, один
joust-step-aside = Постой в стороне до конца раунда.
joust-still-standing =
    Ещё { $count ->
        [one] держится { $count } игрок
        [few] держатся { $count } игрока
       *[many] держатся { $count } игроков
    }

joust-round-begins = Сейчас начнётся раунд { $round } из { $total }
joust-round-scored = Раунд окончен. Счёт на экране.
joust-died = Ты погибаешь. Отойди!
joust-back-in = Ты снова в игре

joust-demo-move = Замри: двигаешь телефон — теряешь здоровье
joust-demo-drag = Замри: тянешь этот телефон — теряешь здоровье
joust-demo-jolt = Толчок
