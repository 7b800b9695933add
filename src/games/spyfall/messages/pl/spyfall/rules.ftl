spyfall-lesson-1 = Znajdź szpiega
spyfall-lesson-1-text = Tajna karta mówi, gdzie wszyscy jesteście. Na jednej jest tylko „szpieg”: ta osoba musi odgadnąć lokację.
spyfall-lesson-2 = Pytajcie się nawzajem
spyfall-lesson-2-text = Po kolei. Pokaż, że znasz lokację, ale jej nie zdradź.
spyfall-lesson-asker = Pytanie
spyfall-lesson-question = Co masz ze sobą?
spyfall-lesson-asked = Odpowiedź
spyfall-lesson-answer = Ręcznik i dobrą książkę.
spyfall-lesson-3-text = Jeśli większość wskaże szpiega, wygrywacie. Jeśli oskarżycie kogoś innego albo minie czas, szpieg może zgadywać lokację.

spyfall-how-card = Spójrz na swoją kartę.
spyfall-how-card-text =
    { $rule ->
        [dark] Jest na niej lokacja i twoja rola. Szpieg ma inną lokację, a ty nie wiesz, czy nim nie jesteś.
       *[usual] Jest na niej lokacja i twoja rola. Jedna karta mówi tylko: jesteś szpiegiem.
    }
spyfall-how-ask = Zadawajcie sobie pytania.
spyfall-how-ask-text = Kto odpowiada, ten pyta dalej. Pokaż, że znasz lokację, ale nadmiar szczegółów zdradzi ją szpiegowi.
spyfall-how-vote = Ogłoś głosowanie.
spyfall-how-vote-text =
    Jeśli ponad połowa wskaże szpiega, { $rule ->
        [last-chance] ma on ostatnią szansę, by zgadnąć.
       *[usual] wygrywa reszta graczy.
    } Bez większości pytania trwają dalej.
spyfall-how-guess = Szpieg zgaduje,
spyfall-how-guess-text =
    { $when ->
        [clock] gdy minie czas. Trafna lokacja daje mu wygraną.
        [clock-or-choice] gdy minie czas albo wcześniej, jeśli zechce. Trafna lokacja daje mu wygraną.
        [vote-or-choice] gdy oskarżycie niewinnego, gdy minie czas albo wcześniej, jeśli zechce. Trafna lokacja daje mu wygraną.
       *[vote] gdy oskarżycie niewinnego albo minie czas. Trafna lokacja daje mu wygraną.
    }
spyfall-how-score = Punkty.
spyfall-how-score-text =
    { $rule ->
        [off] W tej grze ich nie liczymy.
       *[usual] Zwycięski szpieg dostaje punkt za każdego gracza. Gdy przegra, pozostali dostają po jednym, a po dwa, jeśli ich ostatni głos padł na niego.
    }
spyfall-how-spies = Więcej szpiegów.
spyfall-how-spies-text =
    Od { $count } graczy jest ich { $spies ->
        [2] dwóch
       *[other] trzech
    }. Nie znają się, a wygrywają i przegrywają razem.
spyfall-how-short = Krótka lista.
spyfall-how-short-text = Na partię losujemy do { $count } lokacji i tylko one są na liście.
spyfall-how-rule = Zasada domowa: { $rule }.
spyfall-how-losing = Szpieg ciągle przegrywa?
spyfall-how-losing-text = Włącz zasady domowe „Pudło to przegrana” i „Zgadywanie przed czasem”.
spyfall-how-circles = Kręgi.
spyfall-how-circles-text = Od { $count } graczy dzielicie się na kręgi. Każdy krąg ma swoją lokację, szpiega i głosowanie.
spyfall-how-phones = Brakuje telefonów?
spyfall-how-phones-text = W menu „Osoby” każdy może dodać graczy, z którymi dzieli telefon.
spyfall-how-offline = Nie ma sieci?
spyfall-how-offline-text = Gospodarz dodaje wszystkich w menu „Osoby” i stuka „Wyślij karty na telefony”.
spyfall-credit = Spyfall to gra karciana, której autorem jest Alexandr Ushan. Parlour nie ma związku z nim ani z jej wydawcami.
