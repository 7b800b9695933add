spyfall-round = Runde { $number }
spyfall-circle = Gruppe { $number }
spyfall-spies =
    { $count ->
        [1] Ein Spion
        [2] Zwei Spione
       *[other] Drei Spione
    }
spyfall-round-and-spies =
    { $count ->
        [1] Runde { $number } · ein Spion
        [2] Runde { $number } · zwei Spione
       *[other] Runde { $number } · drei Spione
    }
spyfall-time-left = Noch { $time } in dieser Runde
spyfall-time-to-guess = Noch { $time } zum Raten
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = Karte zeigen
spyfall-hide-card = Karte verdecken
spyfall-your-role = Deine Rolle: { $role }
spyfall-role-none = du selbst
spyfall-role-spy = undercover
spyfall-goal = Finde den Spion, ohne den Ort zu verraten.
spyfall-goal-spy = Errate den Ort, ohne dich selbst zu verraten.
spyfall-read-card = Vorlesen
spyfall-say-card = Der Ort ist: { $place }. Deine Rolle: { $role }.
spyfall-say-no-role = Der Ort ist: { $place }. Deine Rolle: du selbst.
spyfall-say-spy = Der Ort ist geheim. Deine Rolle: der Spion.

spyfall-look = Sieh dir deine Karte an
spyfall-look-round = Runde { $number }: Karte ansehen
spyfall-you-are-ready = Du bist bereit
spyfall-ready-count =
    { $count ->
        [one] { $count } von { $players } ist bereit
       *[other] { $count } von { $players } sind bereit
    }
spyfall-your-circle = Gruppe { $number }.
spyfall-sit-with = Setzt euch zusammen: du, { $names }.
spyfall-rules-in-force = Hausregeln: { $rules }.
spyfall-keep-secret = Nichts verraten! Die Uhr startet, wenn alle bereit sind.

spyfall-places = Orte
spyfall-filter = Filtern
spyfall-filter-none = Kein Ort hat „{ $text }“ im Namen.
spyfall-cross-off = Tippe Orte oder Spieler an, um sie zu streichen. Das siehst nur du.
spyfall-struck = (steht auf deiner Karte und ist falsch)
spyfall-built-in-place = { $name } (mitgeliefert)
spyfall-table-language = Auch in der Sprache des Tischs: { $language }

spyfall-players = Spieler
spyfall-circle-players = Spieler in Gruppe { $number }
spyfall-seat-ready = Bereit
spyfall-seat-voted = Fertig
spyfall-seat-away = Getrennt
spyfall-seat-left = Gegangen
spyfall-seat-deciding = Überlegt …
spyfall-away = getrennt
spyfall-watching = Du schaust diese Runde zu.

spyfall-questions-begin = Die Fragen beginnen
spyfall-clock-running = Die Uhr läuft
spyfall-your-turn = Du bist dran
spyfall-turn = { $name } ist dran
spyfall-your-turn-ask = Du fragst
spyfall-your-turn-answer = Du antwortest
spyfall-answers = { $name } antwortet
spyfall-ask-first = Erste Frage, egal an wen
spyfall-ask-next = Nächste Frage
spyfall-asking = { $asker } fragt { $name }
spyfall-you-asking = Du fragst { $name }
spyfall-asking-you = { $asker } fragt dich
spyfall-answer-then-ask = Antworte { $name } und frag dann selbst
spyfall-ask-whom = Wen fragst du?
spyfall-cross-trusted = Streiche, wem du vertraust
spyfall-pick-whom = Wähle erst, wen du fragst.
spyfall-your-question = Deine Frage
spyfall-your-answer = Deine Antwort
spyfall-quoted = „{ $text }“
spyfall-send = Senden
spyfall-log = Fragen und Antworten
spyfall-circle-log = Fragen in Gruppe { $number }
spyfall-log-empty = Hier erscheinen Fragen und Antworten.
spyfall-log-skipped = Übersprungen
spyfall-log-thinking = Überlegt …
spyfall-skipped = { $name } wurde übersprungen.
spyfall-skipped-you = Du wurdest übersprungen.

spyfall-controls = Spielleitung
spyfall-start = Starten
spyfall-begin = Sofort starten
spyfall-skip-turn = Nächster
spyfall-close-vote = Auszählen
spyfall-count-hands = Hände zählen
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } s
       *[minutes] +{ $count } min
    }
spyfall-time-added =
    { $unit ->
        [seconds] { $count } s mehr auf der Uhr.
       *[minutes] { $count } min mehr auf der Uhr.
    }
spyfall-stop-waiting = Nicht warten
spyfall-stop-title = Nicht länger aufs Raten warten?
spyfall-stop-body = Ein Spion, der nicht geraten hat, verliert.
spyfall-stop = Beenden
spyfall-end-this-round = Runde beenden
spyfall-end-title = Diese Runde beenden?
spyfall-end-body = Die Karten werden aufgedeckt, und niemand punktet.
spyfall-end = Runde beenden

spyfall-pass-to = Weiter an { $name }
spyfall-look-away = Alle anderen: wegschauen!
spyfall-i-am = Ich bin { $name }
spyfall-pass-later = Kommt später dran
spyfall-hand-back = Zurückgeben
spyfall-my-card = Meine Karte
spyfall-i-am-spy = Ich bin der Spion
spyfall-on-this-device = Auf diesem Gerät
spyfall-who-card = Wer will die eigene Karte sehen?
spyfall-who-vote = Wer lässt abstimmen?
spyfall-spy-take = Spielt der Spion an diesem Gerät? Dann jetzt zugreifen.
spyfall-ask-as = Als { $name } fragen
spyfall-answer-as = Als { $name } antworten
