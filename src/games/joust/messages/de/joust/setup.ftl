joust-setup = Joust-Optionen
joust-mode = Modus
joust-from-players =
    { $count ->
        [one] Ab { $count } Spieler.
       *[other] Ab { $count } Spielern.
    }
joust-from-players-base =
    { $count ->
        [one] Ab { $count } Spieler, plus ein freies Gerät.
       *[other] Ab { $count } Spielern, plus ein freies Gerät.
    }
joust-needs-players = „{ $mode }“ braucht { $count } Spieler, ihr seid { $players }.
joust-pool = Modi im Lostopf
joust-pool-last = Ein Modus muss im Lostopf bleiben.
joust-pool-larger = Mit mehr Spielern: { $modes }.
joust-rounds = Runden
joust-duration = Rundendauer
joust-duration-unit = s
joust-sensitivity = Härte
joust-sensitivity-hint = Wie schnell hastige Bewegungen Energie kosten. Bei „K. o.“ ist jeder Wackler tödlich.
joust-level-low = Niedrig
joust-level-medium = Mittel
joust-level-high = Hoch
joust-level-extreme = Extrem
joust-level-one-shot = K. o.

joust-teams = Teams
joust-teams-off = Aus
joust-lineup = Wer in welchem Team ist
joust-team-of = Team von { $name }
joust-shuffle-teams = Teams mischen
joust-uneven =
    { $teams ->
        [2] Die Teams sind ungleich: { $a } gegen { $b }.
        [3] Die Teams sind ungleich: { $a } gegen { $b } gegen { $c }.
       *[other] Die Teams sind ungleich: { $a } gegen { $b } gegen { $c } gegen { $d }.
    }

joust-deck = Rollen im Stapel
joust-deck-last = Der Stapel braucht mindestens eine Rolle.
joust-deck-hunter = Den Bestienjäger gibt es nur mit einer Bestie.
joust-deck-siblings =
    { $count ->
        [one] Geschwister gibt es ab { $count } Spieler.
       *[other] Geschwister gibt es ab { $count } Spielern.
    }
joust-deck-frail = Bei „K. o.“ zählen Zähigkeit und Energie nicht, daher entfallen: { $roles }.

joust-round-count =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
joust-timed-rounds =
    { $count ->
        [one] { $count } Runde à { $seconds } Sekunden
       *[other] { $count } Runden à { $seconds } Sekunden
    }
joust-team-count =
    { $count ->
        [one] { $count } Team
       *[other] { $count } Teams
    }
joust-sensitivity-is =
    { $level ->
        [low] Härte: niedrig
        [high] Härte: hoch
        [extreme] Härte: extrem
        [one-shot] Härte: K. o.
       *[medium] Härte: mittel
    }

joust-refusal-too-few-ready = Für diesen Modus sind zu wenige bereit.
joust-refusal-too-few-for-mode = Dieser Modus braucht mehr Spieler. Hol welche dazu oder wähle einen anderen.
joust-refusal-one-team = Eine Runde braucht Spieler aus mindestens zwei Teams.
joust-refusal-not-playing = Du setzt aus. Steig über das Menü wieder ein, um mitzuspielen.
joust-refusal-no-roles = Keine Rolle in diesem Stapel lässt sich austeilen. Nimm eine weitere dazu.
joust-refusal-no-base = Dieser Modus braucht eine Basis: ein Gerät, das zum Antippen bereitliegt.
joust-refusal-bases-full = Es gibt schon drei Basen.
joust-refusal-no-other-mode = Kein anderer angehakter Modus passt zu dieser Spielerzahl.
