typing-end-finished = Geschafft
typing-end-time-up = Die Zeit ist um
typing-end-aborted = Spiel vorbei
typing-end-cut = Das Rennen ist vorbei
typing-end-quit = Du bist ausgestiegen
typing-late = Deine Verbindung zum Gastgeber hat gestockt, daher wurden manche Tasten bis zu { $seconds } s zu spät erfasst.
typing-result-said = { $score }. { $verdict }

typing-first-record = Neuer Rekord! Dein erster.
typing-still-no-record = Noch kein Rekord.
typing-record-ahead = Neuer Rekord! { $gap } besser als { $score }.
typing-record-ahead-words =
    { $gap ->
        [one] Neuer Rekord! { $gap } Wort mehr als bisher ({ $score }).
       *[other] Neuer Rekord! { $gap } Wörter mehr als bisher ({ $score }).
    }
typing-record-level = Gleichauf mit deinem Rekord von { $score }.
typing-record-level-words =
    { $score ->
        [one] Gleichauf mit deinem Rekord von { $score } Wort.
       *[other] Gleichauf mit deinem Rekord von { $score } Wörtern.
    }
typing-record-behind = { $gap } hinter deinem Rekord von { $score }.
typing-record-behind-words =
    { $gap ->
        [one] { $gap } Wort
       *[other] { $gap } Wörter
    } hinter deinem Rekord von { $score ->
        [one] { $score } Wort
       *[other] { $score } Wörtern
    }.
typing-rival-ahead = Du schlägst die Vorgabe von { $score } um { $gap }!
typing-rival-ahead-words =
    Du schlägst die Vorgabe von { $score ->
        [one] { $score } Wort
       *[other] { $score } Wörtern
    } um { $gap ->
        [one] { $gap } Wort
       *[other] { $gap } Wörter
    }!
typing-rival-level = Gleichauf mit der Vorgabe von { $score }.
typing-rival-level-words =
    { $score ->
        [one] Gleichauf mit der Vorgabe von { $score } Wort.
       *[other] Gleichauf mit der Vorgabe von { $score } Wörtern.
    }
typing-rival-behind = { $gap } hinter der Vorgabe von { $score }.
typing-rival-behind-words =
    { $gap ->
        [one] { $gap } Wort
       *[other] { $gap } Wörter
    } hinter der Vorgabe von { $score ->
        [one] { $score } Wort
       *[other] { $score } Wörtern
    }.
typing-unkept-empty = Nichts getippt, also wird kein Lauf gespeichert.
typing-unkept-unfinished = Ein abgebrochener Lauf zählt nicht als Rekord.
typing-unkept-easier = Ein Lauf mit „Leichter“ zählt nicht als Rekord.
typing-unkept-practice = Eine Übung zählt nicht als Rekord.
typing-unkept-shared = Ein geteilter Lauf zählt nicht als Rekord.
typing-unkept-unsaved = Das Gerät konnte den Lauf nicht speichern, daher zählt er nicht als Rekord.

typing-share = Lauf teilen
typing-dare = Schlägst du { $score }?
typing-dare-words =
    { $count ->
        [one] Schaffst du mehr als { $count } Wort?
       *[other] Schaffst du mehr als { $count } Wörter?
    }
typing-dare-right = Schaffst du mehr als { $count } von { $total } richtig?

typing-figure-wpm = Wörter pro Minute
typing-figure-accuracy = Genauigkeit
typing-figure-removed = Wörter geschafft
typing-figure-wps = Wörter pro Sek.
typing-figure-lps = Zeichen pro Sek.
typing-figure-total = Tasten gesamt
typing-figure-valid = Gültige Tasten
typing-figure-correct = Richtige Tasten

typing-chart = { $unit }: { $summary }
typing-chart-speed =
    { $count ->
        [one] höchstens { $top }, mit { $count } Fehler
       *[other] höchstens { $top }, mit { $count } Fehlern
    }
typing-chart-start = Start
typing-mark-error = Fehler
typing-mark-record = Rekord

typing-weak-mistyped = Vertippt
typing-weak-slowest = Am langsamsten
typing-to-learn = Zum Lernen
typing-misspelt = { $word }, nicht { $typed }
typing-skipped = { $word }, ausgelassen
typing-practise = Jetzt üben
