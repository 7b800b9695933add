join-scan = Scannen
join-watch = Nur zuschauen
join-watch-hint = Für Fernseher: belegt keinen Platz.
join-submit = Beitreten
join-offline = Kein Internet?
join-offline-how = Geh ins selbe WLAN oder in denselben Hotspot und zeig deinen Bildschirm einem Gerät im Raum.
join-watcher = Monitor
join-code-empty = Gib den Code vom Bildschirm des Gastgebers ein oder scanne ihn.
join-code-wrong = Das ist kein Raumcode. Er hat { $count } Buchstaben und Ziffern: Schau beim Gastgeber nach.

join-scan-title = Beim Gastgeber scannen
join-scan-hint = Richte die Kamera auf den QR-Code beim Gastgeber.
join-scan-foreign = Das ist kein Parlour-Raum. Scanne den Code beim Gastgeber.
join-scan-pairing = Dieser Code ist zum Koppeln. Geh zurück und tippe auf „Ohne Internet koppeln“.

join-looking = Raum { $code } wird gesucht …
join-still-trying = Die Suche läuft noch …
join-stop = Stopp
join-has-company = Gekoppelt. Auch die anderen warten auf den Gastgeber, und du kommst mit ihnen hinein.
join-scan-cards = Karten scannen
join-no-room = Kein Raum hat den Code { $code }. Prüfe den Code und bitte den Gastgeber, Parlour offen zu lassen.
join-no-internet = Der Code lässt sich daher nicht suchen. Geh ins WLAN des Gastgebers und tippe auf beiden Geräten auf „Ohne Internet koppeln“.
join-slow = Es kann eine halbe Minute dauern. Oder tippe auf beiden Geräten auf „Ohne Internet koppeln“.

join-are-you = Bist du { $name }?
join-seat-here = Dieser Browser hat den Platz von { $name } in Raum { $code }, samt Geheimnissen und Punkten.
join-rejoin = Weiter als { $name }
join-as-new = Ich bin neu
join-were-in = Du warst in Raum { $code }.
join-forget-seat = Platz von { $name } vergessen
join-forget-title = Diesen Platz vergessen?
join-forget-body = Trittst du dem Raum wieder bei, fängst du neu an.
join-forget = Vergessen
join-not-loaded = Das wurde nicht geladen. Lade Parlour neu und versuch es noch mal.

join-what-works = Was auf diesem Gerät geht
join-no-phone = Um bei Spyfall mitzuspielen, lass dich vom Gastgeber als Spieler ohne Handy eintragen.

session-not-saved = Dieses Gerät konnte den Raum nicht speichern. Das Spiel geht weiter, aber lade nicht neu.
session-restarted = Der Raum ist ausgefallen und läuft ab dem letzten gespeicherten Stand weiter.
session-leave-title = Raum verlassen?
session-leave-body = Du gibst deinen Platz auf. Deine Punkte bleiben im Gesamtstand. Geht es nur um eine Runde, setz lieber aus.
session-close-title = Raum schließen?
session-close-body = Das Spiel endet für alle. Jedes Gerät behält den Endstand des Abends in der Chronik.
session-move-body = Wenn du schließt, endet das Spiel für alle. Verlegst du den Raum auf ein anderes Gerät, können die anderen weiterspielen.
