offline-preparing = Wird zum Offline-Spielen gespeichert …
offline-ready = Auch offline spielbar
offline-insecure = Offline spielen geht nur mit https-Adresse
offline-refused = Dieser Browser speichert Parlour hier nicht zum Offline-Spielen
offline-interrupted = Nicht offline gespeichert. Versuch es mit Neuladen
offline-in-app = Öffne Parlour in deinem Browser, um offline zu spielen
offline-a-week = Eine Woche offline spielbar, nach der Installation für immer

pwa-update-ready = Eine neue Version ist da.
pwa-update-keeps = Pakete und Chronik bleiben erhalten.
pwa-update-failed = Das Update ist nicht gestartet. Schließe alle Parlour-Tabs und öffne Parlour neu.

install-title = Parlour installieren
install-starts-empty = Die installierte App ist anfangs leer. Um Pakete und Chronik mitzunehmen, speichere hier in den Optionen ein Backup und spiel es dort ein.
install-ios-share = Tippe auf „Teilen“, das Quadrat mit Pfeil. Es steckt eventuell im Menü •••.
install-ios-add = Scrolle nach unten und tippe auf „Zum Home-Bildschirm“.
install-ios-open = Öffne Parlour einmal vom Home-Bildschirm aus, solange du online bist.
install-mac-menu = Öffne in Safari das Menü „Ablage“.
install-mac-add = Wähle „Zum Dock hinzufügen“.
install-mac-open = Öffne Parlour einmal aus dem Dock, solange du online bist.
install-android-menu = Öffne in Firefox das Menü ⋮.
install-android-add = Tippe auf „App zum Startbildschirm hinzufügen“, eventuell unter „Mehr“.
install-firefox-add = Unter Windows findest du „Tab zur Taskleiste hinzufügen“ in der Adressleiste.
install-firefox-bookmark = Fehlt diese Schaltfläche in Firefox, setz ein Lesezeichen. Die Seite öffnet sich auch so offline.
