kit-ready = Mogę grać
kit-go-on = Nie czekaj na resztę
kit-more = Więcej
kit-rules = { $game }: jak grać

kit-show-totals = Pokaż tabelę
kit-play-again = Zagraj jeszcze raz
kit-end-match = Zakończ partię
kit-to-lobby = Do poczekalni
kit-waiting-next =
    { $who ->
        [host] Czekamy, aż gospodarz wybierze, co dalej
       *[player] Czekamy, aż { $name } wybierze, co dalej
    }

kit-scoreboard = Tablica wyników
kit-scores = Wyniki
kit-continued = { $label }, ciąg dalszy
kit-player = Gracz
kit-points = Punkty
kit-total = Razem
kit-left = Poza pokojem
