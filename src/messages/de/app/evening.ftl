evening-table = Gesamtstand
evening-change = Ändern
evening-all-points = Alle Punkte
evening-lead =
    { $count ->
        [one] { $names } führt mit { $points }
       *[other] { $names } führen mit { $points }
    }
evening-climb = { $count } rauf
evening-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
evening-matches =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (zählt nicht)
        [double] { $number }. { $game } (doppelt)
       *[once] { $number }. { $game }
    }
evening-unknown-game = Eine Partie
evening-full-stop = { $line }.

evening-scoring = Pro Partie bekommst du einen Punkt für jeden, den du hinter dir lässt.
evening-by-hand = { $points } von Hand
evening-take-point = Ein Punkt weniger für { $name }
evening-give-point = Ein Punkt mehr für { $name }
evening-weights = So zählt jede Partie
evening-weight-none = Nicht
evening-weight-once = Einfach
evening-weight-double = Doppelt
evening-reset = Alles auf null
evening-no-points = Niemand hat Punkte
evening-changes-seen = Alle sehen, was von Hand geändert wird.
evening-was-reset = Die Punkte wurden auf null gesetzt.
evening-point-given = { $name } bekommt einen Punkt.
evening-point-taken = { $name } verliert einen Punkt.
evening-weighed =
    { $weight ->
        [none] Partie { $number }, { $game }, zählt nicht.
        [double] Partie { $number }, { $game }, zählt doppelt.
       *[once] Partie { $number }, { $game }, zählt einfach.
    }
evening-weighed-unknown =
    { $weight ->
        [none] Eine Partie zählt nicht.
        [double] Eine Partie zählt doppelt.
       *[once] Eine Partie zählt einfach.
    }
evening-undone = Zurückgenommen: { $change }

evening-winner = { $name } gewinnt den Abend
evening-two-winners = { $names } gewinnen den Abend
evening-winners = { $count } Spieler teilen sich den Sieg

finale-result = Das Ergebnis des Abends
finale-podium = Das Podest
finale-rest = Die weiteren Plätze
finale-awards = Auszeichnungen
finale-own =
    { $count ->
        [one] { $place } Platz für dich, mit { $count } Punkt
       *[other] { $place } Platz für dich, mit { $count } Punkten
    }
finale-own-joint =
    { $count ->
        [one] Geteilter { $place } Platz, mit { $count } Punkt
       *[other] Geteilter { $place } Platz, mit { $count } Punkten
    }
finale-empty = Noch zählt keine Partie
finale-empty-hint = Spielt eine zu Ende, dann hat der Abend einen Sieger.
finale-comeback = Beste Aufholjagd
finale-climb = Vom { $from } auf den { $to } Platz
finale-save-picture = Bild sichern
finale-save-csv = CSV sichern
finale-no-picture = Der Browser konnte das Bild nicht erstellen. Mach einfach einen Screenshot.
finale-play-on = Weiterspielen
finale-new = Neuer Abend
finale-new-title = Neuen Abend beginnen?
finale-new-body = Alle behalten ihren Platz und fangen bei null an. Dieser Abend bleibt in der Chronik.

records-evenings = Abende
records-none = Hier steht jeder Abend, bei dem dieses Gerät dabei ist, mit Partien und Endstand.
records-damaged =
    { $count ->
        [one] { $count } Abend auf diesem Gerät ist nicht lesbar.
       *[other] { $count } Abende auf diesem Gerät sind nicht lesbar.
    }
records-players = { $count } Spieler
records-own = { $place } Platz für dich
records-save-csv = Als CSV sichern
records-deleted = Abend vom { $date } gelöscht.
evening-row = Abend
