typing-records-damaged =
    { $count ->
        [one] { $count } Rekord auf diesem Gerät ist nicht lesbar. Die übrigen stehen hier.
       *[other] { $count } Rekorde auf diesem Gerät sind nicht lesbar. Die übrigen stehen hier.
    }
typing-records-none = Noch keine Rekorde
typing-records-invite = Bring bei Wortjagd einen Lauf zu Ende, allein oder im Rennen, dann steht er hier.
typing-untried = Noch nicht probiert: { $modes }.
typing-no-record = Noch kein Rekord
typing-imported = Importiert. Deine Läufe ergeben hier eine Kurve.
typing-last-run = Letzter Lauf: { $score }, { $accuracy } richtig
typing-last-run-speed = Letzter Lauf: { $score }, { $speed } WpM, { $accuracy } richtig
typing-runs =
    { $count ->
        [one] { $count } Lauf
       *[other] { $count } Läufe
    }
typing-chart-runs =
    { $count ->
        [one] { $count } Lauf, zuletzt { $latest }
       *[other] { $count } Läufe, zuletzt { $latest }
    }
typing-chart-days =
    { $count ->
        [one] { $count } Tag, zuletzt { $latest }
       *[other] { $count } Tage, zuletzt { $latest }
    }
typing-chart-seconds = Sekunden
typing-chart-accuracy = Genauigkeit, %
typing-by-day = Nach Tagen
typing-day =
    { $count ->
        [one] { $date }: { $count } Lauf, { $speed } WpM, { $accuracy } richtig.
       *[other] { $date }: { $count } Läufe, { $speed } WpM, { $accuracy } richtig.
    }

typing-missed = Hier vertippst du dich
typing-missed-none = Noch ging kein Buchstabe daneben.
typing-missed-most = Am häufigsten daneben: { $letters }.
typing-missed-letter = { $letter } ({ $count }-mal)

typing-terminal = Ein Rekord aus der Terminal-Version (Typing)
typing-terminal-text = Die Datei { $file } enthält deinen besten Sprint über 25 Wörter. Er ersetzt den Rekord hier nur, wenn er schneller ist.
typing-terminal-import = Rekord importieren
typing-terminal-none = { $file } enthält noch keinen Rekord, also bleibt alles beim Alten.
typing-terminal-unsaved = Dieses Gerät konnte den Rekord aus { $file } nicht speichern.
typing-terminal-slower = { $time } ist nicht schneller: Dein Rekord von { $record } bleibt.
typing-terminal-kept = { $time } ist jetzt dein Rekord im Sprint über 25 Wörter.
typing-terminal-refused = { $problem } Deine Rekorde sind unverändert.
typing-bad-record-unreadable = { $file } ließ sich nicht lesen.
typing-bad-record-large = { $file } ist zu groß für eine Rekorddatei.
typing-bad-record-encoding = { $file } ist kein gültiger Text in { $encoding }. Speichere die Datei als UTF-8.
typing-bad-record-empty = { $file } ist leer.
typing-bad-record-json = { $file } ist kein gültiges JSON. Eine Rekorddatei sieht so aus: { $example }.
typing-bad-record-missing = In { $file } fehlt "best_time". Eine Rekorddatei sieht so aus: { $example }.
typing-bad-record-type = In { $file } ist "best_time" keine Zahl: { $value }.
typing-bad-record-negative = In { $file } ist "best_time" negativ: { $value }.
typing-bad-record-range = In { $file } kann "best_time" nicht die Zeit eines Laufs in Sekunden sein: { $value }.
