spyfall-send-cards = Karten an Handys senden
spyfall-send-cards-hint = Ein Scan pro Person, ganz ohne Netz
spyfall-add-more = Trag erst noch { $count } ein
spyfall-drop-codes = Ohne Codes spielen
spyfall-new-codes = Neue Codes
spyfall-renew-title = Neue Codes erstellen?
spyfall-renew-body = Die Karten auf den Handys gelten nicht mehr, und alle scannen neu.
spyfall-renew = Codes erstellen
spyfall-scan-cards = Scanne deine Karten
spyfall-codes-left =
    { $count ->
        [one] Noch { $count } Code
       *[other] Noch { $count } Codes
    }
spyfall-scan-this = { $name }, scanne das hier
spyfall-qr = QR-Code deiner Karten
spyfall-scan-hint = Nimm deine Kamera oder „Scannen“ unter „Raum beitreten“. Der Code enthält deine Karten für { $count } Runden und erscheint nur einmal. Ohne Handy schaust du hier unter „Meine Karte“.

spyfall-tap-word = Tippe das Wort auf deinem Handy an
spyfall-word-label = Tippe am Handy auf
spyfall-last-of-codes = Letzte Runde mit diesen Codes
spyfall-words = Tippe jede Runde das Wort an, das der Gastgeber zeigt
spyfall-words-hint = Nicht dabei? Dann scanne deinen neuen Code.

spyfall-cards-of = Karten von { $name }
spyfall-your-cards = Deine Karten
spyfall-cards-kept = Deine Karten sind auf diesem Handy. Tippe beim Gastgeber auf „Weiter“.
spyfall-cross-one = Zum Streichen antippen.
spyfall-code-damaged = Die Karten sind unvollständig oder beschädigt. Scanne den Code beim Gastgeber noch mal.
spyfall-code-other-version = Die Karten stammen aus einer anderen Version von Parlour. Aktualisiert beide Geräte, wenn ihr online seid. Bis dahin siehst du deine Karte beim Gastgeber unter „Meine Karte“.
