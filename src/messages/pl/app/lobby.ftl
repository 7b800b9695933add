lobby-game = Gra
lobby-up-next = Za chwilę
lobby-choose = Wybierz grę
lobby-plan = Zaplanuj wieczór
lobby-about = O tej grze
lobby-setting-out = Rozkładamy grę { $game }…
lobby-not-loaded = Gra { $game } się nie wczytała. Sprawdź połączenie i stuknij ją ponownie.
lobby-unknown-game = Gra, której to urządzenie jeszcze nie ma.
lobby-no-game = Nie wybrano jeszcze gry.

lobby-watchers = Na widowni: { $names }
lobby-watcher-count =
    { $count ->
        [one] Na widowni: { $count } osoba
        [few] Na widowni: { $count } osoby
       *[many] Na widowni: { $count } osób
    }
lobby-you-watch = Oglądasz i widzisz to, co ekran stołu.
lobby-no-phone = Bez telefonu?
lobby-add-bot = Dodaj bota
lobby-free-seat = Wolne miejsce
lobby-bot-names = Wieża, Domino, Walet, Oczko, Kulka, Kostka, As, Goniec, Skoczek, Joker, Hetman, Makao, Pionek, Kręgiel, Pchełka, Damka, Bingo, Bierka, Remik, Kapsel

lobby-start = Start
lobby-needs-more =
    { $count ->
        [1] Do gry { $game } brakuje { $count } gracza.
       *[other] Do gry { $game } brakuje { $count } graczy.
    }
lobby-carries-on =
    { $count ->
        [1] Punkty z { $count } rozegranej rundy liczą się dalej.
       *[other] Punkty z { $count } rozegranych rund liczą się dalej.
    }
lobby-awake-host = Wyłącz autoblokadę: prowadzisz pokój.
lobby-awake-play = Wyłącz autoblokadę na czas gry.
lobby-waiting-update = Czekamy na twoją aktualizację.
lobby-waiting-choose =
    { $who ->
        [host] Czekamy, aż gospodarz wybierze grę.
       *[player] Czekamy, aż { $name } wybierze grę.
    }
lobby-waiting-start =
    { $who ->
        [host] Czekamy, aż gospodarz zacznie.
       *[player] Czekamy, aż { $name } zacznie.
    }
lobby-waiting-end =
    { $who ->
        [host] Czekamy, aż gospodarz zakończy wieczór.
       *[player] Czekamy, aż { $name } zakończy wieczór.
    }

lobby-out-outdated =
    { $game } wymaga tej samej wersji co u gospodarza, więc { $who ->
        [last]
            { $count ->
                [one] { $count } ostatnia osoba będzie
                [few] { $count } ostatnie osoby będą
               *[many] { $count } ostatnich osób będzie
            }
       *[named]
            { $count ->
                [1] { $names } będzie
               *[other] { $names } będą
            }
    } oglądać.
lobby-out-phoneless =
    { $game } wymaga własnego urządzenia, więc { $who ->
        [last]
            { $count ->
                [one] { $count } ostatnia osoba będzie
                [few] { $count } ostatnie osoby będą
               *[many] { $count } ostatnich osób będzie
            }
       *[named]
            { $count ->
                [1] { $names } będzie
               *[other] { $names } będą
            }
    } oglądać.
lobby-out-extra =
    Gra { $game } mieści { $max } graczy, więc { $who ->
        [last]
            { $count ->
                [one] { $count } ostatnia osoba będzie
                [few] { $count } ostatnie osoby będą
               *[many] { $count } ostatnich osób będzie
            }
       *[named]
            { $count ->
                [1] { $names } będzie
               *[other] { $names } będą
            }
    } oglądać.

lobby-invitation = Zaproszenie
lobby-code = Kod pokoju
lobby-qr = Kod QR z linkiem do pokoju
lobby-how-to-join = Połącz się z tym samym Wi-Fi i zeskanuj lub wpisz kod.
lobby-locked = Zablokowany: nikt nowy nie wejdzie.
lobby-link-coming = Szykujemy link…
lobby-copied = Link skopiowany.
lobby-not-copied = Nie udało się skopiować. Zaznacz link i skopiuj go ręcznie.
lobby-share = Udostępnij link
lobby-share-text = Dołącz do mojego pokoju { $code } w Parlour
lobby-pair-title = Zaproś przez parowanie
lobby-pair-how = Połączcie się z tym samym Wi-Fi lub hotspotem. Goście stukają „Dołącz do pokoju” i zbliżają telefon do tego ekranu.
lobby-host-offline = Urządzenie gospodarza nie łączy się z serwerem kodów pokoi.
lobby-code-fails = Dlatego kod { $code } na razie nie zadziała.
lobby-alone-title = Graj na tym urządzeniu
lobby-alone-how = Podawajcie je sobie w Spyfall albo ścigaj się z botami w Pisaniu.
lobby-add-people = Dodaj osoby
lobby-nobody-joins = Do tego czasu nikt nie dołączy do pokoju { $code }.

lobby-wifi = Pokaż Wi-Fi
lobby-wifi-about = Poczekalnia pokaże kod QR, który łączy z twoim Wi-Fi. Nazwa i hasło nie są nigdzie zapisywane ani wysyłane.
lobby-wifi-name = Nazwa Wi-Fi
lobby-wifi-password = Hasło do Wi-Fi
lobby-wifi-password-hint = Zostaw puste, jeśli nie ma hasła.
lobby-wifi-no-name = Najpierw wpisz nazwę
lobby-wifi-show = Pokaż kod
lobby-wifi-hide = Ukryj kod
lobby-wifi-qr = Kod QR sieci Wi-Fi
lobby-wifi-first = Najpierw Wi-Fi: { $name }
