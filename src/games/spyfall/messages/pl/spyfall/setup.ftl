spyfall-last-setup = ustawienia Spyfall
spyfall-round-length = Czas rundy
spyfall-min = { $count } min
spyfall-other-length = Inny
spyfall-minutes = Minuty
spyfall-questions = Pytania
spyfall-questions-spoken = Na głos
spyfall-questions-typed = Pisane
spyfall-may-add-time = Gospodarz może dodać czas
spyfall-no-added-time = Bez dodawania czasu
spyfall-keep-score = Licz punkty
spyfall-no-score = Bez punktów
spyfall-short-list = Krótka lista
spyfall-short-list-hint = Losuje na partię tylko część lokacji, co w małym gronie daje szpiegowi szansę.
spyfall-short-list-size = Lokacje na krótkiej liście
spyfall-short-list-of = Krótka lista: { $count }
spyfall-roles-repeat =
    { $count ->
        [1] Powyżej { $count } gracza role mogą się powtarzać.
       *[other] Powyżej { $count } graczy role mogą się powtarzać.
    }

spyfall-spies-label = Szpiedzy
spyfall-spies-option =
    { $count ->
        [1] Jeden
        [2] Dwóch
       *[other] Trzech
    }
spyfall-spies-from = Dwóch od { $two } graczy, trzech od { $three }.
spyfall-spies-suggested =
    { $spies ->
        [1] Dla { $count } graczy polecamy jednego szpiega.
        [2] Dla { $count } graczy polecamy dwóch szpiegów.
       *[other] Dla { $count } graczy polecamy trzech szpiegów.
    }
spyfall-spies-need =
    { $spies ->
        [2] Na dwóch szpiegów potrzeba { $count } graczy.
       *[other] Na trzech szpiegów potrzeba { $count } graczy.
    }
spyfall-spies-until =
    { $spies ->
        [1] Na razie w rundzie jest jeden szpieg.
       *[other] Na razie w rundzie jest dwóch szpiegów.
    }

spyfall-circles = Kręgi
spyfall-circles-off = Jeden krąg
spyfall-circles-fresh = Nowe kręgi co rundę
spyfall-circles-kept = Stałe kręgi
spyfall-circles-from = Od { $count } graczy można się podzielić.
spyfall-circles-hint = W { $count } kręgach, z osobnymi szpiegami, każdy częściej dochodzi do głosu.

spyfall-house-rules = Zasady domowe
spyfall-rule-wrongAccusationLoses = Pudło to przegrana
spyfall-hint-wrongAccusationLoses = Gdy większość wskaże niewinnego, szpieg od razu wygrywa.
spyfall-rule-earlyGuess = Zgadywanie przed czasem
spyfall-hint-earlyGuess = Szpieg może przerwać pytania i zgadywać.
spyfall-rule-lastChance = Ostatnia szansa
spyfall-hint-lastChance = Złapany szpieg może jeszcze wygrać, jeśli odgadnie lokację.
spyfall-rule-inTheDark = Po omacku
spyfall-hint-inTheDark = Szpieg nie wie, że nim jest. Ma na karcie inną lokację, a prawdę poznaje dopiero przy zgadywaniu.
spyfall-rule-allSpies = Sami szpiedzy
spyfall-hint-allSpies = Mniej więcej raz na 20 rund wszyscy są szpiegami i nikt nie dostaje punktów.
spyfall-rule-showOfHands = Wskazywanie palcem
spyfall-hint-showOfHands = Na „trzy” wskazujecie palcem, a gospodarz zaznacza, kogo wybrała większość. Nie ma dodatkowego punktu.
spyfall-hands-quicker = Na jednym urządzeniu tak jest szybciej: wskazujecie palcem, a gospodarz zaznacza wybór większości.
spyfall-switches-off = Wyłącza zasadę „{ $rule }”.
spyfall-warning-inTheDark = Twoja karta może kłamać: szpieg nie wie, że nim jest.
spyfall-warning-allSpies = Czasem wszyscy są szpiegami.

spyfall-length =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
spyfall-length-extendable =
    { $count ->
        [one] { $count } minuta, można przedłużyć
        [few] { $count } minuty, można przedłużyć
       *[many] { $count } minut, można przedłużyć
    }
spyfall-places-from = { $packs }, razem { $count }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] Jeden
        [2] Dwóch, od { $count } graczy
       *[other] Trzech, od { $count } graczy
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }, stałe
       *[fresh] { $count }, nowe co rundę
    }
spyfall-score = Punkty
spyfall-score-kept = Liczymy
spyfall-score-not-kept = Nie liczymy
spyfall-no-rules = Brak

spyfall-chooser-elsewhere =
    { $count ->
        [one] { $count } lokacja, z innego urządzenia
        [few] { $count } lokacje, z innego urządzenia
       *[many] { $count } lokacji, z innego urządzenia
    }
spyfall-chooser-edit = Edytuj: { $name }
spyfall-chooser-import = Importuj
spyfall-choose = Wybierz lokacje
spyfall-choose-count = Wybierz lokacje ({ $count } z { $total })
spyfall-choose-elsewhere = Tylko na urządzeniu z tym zestawem
spyfall-choose-empty = Zaznacz zestaw z lokacjami
spyfall-ticked = Zaznaczono { $count } z { $total }
spyfall-tick-all = Wszystkie
spyfall-untick-all = Żadna
spyfall-label-no-roles = Bez ról
spyfall-mix-damaged = Jeden z wybranych zestawów jest uszkodzony i nie da się nim grać.
spyfall-mix-gone = Jednego z wybranych zestawów nie ma już na urządzeniu.
spyfall-mix-too-few = Gra wymaga co najmniej { $count } lokacji, więc na razie gramy zestawem „{ $pack }”.
spyfall-mix-too-many =
    Te zestawy mają { $count ->
        [one] { $count } lokację
        [few] { $count } lokacje
       *[many] { $count } lokacji
    }, a gra mieści { $max }. Ostatnie ({ $extra }) odpadną, chyba że pominiesz inne.
spyfall-mix-crowded = Gdy lokacja, np. „{ $place }”, jest w kilku zestawach, rozdajemy tylko jej pierwsze role (do { $count }).
