typing-records-damaged =
    Nie udało się odczytać { $count ->
        [1] { $count } rekordu
       *[other] { $count } rekordów
    } z tego urządzenia. Reszta jest tutaj.
typing-records-none = Nie ma jeszcze rekordów
typing-records-invite = Ukończ próbę w Pisaniu, solo lub w wyścigu, a trafi tutaj.
typing-untried = Do wypróbowania: { $modes }.
typing-no-record = Brak rekordu
typing-imported = Z importu. Twoje próby utworzą tu wykres.
typing-last-run = Ostatnio: { $score }, dokładność { $accuracy }
typing-last-run-speed = Ostatnio: { $score }, { $speed } sł./min, dokładność { $accuracy }
typing-runs =
    { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }
typing-chart-runs =
    { $count ->
        [one] { $count } próba, ostatnio { $latest }
        [few] { $count } próby, ostatnio { $latest }
       *[many] { $count } prób, ostatnio { $latest }
    }
typing-chart-days =
    { $count ->
        [1] { $count } dzień, ostatnio { $latest }
       *[other] { $count } dni, ostatnio { $latest }
    }
typing-chart-seconds = Sekundy
typing-chart-accuracy = Dokładność, %
typing-by-day = Dzień po dniu
typing-day =
    { $date }: { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }, { $speed } sł./min, dokładność { $accuracy }.

typing-missed = Litery, które mylisz
typing-missed-none = Jeszcze żadnej pomyłki.
typing-missed-most = Najczęściej mylone: { $letters }.
typing-missed-letter =
    { $count ->
        [1] { $letter } ({ $count } raz)
       *[other] { $letter } ({ $count } razy)
    }

typing-terminal = Rekord z terminalowej wersji Pisania
typing-terminal-text = Jej plik { $file } zawiera twój najlepszy Sprint na 25 słów. Zastąpi tutejszy rekord tylko wtedy, gdy jest szybszy.
typing-terminal-import = Importuj rekord
typing-terminal-none = W pliku { $file } nie ma jeszcze rekordu, więc nic się nie zmieniło.
typing-terminal-unsaved = Nie udało się zapisać rekordu z pliku { $file }.
typing-terminal-slower = { $time } nie bije twojego rekordu, więc zostaje { $record }.
typing-terminal-kept = { $time } to teraz twój rekord w Sprincie na 25 słów.
typing-terminal-refused = { $problem } Twoje rekordy się nie zmieniły.
typing-bad-record-unreadable = Nie udało się odczytać pliku { $file }.
typing-bad-record-large = { $file } jest za duży na plik z rekordem.
typing-bad-record-encoding = { $file } nie jest poprawnym tekstem { $encoding }. Zapisz go w kodowaniu UTF-8.
typing-bad-record-empty = Plik { $file } jest pusty.
typing-bad-record-json = { $file } nie jest poprawnym plikiem JSON. Plik z rekordem wygląda tak: { $example }.
typing-bad-record-missing = W pliku { $file } brakuje "best_time". Plik z rekordem wygląda tak: { $example }.
typing-bad-record-type = W pliku { $file } "best_time" nie jest liczbą: { $value }.
typing-bad-record-negative = W pliku { $file } "best_time" jest liczbą ujemną: { $value }.
typing-bad-record-range = W pliku { $file } "best_time" nie może być czasem próby w sekundach: { $value }.
