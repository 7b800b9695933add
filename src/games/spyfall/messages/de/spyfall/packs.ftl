spyfall-pack-intro = Spielt Spyfall an euren eigenen Orten. Nur der Gastgeber braucht das Paket.
spyfall-pack-none-yet = Noch keine. Leg eins an, kopiere ein mitgeliefertes oder importiere eine Tabelle, eine Notiz oder eine Datei aus einer anderen Spyfall-App.
spyfall-pack-mine = Mein Paket
spyfall-pack-size =
    { $count ->
        [one] { $count } Ort
       *[other] { $count } Orte
    }
spyfall-pack-built-in =
    { $count ->
        [one] { $count } Ort, mitgeliefert. Kopiere das Paket, um es zu ändern.
       *[other] { $count } Orte, mitgeliefert. Kopiere das Paket, um es zu ändern.
    }
spyfall-pack-yours = Deine Pakete
spyfall-pack-reading = Deine Pakete werden gelesen
spyfall-pack-new = Neues Paket
spyfall-pack-edit = Paket bearbeiten
spyfall-pack-name = Name des Pakets
spyfall-pack-see-all = Alle Pakete
spyfall-pack-missing = Das Paket ist nicht auf diesem Gerät. Um es herzuholen, exportiere es und importiere hier die Datei.
spyfall-pack-damaged = Das Paket ist beschädigt und nicht lesbar.
spyfall-pack-some-damaged =
    { $count ->
        [one] { $count } Paket auf diesem Gerät ist nicht lesbar: beschädigt oder aus einem neueren Parlour.
       *[other] { $count } Pakete auf diesem Gerät sind nicht lesbar: beschädigt oder aus einem neueren Parlour.
    }
spyfall-pack-delete-damaged = Beschädigte Pakete löschen
spyfall-pack-unsaved = Dieses Gerät konnte die letzten Änderungen nicht speichern. Sie halten nur, bis Parlour geschlossen wird. Exportiere das Paket, um sie zu behalten.
spyfall-pack-row = Ortspaket

spyfall-pack-drop = Oder zieh sie hierher: Excel-Mappe, CSV, JSON oder einfache Liste.
spyfall-pack-example = Leuchtturm: Wärter, Tourist
spyfall-pack-found =
    { $count ->
        [one] { $count } Ort gefunden
       *[other] { $count } Orte gefunden
    }
spyfall-pack-empty = Es ist leer
spyfall-pack-csv = Für Excel, Numbers oder Google Tabellen. Lässt sich unverändert wieder importieren.
spyfall-pack-import = Paket importieren
spyfall-pack-save = Paket speichern
spyfall-pack-unnamed = Importiertes Paket
spyfall-pack-in-link = Das ganze Paket steckt im Link, kein Server sieht es.
spyfall-pack-not-in-link = Das Paket ist zu lang für einen Link und geht daher als Datei.
spyfall-pack-kept = „{ $name }“ gehört jetzt zu deinen Ortspaketen.
spyfall-pack-gift =
    { $count ->
        [one] Ortspaket · { $count } Ort
       *[other] Ortspaket · { $count } Orte
    }
spyfall-pack-offered =
    { $who ->
        [host] Der Gastgeber
       *[player] { $from }
    } bietet das Ortspaket „{ $name }“ mit { $count ->
        [one] { $count } Ort
       *[other] { $count } Orten
    } an.

spyfall-edit-ideas = Denk an Orte, die ihr alle gut kennt: das Büro, die Schule, den letzten Sommerurlaub. Trag sie einzeln ein oder schreib die ganze Liste als Text. Alles wird laufend gespeichert.
spyfall-edit-find = Ort suchen
spyfall-edit-no-match = Kein Ort hat das im Namen.
spyfall-edit-row = Bearbeiten
spyfall-edit-add = Ort hinzufügen
spyfall-edit-most = Ein Paket fasst { $count }
spyfall-edit-removed = Entfernt. „Rückgängig“ holt ihn zurück.
spyfall-edit-as-text = Als Text ändern
spyfall-edit-text = Ein Ort pro Zeile
spyfall-edit-text-hint = Etwa „🌊 Leuchtturm: Wärter, Tourist“. Setz Namen oder Rollen mit Doppelpunkt oder Komma in gerade Anführungszeichen (").

spyfall-edit-new = Neuer Ort
spyfall-edit-location = Ort bearbeiten
spyfall-edit-name = Name des Orts
spyfall-edit-icon = Emoji
spyfall-edit-roles = Rollen
spyfall-edit-roles-hint = Eine pro Zeile, höchstens { $most }. Etwa sieben passen meistens.
spyfall-edit-another = Noch ein Ort
spyfall-edit-finish = Mach erst diesen fertig
spyfall-edit-full = Das Paket ist voll
spyfall-edit-bad-icon = Ein Symbol ist genau ein Emoji.
spyfall-edit-twin = „{ $name }“ ist schon in diesem Paket.
spyfall-edit-crowded = Ein Ort hat höchstens { $count } Rollen.

spyfall-read-empty = Darin stehen keine Orte.
spyfall-read-huge = Das ist viel zu lang. Ein Paket fasst höchstens { $count } Orte.
spyfall-read-too-many = Ein Paket fasst höchstens { $count } Orte. Mach zwei daraus.
spyfall-read-crowded = „{ $name }“ hat mehr als { $count } Rollen.
spyfall-read-again = „{ $name }“ kommt doppelt vor und wurde zusammengeführt.
spyfall-read-role-again = Eine doppelte Rolle wurde zusammengeführt.
spyfall-read-no-name = Hier stehen Rollen, aber der Ort hat keinen Namen.
spyfall-read-blank = Nennt keinen Ort und wurde ausgelassen.
spyfall-read-garbled = Einige Buchstaben gingen wohl bei einem früheren Speichern kaputt.
spyfall-read-icon-cut = Ein Symbol ist genau ein Emoji, der Rest wurde ausgelassen.
spyfall-read-icon-left = Ein Symbol ist genau ein Emoji, daher wurde dieses ausgelassen.
spyfall-read-spy = Eine Rolle namens „Spion“ würde alle verwirren und wird ausgelassen.
spyfall-read-mixed = Die Rollen sind auf verschiedene Arten getrennt. Bitte prüfen.
spyfall-read-title = „{ $text }“ wurde als Name des Pakets gelesen.
spyfall-read-left = „{ $text }“ wurde ausgelassen.
spyfall-read-no-roles = „{ $name }“ hat keine Rollen und wurde als Ort gelesen.

spyfall-read-odd-roles = Hier stehen Rollen, anders als in den meisten Zeilen. Bitte prüfen.
spyfall-read-every-line = Jede Zeile wurde als Ort gelesen. Rollen gibst du so an: „Bank: Kassierer, Wachmann“.
spyfall-read-same-line = Schreib die Rollen in die Zeile ihres Orts, etwa „Bank: Kassierer, Wachmann“.
spyfall-read-above = Wurde als Rollen für den Ort darüber gelesen.
spyfall-read-under = Die Zeilen darunter wurden als Rollen dazu gelesen.
spyfall-read-heading = Die Überschrift „{ $text }“ wurde ausgelassen.
spyfall-read-colons = Als Name gilt alles bis zum ersten Doppelpunkt.
spyfall-read-dash = Kein Doppelpunkt: Was auf den Strich oder Tabulator folgt, wurde als Rollen gelesen.
spyfall-read-brackets = Kein Doppelpunkt: Was in Klammern steht, wurde als Rollen gelesen.
spyfall-read-one-name = Kein Doppelpunkt: Die ganze Zeile wurde als ein Name gelesen.

spyfall-read-open-quote = Ein Anführungszeichen öffnet eine Zelle und wird nicht geschlossen. Schließe oder entferne es.
spyfall-read-one-line = Das ist eine Zeile ohne Doppelpunkt, daher wurde sie als Liste von Orten gelesen.
spyfall-read-header = Wurde als Kopfzeile gelesen.
spyfall-read-header-again = Wiederholt die Kopfzeile und wurde ausgelassen.
spyfall-read-sideways = Die Überschriften stehen in der ersten Spalte, daher wurde jede Spalte als Ort gelesen.
spyfall-read-comment = Der Kommentar „{ $text }“ wurde ausgelassen.
spyfall-read-orphans = Hier stehen Rollen ohne Ort. Trag einen ein oder lösche die Zeile.
spyfall-read-orphans-unheaded = Hier stehen Rollen ohne Ort. Trag einen ein oder ergänze eine Kopfzeile mit „Ort“ über der passenden Spalte.
spyfall-read-unsplit = Jede Zeile wurde als eine Rolle gelesen, auch wenn sie ein Komma enthält.
spyfall-read-split = Zellen mit mehreren Rollen wurden aufgeteilt.
spyfall-read-wide = Das sind über { $digits } Spalten.
spyfall-read-column-left = Spalte { $letter } („{ $text }“) wurde ausgelassen.
spyfall-read-no-column = Keine Spalte enthält Orte. Gib einer die Überschrift „Ort“.
spyfall-read-column-guessed = Keine Spalte heißt „Ort“, daher stammen die Orte aus Spalte { $letter } („{ $text }“).
spyfall-read-roles-guessed = Wurde als Rollen gelesen, obwohl keine Überschrift das sagt.

spyfall-read-not-pack = Das JSON enthält keine Orte und ist kein Paket. Vielleicht sind es Übersetzungen einer App.
spyfall-read-keys = Im JSON fehlt „locations“, daher wurde jeder Schlüssel als Ort gelesen.
spyfall-read-name-long = Der Name des Pakets hat mehr als { $count } Zeichen.
spyfall-read-not-list = Die Orte in diesem JSON sind keine Liste.
spyfall-read-bad-name = Der Name ist kein Text.
spyfall-read-bad-role = Eine der Rollen ist kein Text.
spyfall-read-all-spies = „{ $name }“ macht alle zu Spionen und wurde ausgelassen.
spyfall-read-other-list = Die Liste „{ $name }“ heißt nicht „roles“ und wurde ausgelassen.
