room-lobby = Poczekalnia
room-finale = Finał
room-watching = Oglądasz
room-title = Pokój { $code }
room-invite = Zaproś
room-invite-title = Zaproś kogoś
room-full-screen = Pełny ekran
room-leave-full-screen = Zamknij pełny ekran
room-menu = Menu

room-one-moment = Chwileczkę
room-finding-seat = Szukamy twojego miejsca…
room-at-door = Czekamy, aż gospodarz cię wpuści…
room-locked-out = Gospodarz zablokował pokój. Wejdzie tylko ktoś, kto ma już miejsce.
room-loading-game = Wyjmujemy z pudełka grę { $game }…

room-pause = Pauza
room-resume = Wznów
room-paused = Pauza.
room-clock-waits = Zegar na was poczeka.
room-waiting-resume =
    { $who ->
        [host] Czekamy, aż gospodarz wznowi grę.
       *[player] Czekamy, aż { $name } wznowi grę.
    }
room-playing-in = Gramy dalej za { $seconds }

room-end-game = Zakończ grę
room-end-game-title = Zakończyć tę grę?
room-end-game-body = Wszyscy wrócą do poczekalni i zachowają miejsca.
room-end-evening = Zakończ wieczór
room-end-evening-title = Zakończyć wieczór teraz?
room-end-evening-body = Trwająca partia skończy się z obecnym wynikiem.
room-sit-out = Odpoczywam
room-sit-out-hint = Od następnego rozdania. Zachowasz miejsce i punkty.
room-your-name = Twoje imię
room-change-name = Zmień imię
room-name-asked = Nowe imię pojawi się, gdy gospodarz się zgodzi.
room-programme = Program
room-share = Udostępnij zestaw lub listę
room-on-device = Na tym urządzeniu
room-switch-effects = Dźwięki
room-switch-music = Muzyka
room-switch-speech = Lektor
room-switch-vibration = Wibracje
room-close = Zamknij pokój
room-leave = Wyjdź z pokoju

room-deal-title = Rozdać wszystkim?
room-deal-dropped =
    { $names } { $count ->
        [1] nie ma
       *[other] nie mają
    } połączenia: telefon może być uśpiony lub poza Wi-Fi. Jeśli rozdasz wszystkim, każdy zagra zaraz po powrocie.
room-deal-all-back = Wszyscy wrócili.
room-deal-in = Rozdaj wszystkim
room-deal-without = Tylko obecnym

room-pair-once = Kod pokoju nie działa. Wystarczy, że { $names } raz się z tobą sparuje, a wrócą wszyscy.
room-pair-each =
    Kod pokoju nie działa. Aby wrócić, { $names } { $count ->
        [1] musi
       *[other] muszą
    } się sparować z dowolnym urządzeniem w pokoju.
room-pair-again = Sparuj ponownie
room-others-went-on = Czy reszta gra dalej bez tego urządzenia?
room-join-theirs = Dołącz do ich pokoju

room-update-host = Gospodarz ma starszą wersję gry { $game }. Poproś go o aktualizację Parlour. Zachowasz miejsce.
room-update-here = Gra { $game } wymaga aktualizacji Parlour. Zachowasz miejsce.
room-update-part = Gra { $game } z opcją „{ $part }” wymaga aktualizacji Parlour. Zachowasz miejsce.
room-update-both = Nie da się odczytać ostatniej wiadomości od gospodarza. Jeśli to nie minie, zaktualizuj Parlour na obu urządzeniach.
room-update = Aktualizuj
room-update-failed = Nie udało się pobrać aktualizacji. Połącz się z internetem i spróbuj ponownie.

room-said-lobby = Z powrotem w poczekalni.
room-said-playing = Gramy dalej.
room-said-remote =
    { $who ->
        [host] Pilota ma gospodarz.
       *[player] Pilota ma { $name }.
    }
room-said-joined =
    { $count ->
        [1] Dołącza { $names }.
       *[other] Dołączają { $names }.
    }

room-refusal-host-only = Może to zrobić tylko gospodarz.
room-refusal-not-steering = Może to zrobić tylko gospodarz lub osoba z pilotem.
room-refusal-unanswered = Twój ostatni ruch został bez odpowiedzi.
room-refusal-missing-content = Pokój nie ma już części tych ustawień. Wybierz je ponownie.
room-refusal-bad-action = Pokój nie przyjął tego ruchu. Spróbuj ponownie.
room-refusal-bad-settings = Z takimi ustawieniami nie da się grać, więc zostają poprzednie.
room-refusal-unknown-game = W tym pokoju nie ma takiej gry. Wybierz inną.
room-refusal-no-game = Najpierw wybierz grę.
room-refusal-in-match = To musi poczekać do końca gry.
room-refusal-too-few-players = Za mało graczy do tej gry. Poczekaj na więcej lub wybierz inną.
room-refusal-room-full = Wszystkie miejsca ({ $seats }) są zajęte. Usuń kogoś, by zwolnić jedno.
room-refusal-programme-full =
    Program mieści { $matches ->
        [one] { $matches } partię
        [few] { $matches } partie
       *[many] { $matches } partii
    }. Pomiń jedną, by zrobić miejsce.
room-refusal-name-empty = Najpierw wpisz imię.
room-refusal-name-too-long =
    { $characters ->
        [1] Imię może mieć do { $characters } znaku. Skróć je.
       *[other] Imię może mieć do { $characters } znaków. Skróć je.
    }
room-refusal-name-set = To imię wybrał gospodarz i tylko on może je zmienić.
room-refusal-locked = Pokój jest zablokowany. Poproś gospodarza o odblokowanie.
room-refusal-holds-card = Ta osoba ma teraz kartę. Przenieś ją po rundzie.
room-refusal-no-such-seat = Tej osoby nie ma już w pokoju.
room-refusal-seat-not-dropped = Ta osoba wróciła, więc zachowuje miejsce.
room-refusal-not-their-seat = Ta osoba była tu, zanim tamten gracz się rozłączył, więc to nie jej miejsce.
room-refusal-knows-secret = Ta osoba właśnie dostała kartę, więc przekazanie miejsca oznacza nowe rozdanie.
room-refusal-cannot-host = Tamto urządzenie nie może teraz przejąć pokoju. Wybierz inne.
room-refusal-moving = Pokój się przenosi. Spróbuj za chwilę.
room-refusal-game-error = Ruch się nie udał i w grze nic się nie zmieniło. Spróbuj ponownie.
room-refused = Teraz nie da się tego zrobić.
