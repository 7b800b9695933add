button-back = Wstecz
button-delete = Usuń
button-done = Gotowe
button-next = Dalej
button-no = Nie
button-not-now = Nie teraz
button-remove = Usuń
button-save = Zapisz
button-undo = Cofnij
button-yes = Tak

number-decrease = Zmniejsz: { $label }
number-increase = Zwiększ: { $label }
number-range = Zakres to od { $min } do { $max }, więc ustawiono { $value }.
number-range-steps = Zakres to od { $min } do { $max }, co { $step }, więc ustawiono { $value }.

presence-dropped = brak połączenia
presence-gone = poza pokojem
someone = Ktoś
names-others =
    { $count ->
        [one] { $count } inna osoba
        [few] { $count } inne osoby
       *[many] { $count } innych osób
    }
waiting-for =
    { $who ->
        [you] Czekamy na ciebie
       *[others] Czekamy na: { $names }
    }

ordinal = { $place }.
moment-ago = przed chwilą

link-copied = Link skopiowany. Wklej go do wiadomości.
link-not-copied = Przeglądarka nie skopiowała linku.

whisper-warning = Przyłóż telefon do ucha.
