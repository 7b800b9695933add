moving-move = Przenieś pokój
moving-title = Kto przejmie pokój?
moving-about = Gra potoczy się dalej, z tymi samymi miejscami i punktami. Potem to urządzenie może zostać lub wyjść.
moving-nobody = Żadne inne urządzenie nie może teraz przejąć pokoju. Musi mieć połączenie, aktualną wersję i przeglądarkę inną niż Firefox.
moving-battery = To urządzenie prowadzi pokój, a jego bateria jest na wyczerpaniu.
moving-waiting = Czekamy, aż { $name } przyjmie pokój…
moving-keep = Zostaw go tutaj
moving-stayed = { $name } nie przejmuje pokoju, więc zostaje on tutaj.
moving-moved =
    { $where ->
        [here] Pokój działa teraz na tym urządzeniu.
       *[elsewhere] Pokój prowadzi teraz { $name } na swoim urządzeniu.
    }

moving-ask-title = Przejąć pokój?
moving-ask-body = Gospodarz prosi, by to urządzenie przejęło pokój. Będzie przechowywać sekrety wszystkich, jak krupier talię, ale na ekranie nie zobaczysz więcej niż teraz.
moving-ask-awake = Nie wygaszaj ekranu i nie zamykaj Parlour.
moving-accept = Przyjmij
moving-fetching = Pobieramy pokój…

moving-offer = Gospodarz zniknął? Miejsca i punkty są tu bezpieczne. Trwająca runda zostanie rozdana od nowa.
moving-carry-on = Prowadź z tego telefonu
moving-others-can =
    Gospodarz zniknął? { $names } { $count ->
        [1] może
       *[other] mogą
    } przejąć pokój na swoim telefonie, a ty dołączysz automatycznie.
moving-alone = Jeśli gospodarz zniknął, możesz przejąć pokój, gdy z tym urządzeniem połączy się inny gość.
moving-scan = Skanuj kod gościa
moving-carried-on =
    Gospodarz zniknął, a pokój { $where ->
        [here] działa dalej na tym urządzeniu.
       *[elsewhere] prowadzi dalej { $name } na swoim urządzeniu.
    } Punkty zostają. Przerwana runda się nie liczy, a „Start” rozda ją od nowa.

moving-two-rooms = Ten pokój działa też na innym urządzeniu i jest tam większość graczy.
moving-join-that = Dołącz do tamtego
moving-join-title = Dołączyć do tamtego pokoju?
moving-join-body = Wszyscy stąd przejdą tam. To, co rozegrano tu od rozdzielenia, nie będzie się liczyć.
moving-join-them = Dołącz do nich
moving-rejoined =
    Pokój się rozdzielił, ale znów jest jeden { $where ->
        [here] i działa na tym urządzeniu.
       *[elsewhere] i prowadzi go { $name }.
    } To, co rozegrano osobno, się nie liczy.
moving-got-it = Jasne
