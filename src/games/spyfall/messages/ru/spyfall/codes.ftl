spyfall-send-cards = Раздать карты на телефоны
spyfall-send-cards-hint = Каждый сканирует один раз, сеть не нужна
spyfall-add-more =
    Сначала добавь ещё { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }
spyfall-drop-codes = Играть без кодов
spyfall-new-codes = Новые коды
spyfall-renew-title = Создать новые коды?
spyfall-renew-body = Карты на телефонах перестанут действовать, и всем придётся сканировать заново.
spyfall-renew = Создать коды
spyfall-scan-cards = Сканируй свои карты
spyfall-codes-left =
    Ещё { $count } { $count ->
        [one] код
        [few] кода
       *[many] кодов
    }
spyfall-scan-this = { $name }, сканируй этот код
spyfall-qr = QR-код твоих карт
spyfall-scan-hint =
    Открой камеру или «Сканер» в разделе «Войти в комнату». В коде твои карты на { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, и покажут его один раз. Нет телефона — нажимай здесь «Моя карта».

spyfall-tap-word = Нажми этот номер на телефоне
spyfall-word-label = Нажми на телефоне
spyfall-last-of-codes = Последний раунд с этими кодами
spyfall-words = Каждый раунд нажимай номер, который видишь у ведущего
spyfall-words-hint = Если его здесь нет, значит, коды новые. Сканируй свой.

spyfall-cards-of = { $name }: карты
spyfall-your-cards = Твои карты
spyfall-cards-kept = Твои карты на этом телефоне. Нажми «Дальше» на устройстве ведущего.
spyfall-cross-one = Нажми, чтобы вычеркнуть.
spyfall-code-damaged = Код с картами обрезан или повреждён. Сканируй его на устройстве ведущего ещё раз.
spyfall-code-other-version = Это карты из другой версии Parlour. Обнови его на обоих устройствах, когда будет интернет. А пока нажимай «Моя карта» на устройстве ведущего.
