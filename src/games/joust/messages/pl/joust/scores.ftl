joust-round-tie = Remis w rundzie
joust-round-players =
    { $count ->
        [1] Rundę wygrywa { $names }
       *[other] Rundę wygrywają { $names }
    }
joust-round-team = Rundę wygrywa drużyna { $team }
joust-round-side =
    { $side ->
        [wolves] Rundę wygrywają wilki
        [traitors] Rundę wygrywają zdrajcy
        [zombies] Rundę wygrywają pierwsze zombie
       *[humans] Rundę wygrywają ludzie
    }
joust-round-loser = Rundę przegrywa { $name }

joust-match-player = Wygrywa { $name }!
joust-match-team = Wygrywa drużyna { $team }!
joust-match-shared =
    { $count ->
        [1] Wygrywa { $names }
       *[other] Wspólnie wygrywają { $names }
    }
joust-match-all = Wygrywają wszyscy
joust-match-none = Nie rozegrano żadnej rundy

joust-scores-after = Wyniki po rundzie { $round }
joust-deaths = Śmierci
joust-all-deaths = Śmierci razem
joust-round = Runda { $round }
joust-team-points = Drużyna dostaje punkt za każdą drużynę pokonaną w rundzie.
joust-teams-level = Przy remisie decydują punkty graczy: { $scores }.

joust-from-bases = { $count } za bazy
joust-champion = Mistrzostwo
joust-finalist = Finał
joust-semi-finalist = Półfinał
joust-out-in-stage = Porażka w etapie { $number }

joust-award-steady = Najpewniejsza ręka
joust-award-figure =
    { $deaths ->
        [0] Ani jednej śmierci
        [1] Jedna śmierć
       *[other] { $deaths } śmierci
    } w { $count ->
        [1] { $count } rundzie
       *[other] { $count } rundach
    }
