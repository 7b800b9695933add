spyfall-last-setup = Spyfall-Optionen
spyfall-round-length = Rundendauer
spyfall-min = { $count } min
spyfall-other-length = Andere
spyfall-minutes = Minuten
spyfall-questions = Fragen
spyfall-questions-spoken = Mündlich
spyfall-questions-typed = Getippt
spyfall-may-add-time = Gastgeber darf verlängern
spyfall-no-added-time = Ohne Verlängerung
spyfall-keep-score = Punkte zählen
spyfall-no-score = Ohne Punkte
spyfall-short-list = Kurze Liste
spyfall-short-list-hint = Pro Partie werden nur einige Orte ausgelost. So hat der Spion auch in kleiner Runde eine Chance.
spyfall-short-list-size = Orte auf der kurzen Liste
spyfall-short-list-of = Kurze Liste: { $count } Orte
spyfall-roles-repeat =
    { $count ->
        [one] Bei mehr als { $count } Spieler können sich Rollen wiederholen.
       *[other] Bei mehr als { $count } Spielern können sich Rollen wiederholen.
    }

spyfall-spies-label = Spione
spyfall-spies-option =
    { $count ->
        [1] Einer
        [2] Zwei
       *[other] Drei
    }
spyfall-spies-from = Zwei ab { $two } Spielern, drei ab { $three }.
spyfall-spies-suggested =
    { $spies ->
        [1] Für { $count } Spieler empfehlen wir einen Spion.
        [2] Für { $count } Spieler empfehlen wir zwei Spione.
       *[other] Für { $count } Spieler empfehlen wir drei Spione.
    }
spyfall-spies-need =
    { $spies ->
        [2] Zwei Spione gibt es ab { $count } Spielern.
       *[other] Drei Spione gibt es ab { $count } Spielern.
    }
spyfall-spies-until =
    { $spies ->
        [1] Bis dahin hat eine Runde einen Spion.
       *[other] Bis dahin hat eine Runde zwei Spione.
    }

spyfall-circles = Gruppen
spyfall-circles-off = Eine Gruppe
spyfall-circles-fresh = Jede Runde neue Gruppen
spyfall-circles-kept = Feste Gruppen
spyfall-circles-from = Ab { $count } Spielern könnt ihr euch aufteilen.
spyfall-circles-hint = In { $count } Gruppen mit je eigenem Spion kommen alle öfter dran.

spyfall-house-rules = Hausregeln
spyfall-rule-wrongAccusationLoses = Irrtum verliert
spyfall-hint-wrongAccusationLoses = Trifft die Abstimmung den Falschen, gewinnt der Spion sofort.
spyfall-rule-earlyGuess = Früh raten
spyfall-hint-earlyGuess = Ein Spion darf die Fragen beenden und raten.
spyfall-rule-lastChance = Letzte Chance
spyfall-hint-lastChance = Ein enttarnter Spion gewinnt doch noch, wenn er den Ort errät.
spyfall-rule-inTheDark = Ahnungslos
spyfall-hint-inTheDark = Der Spion weiß nicht, dass er es ist. Seine Karte zeigt einen anderen Ort, und er erfährt es erst beim Raten.
spyfall-rule-allSpies = Lauter Spione
spyfall-hint-allSpies = Etwa in jeder 20. Runde sind alle Spione, und niemand punktet.
spyfall-rule-showOfHands = Handzeichen
spyfall-hint-showOfHands = Zum Abstimmen zeigen alle bei drei auf jemanden, und der Gastgeber tippt an, wen die Mehrheit meint. Es gibt keinen Extrapunkt.
spyfall-hands-quicker = Schneller mit nur einem Gerät: Alle zeigen auf jemanden, und der Gastgeber tippt an, wen die Mehrheit meint.
spyfall-switches-off = „{ $rule }“ entfällt dann.
spyfall-warning-inTheDark = Deine Karte kann falsch sein: Der Spion weiß von nichts.
spyfall-warning-allSpies = Ab und zu sind alle Spione.

spyfall-length =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
spyfall-length-extendable =
    { $count ->
        [one] { $count } Minute, verlängerbar
       *[other] { $count } Minuten, verlängerbar
    }
spyfall-places-from = { $count } aus { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] Einer
        [2] Zwei, ab { $count } Spielern
       *[other] Drei, ab { $count } Spielern
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }, fest
       *[fresh] { $count }, jede Runde neu
    }
spyfall-score = Punkte
spyfall-score-kept = Ja
spyfall-score-not-kept = Nein
spyfall-no-rules = Keine

spyfall-chooser-elsewhere =
    { $count ->
        [one] { $count } Ort von einem anderen Gerät
       *[other] { $count } Orte von einem anderen Gerät
    }
spyfall-chooser-edit = { $name } bearbeiten
spyfall-chooser-import = Import
spyfall-choose = Orte wählen
spyfall-choose-count = Orte wählen ({ $count } von { $total })
spyfall-choose-elsewhere = Nur auf dem Gerät, das das Paket hat
spyfall-choose-empty = Wähle ein Paket, das Orte enthält
spyfall-ticked = { $count } von { $total } gewählt
spyfall-tick-all = Alle wählen
spyfall-untick-all = Alle abwählen
spyfall-label-no-roles = Ohne Rollen
spyfall-mix-damaged = Ein gewähltes Paket ist beschädigt und nicht spielbar.
spyfall-mix-gone = Ein gewähltes Paket ist nicht mehr auf diesem Gerät.
spyfall-mix-too-few = Ein Spiel braucht mindestens { $count } Orte, daher springt vorerst „{ $pack }“ ein.
spyfall-mix-too-many =
    Diese Pakete haben { $count } Orte, ins Spiel passen { $max }. { $extra ->
        [one] Der letzte ({ $extra }) bleibt
       *[other] Die letzten { $extra } bleiben
    } draußen, wenn du keine anderen abwählst.
spyfall-mix-crowded = Steht ein Ort in mehreren Paketen, etwa „{ $place }“, werden nur seine ersten { $count } Rollen ausgeteilt.
