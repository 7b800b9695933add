spyfall-call-vote = Abstimmen
spyfall-call-again = Wieder möglich in { $count } s
spyfall-called = { $name } lässt abstimmen
spyfall-voted-count =
    { $count ->
        [one] { $count } von { $players } hat abgestimmt
       *[other] { $count } von { $players } haben abgestimmt
    }
spyfall-vote-detail = { $detail }. Mehrheit ab { $count } Stimmen.
spyfall-who-guess = Wer ist der Spion?
spyfall-abstain = Enthalten
spyfall-cast = Stimme abgeben
spyfall-pick-player = Wähle jemanden
spyfall-you-voted = Du verdächtigst { $name }
spyfall-you-abstained = Du hast dich enthalten
spyfall-point = Zählt bis drei und zeigt auf den Spion
spyfall-who-majority = Wer hat die Mehrheit?
spyfall-nobody = Niemand
spyfall-waiting-hands =
    { $who ->
        [host] Der Gastgeber zählt die Hände
       *[player] { $name } zählt die Hände
    }
spyfall-votes = Stimmen
spyfall-no-votes = Niemand hat eine Stimme bekommen.
spyfall-rest-none = Sonst keine Stimmen.
spyfall-majority = Mehrheit: { $count } von { $players }.
spyfall-no-majority = Keine Mehrheit
spyfall-back-to-questions = Zurück zu den Fragen
spyfall-hide-count = Stimmen ausblenden
spyfall-accused = { $name } wird beschuldigt

spyfall-hunch = Wer ist der Spion?
spyfall-hunch-hint = Bis zum Ergebnis sieht das niemand, und es gibt keine Punkte. Bis zum Ende der ersten Abstimmung kannst du dich umentscheiden.

spyfall-early = Früh raten
spyfall-early-title = Fragen beenden und raten?
spyfall-early-body = Das kann nur ein Spion. Bei allen anderen passiert nichts.
spyfall-early-action = Jetzt raten
spyfall-guessing =
    { $spies ->
        [1] Der Spion rät
       *[other] Die Spione raten
    }
spyfall-why-time-up = Die Zeit ist um
spyfall-why-wrong-accusation = { $name } ist kein Spion
spyfall-why-early-guess = Ein Spion hat die Fragen beendet
spyfall-why-last-chance = { $name } ist enttarnt und hat eine letzte Chance
spyfall-pick-place = Wähle den Ort
spyfall-pick-place-spy = Du bist der Spion! Wähle den Ort
spyfall-waiting-spies =
    { $spies ->
        [1] Warten auf den anderen Spion
       *[other] Warten auf die anderen Spione
    }
spyfall-confirm = Bestätigen: { $place }

spyfall-spies-win =
    { $spies ->
        [1] Der Spion gewinnt
       *[other] Die Spione gewinnen
    }
spyfall-others-win = Die Eingeweihten gewinnen
spyfall-nobody-wins = Niemand gewinnt
spyfall-ended-caught =
    { $spies ->
        [1] Die Abstimmung hat den Spion enttarnt.
       *[other] Die Abstimmung hat einen Spion enttarnt.
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] Der enttarnte Spion hat falsch geraten.
        [spies] Die Spione haben falsch geraten.
       *[spy] Der Spion hat falsch geraten.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] Der enttarnte Spion hat keinen Ort genannt.
        [spies] Die Spione haben keinen Ort genannt.
       *[spy] Der Spion hat keinen Ort genannt.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] Der Spion hat den Ort erraten.
       *[other] Ein Spion hat den Ort erraten.
    }
spyfall-ended-wrong-accusation = Ihr habt { $name } zu Unrecht beschuldigt.
spyfall-ended-all-spies = Ihr wart alle Spione.
spyfall-ended-spy-left =
    { $spies ->
        [1] Der Spion hat den Raum verlassen.
       *[other] Ein Spion hat den Raum verlassen.
    }
spyfall-ended-too-few = Es sind weniger als drei Spieler übrig.
spyfall-ended-ended-by-host = Die Runde wurde vorzeitig beendet.
spyfall-not-scored = Diese Runde wird nicht gewertet.
spyfall-circle-result = Gruppe { $number }: { $headline }
spyfall-the-spy =
    { $spies ->
        [1] Der Spion
       *[other] Die Spione
    }
spyfall-the-place = Der Ort
spyfall-everyone = Alle!
spyfall-nowhere = Es gab keinen
spyfall-decoy =
    { $spies ->
        [1] Auf seiner Karte stand „{ $place }“.
       *[other] Auf ihren Karten stand „{ $place }“.
    }
spyfall-guessed = { $name } rät: { $place }
spyfall-guessed-sentence = { $name } hat „{ $place }“ geraten.
spyfall-voted-for = Gegen { $name }:
spyfall-abstained = Enthalten:
spyfall-voters = { $names }.
spyfall-watchers = Zuschauer:
spyfall-hunch-right =
    { $count ->
        [one] { $names } hat { $name } zu Recht verdächtigt.
       *[other] { $names } haben { $name } zu Recht verdächtigt.
    }
spyfall-hunch-wrong =
    { $count ->
        [one] { $names } hat { $name } zu Unrecht verdächtigt.
       *[other] { $names } haben { $name } zu Unrecht verdächtigt.
    }
spyfall-waiting-circles = Die anderen Gruppen spielen noch

spyfall-roles-scores = Rollen und Punkte
spyfall-played-roles = Rollen
spyfall-was-spy = Spion
spyfall-was-not-spy = Kein Spion
spyfall-sat-out = Ausgesetzt
spyfall-still-playing = Spielt noch
spyfall-bonus = Spion erkannt: +1
spyfall-another-round = Noch eine Runde
spyfall-next-round = Nächste Runde (von { $count })
spyfall-round-needs = Eine Runde braucht { $count } Spieler
spyfall-change-game = Anderes Spiel

spyfall-award-spy = Bester Spion
spyfall-award-spy-figure =
    { $count ->
        [one] { $won } von { $count } Runde als Spion gewonnen
       *[other] { $won } von { $count } Runden als Spion gewonnen
    }
spyfall-award-accuser = Beste Spürnase
spyfall-award-accuser-figure =
    { $count ->
        [one] Den Spion in { $won } von { $count } Runde enttarnt
       *[other] Den Spion in { $won } von { $count } Runden enttarnt
    }
spyfall-rounds-label = Anzahl der Runden
spyfall-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }

spyfall-refusal-not-in-round = In dieser Runde bist du nicht dabei. Ab der nächsten spielst du mit.
spyfall-refusal-paused = Gerade ist Pause. Versuch es, wenn es weitergeht.
spyfall-refusal-not-your-turn = Du bist nicht dran.
spyfall-refusal-not-another-player = Wähle jemand anderen, der noch in der Runde ist.
spyfall-refusal-line-blank = Schreib erst etwas.
spyfall-refusal-line-too-long = Das ist zu lang. Nimm höchstens { $characters } Zeichen.
spyfall-refusal-line-too-heavy = Zu viele Emojis oder Akzente zum Senden. Nimm ein paar heraus.
spyfall-refusal-call-too-soon = Deine letzte Abstimmung ist gescheitert. Warte eine Minute bis zur nächsten.
spyfall-refusal-already-voted = Du hast schon abgestimmt.
spyfall-refusal-not-the-spy = Du bist nicht mit Raten dran.
spyfall-refusal-no-such-location = Der Ort ist nicht im Spiel. Wähle einen aus der Liste.
spyfall-refusal-too-few-locations = „Ahnungslos“ braucht { $locations } Orte. Nimm welche dazu oder schalte die Regel aus.
spyfall-refusal-rule-off = Das ist in diesem Spiel ausgeschaltet.
spyfall-refusal-clock-full = Mehr als eine Stunde passt nicht auf die Uhr.
spyfall-refusal-not-watching = Das kann nur, wer bei dieser Runde zuschaut.
spyfall-refusal-all-linked = Alle hier haben ein verbundenes Handy, also braucht niemand einen Code.
spyfall-refusal-code-too-long = Diese Orte passen nicht in einen QR-Code, weil ein eigenes Paket ganz hineinmuss. Lass einige weg, kürze die längste Rolle oder wähle mitgelieferte Pakete.
