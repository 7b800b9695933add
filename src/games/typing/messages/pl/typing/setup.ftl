typing-mode-countdown = Odliczanie
typing-mode-speed-run = Sprint
typing-mode-rhythm = Mistrz rytmu
typing-mode-classic = Klasyczny
typing-mode-sentence = Zdanie
typing-mode-memory = Z pamięci
typing-goal-countdown = Wpisz jak najwięcej słów, zanim minie czas.
typing-goal-speed-run = Wpisz wszystkie słowa jak najszybciej.
typing-goal-rhythm = Wpisz każde kolejne słowo, zanim skończy się pasek.
typing-goal-classic = Wpisuj słowa we własnym tempie.
typing-goal-sentence = Przepisz zdanie, z wielkimi literami i przecinkami.
typing-goal-memory = Każde słowo widać przez 2 sekundy. Potem wpisz je i naciśnij Enter.

typing-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
typing-seconds = { $seconds } s
typing-wpm = { $speed } sł./min
typing-percent = { $percent }%
typing-pace-normal = Zwykłe, { $seconds } s na słowo
typing-pace-relaxed = Spokojne, { $seconds } s na słowo

typing-given-practice = Trening
typing-given-daily = Próba dnia
typing-given-challenge = Wyzwanie
typing-easier = Ułatwienie

typing-choose = Wybierz tryb
typing-mode = Tryb
typing-time = Czas
typing-length = Długość
typing-pace = Tempo
typing-pick-list = Lista słów
typing-everyday =
    { $language ->
        [en] Angielski na co dzień
       *[other] Codzienne słowa
    }
typing-language = Język słów
typing-plain = Bez ogonków
typing-plain-hint = Pisz a zamiast ą, l zamiast ł, e zamiast é. Te próby mają osobne rekordy.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (za krótka)
typing-pick-import = Importuj listę
typing-pick-edit = Edytuj listy
typing-memory-hint = Każde słowo widać przez 2 sekundy, a błędy dopiero na końcu.
typing-ghost = Wyścig z duchem
typing-ghost-on = Z duchem
typing-ghost-hint = Pędzi w tempie twojego rekordu.
typing-your-record = Twój rekord: { $score }
typing-no-record-here = Tu nie masz jeszcze rekordu

typing-streak-none = Te same słowa dla wszystkich, co dzień nowe.
typing-streak-done =
    { $days ->
        [1] Zaliczona. Seria: { $days } dzień.
       *[other] Zaliczona. Seria: { $days } dni.
    }
typing-streak-due =
    { $days ->
        [1] Jeszcze czeka. Seria: { $days } dzień.
       *[other] Jeszcze czeka. Seria: { $days } dni.
    }
typing-streak-line = Próba dnia: { $streak }
typing-shared-title = Ktoś rzuca ci wyzwanie
typing-shared-same = { $run }, z tymi samymi słowami.
typing-shared-score = Do pobicia: { $score }
typing-shared-take = Przyjmuję
typing-link-newer = To link z nowszej wersji Parlour. Zaktualizuj aplikację i otwórz go ponownie.
typing-link-no-run = W tym linku nie ma wyzwania z Pisania.

typing-refusal-no-dictionaries = Brakuje słowników, więc nie ma czego pisać. Otwórz Parlour ponownie, gdy będzie internet.
typing-refusal-empty-list = Na tej liście nie ma nic do wpisania. Wybierz inną.
typing-refusal-not-racing = Ten wyścig ruszył bez ciebie. Startujesz w następnym.

typing-races = Liczba wyścigów
typing-race-count =
    { $count ->
        [one] { $count } wyścig
        [few] { $count } wyścigi
       *[many] { $count } wyścigów
    }
typing-award = Najszybsze palce
typing-award-speed = { $speed } sł./min

typing-row-record = rekord w Pisaniu
typing-row-setup = ustawienia Pisania
