joust-round-tie = Die Runde endet unentschieden
joust-round-players =
    { $count ->
        [one] { $names } gewinnt die Runde
       *[other] { $names } gewinnen die Runde
    }
joust-round-team = { $team } gewinnt die Runde
joust-round-side =
    { $side ->
        [wolves] Die Wölfe gewinnen die Runde
        [traitors] Die Verräter gewinnen die Runde
        [zombies] Die ersten Zombies gewinnen die Runde
       *[humans] Die Menschen gewinnen die Runde
    }
joust-round-loser = { $name } verliert die Runde

joust-match-player = { $name } gewinnt!
joust-match-team = { $team } gewinnt!
joust-match-shared =
    { $count ->
        [one] { $names } teilt sich den Sieg
       *[other] { $names } teilen sich den Sieg
    }
joust-match-all = Alle teilen sich den Sieg
joust-match-none = Es wurde keine Runde gespielt

joust-scores-after = Stand nach Runde { $round }
joust-deaths = Tode
joust-all-deaths = Alle Tode
joust-round = Runde { $round }
joust-team-points = Ein Team bekommt pro Runde einen Punkt für jedes besiegte Team.
joust-teams-level = Bei Gleichstand zählen die Punkte der Spieler: { $scores }.

joust-from-bases = { $count } durch Basen
joust-champion = Turniersieg
joust-finalist = Im Finale
joust-semi-finalist = Im Halbfinale
joust-out-in-stage = Raus in Stufe { $number }

joust-award-steady = Ruhigste Hand
joust-award-figure =
    { $deaths ->
        [0] Nie
        [one] Einmal
       *[other] { $deaths }-mal
    } raus in { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
