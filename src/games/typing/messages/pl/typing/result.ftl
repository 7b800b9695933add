typing-end-finished = Meta
typing-end-time-up = Koniec czasu
typing-end-aborted = Koniec gry
typing-end-cut = Wyścig zakończony
typing-end-quit = Poza wyścigiem
typing-late = Połączenie z gospodarzem się zacięło, więc część klawiszy policzono z opóźnieniem do { $seconds } s.
typing-result-said = { $score }. { $verdict }

typing-first-record = Twój pierwszy rekord!
typing-still-no-record = Jeszcze bez rekordu.
typing-record-ahead = Nowy rekord! O { $gap } lepiej niż { $score }.
typing-record-ahead-words =
    Nowy rekord! O { $gap ->
        [one] { $gap } słowo
        [few] { $gap } słowa
       *[many] { $gap } słów
    } lepiej niż { $score ->
        [one] { $score } słowo
        [few] { $score } słowa
       *[many] { $score } słów
    }.
typing-record-level = Rekord wyrównany: { $score }.
typing-record-level-words =
    { $score ->
        [one] Rekord wyrównany: { $score } słowo.
        [few] Rekord wyrównany: { $score } słowa.
       *[many] Rekord wyrównany: { $score } słów.
    }
typing-record-behind = O { $gap } gorzej niż twój rekord: { $score }.
typing-record-behind-words =
    O { $gap ->
        [one] { $gap } słowo
        [few] { $gap } słowa
       *[many] { $gap } słów
    } mniej niż twój rekord: { $score ->
        [one] { $score } słowo
        [few] { $score } słowa
       *[many] { $score } słów
    }.
typing-rival-ahead = Bijesz wynik { $score } o { $gap }!
typing-rival-ahead-words =
    { $gap ->
        [one] Bijesz wynik { $score } o { $gap } słowo!
        [few] Bijesz wynik { $score } o { $gap } słowa!
       *[many] Bijesz wynik { $score } o { $gap } słów!
    }
typing-rival-level = Remis z rywalem: { $score }.
typing-rival-level-words =
    { $score ->
        [one] Remis z rywalem: { $score } słowo.
        [few] Remis z rywalem: { $score } słowa.
       *[many] Remis z rywalem: { $score } słów.
    }
typing-rival-behind = O { $gap } gorzej niż rywal: { $score }.
typing-rival-behind-words =
    O { $gap ->
        [one] { $gap } słowo
        [few] { $gap } słowa
       *[many] { $gap } słów
    } mniej niż rywal: { $score ->
        [one] { $score } słowo
        [few] { $score } słowa
       *[many] { $score } słów
    }.
typing-unkept-empty = Nic nie wpisano, więc próba się nie zapisze.
typing-unkept-unfinished = Nieukończona próba nie daje rekordu.
typing-unkept-easier = Próba z Ułatwieniem nie daje rekordu.
typing-unkept-practice = Trening nie daje rekordu.
typing-unkept-shared = Wyzwanie nie daje rekordu.
typing-unkept-unsaved = Nie udało się zapisać próby, więc nie daje rekordu.

typing-share = Rzuć wyzwanie
typing-dare = Pobijesz wynik { $score }?
typing-dare-words =
    { $count ->
        [one] Mam { $count } słowo. Pobijesz to?
        [few] Mam { $count } słowa. Pobijesz to?
       *[many] Mam { $count } słów. Pobijesz to?
    }
typing-dare-right = Mam dobrze { $count } z { $total }. Pobijesz to?

typing-figure-wpm = Słowa na minutę
typing-figure-accuracy = Dokładność
typing-figure-removed = Wpisane słowa
typing-figure-wps = Słowa na sekundę
typing-figure-lps = Litery na sekundę
typing-figure-total = Wszystkie klawisze
typing-figure-valid = Trafione litery
typing-figure-correct = Poprawne klawisze

typing-chart = { $unit }: { $summary }
typing-chart-speed =
    { $count ->
        [one] najwyżej { $top }, { $count } błąd
        [few] najwyżej { $top }, { $count } błędy
       *[many] najwyżej { $top }, { $count } błędów
    }
typing-chart-start = Start
typing-mark-error = błąd
typing-mark-record = rekord

typing-weak-mistyped = Z błędami
typing-weak-slowest = Najwolniejsze
typing-to-learn = Do nauki
typing-misspelt = { $word }, a nie { $typed }
typing-skipped = { $word }, pominięte
typing-practise = Przećwicz je
