moving-move = Raum verlegen
moving-title = Raum verlegen zu …
moving-about = Das Spiel geht nahtlos weiter, mit denselben Plätzen und Punkten. Danach kann dieses Gerät bleiben oder gehen.
moving-nobody = Gerade kann kein anderes Gerät den Raum übernehmen. Es muss verbunden und aktuell sein und darf nicht Firefox nutzen.
moving-battery = Der Raum läuft auf diesem Gerät, und der Akku ist fast leer.
moving-waiting = Warten, bis { $name } den Raum übernimmt …
moving-keep = Hier behalten
moving-stayed = Der Raum wurde nicht zu { $name } verlegt und bleibt hier.
moving-moved =
    { $where ->
        [here] Der Raum läuft jetzt auf diesem Gerät.
       *[elsewhere] Der Raum läuft jetzt auf dem Gerät von { $name }.
    }

moving-ask-title = Den Raum übernehmen?
moving-ask-body = Der Gastgeber möchte an dieses Gerät übergeben. Es hütet dann alle geheimen Karten, zeigt dir aber nicht mehr als jetzt.
moving-ask-awake = Es muss an bleiben, und Parlour muss offen sein.
moving-accept = Übernehmen
moving-fetching = Der Raum wird geholt …

moving-offer = Ist der Gastgeber weg? Plätze und Punkte sind hier sicher. Eine laufende Runde würde neu ausgeteilt.
moving-carry-on = Auf diesem Handy fortsetzen
moving-others-can =
    Ist der Gastgeber weg? { $names } { $count ->
        [1] kann
       *[other] können
    } den Raum auf dem eigenen Handy fortsetzen, und du kommst mit.
moving-alone = Ist der Gastgeber weg, kann dieses Gerät den Raum übernehmen, sobald ein anderer Gast mit ihm verbunden ist.
moving-scan = Gast scannen
moving-carried-on =
    Der Gastgeber ist weg, und der Raum läuft auf { $where ->
        [here] diesem Gerät
       *[elsewhere] dem Gerät von { $name }
    } weiter. Die Punkte bleiben. Eine angefangene Runde zählt nicht und wird mit „Starten“ neu ausgeteilt.

moving-two-rooms = Dieser Raum läuft auch auf einem anderen Gerät, mit den meisten seiner Spieler.
moving-join-that = Dorthin wechseln
moving-join-title = In den anderen Raum wechseln?
moving-join-body = Alle hier ziehen dorthin um. Was seit der Trennung hier gespielt wurde, zählt nicht.
moving-join-them = Wechseln
moving-rejoined =
    Der Raum war geteilt und ist auf { $where ->
        [here] diesem Gerät
       *[elsewhere] dem Gerät von { $name }
    } wieder vereint. Was ihr getrennt gespielt habt, zählt nicht.
moving-got-it = Alles klar
