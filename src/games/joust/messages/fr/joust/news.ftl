joust-kings =
    { $count ->
        [one] { $names } porte la couronne
       *[other] { $names } portent la couronne
    }
joust-kings-lost =
    { $count ->
        [one] L’équipe { $teams } a perdu son roi
       *[other] Les équipes { $teams } ont perdu leur roi
    }
joust-king-you = Tu portes la couronne
joust-king-fallen = Ton roi est tombé
joust-king-you-fell = Ton équipe tombe avec toi

joust-take-base = Prenez une base !
joust-holds-base = { $team } tient la base
joust-holds-bases =
    { $count ->
        [1] { $team } tient une base
       *[other] { $team } tient { $count } bases
    }
joust-points = Points
joust-bases = Bases
joust-points-of = { $points } sur { $goal }
joust-base = Base { $number } :
joust-base-here = Base { $number }, ici :
joust-base-cut-off = hors ligne
joust-base-free = libre
joust-patches = Touche la case de ton équipe pour prendre la base
joust-patch-held = la tient
joust-patch-take = à prendre

joust-wolves-hidden = Qui est loup ? Attendez le hurlement
joust-wolves-shown =
    { $count ->
        [one] { $names } est le loup
       *[other] { $names } sont les loups
    }
joust-traitors-hidden = Chaque équipe cache un traître
joust-humans-left =
    { $count ->
        [0] Plus aucun humain
        [one] Il reste { $count } humain
       *[other] Il reste { $count } humains
    }
joust-zombie-you = Zombie ! Chasse les humains
joust-cross-to = Rejoins l’équipe { $team }
joust-fight-for = Bats-toi pour { $team }

joust-duel = Duel { $number } sur { $total } : { $name } contre { $rival }
joust-duel-last = C’était le dernier duel
joust-fight = Affronte { $name }
joust-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
joust-queue-you = Après, c’est à toi
joust-queue-place =
    { NUMBER($place, type: "ordinal") ->
        [one] En tête de file
       *[other] { $place }e dans la file
    }
joust-queue = Victoires, dans l’ordre de la file
joust-queue-next = À suivre
joust-wins-label = Victoires :

joust-final = La finale
joust-semi-finals = Demi-finales
joust-quarter-finals = Quarts de finale
joust-stage = Tour { $number }
joust-bye-you = Tu te qualifies sans combattre
joust-through = Tu te qualifies
joust-bye = sans adversaire
joust-bout-lost = a perdu
