pairing-guest-title = Mit dem Raum koppeln
pairing-preparing = Gleich geht’s los
pairing-preparing-how = Erlaube die Kamera, wenn du gefragt wirst. Sie liest nur einen Code.
pairing-show = Zeig das jemandem im Raum
pairing-show-how = Dein Gegenüber tippt auf „Ohne Internet koppeln“. Haltet die Bildschirme mit einer Handbreit Abstand zueinander, bis ein Ton erklingt.
pairing-got-code = Code erkannt
pairing-linking = Verbindung zum Raum …
pairing-linked = Gekoppelt
pairing-wifi-first = Geh erst ins WLAN
pairing-wifi-first-how = Komm dann hierher zurück.
pairing-show-new = Zeig dann diesen neuen Code vor.
pairing-no-network = Kein Netzwerk gefunden. Bring beide Geräte ins selbe WLAN oder in einen Hotspot (Internet ist nicht nötig) und erlaube die Kamera.

pairing-host-title = Mit Gästen koppeln
pairing-scan = Scanne das Handy eines Gasts
pairing-scan-how = Der Gast tippt im selben WLAN auf „Raum beitreten“, dann auf „Ohne Internet koppeln“, und hält den Bildschirm vor diese Kamera.
pairing-answering = Halte das Handy weiter so …
pairing-answer = Jetzt scannt der Gast das hier
pairing-answer-how = Haltet die Bildschirme zueinander, bis ein Ton erklingt. Dann ist der nächste Gast dran.
pairing-count =
    { $count ->
        [one] { $count } Gerät gekoppelt.
       *[other] { $count } Geräte gekoppelt.
    }
pairing-host-unheard = Das Gerät des Gastgebers antwortet nicht oder findet kein Netzwerk. Versuch es noch mal, oder kopple direkt dort und erlaube dessen Kamera.
pairing-refused =
    { $reason ->
        [locked] Der Raum ist gesperrt, daher kam der Gast nicht herein. Der Gastgeber kann die Sperre unter „Personen“ aufheben.
        [declined] Der Gastgeber hat den Gast nicht hereingelassen.
        [room-full] Der Raum ist voll, daher kam der Gast nicht herein.
        [removed] Der Gast wurde aus diesem Raum entfernt. Der Gastgeber kann ihn unter „Personen“ wieder zulassen.
       *[other] Der Gast kam nicht herein. Auf seinem Bildschirm steht, warum.
    }

pairing-qr = QR-Code, den das andere Gerät scannt
pairing-copy = Code kopieren
pairing-copied = Kopiert. Schick ihn ans andere Gerät.
pairing-paste = Code einfügen
pairing-help = Hilfe
pairing-mobile-title = Schalte mobile Daten aus
pairing-show-anyway = Code trotzdem zeigen
pairing-mobile-own = Dieses Gerät nutzt wohl mobile Daten oder ein VPN. So erreichen die anderen es nicht.
pairing-mobile-host = Das Gerät des Gastgebers nutzt wohl mobile Daten oder ein VPN. So erreichen die anderen es nicht.
pairing-not-copied = Kopieren ging hier nicht. Markiere und kopiere das selbst: { $code }
pairing-code = Code zum Koppeln
pairing-use = Code nutzen
pairing-paste-first = Füge hier erst den Code des anderen Geräts ein.

scanned-foreign = Das ist kein Parlour-Code. Nimm den, den das andere Gerät beim Koppeln zeigt.
scanned-damaged = Der Code ist beschädigt oder unvollständig. Kopiere ihn ganz oder scanne ihn neu.
scanned-newer = Der Code stammt aus einem neueren Parlour. Geh online und aktualisiere die App hier.
scanned-older = Der Code stammt aus einem älteren Parlour. Das andere Gerät muss online gehen und die App aktualisieren.
scanned-join-link = Das ist ein Raumlink, und der braucht Internet. Tippe auf beiden Geräten auf „Ohne Internet koppeln“.
scanned-guests-code = Dieses Handy sucht den Raum auch noch. Zeig deinen Code jemandem, der schon drin ist, und nimm den, der zurückkommt.
scanned-hosts-code = Der Code kommt aus dem Raum selbst. Nimm den vom Handy des neuen Gasts.
scanned-not-mine = Der Code ist für einen anderen Gast. Lass erst deinen scannen.
scanned-other-room = Das Gerät ist in einem anderen Raum. Um dort zu spielen, verlass erst diesen.
scanned-used = Der Code wurde schon benutzt. Bitte den Gast um einen neuen.

camera-try = Kamera testen
camera-flip = Kamera wechseln
camera-refused = Die Kamera ist nicht erlaubt. Erlaube sie in den Website-Einstellungen oder füge den Code ein.
camera-missing = Keine Kamera gefunden. Füge stattdessen den Code ein.
camera-busy = Eine andere App nutzt die Kamera. Schließe sie und versuch es noch mal, oder füge den Code ein.
camera-withheld = Dieser Browser lässt Parlour nicht an die Kamera. Öffne den Link in deinem üblichen Browser oder füge den Code ein.
camera-insecure = Die Kamera braucht eine Adresse mit https. Füge stattdessen den Code ein.
