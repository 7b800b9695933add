joust-setup = настройки «Толкалок»
joust-mode = Режим
joust-from-players =
    От { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
joust-from-players-base =
    От { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }, нужен свободный экран.
joust-needs-players =
    Для режима «{ $mode }» { $count ->
        [one] нужен { $count } игрок
        [few] нужно { $count } игрока
       *[many] нужно { $count } игроков
    }, а вас { $players }.
joust-pool = Какие режимы выпадают
joust-pool-last = Нужен хотя бы один режим.
joust-pool-larger = Если игроков будет больше: { $modes }.
joust-rounds = Раунды
joust-duration = Длина раунда
joust-duration-unit = с
joust-sensitivity = Чувствительность
joust-sensitivity-hint = Как быстро резкие движения отнимают здоровье. На уровне «Один удар» губит любая оплошность.
joust-level-low = Низкая
joust-level-medium = Средняя
joust-level-high = Высокая
joust-level-extreme = Предельная
joust-level-one-shot = Один удар

joust-teams = Команды
joust-teams-off = Нет
joust-lineup = Кто в какой команде
joust-team-of = { $name }: команда
joust-shuffle-teams = Перемешать команды
joust-uneven =
    Команды неравные: { $teams ->
        [2] { $a } на { $b }
        [3] { $a }, { $b } и { $c }
       *[other] { $a }, { $b }, { $c } и { $d }
    }.

joust-deck = Роли в колоде
joust-deck-last = В колоде нужна хотя бы одна роль.
joust-deck-hunter = Зверолов выпадает только вместе со Зверем.
joust-deck-siblings =
    Близнецы выпадают в игре от { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
joust-deck-frail = На уровне «Один удар» стойкость и здоровье не важны, поэтому не выпадают: { $roles }.

joust-round-count =
    { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
joust-timed-rounds =
    { $count ->
        [1] { $count } раунд на
        [one] { $count } раунд по
        [few] { $count } раунда по
       *[many] { $count } раундов по
    } { $seconds } секунд
joust-team-count =
    { $count } { $count ->
        [one] команда
        [few] команды
       *[many] команд
    }
joust-sensitivity-is =
    Чувствительность { $level ->
        [low] низкая
        [high] высокая
        [extreme] предельная
        [one-shot] «Один удар»
       *[medium] средняя
    }

joust-refusal-too-few-ready = Для этого режима мало готовых игроков.
joust-refusal-too-few-for-mode = Для этого режима нужно больше игроков. Позови ещё или выбери другой.
joust-refusal-one-team = Для раунда нужны игроки хотя бы из двух команд.
joust-refusal-not-playing = Ты отдыхаешь. Чтобы играть, выключи в меню «Передохнуть».
joust-refusal-no-roles = Ни одну роль из этой колоды раздать нельзя. Добавь другую.
joust-refusal-no-base = Этому режиму нужна база: свободный экран, на который будут нажимать.
joust-refusal-bases-full = Баз уже три.
joust-refusal-no-other-mode = Другие отмеченные режимы не подходят для такого числа игроков.
