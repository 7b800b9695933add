hosting-play = Öffnen und mitspielen
hosting-play-about = Der Raum läuft auf diesem Gerät, und du bekommst einen Platz wie alle anderen.
hosting-one-phone = Öffne einen Raum und trag alle mit Namen ein. Dann geht dieses Handy reihum, oder alle holen sich ihre Karten mit einem Scan.
hosting-open = Raum öffnen
hosting-table = Oder in die Mitte legen
hosting-table-about = Ein Tablet oder Laptop zeigt allen die Uhr und die Punkte, aber nichts Geheimes.
hosting-use-table = Als Tisch nutzen
hosting-opening = Der Tisch wird gedeckt …
hosting-no-links = Du kannst trotzdem einen Raum öffnen und dieses Gerät für Spyfall herumreichen.

hosting-running = Dein Raum { $code } ist in einem anderen Tab oder Fenster offen.
hosting-saved =
    { $count ->
        [one] Dein Raum { $code } ist gespeichert, mit { $count } Spieler.
       *[other] Dein Raum { $code } ist gespeichert, mit { $count } Spielern.
    }
hosting-saved-ago =
    { $count ->
        [one] Dein Raum { $code } wurde { $age } gespeichert, mit { $count } Spieler.
       *[other] Dein Raum { $code } wurde { $age } gespeichert, mit { $count } Spielern.
    }
hosting-replaces = Ein neuer Raum ersetzt ihn.
hosting-reopen = Wieder öffnen
hosting-discard = Verwerfen
hosting-discard-title = Gespeicherten Raum verwerfen?
hosting-discard-body = Seine Plätze und Punkte werden gelöscht.

hosting-fault-other-tab = In einem anderen Tab oder Fenster ist schon ein Raum offen. Mach dort weiter oder schließe ihn erst.
hosting-fault-none = Der Raum ist auf diesem Gerät nicht mehr gespeichert. Erstelle einen neuen.
hosting-fault-damaged = Der gespeicherte Raum ist beschädigt und lässt sich nicht öffnen. Erstelle einen neuen.
hosting-fault-newer = Der Raum stammt aus einem neueren Parlour. Aktualisiere Parlour, um ihn zu öffnen.
hosting-fault-no-worker = Der Browser konnte den Raum nicht starten. Lade Parlour neu oder nimm einen anderen Browser.
hosting-not-loaded = Der Raum wurde nicht geladen. Prüfe die Verbindung und lade Parlour neu.
