programme-title = Program wieczoru
programme-intro = Ułóż partie po kolei, a każdą zaczniesz jednym stuknięciem.
programme-none = Gry wybieramy na bieżąco.
programme-own = Albo ułóż własny
programme-add = Dodaj: { $game }
programme-not-loaded = Gra się nie wczytała. Sprawdź połączenie i spróbuj ponownie.
programme-rest =
    { $count ->
        [one] Jeszcze { $count } partia
        [few] Jeszcze { $count } partie
       *[many] Jeszcze { $count } partii
    }
programme-rest-timed =
    { $count ->
        [one] Jeszcze { $count } partia, około { $minutes } min
        [few] Jeszcze { $count } partie, około { $minutes } min
       *[many] Jeszcze { $count } partii, około { $minutes } min
    }
programme-drop = Porzuć program
programme-drop-title = Porzucić ten program?
programme-drop-body = Punkty zostaną, a gry znów będziesz wybierać na bieżąco.
programme-drop-action = Porzuć

programme-unknown-game = Nowsza gra
programme-status-playing = Trwa
programme-status-played = Rozegrana
programme-status-skipped = Pominięta
programme-done = rozegrano { $count }
programme-earlier = Przesuń wyżej partię { $number }, { $game }
programme-later = Przesuń niżej partię { $number }, { $game }
programme-set-up = Ustaw partię { $number }, { $game }
programme-skip = Pomiń partię { $number }, { $game }
programme-put-back = Przywróć partię { $number }, { $game }
programme-rounds-hint = Razem liczą się jako jedna partia.

programme-ready-made = Gotowe programy
programme-name-quick = Na szybko
programme-name-good = Udany wieczór
programme-name-long = Długa noc
programme-minutes =
    { $count ->
        [1] Około { $count } minuty
       *[other] Około { $count } minut
    }
programme-fit = Dla obecnego składu: { $games }.
programme-fit-nobody = Dopasowują się do graczy, więc poczekaj, aż dołączą.
programme-too-many =
    { $count ->
        [1] { $game } mieści najwyżej { $count } gracza.
       *[other] { $game } mieści najwyżej { $count } graczy.
    }
programme-needs-sensors =
    { $count ->
        [1] { $game } wymaga { $count } telefonu z czujnikiem ruchu.
       *[other] { $game } wymaga { $count } telefonów z czujnikiem ruchu.
    }
programme-needs-players =
    { $count ->
        [1] { $game } wymaga { $count } gracza.
       *[other] { $game } wymaga { $count } graczy.
    }
programme-needs-devices =
    { $count ->
        [1] { $game } wymaga { $count } gracza z własnym urządzeniem.
       *[other] { $game } wymaga { $count } graczy z własnym urządzeniem.
    }

programme-save = Zapisz na później
programme-empty = Nie ma w nim partii
programme-save-title = Zapisz ten program
programme-save-name = Nazwa programu
programme-save-hint = Zostanie na tym urządzeniu i w jego kopiach zapasowych.
programme-unnamed = Najpierw go nazwij
programme-replace-title = Zastąpić „{ $name }”?
programme-replace = Zastąp
programme-saved = Zapisano „{ $name }”.
programme-saved-here = Zapisane na tym urządzeniu
programme-contents =
    { $count ->
        [one] { $count } partia: { $games }
        [few] { $count } partie: { $games }
       *[many] { $count } partii: { $games }
    }
programme-delete = Usuń: { $name }
programme-deleted = Usunięto „{ $name }”.
programme-damaged =
    { $count ->
        [1] Nie udało się odczytać { $count } zapisanego programu.
       *[other] Nie udało się odczytać { $count } zapisanych programów.
    }
programme-row = program

programme-so-far = Wyniki wieczoru
programme-result = Wynik
programme-no-points = Nikt nie ma jeszcze punktów.
programme-up-next = Za chwilę
programme-finale = Finał
programme-over = To była ostatnia partia.
programme-last = Ostatnia partia
programme-then = Potem { $game }
programme-then-more = Potem { $game } i jeszcze { $count }
programme-skip-next = Pomiń
