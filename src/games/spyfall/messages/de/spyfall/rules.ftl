spyfall-lesson-1 = Findet den Spion
spyfall-lesson-1-text = Deine geheime Karte sagt, wo ihr alle seid. Auf einer steht nur „Spion“: Wer sie hat, muss den Ort herausfinden.
spyfall-lesson-2 = Fragt euch aus
spyfall-lesson-2-text = Wechselt euch ab. Zeig, dass du den Ort kennst, ohne ihn zu verraten.
spyfall-lesson-asker = Frage
spyfall-lesson-question = Was hast du mitgebracht?
spyfall-lesson-asked = Antwort
spyfall-lesson-answer = Ein Handtuch und ein gutes Buch.
spyfall-lesson-3-text = Erkennt die Mehrheit den Spion, gewinnt ihr. Trifft es den Falschen oder ist die Zeit um, darf der Spion den Ort raten.

spyfall-how-card = Sieh dir deine Karte an.
spyfall-how-card-text =
    { $rule ->
        [dark] Sie nennt einen Ort und deine Rolle dort. Die des Spions nennt einen anderen, und du weißt nicht, ob es deine ist.
       *[usual] Sie nennt einen Ort und deine Rolle dort. Auf einer Karte steht nur: Du bist der Spion.
    }
spyfall-how-ask = Stellt einander Fragen.
spyfall-how-ask-text = Wer geantwortet hat, fragt weiter. Zeig, dass du den Ort kennst, aber zu viele Details verraten ihn dem Spion.
spyfall-how-vote = Stimmt ab.
spyfall-how-vote-text =
    { $rule ->
        [last-chance] Erkennt mehr als die Hälfte den Spion, darf er zum Schluss noch raten. Ohne Mehrheit wird weitergefragt.
       *[usual] Erkennt mehr als die Hälfte den Spion, gewinnen die Eingeweihten, also alle außer ihm. Ohne Mehrheit wird weitergefragt.
    }
spyfall-how-guess = Der Spion rät,
spyfall-how-guess-text =
    { $when ->
        [clock] wenn die Zeit um ist. Trifft er den Ort, gewinnt er die Runde.
        [clock-or-choice] wenn die Zeit um ist, auf Wunsch auch früher. Trifft er den Ort, gewinnt er die Runde.
        [vote-or-choice] wenn ihr den Falschen beschuldigt oder die Zeit um ist, auf Wunsch auch früher. Trifft er den Ort, gewinnt er die Runde.
       *[vote] wenn ihr den Falschen beschuldigt oder die Zeit um ist. Trifft er den Ort, gewinnt er die Runde.
    }
spyfall-how-score = Punkte.
spyfall-how-score-text =
    { $rule ->
        [off] In diesem Spiel werden keine gezählt.
       *[usual] Gewinnt der Spion, bekommt er einen Punkt pro Spieler. Sonst bekommen die anderen je einen, oder zwei, wenn ihre letzte Stimme den Spion traf.
    }
spyfall-how-spies = Mehr Spione.
spyfall-how-spies-text =
    Ab { $count } Spielern gibt es { $spies ->
        [2] zwei.
       *[other] drei.
    } Sie kennen sich nicht und gewinnen oder verlieren gemeinsam.
spyfall-how-short = Kurze Liste.
spyfall-how-short-text = Für die Partie werden höchstens { $count } Orte ausgelost, und nur sie stehen auf der Liste.
spyfall-how-rule = Hausregel: { $rule }.
spyfall-how-losing = Der Spion verliert immer?
spyfall-how-losing-text = Schaltet die Hausregeln „Irrtum verliert“ und „Früh raten“ ein.
spyfall-how-circles = Gruppen.
spyfall-how-circles-text = Ab { $count } Spielern teilt ihr euch auf. Jede Gruppe hat ihren eigenen Ort und Spion und stimmt für sich ab.
spyfall-how-phones = Zu wenige Handys?
spyfall-how-phones-text = Wer sein Handy teilen mag, trägt unter „Personen“ weitere Spieler ein.
spyfall-how-offline = Kein Netz?
spyfall-how-offline-text = Der Gastgeber trägt alle unter „Personen“ ein und tippt auf „Karten an Handys senden“.
spyfall-credit = Spyfall ist ein Kartenspiel von Alexandr Ushan. Parlour steht in keiner Verbindung zu ihm oder den Verlagen des Spiels.
