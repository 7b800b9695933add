joust-kings =
    { $count ->
        [1] Король
       *[other] Короли
    } — { $names }
joust-kings-lost =
    { $teams } теряют { $count ->
        [1] короля
       *[other] королей
    }
joust-king-you = Ты король
joust-king-fallen = Твой король пал
joust-king-you-fell = Команда выбывает с тобой

joust-take-base = Займи базу!
joust-holds-base = { $team } держат базу
joust-holds-bases =
    { $team } держат { $count ->
        [1] одну базу
        [2] две базы
        [one] { $count } базу
        [few] { $count } базы
       *[many] { $count } баз
    }
joust-points = Очки
joust-bases = Базы
joust-points-of = { $points } из { $goal }
joust-base = База { $number }:
joust-base-here = База { $number }, здесь:
joust-base-cut-off = нет связи
joust-base-free = свободна
joust-patches = Нажми поле своей команды, чтобы занять базу
joust-patch-held = держат базу
joust-patch-take = нажми и займи

joust-wolves-hidden = Кто здесь волк? Жди воя
joust-wolves-shown =
    { $count ->
        [1] Волк
       *[other] Волки
    } — { $names }
joust-traitors-hidden = В каждой команде есть предатель
joust-humans-left =
    { $count ->
        [0] Людей не осталось
        [one] Остался { $count } человек
        [few] Осталось { $count } человека
       *[many] Осталось { $count } человек
    }
joust-zombie-you = Ты зомби! Лови людей
joust-cross-to = Переходи в команду «{ $team }»
joust-fight-for = Бейся за команду «{ $team }»

joust-duel = Дуэль { $number } из { $total }: { $name } и { $rival }
joust-duel-last = Это была последняя дуэль
joust-fight = Твой соперник — { $name }
joust-wins =
    { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    }
joust-queue-you = Дальше ты
joust-queue-place = { $place }-е место в очереди
joust-queue = Победы, в порядке очереди
joust-queue-next = На очереди
joust-wins-label = Побед:

joust-final = Финал
joust-semi-finals = Полуфинал
joust-quarter-finals = Четвертьфинал
joust-stage = Этап { $number }
joust-bye-you = Ты проходишь без боя
joust-through = Ты проходишь дальше
joust-bye = без боя
joust-bout-lost = поражение
