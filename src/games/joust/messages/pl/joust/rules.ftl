joust-lesson-still = Trzymaj telefon nieruchomo
joust-lesson-still-text = Telefon to twoje życie. Trzymaj go mocno i ruszaj się płynnie: każde szarpnięcie cię rani.
joust-lesson-jostle = Szturchaj innych
joust-lesson-jostle-text = Trącaj ich lekko w ręce, żeby drgnęły im telefony. Przy szybkiej muzyce możesz ruszać się szybciej.
joust-lesson-outlast = Przetrwaj
joust-lesson-outlast-text = Gdy skończy ci się zdrowie, giniesz. Przetrwaj najdłużej albo zgiń najmniej razy.

joust-how-aim =
    Telefon to twoje życie. Gdy ruszysz nim zbyt gwałtownie, { $level ->
        [one-shot] od razu giniesz.
       *[other] tracisz zdrowie.
    } Poruszaj się więc płynnie, pilnuj go i trącaj innych w ręce.
joust-how-music = Słuchaj muzyki
joust-how-music-text = Gdy jest wolna, skradaj się. Gdy przyspiesza dwukrotnie, możesz ruszać się dwa razy mocniej: to pora na atak. Gdy znów zwalnia, masz sekundę, by się uspokoić. Przed każdą rundą miernik na telefonie pozwala wyczuć limit.
joust-how-modes = Tryby gry
joust-how-standoff = Gdy życie jest jedno i nie ma zegara, po dwóch minutach wszyscy zaczynają tracić zdrowie.
joust-how-points = W każdej rundzie dostajesz punkt za każdego, komu poszło gorzej. Partię wygrywa najwyższa suma. W grze drużynowej liczą się tylko rywale, a drużyna dostaje punkt za każdą pokonaną drużynę. O partii decydują te punkty, a potem punkty graczy. Gdy strony się zmieniają lub są tajne, każdy zwycięzca dostaje punkt za każdego przegranego.
joust-how-roles = Role
joust-how-roles-text = Sprawdź swoją przed rundą. W grze działanie mocy poznasz tylko po wibracji i małej kropce.
joust-how-notes = Warto wiedzieć
joust-how-away = Zablokowanie telefonu lub przejście do innej aplikacji liczy się jak śmierć. Słabe połączenie wybaczamy przez 10 sekund na rundę.
joust-how-sound = Zwiększ głośność: będziesz patrzeć na innych, a nie w ekran.
joust-how-undo = Jeśli iPhone pyta o cofnięcie wpisywania, wyłącz „Wstrząśnij, aby cofnąć”: Ustawienia, Dostępność, Dotyk.
joust-how-credits = Pomysł pochodzi z gry Johann Sebastian Joust studia Die Gute Fabrik, a wiele trybów i ról z gier JoustMania i Extended Joust. Melodia to „W grocie Króla Gór” Edvarda Griega.
