spyfall-last-setup = настройки «Шпиона»
spyfall-round-length = Длина раунда
spyfall-min = { $count } мин
spyfall-other-length = Другая
spyfall-minutes = Минуты
spyfall-questions = Вопросы
spyfall-questions-spoken = Вслух
spyfall-questions-typed = Текстом
spyfall-may-add-time = Ведущий может добавлять время
spyfall-no-added-time = Без продления
spyfall-keep-score = Вести счёт
spyfall-no-score = Без счёта
spyfall-short-list = Короткий список
spyfall-short-list-hint = На партию выпадает лишь часть локаций, и у шпиона в маленькой компании появляется шанс.
spyfall-short-list-size = Локаций в коротком списке
spyfall-short-list-of = Короткий список из { $count }
spyfall-roles-repeat = Если игроков больше { $count }, роли могут повторяться.

spyfall-spies-label = Шпионы
spyfall-spies-option =
    { $count ->
        [1] Один
        [2] Два
       *[other] Три
    }
spyfall-spies-from =
    Два — от { $two } { $two ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }, три — от { $three }.
spyfall-spies-suggested =
    Для { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } советуем { $spies ->
        [1] одного шпиона
        [2] двух шпионов
       *[other] трёх шпионов
    }.
spyfall-spies-need =
    Для { $spies ->
        [2] двух
       *[other] трёх
    } шпионов { $count ->
        [one] нужен { $count } игрок
        [few] нужно { $count } игрока
       *[many] нужно { $count } игроков
    }.
spyfall-spies-until =
    А пока в раунде { $spies ->
        [1] один шпион
       *[other] два шпиона
    }.

spyfall-circles = Круги
spyfall-circles-off = Один круг
spyfall-circles-fresh = Каждый раунд новые круги
spyfall-circles-kept = Постоянные круги
spyfall-circles-from =
    Компания от { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } может разделиться.
spyfall-circles-hint = Кругов: { $count }. В каждом свой шпион, и все ходят чаще.

spyfall-house-rules = Особые правила
spyfall-rule-wrongAccusationLoses = Без права на ошибку
spyfall-hint-wrongAccusationLoses = Обвините не того — и шпион сразу побеждает.
spyfall-rule-earlyGuess = Ранняя догадка
spyfall-hint-earlyGuess = Шпион может прервать вопросы и назвать локацию.
spyfall-rule-lastChance = Последний шанс
spyfall-hint-lastChance = Пойманный шпион ещё может победить, назвав локацию.
spyfall-rule-inTheDark = Втёмную
spyfall-hint-inTheDark = Шпион не знает, что он шпион. На его карте другая локация, и правду он узнает, лишь когда пора угадывать.
spyfall-rule-allSpies = Все шпионы
spyfall-hint-allSpies = Примерно в одном раунде из 20 шпионы — все, и очков никто не получает.
spyfall-rule-showOfHands = Голосуем руками
spyfall-hint-showOfHands = На счёт «три» все показывают на шпиона, а ведущий отмечает, на кого указало большинство. Бонусного очка нет.
spyfall-hands-quicker = На одном устройстве так быстрее: все показывают рукой, а ведущий отмечает выбор большинства.
spyfall-switches-off = Отключает правило «{ $rule }».
spyfall-warning-inTheDark = Твоя карта может врать: шпион не знает, что он шпион.
spyfall-warning-allSpies = Иногда шпионы — все.

spyfall-length =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }
spyfall-length-extendable =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }, можно продлить
spyfall-places-from = { $count } · { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] Один
        [2] Два, от { $count } игроков
       *[other] Три, от { $count } игроков
    }
spyfall-circles-summary =
    { $count }, { $circles ->
        [kept] постоянные
       *[fresh] каждый раунд новые
    }
spyfall-score = Счёт
spyfall-score-kept = Ведётся
spyfall-score-not-kept = Не ведётся
spyfall-no-rules = Нет

spyfall-chooser-elsewhere =
    { $count } { $count ->
        [one] локация
        [few] локации
       *[many] локаций
    }, с другого устройства
spyfall-chooser-edit = Изменить «{ $name }»
spyfall-chooser-import = Импорт
spyfall-choose = Выбрать локации
spyfall-choose-count = Выбрать локации ({ $count } из { $total })
spyfall-choose-elsewhere = Только на устройстве, где есть набор
spyfall-choose-empty = Отметь набор с локациями
spyfall-ticked = Отмечено { $count } из { $total }
spyfall-tick-all = Отметить все
spyfall-untick-all = Снять все
spyfall-label-no-roles = Без ролей
spyfall-mix-damaged = Один из выбранных наборов повреждён, играть с ним нельзя.
spyfall-mix-gone = Одного из выбранных наборов больше нет на устройстве.
spyfall-mix-too-few =
    Для игры нужно не меньше { $count } { $count ->
        [one] локации
        [few] локаций
       *[many] локаций
    }, поэтому пока взят набор «{ $pack }».
spyfall-mix-too-many =
    В этих наборах { $count } { $count ->
        [one] локация
        [few] локации
       *[many] локаций
    }, а в игру помещается { $max }. Лишние с конца ({ $extra }) не войдут, если не убрать другие.
spyfall-mix-crowded = Если локация есть в нескольких наборах, как «{ $place }», раздаются только первые её роли, не больше { $count }.
