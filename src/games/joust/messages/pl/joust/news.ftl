joust-kings =
    { $count ->
        [1] Królem jest { $names }
       *[other] Królami są { $names }
    }
joust-kings-lost =
    { $count ->
        [1] Drużyna { $teams } traci króla
       *[other] Drużyny { $teams } tracą królów
    }
joust-king-you = Jesteś królem
joust-king-fallen = Twój król poległ
joust-king-you-fell = Drużyna pada razem z tobą

joust-take-base = Zajmij bazę!
joust-holds-base = { $team } ma bazę
joust-holds-bases =
    { $count ->
        [one] { $team } ma jedną bazę
        [2] { $team } ma dwie bazy
        [few] { $team } ma { $count } bazy
       *[many] { $team } ma { $count } baz
    }
joust-points = Punkty
joust-bases = Bazy
joust-points-of = { $points } z { $goal }
joust-base = Baza { $number }:
joust-base-here = Baza { $number }, tutaj:
joust-base-cut-off = odcięta
joust-base-free = wolna
joust-patches = Stuknij pole swojej drużyny, by zająć bazę
joust-patch-held = ma tę bazę
joust-patch-take = stuknij i zajmij

joust-wolves-hidden = Kto jest wilkiem? Czekaj na wycie
joust-wolves-shown =
    { $count ->
        [1] Wilkiem jest { $names }
       *[other] Wilkami są { $names }
    }
joust-traitors-hidden = W każdej drużynie jest zdrajca
joust-humans-left =
    { $count ->
        [0] Nie ma już ludzi
        [1] Został jeden człowiek
       *[other] Zostało { $count } ludzi
    }
joust-zombie-you = Zombie! Poluj na ludzi
joust-cross-to = Przejdź do drużyny { $team }
joust-fight-for = Walcz w drużynie { $team }

joust-duel = Pojedynek { $number } z { $total }: { $name } kontra { $rival }
joust-duel-last = To był ostatni pojedynek
joust-fight = Ty kontra { $name }
joust-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
joust-queue-you = Zaraz twoja kolej
joust-queue-place = { $place }. w kolejce
joust-queue = Wygrane, według kolejki
joust-queue-next = Zaraz
joust-wins-label = Wygrane:

joust-final = Finał
joust-semi-finals = Półfinały
joust-quarter-finals = Ćwierćfinały
joust-stage = Etap { $number }
joust-bye-you = Przechodzisz bez walki
joust-through = Przechodzisz dalej
joust-bye = bez walki
joust-bout-lost = porażka
