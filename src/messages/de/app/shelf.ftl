shelf-built-in = Mitgeliefert
shelf-others-fine = Die anderen sind in Ordnung. Wenn du die Datei hast, importiere sie neu.
shelf-delete-damaged = Löschen, was nicht lesbar ist?
shelf-no-undo = Das lässt sich nicht rückgängig machen.

shelf-copy = Kopieren
shelf-copied = Das ist deine Kopie von „{ $name }“.
shelf-deleted = „{ $name }“ gelöscht.
shelf-redo = Wiederholen
shelf-both-kept = „{ $name }“ wurde auch in einem anderen Tab geändert. Beide Änderungen bleiben.
shelf-unsaved = Nicht alles ist gespeichert
shelf-close-anyway = Trotzdem schließen

shelf-choose-file = Datei wählen
shelf-preview-first = Vor dem Speichern siehst du, was gelesen wurde.
shelf-paste = Oder Liste oder Tabelle einfügen
shelf-preview = Vorschau
shelf-reading = Wird gelesen …
shelf-go-back = Zurück
shelf-paste-first = Füge erst etwas ein
shelf-still-reading = Wird noch gelesen
shelf-nothing-read = Nichts gelesen
shelf-mend-name = Korrigiere erst den Namen

shelf-export = Export
shelf-link = Link
shelf-share-link = Als Link teilen
shelf-share-file = Als Datei teilen
shelf-own-file = Parlour-Datei
shelf-own-file-use = Für Freunde oder ein anderes Gerät.
shelf-spreadsheet = Tabelle
shelf-download = { $form } sichern
shelf-share = { $form } teilen
