programme-title = Das Programm
programme-intro = Stell die Partien zusammen, dann geht es mit einem Fingertipp zur nächsten.
programme-none = Die Spiele werden einzeln gewählt.
programme-own = Oder selbst planen
programme-add = { $game } dazu
programme-not-loaded = Ein Spiel wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
programme-rest =
    { $count ->
        [one] Noch { $count } Partie
       *[other] Noch { $count } Partien
    }
programme-rest-timed =
    Noch { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }, etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
programme-drop = Programm verwerfen
programme-drop-title = Programm verwerfen?
programme-drop-body = Die Punkte bleiben, und ihr wählt die Spiele wieder einzeln.
programme-drop-action = Verwerfen

programme-unknown-game = Ein neueres Spiel
programme-status-playing = Läuft
programme-status-played = Gespielt
programme-status-skipped = Ausgelassen
programme-done = { $count } gespielt
programme-earlier = Partie { $number }, { $game }, nach vorn schieben
programme-later = Partie { $number }, { $game }, nach hinten schieben
programme-set-up = Partie { $number }, { $game }, einstellen
programme-skip = Partie { $number }, { $game }, auslassen
programme-put-back = Partie { $number }, { $game }, wieder aufnehmen
programme-rounds-hint = Zusammen zählen sie als eine Partie.

programme-ready-made = Vorschläge
programme-name-quick = Auf die Schnelle
programme-name-good = Ein schöner Abend
programme-name-long = Eine lange Nacht
programme-minutes =
    { $count ->
        [one] Etwa { $count } Minute
       *[other] Etwa { $count } Minuten
    }
programme-fit = Für alle, die jetzt da sind: { $games }.
programme-fit-nobody = Die Vorschläge richten sich nach den Spielern. Lass also erst alle beitreten.
programme-too-many = { $game } ist für höchstens { $count } Spieler.
programme-needs-sensors =
    { $count ->
        [one] { $game } braucht { $count } Handy mit Bewegungssensor.
       *[other] { $game } braucht { $count } Handys mit Bewegungssensor.
    }
programme-needs-players =
    { $count ->
        [one] { $game } braucht einen Spieler.
       *[other] { $game } braucht { $count } Spieler.
    }
programme-needs-devices =
    { $count ->
        [one] { $game } braucht einen Spieler mit eigenem Gerät.
       *[other] { $game } braucht { $count } Spieler mit eigenem Gerät.
    }

programme-save = Für später speichern
programme-empty = Es hat keine Partien
programme-save-title = Programm speichern
programme-save-name = Name des Programms
programme-save-hint = Es bleibt auf diesem Gerät und in seinen Backups.
programme-unnamed = Gib ihm erst einen Namen
programme-replace-title = „{ $name }“ ersetzen?
programme-replace = Ersetzen
programme-saved = „{ $name }“ gespeichert.
programme-saved-here = Auf diesem Gerät gespeichert
programme-contents =
    { $count ->
        [one] { $count } Partie: { $games }
       *[other] { $count } Partien: { $games }
    }
programme-delete = { $name } löschen
programme-deleted = „{ $name }“ gelöscht.
programme-damaged =
    { $count ->
        [one] { $count } gespeichertes Programm ist nicht lesbar.
       *[other] { $count } gespeicherte Programme sind nicht lesbar.
    }
programme-row = Programm

programme-so-far = Der Abend bisher
programme-result = Ergebnis
programme-no-points = Noch hat niemand Punkte.
programme-up-next = Als Nächstes
programme-finale = Das Finale
programme-over = Das war die letzte Partie.
programme-last = Die letzte Partie
programme-then = Danach { $game }
programme-then-more =
    { $count ->
        [one] Danach { $game } und noch { $count } Partie
       *[other] Danach { $game } und noch { $count } Partien
    }
programme-skip-next = Auslassen
