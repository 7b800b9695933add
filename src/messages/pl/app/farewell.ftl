farewell-locked-title = Pokój jest zablokowany
farewell-locked = Gospodarz zablokował pokój. Poproś o odblokowanie i dołącz ponownie.
farewell-declined-title = Nie wpuszczono cię
farewell-declined = Gospodarz nie wpuścił cię pod tym imieniem. Możesz dołączyć pod innym.
farewell-room-full-title = Pokój jest pełny
farewell-room-full =
    Pokój mieści { $players ->
        [1] { $players } gracza
       *[other] { $players } graczy
    } i { $spectators ->
        [1] { $spectators } widza
       *[other] { $spectators } widzów
    }. Dołącz, gdy ktoś wyjdzie.
farewell-removed-title = Jesteś poza pokojem
farewell-removed = Gospodarz usunął cię z pokoju. Jeśli przez pomyłkę, może cię znów wpuścić w menu „Osoby”.
farewell-left-title = Opuszczono pokój
farewell-left = Twoje miejsce jest już wolne. Dołącz pod tym samym imieniem, a odzyskasz punkty.
farewell-closed-title = To tyle na dziś
farewell-closed = Gospodarz zamknął pokój. Dzięki za grę!
farewell-lost-title = Pokój przestał działać
farewell-lost = Pokój zatrzymał się na tym urządzeniu i nie ma zapisu, by go wznowić. Otwórz nowy.
farewell-replaced-title = Grasz gdzie indziej
farewell-replaced = Twoje miejsce jest teraz w innej karcie lub oknie. Graj dalej tam, a tę kartę zamknij.
farewell-seat-given-title = Ktoś ma twoje miejsce
farewell-seat-given = Gdy cię nie było, gospodarz przekazał twoje miejsce innemu urządzeniu. Dołącz ponownie, by dostać nowe.
farewell-wrong-room-title = To inny pokój
farewell-wrong-room = Odpowiedział inny pokój niż poprzednio. Poproś gospodarza o kod i dołącz ponownie.
farewell-name-empty-title = Brakuje imienia
farewell-name-empty = Wpisz imię i dołącz ponownie.
farewell-name-too-long-title = Za długie imię
farewell-name-too-long =
    Imię może mieć do { $characters ->
        [1] { $characters } znaku
       *[other] { $characters } znaków
    }. Skróć je i dołącz ponownie.
farewell-guest-outdated-title = Potrzebujesz aktualizacji
farewell-guest-outdated = Gospodarz ma nowszą wersję Parlour. Połącz się z internetem, zaktualizuj swoją i dołącz ponownie.
farewell-host-outdated-title = Gospodarz potrzebuje aktualizacji
farewell-host-outdated = Gospodarz ma starszą wersję Parlour. Poproś, by połączył się z internetem i ją zaktualizował.
farewell-cut-off-title = Odłączono od pokoju
farewell-malformed = Gospodarz nie mógł odczytać danych z tego urządzenia. Odśwież Parlour i dołącz ponownie.
farewell-oversized = To urządzenie wysłało za dużo danych naraz. Odśwież Parlour i dołącz ponownie.
farewell-flooding = To urządzenie wysyłało dane za szybko. Odśwież Parlour i dołącz ponownie.
