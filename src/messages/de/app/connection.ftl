connection-pair = Ohne Internet koppeln
connection-check-mine = Verbindung prüfen
connection-cannot-link = Dieser Browser kann sich nicht mit anderen Geräten verbinden. Auf dem iPhone liegt das am Blockierungsmodus. Schalte ihn für diese Seite aus oder nimm einen anderen Browser.
connection-no-network-cure = Spyfall geht ganz ohne Netz: Der Gastgeber trägt alle unter „Personen“ ein und tippt auf „Karten an Handys senden“.
connection-mobile-cure = Geh ins WLAN und schalte mobile Daten und VPN aus.
connection-unreachable = Die beiden Geräte erreichen sich nicht. Bring beide ins selbe WLAN. Gäste- und Hotel-WLANs trennen Geräte oft voneinander: Dann hilft ein Handy-Hotspot.

connection-not-set-up = Raumcodes sind hier nicht eingerichtet.
connection-no-internet = Kein Internet, oder der Server für Raumcodes ist ausgefallen.
connection-slow = Der Server für Raumcodes ist langsam, oder dieses WLAN ist offline.
connection-own-slow = Dein eigener Server in den Optionen, { $host }, antwortet langsam.
connection-own-silent = Dein eigener Server in den Optionen, { $host }, antwortet nicht.
connection-site-fault = Auf dieser Seite: { $fault }

config-not-json = config.json ist kein gültiges JSON: { $reason }.
config-not-object = config.json muss genau ein Objekt in geschweiften Klammern enthalten.
config-missing = In config.json fehlt „{ $field }“.
config-impossible = In config.json ist „{ $field }“ ungültig.

config-bad-path = Der Pfad sollte so aussehen: /parlour.
config-bad-key = Der Schlüssel besteht nur aus Buchstaben und Ziffern.
config-bad-port = Der Port ist eine ganze Zahl von 1 bis 65535.
config-bad-host = Der Host ist ein Name wie example.org, ohne https://.
config-bad-scheme = Eine Serveradresse beginnt mit stun:, turn: oder turns:.
config-no-login = Ein TURN-Server braucht Benutzername und Passwort.

connection-tap-held = Warten auf den Gastgeber … Deine Eingabe wird gesendet, sobald er zurück ist.
connection-lost = Der Gastgeber ist noch weg und hat den Raum vielleicht geschlossen. Ist er zurück, koppelt neu.
connection-moving = Der Raum wird verlegt … Dein Platz bleibt dir.
connection-waiting = Warten auf den Gastgeber … Dein Platz bleibt dir.
connection-help = Hilfe
connection-leave = Verlassen

connection-browser-lacks =
    { $lacks ->
        [camera] Dieser Browser hat keine Kamera zum Scannen von Codes.
        [storage] Dieser Browser hat keinen Speicher für deinen Platz und die Chronik.
       *[both] Dieser Browser hat keine Kamera zum Scannen von Codes und keinen Speicher für deinen Platz und die Chronik.
    }
connection-browser-cure = Raumcodes gehen trotzdem. Kommst du aus einer Chat-App, öffne den Link in deinem Browser.
connection-app-lacks =
    { $lacks ->
        [camera] Der Browser dieser App hat keine Kamera zum Scannen von Codes und kann beim Schließen deinen Platz vergessen.
        [storage] Der Browser dieser App hat keinen Speicher für deinen Platz und die Chronik.
        [both] Der Browser dieser App hat keine Kamera zum Scannen von Codes und keinen Speicher für deinen Platz und die Chronik.
       *[nothing] Der Browser dieser App kann beim Schließen deinen Platz vergessen.
    }
connection-app-cure = Raumcodes gehen hier, aber öffne den Link lieber in deinem Browser.
connection-copy-link = Link kopieren
connection-copied = Link kopiert. Füge ihn in deinem Browser ein.
connection-not-copied = Kopieren ging nicht. Such im Menü nach „Im Browser öffnen“.

check-title = Verbindungstest
check-again = Neu prüfen
check-running = Test läuft …
check-works = Klappt
check-problem = Problem
check-untried = Ungeprüft
check-wifi = WLAN
check-codes = Raumcodes
check-camera = Kamera
check-address = Adresse
check-wifi-local = Dieses Gerät ist in einem Netzwerk.
check-wifi-mobile = Dieses Gerät nutzt wohl mobile Daten oder ein VPN.
check-wifi-none = Kein Netzwerk gefunden. Geh ins WLAN oder in den Hotspot des Gastgebers und erlaube die Kamera.
check-wifi-blocked = Dieser Browser blockiert direkte Verbindungen. Nimm einen anderen oder schalte seine Datenschutz-Add-ons aus.
check-codes-good = Der Dienst für Raumcodes antwortet.
check-codes-slow = Der Dienst für Raumcodes antwortet, aber langsam.
check-codes-silent = Der Dienst für Raumcodes antwortet nicht. Prüfe die Internetverbindung oder kopple ohne Internet.
check-codes-no-links = Raumcodes brauchen einen Browser, der sich mit anderen Geräten verbinden kann.
check-tell-owner = Sag dem Betreiber Bescheid.
check-pair-instead = Kopple stattdessen ohne Internet.
check-camera-good = Eine Kamera zum Scannen von Codes ist da.
check-camera-missing = Keine Kamera gefunden. Zum Koppeln kannst du die Codes auch kopieren und einfügen.
check-camera-blocked = Die Kamera ist blockiert. Erlaube sie in den Website-Einstellungen, um Codes zu scannen.
check-address-good = Parlour läuft unter einer sicheren Adresse.
check-address-plain = Die Adresse beginnt mit http, daher sperrt der Browser die Kamera. Öffne sie mit https.
check-tips = Wenn sich Geräte nicht erreichen
check-tip-same-wifi = Bringt alle Geräte ins selbe WLAN oder in einen Hotspot und lasst Parlour beim Gastgeber offen.
check-tip-hotel = Gäste- und Hotel-WLANs trennen Geräte oft voneinander. Nehmt einen Handy-Hotspot.
check-tip-mobile = Schaltet im WLAN ohne Internet die mobilen Daten aus, und auch jedes VPN.
check-tip-iphone = Ein iPhone, das selbst der Hotspot ist, kann wohl nicht mitspielen. Nehmt ein anderes Gerät als Hotspot.
check-tip-allow = Fragt der Browser nach Geräten in der Nähe oder dem lokalen Netzwerk, erlaubt den Zugriff.
check-tip-turn = Seid ihr in verschiedenen Netzen, tragt in den Optionen einen TURN-Server ein.
