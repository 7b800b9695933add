backup-title = Kopia zapasowa
backup-intro = Jeden plik mieści twoje ustawienia, zestawy, listy, programy i Kronikę. Tak przeniesiesz je na inne urządzenie lub do zainstalowanej aplikacji. Przywracanie dodaje dane do obecnych. Serwery TURN i ich hasła nie trafiają do pliku.
backup-save = Zapisz kopię
backup-share = Udostępnij kopię
backup-restore = Przywróć z kopii
backup-working = Przeglądamy twoje dane…

backup-not-shared = Nie udostępniono kopii.
backup-made = Twoja kopia to { $file }.
backup-left-out =
    { $count ->
        [one] Pominięto { $count } element, którego nie dało się odczytać.
        [few] Pominięto { $count } elementy, których nie dało się odczytać.
       *[many] Pominięto { $count } elementów, których nie dało się odczytać.
    }
backup-not-made = Kopia nie powstała.

backup-settings-title = Użyć ustawień z kopii?
backup-settings-body = Imię, motyw, dźwięki lub ustawienia gier są w kopii inne niż tutaj. Zestawy i Kronika wrócą tak czy inaczej.
backup-use-settings = Użyj tych z kopii
backup-keep-mine = Zostaw moje
backup-servers-title = Użyć serwerów z kopii?
backup-servers-body =
    { $count ->
        [0] Twoje pokoje nie będą się wtedy łączyć przez żaden serwer.
       *[other] Twoje pokoje będą się wtedy łączyć przez { $servers }.
    } Zgódź się tylko, jeśli ufasz właścicielom tych serwerów.
backup-use-servers = Użyj tych z kopii

backup-added = Przywrócono kopię. Dodane elementy: { $added }.
backup-updated = Przywrócono kopię. Zaktualizowane elementy: { $updated }.
backup-added-updated = Przywrócono kopię. Dodane elementy: { $added }, zaktualizowane: { $updated }.
backup-none-added = Nic nie dodano.
backup-nothing-new = Nic nowego: wszystko już tu jest.
backup-empty = Ta kopia jest pusta.
backup-kept-own = Urządzenie zachowało swoje ustawienia.
backup-not-lasting = Te dane znikną po zamknięciu Parlour.
backup-not-restored = Nic nie zmieniono.

backup-not-loaded = Część Parlour się nie wczytała. Połącz się z internetem, odśwież i spróbuj ponownie.
backup-fault-unread = Nie udało się odczytać danych. Otwórz Parlour od nowa i spróbuj ponownie.
backup-fault-too-much = Twoje dane przekraczają limit kopii, czyli { $megabytes } MB. Wyeksportuj i usuń największe zestawy, a potem spróbuj ponownie.
backup-fault-too-large = Plik przekracza limit kopii, czyli { $megabytes } MB.
backup-fault-no-space = Brakuje miejsca na kopię. Zwolnij trochę i spróbuj ponownie.
backup-fault-not-stored = Nie udało się zapisać kopii. Otwórz Parlour od nowa i spróbuj ponownie.
backup-fault-unopened = Nie udało się otworzyć pliku. Zapisz go na tym urządzeniu i spróbuj ponownie.
backup-fault-empty = Ten plik jest pusty. Wybierz inny.
backup-fault-foreign = To nie jest kopia Parlour. Poszukaj pliku o nazwie „parlour-backup”.
backup-fault-pack = To zestaw lokacji, a nie kopia zapasowa. Zaimportuj go na ekranie zestawów.
backup-fault-encoding = To nie jest kopia Parlour albo plik jest uszkodzony: to nie jest poprawny tekst { $encoding }. Jeśli był edytowany, zapisz go w UTF-8.
backup-fault-newer = Ta kopia pochodzi z nowszej wersji Parlour. Najpierw zaktualizuj aplikację.
backup-fault-broken = Kopia jest uszkodzona: została ucięta albo edycja zepsuła jej JSON.
backup-fault-broken-at = Kopia jest uszkodzona: została ucięta albo edycja zepsuła jej JSON w linii { $line }.
backup-fault-bad-file = Kopia jest uszkodzona: brakujące lub błędne pole „{ $field }”.
backup-fault-bad-entry = Kopia jest uszkodzona: brakujące lub błędne pole „{ $field }” we wpisie { $entry }.
backup-fault-bad-value = Kopia jest uszkodzona: brakujące lub błędne pole „{ $field }” we wpisie { $entry } ({ $label }).
backup-fault-twice = Kopia jest uszkodzona: wpis { $entry } ({ $label }) występuje dwa razy.
backup-fault-unknown = Wpis { $entry } w kopii ma typ „{ $kind }”, którego ta wersja Parlour nie zna. Jeśli plik nie był edytowany, zaktualizuj aplikację i przywróć go ponownie.
backup-label-settings = ustawienia
