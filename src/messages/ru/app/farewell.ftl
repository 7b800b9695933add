farewell-locked-title = Комната заперта
farewell-locked = Ведущий запер комнату. Попроси отпереть её и войди снова.
farewell-declined-title = Тебя не впустили
farewell-declined = Ведущий не впустил тебя под этим именем. Можно войти под другим.
farewell-room-full-title = Мест нет
farewell-room-full =
    Комната вмещает { $players } { $players ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } и { $spectators } { $spectators ->
        [one] зрителя
        [few] зрителей
       *[many] зрителей
    }. Войди, когда кто-нибудь выйдет.
farewell-removed-title = Ты больше не в комнате
farewell-removed = Ведущий удалил тебя из комнаты. Если по ошибке, он может вернуть тебя в разделе «Участники».
farewell-left-title = Ты больше не в комнате
farewell-left = Твоё место свободно. Войди под тем же именем, и очки останутся при тебе.
farewell-closed-title = На сегодня всё
farewell-closed = Ведущий закрыл комнату. Спасибо за игру!
farewell-lost-title = Комната остановилась
farewell-lost = Комната на этом устройстве остановилась, а сохранения нет. Создай новую.
farewell-replaced-title = Игра идёт в другом окне
farewell-replaced = Твоё место открыто в другой вкладке или окне. Продолжай там, а эту вкладку закрой.
farewell-seat-given-title = Твоё место передано
farewell-seat-given = Пока тебя не было, ведущий передал твоё место другому устройству. Войди снова и получишь новое.
farewell-wrong-room-title = Другая комната
farewell-wrong-room = Ответила не та комната, что раньше. Узнай код у ведущего и войди снова.
farewell-name-empty-title = Нужно имя
farewell-name-empty = Введи своё имя и войди снова.
farewell-name-too-long-title = Слишком длинное имя
farewell-name-too-long =
    В имени не больше { $characters } { $characters ->
        [one] символа
        [few] символов
       *[many] символов
    }. Сократи его и войди снова.
farewell-guest-outdated-title = Тебе нужно обновление
farewell-guest-outdated = У ведущего Parlour новее. Подключись к интернету, обнови Parlour и войди снова.
farewell-host-outdated-title = Ведущему нужно обновление
farewell-host-outdated = У ведущего старая версия Parlour. Попроси его выйти в интернет и обновиться.
farewell-cut-off-title = Связь с комнатой прервана
farewell-malformed = Комната не смогла прочитать данные с этого устройства. Перезагрузи Parlour и войди снова.
farewell-oversized = Устройство отправило слишком много данных разом. Перезагрузи Parlour и войди снова.
farewell-flooding = Устройство отправляло данные слишком часто. Перезагрузи Parlour и войди снова.
