joust-round-of = Runde { $round } von { $total }
joust-next-mode = Als Nächstes: { $mode }
joust-safety-space = Platz schaffen
joust-safety-grip = Fest im Griff
joust-safety-hand = Handy nie loslassen
joust-your-team = Dein Team: { $team }
joust-easier = Leichter: Du darfst dich um die Hälfte mehr bewegen.
joust-auto-lock = Schalte die automatische Sperre aus: Ein gesperrtes Handy ist raus.
joust-you-ready = Du bist bereit
joust-or-shake = oder schüttle kräftig dein Handy
joust-shake = Schüttle dein Handy, wenn du für Runde { $round } bereit bist.
joust-sitting-out = Du setzt aus
joust-need-ready =
    { $count ->
        [one] Mindestens { $count } Spieler muss bereit sein.
       *[other] Mindestens { $count } Spieler müssen bereit sein.
    }
joust-deal-teams = Teams neu losen
joust-draw-mode = Modus neu losen
joust-to-lobby = Zurück zur Lobby
joust-finish-early = Früher beenden
joust-finish-title = Die Partie jetzt beenden?
joust-finish-body = Die bisherigen Punkte entscheiden.
joust-finish-now = Jetzt beenden

joust-players = Spieler
joust-status-waiting = Nicht bereit
joust-status-ready = Bereit
joust-status-watching = Schaut zu
joust-status-away = Weg
joust-away-for = Weg · { $seconds } s
joust-dropped = Getrennt
joust-gone = Gegangen
joust-dead = Tot
joust-deaths-label = Tode:

joust-base-this = Das ist Basis { $number }. Leg sie so hin, dass alle drankommen.
joust-bases-so-far =
    { $count ->
        [one] Bisher { $count } Basis.
       *[other] Bisher { $count } Basen.
    }
joust-base-none = Es gibt noch keine Basis.
joust-base-wanted = Mit einer Basis sind mehr Modi im Lostopf.
joust-base-stop = Nicht mehr Basis sein
joust-base-screen = Dieses Gerät als Basis nutzen
joust-base-phone = Handy als Basis verleihen

joust-meter-try = Bewegung testen
joust-meter-move = Beweg dich
joust-meter = Wie stark du dich bewegst
joust-meter-good = Sicher
joust-meter-warning = Nur bei flotter Musik
joust-meter-danger = Zu schnell!
joust-limit-slow = Limit langsam
joust-limit-fast = Limit schnell

joust-sensor-asking = Bewegungssensor wird gesucht …
joust-sensor-on = Sensor einschalten
joust-sensor-missing =
    { $as ->
        [player] Auf diesem Gerät antwortet kein Bewegungssensor, daher giltst du in dieser Runde als abwesend.
       *[watcher] Auf diesem Gerät antwortet kein Bewegungssensor, daher schaust du zu.
    }
joust-sensor-denied =
    { $as ->
        [player] Parlour darf den Bewegungssensor nicht nutzen, daher giltst du in dieser Runde als abwesend.
       *[watcher] Parlour darf den Bewegungssensor nicht nutzen, daher schaust du zu.
    }
joust-sensor-insecure =
    Browser geben den Bewegungssensor nur für https-Adressen frei. Diese hat nur http, daher { $as ->
        [player] giltst du in dieser Runde als abwesend.
       *[watcher] schaust du zu.
    }
joust-cure-missing = Tritt zum Mitspielen mit einem Handy bei oder erlaube Bewegungssensoren in den Website-Einstellungen des Browsers.
joust-cure-denied = Auf dem iPhone: Browser oder App ganz schließen, neu öffnen, wieder beitreten und auf „Erlauben“ tippen. Sonst: Bewegungssensoren in den Website-Einstellungen erlauben.
joust-cure-insecure = Bitte den Gastgeber um einen https-Link.
joust-cure-in-app = Öffne den Link zum Raum in deinem Browser und tritt dort neu bei.

joust-get-set = Achtung, fertig
joust-fight-in = Kampf in { $seconds }
joust-fast = Schnell
joust-slow = Langsam
joust-standing = { $count } übrig
joust-health = Energie { $health }
joust-death-count =
    { $count ->
        [one] { $count } Tod
       *[other] { $count } Tode
    }
joust-player-label = Spieler
joust-wait-turn = Warte, bis du dran bist
joust-watching = Du schaust diese Runde zu.
joust-unfelt = Der Raum spürt dein Handy nicht. Lass Parlour offen.
joust-round-over = Runde vorbei!
joust-time-up = Zeit ist um!
joust-half-minute = Noch 30 Sekunden
joust-standoff = Patt! Alle verlieren Energie.

joust-walk-away = Geh zur Seite!
joust-out = Du bist raus
joust-beaten = Besiegt!
joust-respawn-in = Zurück in { $seconds }
joust-respawn-call = zurück in drei, zwei, eins
joust-step-aside = Geh zur Seite, bis die Runde vorbei ist.
joust-still-standing = Noch { $count } Spieler übrig

joust-round-begins = Runde { $round } von { $total } beginnt gleich
joust-round-scored = Die Runde ist vorbei. Die Punkte stehen fest.
joust-died = Dich hat’s erwischt. Geh zur Seite!
joust-back-in = Du bist wieder dabei

joust-demo-move = Halt still: Bewegung kostet Energie
joust-demo-drag = Halt still: Ziehen am Handy kostet Energie
joust-demo-jolt = Ruck
