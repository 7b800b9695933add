evening-table = Tabela wieczoru
evening-change = Zmień
evening-all-points = Wszystkie punkty
evening-lead =
    { $count ->
        [1] Prowadzi { $names }: { $points } pkt
       *[other] Prowadzą { $names }: { $points } pkt
    }
evening-climb = awans o { $count }
evening-points = { $count } pkt
evening-matches =
    { $count ->
        [one] { $count } partia
        [few] { $count } partie
       *[many] { $count } partii
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (nie liczy się)
        [double] { $number }. { $game } (podwójnie)
       *[once] { $number }. { $game }
    }
evening-unknown-game = Partia
evening-full-stop = { $line }.

evening-scoring = W każdej partii dostajesz punkt za każdego gracza, którego wyprzedzisz.
evening-by-hand = { $points } ręcznie
evening-take-point = { $name }: odejmij punkt
evening-give-point = { $name }: dodaj punkt
evening-weights = Jak liczą się partie
evening-weight-none = Wcale
evening-weight-once = Raz
evening-weight-double = Dwa razy
evening-reset = Wyzeruj punkty
evening-no-points = Nikt nie ma punktów
evening-changes-seen = Każdą ręczną zmianę widzą wszyscy.
evening-was-reset = Wyzerowano punkty.
evening-point-given = { $name } dostaje punkt.
evening-point-taken = { $name } traci punkt.
evening-weighed =
    { $weight ->
        [none] Partia { $number } ({ $game }) się nie liczy.
        [double] Partia { $number } ({ $game }) liczy się dwa razy.
       *[once] Partia { $number } ({ $game }) liczy się raz.
    }
evening-weighed-unknown =
    { $weight ->
        [none] Jedna z partii się nie liczy.
        [double] Jedna z partii liczy się dwa razy.
       *[once] Jedna z partii liczy się raz.
    }
evening-undone = Cofnięto: { $change }

evening-winner = Wieczór wygrywa { $name }
evening-two-winners = Wieczór wygrywają { $names }
evening-winners =
    { $count ->
        [one] Wieczór wygrywa { $count } osoba
        [few] Wieczór wygrywają { $count } osoby
       *[many] Wieczór wygrywa { $count } osób
    }

finale-result = Wynik wieczoru
finale-podium = Podium
finale-rest = Dalsze miejsca
finale-awards = Wyróżnienia
finale-own = Masz { $place } miejsce i { $count } pkt
finale-own-joint = Masz { $place } miejsce ex aequo i { $count } pkt
finale-empty = Nie policzono jeszcze żadnej partii
finale-empty-hint = Dograjcie jedną do końca, a wieczór będzie miał zwycięzcę.
finale-comeback = Największy awans
finale-climb = Z { $from } na { $to } miejsce
finale-save-picture = Zapisz obraz
finale-save-csv = Zapisz CSV
finale-no-picture = Przeglądarka nie utworzyła obrazu. Zrób zrzut ekranu.
finale-play-on = Gramy dalej
finale-new = Nowy wieczór
finale-new-title = Zacząć nowy wieczór?
finale-new-body = Wszyscy zostają w pokoju i zaczynają od zera. Ten wieczór zostanie w Kronice.

records-evenings = Wieczory
records-none = Tu trafią partie i tabela każdego wieczoru z tym urządzeniem.
records-damaged =
    { $count ->
        [1] Nie udało się odczytać { $count } wieczoru z tego urządzenia.
       *[other] Nie udało się odczytać { $count } wieczorów z tego urządzenia.
    }
records-players =
    { $count ->
        [1] { $count } gracz
       *[other] { $count } graczy
    }
records-own = masz { $place } miejsce
records-save-csv = Zapisz jako CSV
records-deleted = Usunięto wieczór ({ $date }).
evening-row = wieczór
