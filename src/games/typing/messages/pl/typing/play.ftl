typing-get-ready = Przygotuj się do pisania
typing-go = Start
typing-space-hint = Po każdym słowie: { $space }.
typing-hidden = Słowa są ukryte do wznowienia gry.
typing-confirming = Gotowe. Czekamy, aż gospodarz potwierdzi wynik.
typing-field = Pisz tutaj
typing-field-space = Pisz tu, potem spacja
typing-field-enter = Pisz tu, potem Enter
typing-look = Patrz…
typing-now-type = Teraz je wpisz i naciśnij { $enter }.
typing-delete = Skasuj literę
typing-area = Słowa do wpisania
typing-bar = Czas na to słowo
typing-seconds-left = Pozostałe sekundy

typing-status-words = Słowa
typing-status-word = Słowo
typing-status-wpm = Sł./min
typing-status-streak = Seria
typing-status-level = Poziom
typing-status-rival = Do pobicia
typing-status-best = Rekord
typing-status-none = Brak

typing-paused = Pauza
typing-restart = Od nowa
typing-another = Inny tryb
typing-home = Ekran główny
typing-going-on = Zaraz gramy dalej.
typing-you-lead = Prowadzisz
typing-ghost-leads = Gonisz

typing-start-now = Zacznij bez czekania
typing-finish = Zakończ teraz
typing-finish-title = Zakończyć wyścig teraz?
typing-finish-body = O miejscach zdecyduje to, kto dokąd dotarł. Jeśli nikt nic nie wpisał, nie będzie wyniku.
typing-finish-action = Zakończ wyścig
typing-race-again = Jeszcze raz
typing-to-lobby = Do poczekalni
typing-save-attempts = Zapisz odpowiedzi jako CSV
typing-next-race = Startujesz w następnym wyścigu.
typing-ends-in = Koniec za { $time }
typing-place = { $place } z { $count }
typing-place-so-far = Na razie { $place } z { $count }
typing-waiting-ready =
    { $who ->
        [you] Czekamy na ciebie
       *[others] Czekamy na: { $names }
    }
typing-waiting-finish =
    { $who ->
        [you] Czekamy, aż skończysz
       *[others] Jeszcze przed metą: { $names }
    }
typing-nobody-typed = Brak wyniku: nikt nie pisał
typing-wins = Wygrywa { $name }
typing-share-first = { $names } dzielą pierwsze miejsce
typing-race = Wyścig
typing-lanes = Tory

typing-lane-ready = Gotowe
typing-lane-not-ready = Jeszcze nie
typing-lane-away = Offline
typing-lane-left = Poza pokojem
typing-lane-absent = Bez startu
typing-lane-slow = Słaba sieć
typing-lane-done = { $count } z { $total }
typing-right = Dobrze: { $count } z { $total }
typing-letters =
    { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
typing-characters =
    { $count ->
        [one] { $count } znak
        [few] { $count } znaki
       *[many] { $count } znaków
    }
