lobby-game = Spiel
lobby-up-next = Als Nächstes
lobby-choose = Spiel wählen
lobby-plan = Abend planen
lobby-about = Über das Spiel
lobby-setting-out = { $game } wird aufgebaut …
lobby-not-loaded = { $game } wurde nicht geladen. Prüfe die Verbindung und tippe es noch mal an.
lobby-unknown-game = Ein Spiel, das dieses Gerät noch nicht hat.
lobby-no-game = Noch ist kein Spiel gewählt.

lobby-watchers = Zuschauer: { $names }
lobby-watcher-count = { $count } Zuschauer
lobby-you-watch = Du schaust zu und siehst, was der Tisch zeigt.
lobby-no-phone = Kein Handy?
lobby-add-bot = Bot dazu
lobby-free-seat = Freier Platz
lobby-bot-names = Turm, Domino, Bube, Mikado, Murmel, Würfel, Ass, Läufer, Springer, Joker, Pöppel, Pasch, Halma, Kegel, Kreisel, Trumpf, Bingo, Skat, Rommé, Mau-Mau

lobby-start = Starten
lobby-needs-more =
    { $count ->
        [one] Für { $game } fehlt noch { $count } Spieler.
       *[other] Für { $game } fehlen noch { $count } Spieler.
    }
lobby-carries-on =
    { $count ->
        [one] Die Punkte aus { $count } Runde zählen weiter.
       *[other] Die Punkte aus { $count } Runden zählen weiter.
    }
lobby-awake-host = Schalte hier die automatische Sperre aus.
lobby-awake-play = Schalte zum Spielen die automatische Sperre aus.
lobby-waiting-update = Dein Update fehlt noch.
lobby-waiting-choose =
    { $who ->
        [host] Der Gastgeber wählt ein Spiel aus.
       *[player] { $name } wählt ein Spiel aus.
    }
lobby-waiting-start =
    { $who ->
        [host] Es geht los, sobald der Gastgeber startet.
       *[player] Es geht los, sobald { $name } startet.
    }
lobby-waiting-end =
    { $who ->
        [host] Warten, bis der Gastgeber den Abend beendet.
       *[player] Warten, bis { $name } den Abend beendet.
    }

lobby-out-outdated =
    { $who ->
        [last] { $game } braucht die Version des Gastgebers, daher schauen die letzten { $count } zu.
       *[named]
            { $count ->
                [1] { $game } braucht die Version des Gastgebers, daher schaut { $names } zu.
               *[other] { $game } braucht die Version des Gastgebers, daher schauen { $names } zu.
            }
    }
lobby-out-phoneless =
    { $who ->
        [last] Für { $game } brauchen alle ein eigenes Gerät, daher schauen die letzten { $count } zu.
       *[named]
            { $count ->
                [1] Für { $game } brauchen alle ein eigenes Gerät, daher schaut { $names } zu.
               *[other] Für { $game } brauchen alle ein eigenes Gerät, daher schauen { $names } zu.
            }
    }
lobby-out-extra =
    { $who ->
        [last] { $game } ist für höchstens { $max } Spieler, daher schauen die letzten { $count } zu.
       *[named]
            { $count ->
                [1] { $game } ist für höchstens { $max } Spieler, daher schaut { $names } zu.
               *[other] { $game } ist für höchstens { $max } Spieler, daher schauen { $names } zu.
            }
    }

lobby-invitation = Einladung
lobby-code = Raumcode
lobby-qr = QR-Code zum Beitreten
lobby-how-to-join = Geh ins selbe WLAN und scanne den Code oder gib ihn ein.
lobby-locked = Gesperrt: Niemand Neues kommt herein.
lobby-link-coming = Der Link kommt gleich …
lobby-copied = Link kopiert.
lobby-not-copied = Der Browser wollte nicht kopieren. Markiere den Link und kopiere ihn selbst.
lobby-share = Link teilen
lobby-share-text = Komm in meinen Parlour-Raum { $code }
lobby-pair-title = Per Kopplung einladen
lobby-pair-how = Alle gehen ins selbe WLAN oder in einen Hotspot, tippen auf „Raum beitreten“ und halten ihren Bildschirm vor diesen.
lobby-host-offline = Das Gerät des Gastgebers erreicht den Server für Raumcodes nicht.
lobby-code-fails = Der Code { $code } geht daher gerade nicht.
lobby-alone-title = Auf diesem Gerät spielen
lobby-alone-how = Reicht es für Spyfall herum, oder tritt bei Wortjagd gegen Bots an.
lobby-add-people = Personen eintragen
lobby-nobody-joins = Bis dahin kann niemand Raum { $code } beitreten.

lobby-wifi = WLAN zeigen
lobby-wifi-about = Die Lobby zeigt einen QR-Code für dein WLAN. Name und Passwort werden weder gespeichert noch verschickt.
lobby-wifi-name = WLAN-Name
lobby-wifi-password = WLAN-Passwort
lobby-wifi-password-hint = Leer lassen, wenn es keins gibt.
lobby-wifi-no-name = Gib erst den Namen ein
lobby-wifi-show = Code zeigen
lobby-wifi-hide = Code verbergen
lobby-wifi-qr = QR-Code fürs WLAN
lobby-wifi-first = Erst ins WLAN: { $name }
