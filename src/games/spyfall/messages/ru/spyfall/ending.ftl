spyfall-call-vote = Голосовать
spyfall-call-again = Снова можно через { $count } с
spyfall-called = { $name } объявляет голосование
spyfall-voted-count = Проголосовали: { $count } из { $players }
spyfall-vote-detail = { $detail }. Большинство — { $count }.
spyfall-who-guess = Кто шпион?
spyfall-abstain = Воздержаться
spyfall-cast = Отдать голос
spyfall-pick-player = Выбери игрока
spyfall-you-voted = Твой выбор — { $name }
spyfall-you-abstained = Ты воздерживаешься
spyfall-point = На счёт «три» укажите на шпиона
spyfall-who-majority = Кто набрал большинство?
spyfall-nobody = Никто
spyfall-waiting-hands =
    Ждём, пока { $who ->
        [host] ведущий
       *[player] { $name }
    } сосчитает руки
spyfall-votes = Голоса
spyfall-no-votes = Никто не получил голосов.
spyfall-rest-none = У остальных голосов нет.
spyfall-majority = Большинство — { $count } из { $players }.
spyfall-no-majority = Большинства нет
spyfall-back-to-questions = Возвращаемся к вопросам
spyfall-hide-count = Скрыть подсчёт
spyfall-accused = Обвиняется { $name }

spyfall-hunch = Угадай шпиона
spyfall-hunch-hint = До конца раунда этого никто не увидит, и очков за это не дают. Передумать можно до конца первого голосования.

spyfall-early = Угадать сейчас
spyfall-early-title = Прервать вопросы и угадать?
spyfall-early-body = Это может только шпион. У остальных ничего не произойдёт.
spyfall-early-action = Угадать
spyfall-guessing =
    { $spies ->
        [1] Шпион угадывает
       *[other] Шпионы угадывают
    }
spyfall-why-time-up = Время вышло
spyfall-why-wrong-accusation = { $name } — не шпион
spyfall-why-early-guess = Шпион прервал вопросы
spyfall-why-last-chance = { $name } — шпион, но есть последний шанс
spyfall-pick-place = Выбери локацию
spyfall-pick-place-spy = Ты шпион! Выбери локацию
spyfall-waiting-spies =
    Ждём { $spies ->
        [1] второго шпиона
       *[other] других шпионов
    }
spyfall-confirm = Подтвердить: { $place }

spyfall-spies-win =
    { $spies ->
        [1] Побеждает шпион
       *[other] Побеждают шпионы
    }
spyfall-others-win = Побеждают мирные
spyfall-nobody-wins = Победителей нет
spyfall-ended-caught =
    Вы вычислили { $spies ->
        [1] шпиона
       *[other] одного из шпионов
    }.
spyfall-ended-wrong-guess =
    { $who ->
        [caught] Пойманный шпион не угадал.
        [spies] Шпионы не угадали.
       *[spy] Шпион не угадал.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] Пойманный шпион не назвал
        [spies] Шпионы не назвали
       *[spy] Шпион не назвал
    } локацию.
spyfall-ended-right-guess =
    { $spies ->
        [1] Шпион
       *[other] Один из шпионов
    } угадал локацию.
spyfall-ended-wrong-accusation = Обвинили не того: { $name } — не шпион.
spyfall-ended-all-spies = Вы все были шпионами.
spyfall-ended-spy-left =
    { $spies ->
        [1] Шпион
       *[other] Один из шпионов
    } вышел из комнаты.
spyfall-ended-too-few = Осталось меньше трёх игроков.
spyfall-ended-ended-by-host = Раунд прерван.
spyfall-not-scored = Этот раунд не идёт в счёт.
spyfall-circle-result = Круг { $number }. { $headline }
spyfall-the-spy =
    { $spies ->
        [1] Шпион
       *[other] Шпионы
    }
spyfall-the-place = Локация
spyfall-everyone = Все!
spyfall-nowhere = Её не было
spyfall-decoy =
    { $spies ->
        [1] На карте шпиона
       *[other] На картах шпионов
    } была локация «{ $place }».
spyfall-guessed = { $name } называет локацию «{ $place }»
spyfall-guessed-sentence = { $name } называет локацию «{ $place }».
spyfall-voted-for = { $name }, голоса против:
spyfall-abstained = Воздержались:
spyfall-voters = { $names }.
spyfall-watchers = Зрители:
spyfall-hunch-right =
    { $names } верно { $count ->
        [1] считает
       *[other] считают
    }, что шпион — { $name }.
spyfall-hunch-wrong =
    { $names } ошибочно { $count ->
        [1] считает
       *[other] считают
    }, что шпион — { $name }.
spyfall-waiting-circles = Ждём, пока доиграют другие круги

spyfall-roles-scores = Роли и счёт
spyfall-played-roles = Роли
spyfall-was-spy = Шпион
spyfall-was-not-spy = Не шпион
spyfall-sat-out = Вне раунда
spyfall-still-playing = Ещё играет
spyfall-bonus = Голос против шпиона: +1
spyfall-another-round = Ещё раунд
spyfall-next-round = Следующий раунд из { $count }
spyfall-round-needs =
    Для раунда { $count ->
        [one] нужен { $count } игрок
        [few] нужно { $count } игрока
       *[many] нужно { $count } игроков
    }
spyfall-change-game = Сменить игру

spyfall-award-spy = Лучший шпион
spyfall-award-spy-figure = Побед в роли шпиона: { $won } из { $count }
spyfall-award-accuser = Лучший сыщик
spyfall-award-accuser-figure =
    Шпион пойман в { $won } из { $count } { $count ->
        [one] раунда
        [few] раундов
       *[many] раундов
    }
spyfall-rounds-label = Число раундов
spyfall-rounds =
    { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }

spyfall-refusal-not-in-round = Этот раунд идёт без тебя. Ты играешь со следующего.
spyfall-refusal-paused = Игра на паузе. Повтори, когда она продолжится.
spyfall-refusal-not-your-turn = Сейчас не твой ход.
spyfall-refusal-not-another-player = Выбери другого игрока из тех, кто ещё в раунде.
spyfall-refusal-line-blank = Сначала что-нибудь напиши.
spyfall-refusal-line-too-long =
    Слишком длинно. Сократи до { $characters } { $characters ->
        [one] символа
        [few] символов
       *[many] символов
    }.
spyfall-refusal-line-too-heavy = Слишком много эмодзи или особых знаков. Убери часть.
spyfall-refusal-call-too-soon = Твоё голосование не удалось, новое можно объявить через минуту.
spyfall-refusal-already-voted = Твой голос уже учтён.
spyfall-refusal-not-the-spy = Угадываешь не ты.
spyfall-refusal-no-such-location = Этой локации нет в игре. Выбери из списка.
spyfall-refusal-too-few-locations =
    Для правила «Втёмную» нужно не меньше { $locations } { $locations ->
        [one] локации
        [few] локаций
       *[many] локаций
    }. Добавь ещё или выключи его.
spyfall-refusal-rule-off = Это правило выключено.
spyfall-refusal-clock-full = На таймере не может быть больше часа.
spyfall-refusal-not-watching = Это могут только зрители раунда.
spyfall-refusal-all-linked = Телефоны у всех на связи, так что коды не нужны.
spyfall-refusal-code-too-long = Эти локации не помещаются в QR-код: свой набор должен войти в него целиком. Убери часть локаций, сократи самую длинную роль или выбери встроенные наборы.
