room-lobby = Lobby
room-finale = Das Finale
room-watching = Zuschauer
room-title = Raum { $code }
room-invite = Einladen
room-invite-title = Jemanden einladen
room-full-screen = Vollbild
room-leave-full-screen = Vollbild beenden
room-menu = Menü

room-one-moment = Einen Moment
room-finding-seat = Dein Platz wird gesucht …
room-at-door = Warten, bis der Gastgeber dich hereinlässt …
room-locked-out = Der Gastgeber hat den Raum gesperrt. Herein kommt nur, wer schon einen Platz hat.
room-loading-game = { $game } wird ausgepackt …

room-pause = Pause
room-resume = Weiter
room-paused = Pause.
room-clock-waits = Die Uhr wartet auf dich.
room-waiting-resume =
    { $who ->
        [host] Warten, bis der Gastgeber die Pause beendet.
       *[player] Warten, bis { $name } die Pause beendet.
    }
room-playing-in = Weiter geht’s in { $seconds }

room-end-game = Spiel beenden
room-end-game-title = Spiel beenden?
room-end-game-body = Alle gehen zurück in die Lobby und behalten ihren Platz.
room-end-evening = Abend beenden
room-end-evening-title = Den Abend jetzt beenden?
room-end-evening-body = Die laufende Partie endet und zählt mit dem jetzigen Stand.
room-sit-out = Aussetzen
room-sit-out-hint = Ab der nächsten Runde. Du behältst Platz und Punkte.
room-your-name = Dein Name
room-change-name = Name ändern
room-name-asked = Ein neuer Name erscheint, sobald der Gastgeber ihn erlaubt.
room-programme = Programm
room-share = Paket oder Liste teilen
room-on-device = Auf diesem Gerät
room-switch-effects = Töne
room-switch-music = Musik
room-switch-speech = Ansagen
room-switch-vibration = Vibration
room-close = Raum schließen
room-leave = Raum verlassen

room-deal-title = An alle austeilen?
room-deal-dropped =
    { $names } { $count ->
        [1] ist
       *[other] sind
    } nicht verbunden: Vielleicht ist ein Handy gesperrt oder nicht im WLAN. Wer eingeplant ist, spielt mit, sobald die Verbindung wieder steht.
room-deal-all-back = Alle sind wieder da.
room-deal-in = An alle austeilen
room-deal-without = Nur an Anwesende

room-pair-once = Der Raumcode geht nicht. Kopple einmal mit { $names }, dann kommen alle zurück.
room-pair-each =
    Der Raumcode geht nicht. Um zurückzukommen, { $count ->
        [1] muss
       *[other] müssen
    } sich { $names } mit einem Gerät im Raum koppeln.
room-pair-again = Neu koppeln
room-others-went-on = Spielen die anderen ohne dieses Gerät weiter?
room-join-theirs = Ihrem Raum beitreten

room-update-host = Der Gastgeber hat eine ältere Version von { $game }. Bitte ihn, Parlour zu aktualisieren. Dein Platz bleibt dir.
room-update-here = Aktualisiere Parlour, um { $game } zu spielen. Dein Platz bleibt dir.
room-update-part = Aktualisiere Parlour, um { $game } mit „{ $part }“ zu spielen. Dein Platz bleibt dir.
room-update-both = Dieses Gerät kann die letzte Nachricht des Gastgebers nicht lesen. Bleibt es dabei, aktualisiert Parlour auf beiden Geräten.
room-update = Aktualisieren
room-update-failed = Es ließ sich kein Update laden. Geh online und versuch es noch mal.

room-said-lobby = Zurück in der Lobby.
room-said-playing = Weiter geht’s.
room-said-remote =
    { $who ->
        [host] Der Gastgeber hat die Fernbedienung.
       *[player] { $name } hat die Fernbedienung.
    }
room-said-joined =
    { $count ->
        [1] { $names } ist jetzt dabei.
       *[other] { $names } sind jetzt dabei.
    }

room-refusal-host-only = Das kann nur der Gastgeber.
room-refusal-not-steering = Das kann nur der Gastgeber oder wer die Fernbedienung hat.
room-refusal-unanswered = Auf deine letzte Eingabe kam keine Antwort.
room-refusal-missing-content = Dem Raum fehlt inzwischen ein Teil dieser Auswahl. Wähle sie neu.
room-refusal-bad-action = Der Raum konnte den Zug nicht annehmen. Versuch es noch mal.
room-refusal-bad-settings = Mit diesen Optionen geht das Spiel nicht, daher bleiben die bisherigen.
room-refusal-unknown-game = Dieser Raum hat das Spiel nicht. Wähle ein anderes.
room-refusal-no-game = Wähle erst ein Spiel.
room-refusal-in-match = Das geht erst nach diesem Spiel.
room-refusal-too-few-players = Für dieses Spiel seid ihr zu wenige. Wartet auf mehr Spieler oder wählt ein anderes.
room-refusal-room-full = Alle { $seats } Plätze sind belegt. Entferne jemanden, damit einer frei wird.
room-refusal-programme-full =
    { $matches ->
        [one] Ein Programm fasst { $matches } Partie. Lass eine aus, um Platz zu schaffen.
       *[other] Ein Programm fasst { $matches } Partien. Lass eine aus, um Platz zu schaffen.
    }
room-refusal-name-empty = Gib erst einen Namen ein.
room-refusal-name-too-long = Ein Name hat höchstens { $characters } Zeichen. Kürze ihn.
room-refusal-name-set = Den Namen hat der Gastgeber gewählt, und nur er kann ihn ändern.
room-refusal-locked = Der Raum ist gesperrt. Bitte den Gastgeber, ihn zu entsperren.
room-refusal-holds-card = Die Person hat in dieser Runde eine Karte. Setz sie danach um.
room-refusal-no-such-seat = Die Person ist nicht mehr im Raum.
room-refusal-seat-not-dropped = Die Person ist zurück und behält ihren Platz.
room-refusal-not-their-seat = Die Person war schon hier, bevor der Platz die Verbindung verlor. Es kann also nicht ihrer sein.
room-refusal-knows-secret = Die Person hat gerade eine Karte bekommen. Bei einer Übergabe müsste jetzt neu ausgeteilt werden.
room-refusal-cannot-host = Das Gerät kann den Raum gerade nicht übernehmen. Wähle ein anderes.
room-refusal-moving = Der Raum wird verlegt. Versuch es gleich noch mal.
room-refusal-game-error = Der Zug ging schief, das Spiel steht wie zuvor. Versuch es noch mal.
room-refused = Das geht gerade nicht.
