joust-kings =
    { $count ->
        [one] { $names } trägt die Krone
       *[other] { $names } tragen die Kronen
    }
joust-kings-lost =
    { $count ->
        [one] { $teams } hat den König verloren
       *[other] { $teams } haben den König verloren
    }
joust-king-you = Du trägst die Krone
joust-king-fallen = Euer König ist gefallen
joust-king-you-fell = Dein Team fällt mit dir

joust-take-base = Erobere eine Basis!
joust-holds-base = { $team } hält die Basis
joust-holds-bases =
    { $count ->
        [one] { $team } hält eine Basis
       *[other] { $team } hält { $count } Basen
    }
joust-points = Punkte
joust-bases = Basen
joust-points-of = { $points } von { $goal }
joust-base = Basis { $number }:
joust-base-here = Basis { $number }, hier:
joust-base-cut-off = getrennt
joust-base-free = frei
joust-patches = Tippe aufs Feld deines Teams, um die Basis zu erobern
joust-patch-held = hält sie
joust-patch-take = antippen

joust-wolves-hidden = Wer ist ein Wolf? Wartet aufs Heulen
joust-wolves-shown =
    { $count ->
        [one] { $names } ist der Wolf
       *[other] { $names } sind Wölfe
    }
joust-traitors-hidden = In jedem Team steckt ein Verräter
joust-humans-left =
    { $count ->
        [0] Kein Mensch mehr übrig
        [one] Noch ein Mensch
       *[other] Noch { $count } Menschen
    }
joust-zombie-you = Zombie! Jag die Menschen
joust-cross-to = Wechsle zu { $team }
joust-fight-for = Kämpfe für { $team }

joust-duel = Duell { $number } von { $total }: { $name } gegen { $rival }
joust-duel-last = Das war das letzte Duell
joust-fight = Kämpfe gegen { $name }
joust-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
joust-queue-you = Du bist gleich dran
joust-queue-place = Platz { $place } in der Schlange
joust-queue = Siege, in der Reihenfolge der Schlange
joust-queue-next = Gleich
joust-wins-label = Siege:

joust-final = Finale
joust-semi-finals = Halbfinale
joust-quarter-finals = Viertelfinale
joust-stage = Stufe { $number }
joust-bye-you = Du kommst kampflos weiter
joust-through = Du bist weiter
joust-bye = hat ein Freilos
joust-bout-lost = besiegt
