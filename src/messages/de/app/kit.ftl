kit-ready = Ich bin bereit
kit-go-on = Nicht mehr warten
kit-more = Mehr
kit-rules = So geht { $game }

kit-show-totals = Zum Gesamtstand
kit-play-again = Noch mal spielen
kit-end-match = Partie beenden
kit-to-lobby = Zurück zur Lobby
kit-waiting-next =
    { $who ->
        [host] Der Gastgeber wählt, wie es weitergeht
       *[player] { $name } wählt, wie es weitergeht
    }

kit-scoreboard = Punktestand
kit-scores = Punkte
kit-continued = { $label }, Fortsetzung
kit-player = Spieler
kit-points = Punkte
kit-total = Gesamt
kit-left = Gegangen
