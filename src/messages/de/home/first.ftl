page-title = Parlour
needs-javascript = Parlour braucht JavaScript. Schalte es für diese Seite ein und lade neu.
old-browser-title = Dieser Browser ist zu alt für Parlour
old-browser-advice = Aktualisiere das Gerät oder nimm einen anderen Browser.
old-browser-needs = Parlour braucht mindestens Safari { $safari } (iPhone oder iPad mit iOS { $safari }), Chrome { $chrome }, Firefox { $firefox } oder Samsung Internet { $samsung }.
old-browser-no-phone = Spyfall geht trotzdem: Lass dich vom Gastgeber als Spieler ohne Handy eintragen.
not-started-title = Parlour ist nicht gestartet
not-started-advice = Prüfe die Verbindung und lade neu. Hilft das nicht, ist der Browser vielleicht zu alt.

home-tagline = Partyspiele für alle an einem Tisch.
home-games = Die Spiele
home-player-range = { $min }–{ $max } Spieler
home-host = Raum erstellen
home-join = Raum beitreten
home-one-phone = Spyfall mit einem Handy
home-one-phone-hint = Einfach herumreichen, ohne WLAN
home-demo = Allein testen
home-demo-hint = Alles, mit Bots
home-solo = Solo spielen
home-solo-game = { $game } solo
home-solo-hint = { $game } auf Zeit
home-more = Mehr
home-records = Chronik
home-settings = Optionen

language = Sprache
language-now = Sprache: { $name }
language-honesty = Die Übersetzungen stammen von einem KI-Modell. Kein Muttersprachler hat sie geprüft.
language-not-loaded = Die Sprache wurde nicht geladen. Geh online und versuch es noch mal.

fault-title = Da ging etwas schief
fault-crash = Hier gab es einen Fehler. Versuch es noch mal oder lade neu: Plätze und Punkte bleiben.
fault-load = Dieser Teil von Parlour wurde nicht geladen. Prüfe die Verbindung. Versuch es noch mal oder lade neu: Plätze und Punkte bleiben.
storage-trouble-missing = In diesem Browser kann Parlour nichts speichern. Spielen geht, aber beim Schließen ist alles weg.
storage-trouble-full = Das Gerät ist voll, daher wurde das nicht gespeichert. Spielen geht trotzdem. Gib zum Speichern Platz frei.
storage-trouble-failed = Parlour kommt nicht an seine Daten. Spielen geht trotzdem. Bleibt es dabei, öffne die App neu.

button-cancel = Abbrechen
button-close = Schließen
button-dismiss = Ausblenden
button-go-home = Zur Startseite
button-reload = Neu laden
button-try-again = Noch mal
