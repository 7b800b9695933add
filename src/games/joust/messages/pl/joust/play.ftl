joust-round-of = Runda { $round } z { $total }
joust-next-mode = Teraz: { $mode }
joust-safety-space = Zróbcie miejsce
joust-safety-grip = Trzymaj mocno
joust-safety-hand = Telefon zawsze w dłoni
joust-your-team = Twoja drużyna: { $team }
joust-easier = Ułatwienie: możesz ruszać się o połowę szybciej.
joust-auto-lock = Wyłącz autoblokadę: zablokowany telefon odpada.
joust-you-ready = Gotowe
joust-or-shake = albo porządnie potrząśnij telefonem
joust-shake = Potrząśnij telefonem, gdy możesz zacząć rundę { $round }.
joust-sitting-out = Odpoczywasz
joust-need-ready =
    { $count ->
        [1] Potrzeba co najmniej { $count } gotowego gracza.
       *[other] Potrzeba co najmniej { $count } gotowych graczy.
    }
joust-deal-teams = Losuj nowe drużyny
joust-draw-mode = Losuj inny tryb
joust-to-lobby = Do poczekalni
joust-finish-early = Zakończ wcześniej
joust-finish-title = Zakończyć partię teraz?
joust-finish-body = Zdecydują dotychczasowe punkty.
joust-finish-now = Zakończ

joust-players = Gracze
joust-status-waiting = Jeszcze nie
joust-status-ready = Gotowe
joust-status-watching = Ogląda
joust-status-away = Nie ma
joust-away-for = Nie ma · { $seconds } s
joust-dropped = Brak połączenia
joust-gone = Poza pokojem
joust-dead = Nie żyje
joust-deaths-label = Śmierci:

joust-base-this = To baza { $number }. Połóż ją w zasięgu graczy.
joust-bases-so-far =
    { $count ->
        [one] Na razie { $count } baza.
        [few] Na razie { $count } bazy.
       *[many] Na razie { $count } baz.
    }
joust-base-none = Nie ma jeszcze bazy.
joust-base-wanted = Z bazą można wylosować więcej trybów.
joust-base-stop = Wyłącz bazę
joust-base-screen = Użyj ekranu jako bazy
joust-base-phone = Użyj telefonu jako bazy

joust-meter-try = Wypróbuj miernik ruchu
joust-meter-move = Porusz się
joust-meter = Jak mocno się ruszasz
joust-meter-good = Bezpiecznie
joust-meter-warning = Tylko w szybkim tempie
joust-meter-danger = Za szybko!
joust-limit-slow = Limit: wolno
joust-limit-fast = Limit: szybko

joust-sensor-asking = Szukamy czujnika ruchu…
joust-sensor-on = Włącz czujnik ruchu
joust-sensor-missing =
    { $as ->
        [player] Czujnik ruchu nie odpowiada, więc ta runda liczy się jako twoja nieobecność.
       *[watcher] Czujnik ruchu nie odpowiada, więc tylko oglądasz.
    }
joust-sensor-denied =
    { $as ->
        [player] Parlour nie ma zgody na czujnik ruchu, więc ta runda liczy się jako twoja nieobecność.
       *[watcher] Parlour nie ma zgody na czujnik ruchu, więc tylko oglądasz.
    }
joust-sensor-insecure =
    Czujnik ruchu działa tylko pod adresem https, a ten to zwykłe http, więc { $as ->
        [player] ta runda liczy się jako twoja nieobecność.
       *[watcher] tylko oglądasz.
    }
joust-cure-missing = Aby grać, dołącz z telefonu lub zezwól na czujniki ruchu w ustawieniach strony.
joust-cure-denied = Na iPhonie zamknij całkiem przeglądarkę lub aplikację, otwórz ją, dołącz i stuknij „Pozwól”. Gdzie indziej zezwól na czujniki ruchu w ustawieniach strony.
joust-cure-insecure = Poproś gospodarza o link https.
joust-cure-in-app = Otwórz link do pokoju w zwykłej przeglądarce i tam dołącz ponownie.

joust-get-set = Uwaga
joust-fight-in = Walka za { $seconds }
joust-fast = Szybko
joust-slow = Wolno
joust-standing = { $count } w grze
joust-health = Zdrowie { $health }
joust-death-count =
    { $count ->
        [1] { $count } śmierć
       *[other] { $count } śmierci
    }
joust-player-label = Gracz
joust-wait-turn = Czekaj na swoją kolej
joust-watching = Tę rundę oglądasz.
joust-unfelt = Pokój nie wyczuwa twojego telefonu. Nie zamykaj Parlour.
joust-round-over = Koniec rundy!
joust-time-up = Koniec czasu!
joust-half-minute = Zostało 30 sekund
joust-standoff = Pat! Wszyscy tracą zdrowie.

joust-walk-away = Odejdź!
joust-out = Odpadasz
joust-beaten = Porażka!
joust-respawn-in = Wracasz za { $seconds }
joust-respawn-call = wracasz za trzy, dwa, jeden
joust-step-aside = Odejdź na bok do końca rundy.
joust-still-standing =
    { $count ->
        [one] W grze jeszcze { $count } osoba
        [few] W grze jeszcze { $count } osoby
       *[many] W grze jeszcze { $count } osób
    }

joust-round-begins = Zaraz zacznie się runda { $round } z { $total }
joust-round-scored = Koniec rundy. Oto wyniki.
joust-died = Giniesz. Odejdź!
joust-back-in = Wracasz do gry

joust-demo-move = Spokojnie: ruch telefonu rani
joust-demo-drag = Spokojnie: przeciąganie telefonu rani
joust-demo-jolt = Szarpnij
