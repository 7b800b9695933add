spyfall-round = Runda { $number }
spyfall-circle = Krąg { $number }
spyfall-spies =
    { $count ->
        [1] Jeden szpieg
        [2] Dwóch szpiegów
       *[other] Trzech szpiegów
    }
spyfall-round-and-spies =
    { $count ->
        [1] Runda { $number } · jeden szpieg
        [2] Runda { $number } · dwóch szpiegów
       *[other] Runda { $number } · trzech szpiegów
    }
spyfall-time-left = Do końca rundy { $time }
spyfall-time-to-guess = Do końca zgadywania { $time }
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = Pokaż kartę
spyfall-hide-card = Ukryj kartę
spyfall-your-role = Twoja rola: { $role }
spyfall-role-none = po prostu ty
spyfall-role-spy = tajny agent
spyfall-goal = Znajdź szpiega, ale nie zdradź lokacji.
spyfall-goal-spy = Odgadnij lokację, ale się nie zdradź.
spyfall-read-card = Przeczytaj mi
spyfall-say-card = Lokacja to { $place }. Twoja rola: { $role }.
spyfall-say-no-role = Lokacja to { $place }. Twoja rola: po prostu ty.
spyfall-say-spy = Lokacja to tajemnica. Twoja rola: jesteś szpiegiem.

spyfall-look = Spójrz na swoją kartę
spyfall-look-round = Runda { $number }: spójrz na kartę
spyfall-you-are-ready = Gotowe
spyfall-ready-count = Gotowi: { $count } z { $players }
spyfall-your-circle = Krąg { $number }.
spyfall-sit-with = Siadają z tobą: { $names }.
spyfall-rules-in-force = Zasady domowe: { $rules }.
spyfall-keep-secret = Nikomu nie pokazuj. Zegar ruszy, gdy wszyscy będą gotowi.

spyfall-places = Lokacje
spyfall-filter = Szukaj
spyfall-filter-none = Żadna lokacja nie ma w nazwie „{ $text }”.
spyfall-cross-off = Stuknij lokację lub gracza, by skreślić. Tylko ty widzisz swoje skreślenia.
spyfall-struck = (z twojej karty, błędna)
spyfall-built-in-place = { $name } (wbudowana)
spyfall-table-language = Także w języku stołu: { $language }

spyfall-players = Gracze
spyfall-circle-players = Gracze w kręgu { $number }
spyfall-seat-ready = Gotowe
spyfall-seat-voted = Jest głos
spyfall-seat-away = Offline
spyfall-seat-left = Poza grą
spyfall-seat-deciding = Myśli…
spyfall-away = offline
spyfall-watching = Tę rundę oglądasz.

spyfall-questions-begin = Zaczynamy pytania
spyfall-clock-running = Zegar ruszył
spyfall-your-turn = Twoja kolej
spyfall-turn = Teraz { $name }
spyfall-your-turn-ask = Teraz ty pytasz
spyfall-your-turn-answer = Teraz ty odpowiadasz
spyfall-answers = Odpowiada { $name }
spyfall-ask-first = Czas zadać komuś pytanie
spyfall-ask-next = Czas na kolejne pytanie
spyfall-asking = { $asker } pyta, { $name } odpowiada
spyfall-you-asking = Ty pytasz, { $name } odpowiada
spyfall-asking-you = { $asker } pyta ciebie
spyfall-answer-then-ask = Pyta { $name }. Odpowiedz i zapytaj kogoś
spyfall-ask-whom = Kogo pytasz?
spyfall-cross-trusted = Skreśl tych, którym ufasz
spyfall-pick-whom = Najpierw wybierz, kogo pytasz.
spyfall-your-question = Twoje pytanie
spyfall-your-answer = Twoja odpowiedź
spyfall-quoted = „{ $text }”
spyfall-send = Wyślij
spyfall-log = Pytania i odpowiedzi
spyfall-circle-log = Pytania w kręgu { $number }
spyfall-log-empty = Tu pojawią się pytania i odpowiedzi.
spyfall-log-skipped = Pominięto
spyfall-log-thinking = Myśli…
spyfall-skipped = { $name } traci kolejkę.
spyfall-skipped-you = Tracisz kolejkę.

spyfall-controls = Przyciski gospodarza
spyfall-start = Start
spyfall-begin = Zacznij bez czekania
spyfall-skip-turn = Pomiń
spyfall-close-vote = Policz głosy
spyfall-count-hands = Policz ręce
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } s
       *[minutes] +{ $count } min
    }
spyfall-time-added =
    { $unit ->
        [seconds] Dodano { $count } s.
       *[minutes] Dodano { $count } min.
    }
spyfall-stop-waiting = Nie czekaj
spyfall-stop-title = Przerwać zgadywanie?
spyfall-stop-body = Szpieg, który nic nie wskazał, przegrywa.
spyfall-stop = Przerwij
spyfall-end-this-round = Zakończ rundę
spyfall-end-title = Zakończyć tę rundę?
spyfall-end-body = Odkryjemy karty i nikt nie dostanie punktów.
spyfall-end = Zakończ rundę

spyfall-pass-to = Teraz bierze { $name }
spyfall-look-away = Reszta nie patrzy!
spyfall-i-am = To ja, { $name }
spyfall-pass-later = Na razie pomiń
spyfall-hand-back = Oddaj
spyfall-my-card = Moja karta
spyfall-i-am-spy = Jestem szpiegiem
spyfall-on-this-device = Na tym urządzeniu
spyfall-who-card = Kto chce zobaczyć kartę?
spyfall-who-vote = Kto ogłasza głosowanie?
spyfall-spy-take = Jeśli szpieg gra na tym urządzeniu, niech je teraz weźmie.
spyfall-ask-as = Pytaj jako { $name }
spyfall-answer-as = Odpowiedz jako { $name }
