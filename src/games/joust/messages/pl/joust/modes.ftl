joust-mode-heading = { $mode }.
joust-mode-death-count = Licznik śmierci
joust-line-death-count = Giniesz i wracasz. Wygrywa, kto zginie najmniej razy.
joust-brief-death-count = Gdy zginiesz, odejdź: wracasz po pięciu sekundach. Wygrywa, kto zginie najmniej razy.
joust-mode-classic = Klasyczny
joust-line-classic = Jedno życie. Wygrywa, kto przetrwa.
joust-brief-classic = Masz jedno życie, więc go pilnuj. Wygrywa, kto przetrwa najdłużej.
joust-mode-roles = Role
joust-line-roles = Jedno życie, jedna tajna moc.
joust-brief-roles = Masz jedno życie i tajną rolę z mocą. Przetrwaj najdłużej.
joust-mode-king = Król
joust-line-king = Chroń swojego króla i obal cudzego.
joust-brief-king = Każda drużyna ma króla, z koroną na telefonie. Gdy król ginie, odpada cała drużyna.
joust-mode-domination = Dominacja
joust-line-domination = Zdobądź bazy i ich nie oddaj.
joust-brief-domination =
    Stuknij w bazie pole swojej drużyny, by ją zająć i dostawać punkt co 5 sekund. Polegli wracają po dziesięciu sekundach, a wygrywa drużyna, która pierwsza zdobędzie { $points ->
        [one] { $points } punkt.
        [few] { $points } punkty.
       *[many] { $points } punktów.
    }
joust-mode-werewolf = Wilkołak
joust-line-werewolf = Wilki w ukryciu, dopóki nie zawyją.
joust-brief-werewolf = Są wśród was ukryte wilki, które mogą ruszać się trochę szybciej, a gdy minie 35 sekund, zdradzi je wycie. Wygrywa strona, która przetrwa.
joust-mode-traitors = Zdrajcy
joust-line-traitors = W każdej drużynie kryje się zdrajca.
joust-brief-traitors = W każdej drużynie kryje się zdrajca, a zdrajcy grają razem. Wygrywa strona, która przetrwa.
joust-mode-zombies = Zombie
joust-line-zombies = Kto zginie, dołącza do hordy.
joust-brief-zombies = Człowiek, który zginie, wstaje jako zombie, a zombie zawsze wracają. Wygrywają ludzie, którzy dotrwają do końca, a gdy zginą wszyscy – pierwsze zombie.
joust-mode-swapper = Zamiana
joust-line-swapper = Giniesz i zmieniasz drużynę.
joust-brief-swapper = Gdy zginiesz, wracasz w drugiej drużynie. Kto zostanie w drużynie sam, przegrywa, a po trzech minutach wygrywa liczniejsza.
joust-mode-duels = Pojedynki
joust-line-duels = Jeden na jednego. Zwycięzca zostaje.
joust-brief-duels = Dwie osoby walczą 20 sekund, a jeśli obie przeżyją, wygrywa zdrowsza. Zwycięzca walczy z następnym w kolejce, a o rundzie decyduje liczba wygranych.
joust-mode-tournament = Turniej
joust-line-tournament = Kto przegra, odpada. Wszystkie pary naraz.
joust-brief-tournament = Znajdź telefon w swoim kolorze i walcz z jego właścicielem przez 30 sekund. Dalej przechodzi ten, kto przeżyje albo zachowa więcej zdrowia.
joust-mode-shuffle = Losowy
joust-line-shuffle = W każdej rundzie inny tryb.
joust-brief-shuffle = Tryb każdej rundy losujemy spośród zaznaczonych przez gospodarza. Drużyny są na jedną rundę, a o partii decydują twoje własne punkty.

joust-team-hearts = Kier
joust-team-spades = Pik
joust-team-diamonds = Karo
joust-team-clubs = Trefl

joust-humans = Ludzie
joust-wolves = Wilki
joust-zombies = Zombie
joust-sides = Strony
