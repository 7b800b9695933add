people-title = Personen
people-none = Noch hat niemand einen Platz.
people-players = Spieler
people-spectators = Zuschauer
people-removed = Entfernt
people-options = Optionen für { $name }
people-rename = { $name } umbenennen
people-new-name = Neuer Name
people-remove = { $name } entfernen
people-remove-title = { $name } entfernen?
people-remove-body = Die Person verliert ihren Platz. Ihre Punkte bleiben im Gesamtstand.
people-remove-body-device = Die Person verliert ihren Platz und bleibt draußen, bis du sie wieder zulässt. Ihre Punkte bleiben im Gesamtstand.
people-let-back = Zulassen
people-let-back-name = { $name } wieder zulassen
people-can-rejoin = { $name } kann wieder beitreten.
people-table = Tisch

people-note-dropped = Getrennt
people-note-outdated = Update nötig
people-note-sitting-out = Setzt aus
people-note-you = Du
people-note-host = Gastgeber
people-note-remote = Fernbedienung
people-note-easier = Leichter
people-note-carried = Am Handy von { $name }
people-note-no-phone = Ohne Handy
people-note-bot = Bot
people-note-watching = Schaut nur zu
people-note-waiting = Wartet auf Platz

people-give-remote = { $name } die Fernbedienung geben
people-take-remote = { $name } die Fernbedienung abnehmen
people-remote-hint = Wer die Fernbedienung hat, leitet den Abend vom eigenen Handy aus.

people-add-title = Jemand ohne Handy?
people-add-here = Für { $games } könnt ihr dieses Gerät herumreichen.
people-add-elsewhere = Für { $games } könnt ihr das Handy eines Mitspielers herumreichen.
people-add-name = Name
people-add = Eintragen
people-add-asked = { $name } bekommt einen Platz, sobald der Gastgeber zustimmt.
people-bring-here = { $name } an dieses Gerät setzen
people-bring-elsewhere = { $name } an ein anderes Gerät setzen

people-sits-out = { $name } setzt aus
people-large = Groß für { $name }
people-large-hint = Größere Schrift, solange die Person das Gerät hat.
people-language = Sprache für { $name }
people-language-same = Sprache des Geräts
people-plays-on = Gerät für { $name }
people-phone = Handy von { $name }
people-easier = Leichter für { $name }
people-easier-hint = Höheres Limit bei Joust, kurze Wörter bei Wortjagd. Das sehen alle.

people-lock = Raum sperren
people-lock-hint = Niemand Neues kommt herein. Wer einen Platz hat, kann zurückkommen.
people-ask-first = Vor Einlass fragen
people-ask-first-hint = Die anderen sehen einen neuen Namen erst, wenn du ihn erlaubst.
people-turned-away =
    { $who ->
        [unnamed] Jemand
       *[named] { $name }
    } wurde abgewiesen, weil der Raum gesperrt ist. Entsperre ihn unter „Personen“.
people-wants-in = { $name } möchte herein.
people-wants-name = { $was } möchte { $name } heißen.
people-more-requests =
    { $count ->
        [one] Noch { $count } Anfrage.
       *[other] Noch { $count } Anfragen.
    }
people-allow = Erlauben
people-let-in = Reinlassen
people-refuse = Ablehnen
people-name-waits =
    { $who ->
        [host] Am Handy des Gastgebers wartet eine Anfrage.
       *[player] Am Handy von { $name } wartet eine Anfrage.
    }

people-hand-seat = Platz übergeben
people-hand-hint = Lass { $seat } auf einem anderen Gerät beitreten, egal unter welchem Namen. Der erscheint dann hier.
people-hand-to = An { $name }
people-hand-title = Platz von { $seat } an { $name } übergeben?
people-hand-body = Das Gerät spielt als { $seat } weiter, mit den Punkten von beiden. Das alte kann nicht zurückkommen.
people-hand-secrets = Beide haben eine geheime Karte, daher wird die Runde neu ausgeteilt.
people-hand = Übergeben
people-hand-and-deal = Übergeben, neu austeilen
people-are-you = Bist du { $seat }?
people-that-dropped = Das Handy hat die Verbindung verloren.
people-are-you-one = Bist du eine dieser Personen?
people-those-dropped = Ihre Handys haben die Verbindung verloren.
people-i-am = Ja, ich bin { $seat }
people-i-am-new = Nein, ich bin neu
people-not-me = Das bin ich nicht
people-waiting-seat =
    { $who ->
        [host] Warten, bis dir der Gastgeber den Platz von { $seat } gibt …
       *[player] Warten, bis dir { $name } den Platz von { $seat } gibt …
    }
people-claims = { $name } sagt: „Ich bin { $seat }.“
people-claim-secrets = Beide haben eine geheime Karte, daher muss die Runde neu ausgeteilt werden.
people-give-seat = Platz geben
people-give-and-deal = Platz geben, neu austeilen
