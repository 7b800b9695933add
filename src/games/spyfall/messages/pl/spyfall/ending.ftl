spyfall-call-vote = Głosujmy
spyfall-call-again = Ponownie za { $count } s
spyfall-called = { $name } ogłasza głosowanie
spyfall-voted-count = Głosy: { $count } z { $players }
spyfall-vote-detail = { $detail }. Większość to { $count }.
spyfall-who-guess = Kto jest szpiegiem?
spyfall-abstain = Wstrzymaj się
spyfall-cast = Oddaj głos
spyfall-pick-player = Wybierz gracza
spyfall-you-voted = Twój głos: { $name }
spyfall-you-abstained = Wstrzymujesz się
spyfall-point = Na „trzy” wskażcie szpiega
spyfall-who-majority = Kogo wskazała większość?
spyfall-nobody = Nikogo
spyfall-waiting-hands =
    { $who ->
        [host] Czekamy, aż gospodarz policzy ręce
       *[player] Czekamy, aż { $name } policzy ręce
    }
spyfall-votes = Głosy
spyfall-no-votes = Nikt nie dostał głosu.
spyfall-rest-none = Reszta bez głosów.
spyfall-majority = Większość to { $count } z { $players }.
spyfall-no-majority = Brak większości
spyfall-back-to-questions = Wracamy do pytań
spyfall-hide-count = Ukryj głosy
spyfall-accused = Oskarżenie: { $name }

spyfall-hunch = Wytypuj szpiega
spyfall-hunch-hint = Nikt tego nie zobaczy przed wynikiem i nie ma za to punktów. Możesz zmienić zdanie do końca pierwszego głosowania.

spyfall-early = Zgaduję
spyfall-early-title = Przerwać pytania i zgadywać?
spyfall-early-body = Może to zrobić tylko szpieg. U innych nic się nie stanie.
spyfall-early-action = Przejdź do zgadywania
spyfall-guessing =
    { $spies ->
        [1] Szpieg zgaduje
       *[other] Szpiedzy zgadują
    }
spyfall-why-time-up = Czas minął
spyfall-why-wrong-accusation = { $name } nie jest szpiegiem
spyfall-why-early-guess = Szpieg przerwał pytania
spyfall-why-last-chance = { $name } wpada, ale ma ostatnią szansę
spyfall-pick-place = Wybierz lokację
spyfall-pick-place-spy = Jesteś szpiegiem! Wybierz lokację
spyfall-waiting-spies =
    { $spies ->
        [1] Czekamy na drugiego szpiega
       *[other] Czekamy na pozostałych szpiegów
    }
spyfall-confirm = Potwierdź: { $place }

spyfall-spies-win =
    { $spies ->
        [1] Wygrywa szpieg
       *[other] Wygrywają szpiedzy
    }
spyfall-others-win = Wygrywa reszta graczy
spyfall-nobody-wins = Nikt nie wygrywa
spyfall-ended-caught =
    { $spies ->
        [1] Szpieg wpadł w głosowaniu.
       *[other] Jeden ze szpiegów wpadł w głosowaniu.
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] Złapany szpieg nie zgadł.
        [spies] Szpiedzy nie zgadli.
       *[spy] Szpieg nie zgadł.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] Złapany szpieg nie wskazał lokacji.
        [spies] Szpiedzy nie wskazali lokacji.
       *[spy] Szpieg nie wskazał lokacji.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] Szpieg odgadł lokację.
       *[other] Jeden ze szpiegów odgadł lokację.
    }
spyfall-ended-wrong-accusation = Pudło: { $name } nie jest szpiegiem.
spyfall-ended-all-spies = Wszyscy byliście szpiegami.
spyfall-ended-spy-left =
    { $spies ->
        [1] Szpieg wyszedł z pokoju.
       *[other] Jeden ze szpiegów wyszedł z pokoju.
    }
spyfall-ended-too-few = Zostało mniej niż troje graczy.
spyfall-ended-ended-by-host = Rundę przerwano.
spyfall-not-scored = Za tę rundę nie ma punktów.
spyfall-circle-result = Krąg { $number }: { $headline }
spyfall-the-spy =
    { $spies ->
        [1] Szpieg
       *[other] Szpiedzy
    }
spyfall-the-place = Lokacja
spyfall-everyone = Wszyscy!
spyfall-nowhere = Nie było żadnej
spyfall-decoy =
    { $spies ->
        [1] Na karcie szpiega: { $place }.
       *[other] Na kartach szpiegów: { $place }.
    }
spyfall-guessed = { $name } obstawia: { $place }
spyfall-guessed-sentence = { $name } obstawia: { $place }.
spyfall-voted-for = Na gracza { $name }:
spyfall-abstained = Wstrzymali się:
spyfall-voters = { $names }.
spyfall-watchers = Widzowie:
spyfall-hunch-right =
    { $count ->
        [1] { $names } trafnie typuje, że to { $name }.
       *[other] { $names } trafnie typują, że to { $name }.
    }
spyfall-hunch-wrong =
    { $count ->
        [1] { $names } błędnie typuje, że to { $name }.
       *[other] { $names } błędnie typują, że to { $name }.
    }
spyfall-waiting-circles = Czekamy, aż inne kręgi skończą

spyfall-roles-scores = Role i punkty
spyfall-played-roles = Role
spyfall-was-spy = Szpieg
spyfall-was-not-spy = Nie szpieg
spyfall-sat-out = Poza rundą
spyfall-still-playing = Jeszcze gra
spyfall-bonus = Głos na szpiega: +1
spyfall-another-round = Jeszcze jedna runda
spyfall-next-round = Kolejna z { $count } rund
spyfall-round-needs = Runda wymaga { $count } graczy
spyfall-change-game = Zmień grę

spyfall-award-spy = Najlepszy szpieg
spyfall-award-spy-figure = Wygrane jako szpieg: { $won } z { $count }
spyfall-award-accuser = Łowca szpiegów
spyfall-award-accuser-figure =
    { $count ->
        [1] Szpieg złapany w { $won } z { $count } rundy
       *[other] Szpieg złapany w { $won } z { $count } rund
    }
spyfall-rounds-label = Liczba rund
spyfall-rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[many] { $count } rund
    }

spyfall-refusal-not-in-round = Nie grasz w tej rundzie. Wchodzisz od następnej.
spyfall-refusal-paused = Trwa pauza. Spróbuj po wznowieniu gry.
spyfall-refusal-not-your-turn = To nie twoja kolej.
spyfall-refusal-not-another-player = Wybierz inną osobę, która gra w tej rundzie.
spyfall-refusal-line-blank = Najpierw coś wpisz.
spyfall-refusal-line-too-long = Za długie. Skróć do { $characters } znaków.
spyfall-refusal-line-too-heavy = Za dużo emoji lub znaków specjalnych, by to wysłać. Usuń część.
spyfall-refusal-call-too-soon = Twoje głosowanie nic nie dało, więc następne możesz ogłosić po minucie.
spyfall-refusal-already-voted = Twój głos jest już oddany.
spyfall-refusal-not-the-spy = To nie ty zgadujesz.
spyfall-refusal-no-such-location = Tej lokacji nie ma w grze. Wybierz jedną z listy.
spyfall-refusal-too-few-locations = Zasada „Po omacku” wymaga { $locations } lokacji. Dodaj kilka lub ją wyłącz.
spyfall-refusal-rule-off = W tej grze jest to wyłączone.
spyfall-refusal-clock-full = Zegar mieści najwyżej godzinę.
spyfall-refusal-not-watching = Może to zrobić tylko ktoś, kto ogląda tę rundę.
spyfall-refusal-all-linked = Wszyscy mają połączone telefony, więc nikt nie potrzebuje kodu.
spyfall-refusal-code-too-long = Te lokacje nie mieszczą się w kodzie QR, bo własny zestaw musi wejść do niego w całości. Pomiń część z nich, skróć najdłuższą rolę lub wybierz wbudowane zestawy.
