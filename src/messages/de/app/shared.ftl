button-back = Zurück
button-delete = Löschen
button-done = Fertig
button-next = Weiter
button-no = Nein
button-not-now = Nicht jetzt
button-remove = Entfernen
button-save = Speichern
button-undo = Rückgängig
button-yes = Ja

number-decrease = { $label } verringern
number-increase = { $label } erhöhen
number-range = Möglich ist { $min } bis { $max }, daher gilt jetzt { $value }.
number-range-steps = Möglich ist { $min } bis { $max } in Schritten von { $step }, daher gilt jetzt { $value }.

presence-dropped = nicht verbunden
presence-gone = gegangen
someone = Jemand
names-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
waiting-for =
    { $who ->
        [you] Warten auf dich
       *[others] Warten auf { $names }
    }

ordinal = { $place }.
moment-ago = gerade eben

link-copied = Der Link ist kopiert. Füge ihn in eine Nachricht ein.
link-not-copied = Der Browser wollte den Link nicht kopieren.

whisper-warning = Halte das Handy ans Ohr.
