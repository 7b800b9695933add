typing-list-intro = Tippe eigene Wörter in jedem Modus, allein oder im Rennen. Nur der Gastgeber braucht die Liste.
typing-list-none-yet = Noch keine. Leg eine an oder importiere die Lernwörter der Woche aus einer Notiz oder Tabelle.
typing-list-mine = Meine Wörter
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } Satz
               *[other] { $digits } Sätze
            }
       *[words]
            { $count ->
                [one] { $digits } Wort
               *[other] { $digits } Wörter
            }
    }
typing-list-sample = { $size }: { $entries }
typing-list-yours = Deine Listen
typing-list-reading = Deine Listen werden gelesen
typing-list-new = Neue Liste
typing-list-edit = Liste bearbeiten
typing-list-name = Name der Liste
typing-list-see-all = Alle Listen
typing-list-missing = Die Liste ist nicht auf diesem Gerät. Um sie herzuholen, exportiere sie und importiere hier die Datei.
typing-list-damaged = Die Liste ist beschädigt und nicht lesbar.
typing-list-some-damaged =
    { $count ->
        [one] { $count } Liste auf diesem Gerät ist nicht lesbar: beschädigt oder aus einem neueren Parlour.
       *[other] { $count } Listen auf diesem Gerät sind nicht lesbar: beschädigt oder aus einem neueren Parlour.
    }
typing-list-delete-damaged = Beschädigte Listen löschen
typing-list-unsaved = Dieses Gerät konnte die letzten Änderungen nicht speichern. Sie halten nur, bis Parlour geschlossen wird. Exportiere die Liste, um sie zu behalten.
typing-list-row = Wortliste

typing-list-of = Art der Liste
typing-list-of-words = Wörter
typing-list-of-sentences = Sätze
typing-list-entries =
    { $kind ->
        [sentences] Die Sätze
       *[words] Die Wörter
    }
typing-list-hint =
    { $kind ->
        [sentences] Einer pro Zeile.
       *[words] Eins pro Zeile, oder mit Leerzeichen oder Komma getrennt.
    }
typing-list-saved = Alles wird laufend gespeichert.
typing-list-to-play =
    { $kind ->
        [sentences] Zum Spielen braucht die Liste einen Satz.
       *[words] Zum Spielen braucht die Liste mindestens { $least } Wörter.
    }
typing-list-needs =
    { $kind ->
        [sentences] Mindestens ein Satz nötig
       *[words] Mindestens { $least } Wörter nötig
    }

typing-list-drop = Oder zieh sie hierher: einfache Liste, CSV oder Excel-Mappe.
typing-list-example = nämlich, Fahrrad, vielleicht, Rhythmus, Straße
typing-list-found =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } Satz gefunden
               *[other] { $digits } Sätze gefunden
            }
       *[words]
            { $count ->
                [one] { $digits } Wort gefunden
               *[other] { $digits } Wörter gefunden
            }
    }
typing-list-more = Und noch { $digits }.
typing-list-csv = Für Excel, Numbers oder Google Tabellen, ein Eintrag pro Zeile.
typing-list-save = Liste speichern
typing-list-unnamed = Importierte Liste
typing-list-in-link = Die ganze Liste steckt im Link, kein Server sieht sie.
typing-list-not-in-link = Die Liste ist zu lang für einen Link und geht daher als Datei.
typing-list-kept = „{ $name }“ gehört jetzt zu deinen Wortlisten.
typing-list-gift =
    { $count ->
        [one] Wortliste · { $digits } Zeile
       *[other] Wortliste · { $digits } Zeilen
    }
typing-list-offered =
    { $who ->
        [host] Der Gastgeber
       *[player] { $from }
    } bietet die Wortliste „{ $name }“ mit { $digits } { $count ->
        [one] Zeile
       *[other] Zeilen
    } an.

typing-list-not-list = Das JSON ist keine Wortliste: Es braucht eine Liste von Texten namens „entries“.
typing-list-too-few =
    { $kind ->
        [sentences] Zum Spielen braucht die Liste einen Satz, sie hat aber { $has }.
       *[words] Zum Spielen braucht die Liste mindestens { $least } Wörter, sie hat aber { $has }.
    }
typing-list-too-many =
    { $kind ->
        [sentences] Eine Liste fasst höchstens { $digits } Sätze.
       *[words] Eine Liste fasst höchstens { $digits } Wörter.
    }
typing-list-repeated =
    { $kind ->
        [sentences] Ein doppelter Satz wird nur einmal übernommen.
       *[words] Ein doppeltes Wort wird nur einmal übernommen.
    }
typing-list-no-letter = Was weder Buchstaben noch Ziffern hat, wurde ausgelassen.
typing-list-phrase = Hier stehen mehrere Wörter. Sie wurden einzeln übernommen.
typing-list-composed = Diese Schrift tippt man nicht Zeichen für Zeichen, daher werden Fehler eventuell falsch gezählt.
typing-list-heading = „{ $text }“ wurde als Überschrift gelesen.
typing-list-only-under = Gelesen wurde nur, was unter „{ $text }“ steht.
