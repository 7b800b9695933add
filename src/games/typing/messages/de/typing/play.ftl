typing-get-ready = Finger auf die Tasten
typing-go = Los
typing-space-hint = Drück nach jedem Wort die { $space }.
typing-hidden = Die Wörter sind verdeckt, bis es weitergeht.
typing-confirming = Fertig. Der Gastgeber muss deinen Lauf noch bestätigen.
typing-field = Hier tippen
typing-field-space = Tippen, dann Leertaste
typing-field-enter = Hier tippen, dann Enter
typing-look = Merk’s dir …
typing-now-type = Jetzt tippen und { $enter } drücken.
typing-delete = Buchstaben löschen
typing-area = Wörter zum Tippen
typing-bar = Restzeit für dieses Wort
typing-seconds-left = Sekunden übrig

typing-status-words = Wörter
typing-status-word = Wort
typing-status-wpm = WpM
typing-status-streak = Serie
typing-status-level = Level
typing-status-rival = Vorgabe
typing-status-best = Rekord
typing-status-none = Keiner

typing-paused = Pause
typing-restart = Neustart
typing-another = Anderer Modus
typing-home = Startseite
typing-going-on = Gleich geht’s weiter.
typing-you-lead = Du führst
typing-ghost-leads = Geist führt

typing-start-now = Sofort starten
typing-finish = Beenden
typing-finish-title = Das Rennen jetzt beenden?
typing-finish-body = Gewertet wird, wie weit alle gekommen sind. Hat noch niemand getippt, gibt es kein Ergebnis.
typing-finish-action = Rennen beenden
typing-race-again = Neues Rennen
typing-to-lobby = Zur Lobby
typing-save-attempts = Eingaben als CSV sichern
typing-next-race = Beim nächsten Rennen bist du dabei.
typing-ends-in = Endet in { $time }
typing-place = { $place } von { $count }
typing-place-so-far = Bisher { $place } von { $count }
typing-waiting-ready =
    { $who ->
        [you] Warten, bis du bereit bist
       *[others] Noch nicht bereit: { $names }
    }
typing-waiting-finish =
    { $who ->
        [you] Warten, bis du fertig bist
       *[others] Noch nicht fertig: { $names }
    }
typing-nobody-typed = Kein Ergebnis: Niemand hat getippt
typing-wins = { $name } gewinnt
typing-share-first = { $names } teilen sich Platz 1
typing-race = Das Rennen
typing-lanes = Bahnen

typing-lane-ready = Bereit
typing-lane-not-ready = Nicht bereit
typing-lane-away = Getrennt
typing-lane-left = Gegangen
typing-lane-absent = Nicht dabei
typing-lane-slow = Netz hakt
typing-lane-done = { $count } von { $total }
typing-right = { $count } von { $total } richtig
typing-letters =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
typing-characters = { $count } Zeichen
