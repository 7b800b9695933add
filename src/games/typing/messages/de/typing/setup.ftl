typing-mode-countdown = Countdown
typing-mode-speed-run = Sprint
typing-mode-rhythm = Im Takt
typing-mode-classic = Klassisch
typing-mode-sentence = Satz
typing-mode-memory = Aus dem Kopf
typing-goal-countdown = Tippe möglichst viele Wörter weg, bis die Zeit um ist.
typing-goal-speed-run = Tippe alle Wörter so schnell wie möglich weg.
typing-goal-rhythm = Tippe Wort für Wort, bevor der Balken abläuft.
typing-goal-classic = Tippe die Wörter in deinem Tempo weg.
typing-goal-sentence = Tippe einen Satz ab, samt Großbuchstaben und Kommas.
typing-goal-memory = Du siehst jedes Wort 2 Sekunden lang. Dann tippst du es und drückst Enter.

typing-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
typing-seconds = { $seconds } s
typing-wpm = { $speed } WpM
typing-percent = { $percent } %
typing-pace-normal = Normal, { $seconds } s pro Wort
typing-pace-relaxed = Gemütlich, { $seconds } s pro Wort

typing-given-practice = Übung
typing-given-daily = Lauf des Tages
typing-given-challenge = Geteilter Lauf
typing-easier = Leichter

typing-choose = Modus wählen
typing-mode = Modus
typing-time = Zeit
typing-length = Länge
typing-pace = Tempo
typing-pick-list = Wortliste
typing-everyday =
    { $language ->
        [en] Alltagsenglisch
       *[other] Alltagswörter
    }
typing-language = Sprache der Wörter
typing-plain = Ohne Akzente
typing-plain-hint = Tippe a für ä und e für é. Diese Läufe haben eigene Rekorde.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (zu kurz)
typing-pick-import = Liste importieren
typing-pick-edit = Listen ändern
typing-memory-hint = Du siehst jedes Wort 2 Sekunden lang. Korrigiert wird erst am Ende.
typing-ghost = Gegen den Geist
typing-ghost-on = Mit Geist
typing-ghost-hint = Er läuft im Tempo deines Rekords.
typing-your-record = Dein Rekord: { $score }
typing-no-record-here = Hier noch kein Rekord

typing-streak-none = Für alle dieselben Wörter, jeden Tag neu.
typing-streak-done =
    { $days ->
        [one] Geschafft, Tag { $days } deiner Serie.
       *[other] Geschafft, { $days } Tage in Folge.
    }
typing-streak-due =
    { $days ->
        [one] Noch offen, nach Tag { $days } deiner Serie.
       *[other] Noch offen, nach { $days } Tagen in Folge.
    }
typing-streak-line = Lauf des Tages: { $streak }
typing-shared-title = Jemand fordert dich heraus
typing-shared-same = { $run }, mit denselben Wörtern.
typing-shared-score = Vorgabe: { $score }
typing-shared-take = Annehmen
typing-link-newer = Der Link stammt aus einem neueren Parlour. Aktualisiere die App und öffne ihn erneut.
typing-link-no-run = Der Link enthält keinen Lauf für Wortjagd.

typing-refusal-no-dictionaries = Die Wörterbücher fehlen, also gibt es nichts zu tippen. Öffne Parlour neu, wenn du online bist.
typing-refusal-empty-list = In dieser Liste gibt es nichts zu tippen. Wähle eine andere.
typing-refusal-not-racing = Das Rennen hat ohne dich begonnen. Beim nächsten bist du dabei.

typing-races = Anzahl der Rennen
typing-race-count = { $count } Rennen
typing-award = Flinkste Finger
typing-award-speed = { $speed } Wörter pro Minute

typing-row-record = Wortjagd-Rekord
typing-row-setup = Wortjagd-Optionen
