people-title = Участники
people-none = Пока никто не занял место.
people-players = Игроки
people-spectators = Зрители
people-removed = Удалённые
people-options = { $name }: настройки
people-rename = { $name }: сменить имя
people-new-name = Новое имя
people-remove = { $name }: удалить
people-remove-title = { $name }: удалить из комнаты?
people-remove-body = Участник потеряет место. Очки останутся в таблице вечера.
people-remove-body-device = Участник потеряет место и не войдёт, пока ты его не вернёшь. Очки останутся в таблице вечера.
people-let-back = Вернуть
people-let-back-name = Вернуть: { $name }
people-can-rejoin = { $name } снова может войти.
people-table = Табло

people-note-dropped = Нет связи
people-note-outdated = Нужно обновление
people-note-sitting-out = Отдыхает
people-note-you = Ты
people-note-host = Ведущий
people-note-remote = С пультом
people-note-easier = Полегче
people-note-carried = Телефон даёт { $name }
people-note-no-phone = Без телефона
people-note-bot = Бот
people-note-watching = Просто смотрит
people-note-waiting = Ждёт места

people-give-remote = { $name }: дать пульт
people-take-remote = { $name }: забрать пульт
people-remote-hint = Дай кому-нибудь пульт, и он будет вести вечер со своего телефона.

people-add-title = Кто-то без телефона?
people-add-here = Играйте на этом устройстве, передавая его по кругу. Игры: { $games }.
people-add-elsewhere = Играйте на чьём-нибудь телефоне, передавая его по кругу. Игры: { $games }.
people-add-name = Имя игрока
people-add = Добавить игрока
people-add-asked = { $name } получит место, когда ведущий разрешит.
people-bring-here = { $name }: посадить за это устройство
people-bring-elsewhere = { $name }: посадить за другое устройство

people-sits-out = { $name } отдыхает
people-large = { $name }: крупно
people-large-hint = Крупный текст, пока устройство у этого игрока.
people-language = { $name }: язык
people-language-same = Язык устройства
people-plays-on = Где играет { $name }
people-phone = Телефон: { $name }
people-easier = { $name }: полегче
people-easier-hint = В «Толкалках» выше предел, в «Клавишах» короткие слова. Это видят все.

people-lock = Запереть комнату
people-lock-hint = Никто новый не войдёт. Те, у кого есть место, смогут вернуться.
people-ask-first = Впускать с разрешения
people-ask-first-hint = Никто не увидит новое имя, пока ты не разрешишь.
people-turned-away =
    { $who ->
        [unnamed] Кто-то
       *[named] { $name }
    } не может войти: комната заперта. Отопри её в разделе «Участники».
people-wants-in = { $name } хочет войти.
people-wants-name = { $was } хочет сменить имя на «{ $name }».
people-more-requests = Ещё запросов: { $count }.
people-allow = Разрешить
people-let-in = Впустить
people-refuse = Отказать
people-name-waits =
    Новое имя ждёт ответа: { $who ->
        [host] ведущий
       *[player] { $name }
    } увидит его у себя на телефоне.

people-hand-seat = Передать это место
people-hand-hint = Пусть { $seat } войдёт с другого устройства под любым именем. Это имя появится здесь.
people-hand-to = Получит { $name }
people-hand-title = { $name } займёт место игрока «{ $seat }»?
people-hand-body = То устройство продолжит игру как { $seat }, очки сложатся, а прежнее вернуться не сможет.
people-hand-secrets = Оба уже получили секрет, поэтому раунд раздадут заново.
people-hand = Передать
people-hand-and-deal = Передать и пересдать
people-are-you = Ты — { $seat }?
people-that-dropped = Тот телефон потерял связь.
people-are-you-one = Ты кто-то из этих игроков?
people-those-dropped = Их телефоны потеряли связь.
people-i-am = Да, я { $seat }
people-i-am-new = Нет, я новый игрок
people-not-me = Это не я
people-waiting-seat =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } отдаст тебе место игрока «{ $seat }»…
people-claims = { $name } говорит: «Я — { $seat }».
people-claim-secrets = Оба уже получили секрет, поэтому раунд придётся раздать заново.
people-give-seat = Отдать место
people-give-and-deal = Отдать место и пересдать
