hosting-play = Prowadź i graj
hosting-play-about = To urządzenie prowadzi pokój, a ty grasz jak wszyscy.
hosting-one-phone = Otwórz pokój i wpisz imiona graczy. Potem podawajcie sobie ten telefon albo niech każdy raz zeskanuje swoje karty.
hosting-open = Otwórz pokój
hosting-table = Albo postaw ekran na stole
hosting-table-about = Tablet lub laptop pokaże wszystkim zegar i punkty, ale żadnych sekretów.
hosting-use-table = Użyj jako ekranu stołu
hosting-opening = Nakrywamy do stołu…
hosting-no-links = I tak możesz otworzyć pokój i grać w Spyfall, podając to urządzenie z rąk do rąk.

hosting-running = Twój pokój { $code } jest otwarty w innej karcie lub oknie.
hosting-saved =
    { $count ->
        [1] Masz zapisany pokój { $code } z { $count } graczem.
       *[other] Masz zapisany pokój { $code } z { $count } graczami.
    }
hosting-saved-ago =
    { $count ->
        [1] Twój pokój { $code } z { $count } graczem zapisano { $age }.
       *[other] Twój pokój { $code } z { $count } graczami zapisano { $age }.
    }
hosting-replaces = Nowy pokój go zastąpi.
hosting-reopen = Wznów pokój
hosting-discard = Usuń
hosting-discard-title = Usunąć zapisany pokój?
hosting-discard-body = Jego miejsca i punkty przepadną.

hosting-fault-other-tab = Pokój jest już otwarty w innej karcie lub oknie. Graj dalej tam albo najpierw go zamknij.
hosting-fault-none = Tego pokoju nie ma już na urządzeniu. Otwórz nowy.
hosting-fault-damaged = Zapisany pokój jest uszkodzony i nie da się go wznowić. Otwórz nowy.
hosting-fault-newer = Ten pokój zapisała nowsza wersja Parlour. Zaktualizuj aplikację, by go wznowić.
hosting-fault-no-worker = Przeglądarka nie uruchomiła pokoju. Odśwież Parlour lub użyj innej.
hosting-not-loaded = Pokój się nie wczytał. Sprawdź połączenie i odśwież Parlour.
