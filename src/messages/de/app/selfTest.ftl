test-title = Gerät testen
test-intro = Finde in zwei Minuten heraus, ob dieses Gerät bereit für die Party ist.
test-intro-more = Du testest Kamera, Bewegung, Ton, Ansagen und Tastatur. Parlour prüft derweil eine Verbindung zu sich selbst, den Speicher und ob der Bildschirm an bleibt. Am Ende gibt es einen Bericht zum Kopieren.
test-start = Test starten
test-step = Schritt { $step } von { $steps }
test-skipped = Das hast du ausgelassen.
test-problems = Unten findest du Hilfe zu: { $titles }.
test-result = Das Ergebnis
test-tried-good = Alles Getestete klappt.
test-all-good = Alles klappt. Viel Spaß!
test-skip = Auslassen
test-last-checks = Die letzten Tests dauern bis zu einer halben Minute …
test-again = Neu testen
test-broke-off = Dieser Test brach ab. Lade Parlour neu und versuch es noch mal.

test-motion = Bewegung
test-sound = Ton
test-keyboard = Tastatur
test-link = Verbindung zu sich selbst
test-hosting = Raum erstellen
test-awake = Bildschirm an lassen
test-storage = Speicher

test-camera-hint = Beim Koppeln liest diese Kamera einen Code. Halte für den vollen Test irgendeinen QR-Code davor.
test-camera-allow = Erlaube die Kamera, wenn du gefragt wirst.
test-camera-question = Siehst du ein bewegtes Bild?
test-camera-read = Die Kamera hat einen QR-Code gelesen.
test-camera-good = Die Kamera liefert ein Bild, und Parlour kann Codes in Bildern lesen.
test-camera-dark = Die Kamera liefert kein Bild. Schließe andere Apps, die sie nutzen, oder füge Codes ein.
test-camera-scrambled = Dieser Browser verfälscht Bilder. Schalte hier seinen Fingerprinting-Schutz aus.

test-motion-hint = Joust spürt, wie du dich bewegst. Erlaube den Sensor, wenn du gefragt wirst.
test-motion-try = Sensor testen
test-motion-asking = Bewegungssensor wird gesucht …
test-motion-shake = Halte das Handy gut fest und schüttle es kräftig.
test-motion-nothing = Geschüttelt, nichts passiert
test-motion-good = Der Sensor hat das Schütteln gespürt.
test-motion-weak = Der Sensor antwortet, hat das Schütteln aber kaum gespürt.
test-motion-slow = Der Sensor ist zu langsam für ein faires Spiel. Schalte den Stromsparmodus aus.
test-motion-missing = Kein Bewegungssensor antwortet. Bei Joust kann dieses Gerät nur zuschauen.
test-motion-denied = Der Sensor ist nicht erlaubt. Schließe auf dem iPhone die App ganz, öffne sie neu und tippe auf „Erlauben“.
test-motion-insecure = Der Bewegungssensor braucht eine Adresse mit https.

test-switched-off = Das ist in den Optionen ausgeschaltet.
test-effects-hint = Stell den Ton laut. Ein iPhone darf im Stummmodus bleiben.
test-effects-play = Drei Töne abspielen
test-effects-question = Hast du drei Töne gehört?
test-effects-heard = Töne und Musik sind zu hören.
test-effects-unheard = Es war nichts zu hören. Prüfe Lautstärke und Stummmodus. Jedes Signal wird auch angezeigt.
test-speech-hint = Parlour liest seine Ansagen mit der Stimme dieses Geräts vor.
test-speech-play = Sag etwas
test-speech-sample = Willkommen zum Spieleabend.
test-speech-question = Hast du „Willkommen zum Spieleabend“ gehört?
test-speech-heard = Ansagen werden vorgelesen.
test-speech-unheard = Es war keine Stimme zu hören. Füge in den Einstellungen des Geräts eine deutsche hinzu. Jedes Signal wird auch angezeigt.

test-keyboard-words = viel freude
test-keyboard-type = Schreib „{ $words }“
test-keyboard-hint = Tippe wie sonst auch. Wischen und Vorschläge sind erlaubt.
test-keyboard-give-up = Es klappt einfach nicht
test-keyboard-good = Was du tippst, kommt genau so an und bleibt sichtbar.
test-keyboard-zooms = Die Seite zoomt, wenn die Tastatur aufgeht.
test-keyboard-covers = Die Tastatur verdeckt, was du tippst.
test-keyboard-failed = Die Wörter ließen sich nicht tippen. Probier eine andere Tastatur.

test-link-good = Dieses Gerät lässt sich koppeln und kann einen Raum übernehmen, wenn der Gastgeber weg ist.
test-link-no-spare = Dieses Gerät lässt sich koppeln, kann aber keinen Raum übernehmen. Ohne Internet sollte ein anderes Gastgeber sein.
test-link-failed = Dieses Gerät konnte sich nicht mit sich selbst koppeln. Geh in ein WLAN, erlaube die Kamera und schalte jedes VPN aus.
test-hosting-good = Auf diesem Gerät kann ein Raum laufen.
test-hosting-failed = Dieser Browser kann kein Spiel leiten, nur einem beitreten.
test-awake-good = Der Browser hat zugesagt, den Bildschirm im Raum an zu lassen.
test-awake-failed = Der Bildschirm kann sich im Spiel von selbst sperren. Schalte zum Spielen automatische Sperre und Stromsparmodus aus.
test-storage-failed = Vielleicht ist der Speicher voll oder der Tab privat.
test-storage-good =
    { $state ->
        [preparing] Plätze, Pakete und Chronik werden gespeichert. { $offline }
       *[other] Plätze, Pakete und Chronik werden gespeichert. { $offline }.
    }

test-copy = Bericht kopieren
test-copied = Bericht kopiert.
test-not-copied = Der Browser wollte nicht kopieren. Markiere den Bericht und kopiere ihn selbst.
test-report-private = Der Bericht enthält weder Namen noch Adressen
test-report-title = Selbsttest von Parlour { $version }
test-report-window = Fenster { $size }
test-report-line = { $title }: { $verdict }.
test-report-browser =
    { $browser ->
        [unknown] Unbekannter Browser
       *[other] { $browser }
    } auf { $system ->
        [unknown] einem anderen System
       *[other] { $system }
    }
test-report-place =
    { $place ->
        [installed] { $device }, installiert
        [app] { $device }, in einer anderen App
       *[tab] { $device }, in einem Tab
    }
test-report-samsung = Samsung Internet
