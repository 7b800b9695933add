spyfall-pack-intro = Graj w Spyfall we własnych lokacjach. Wystarczy, że gospodarz ma zestaw.
spyfall-pack-none-yet = Jeszcze pusto. Utwórz zestaw, powiel wbudowany albo zaimportuj arkusz, notatkę lub plik z innej aplikacji do Spyfall.
spyfall-pack-mine = Mój zestaw
spyfall-pack-size =
    { $count ->
        [one] { $count } lokacja
        [few] { $count } lokacje
       *[many] { $count } lokacji
    }
spyfall-pack-built-in =
    Wbudowany zestaw, { $count ->
        [one] { $count } lokacja
        [few] { $count } lokacje
       *[many] { $count } lokacji
    }. Powiel go, by coś zmienić.
spyfall-pack-yours = Twoje zestawy
spyfall-pack-reading = Wczytujemy twoje zestawy
spyfall-pack-new = Nowy zestaw
spyfall-pack-edit = Edytuj zestaw
spyfall-pack-name = Nazwa zestawu
spyfall-pack-see-all = Wszystkie zestawy
spyfall-pack-missing = Tego zestawu nie ma na urządzeniu. Aby go tu przenieść, wyeksportuj go i zaimportuj plik.
spyfall-pack-damaged = Zestaw jest uszkodzony i nie da się go odczytać.
spyfall-pack-some-damaged =
    Nie da się odczytać { $count ->
        [1] { $count } zestawu: jest uszkodzony
       *[other] { $count } zestawów: są uszkodzone
    } lub z nowszej wersji Parlour.
spyfall-pack-delete-damaged = Usuń uszkodzone zestawy
spyfall-pack-unsaved = Nie udało się zapisać ostatnich zmian. Znikną po zamknięciu Parlour, więc wyeksportuj zestaw, by je zachować.
spyfall-pack-row = zestaw lokacji

spyfall-pack-drop = Albo upuść go tutaj: skoroszyt Excela, CSV, JSON lub zwykłą listę.
spyfall-pack-example = Latarnia morska: Latarnik, Turysta
spyfall-pack-found =
    { $count ->
        [one] Znaleziono { $count } lokację
        [few] Znaleziono { $count } lokacje
       *[many] Znaleziono { $count } lokacji
    }
spyfall-pack-empty = Jest pusty
spyfall-pack-csv = Do Excela, Numbers lub Arkuszy Google. Importuje się z powrotem bez zmian.
spyfall-pack-import = Importuj zestaw
spyfall-pack-save = Zapisz zestaw
spyfall-pack-unnamed = Zestaw z importu
spyfall-pack-in-link = Cały zestaw jest w linku i nie widzi go żaden serwer.
spyfall-pack-not-in-link = Zestaw jest za długi na link, więc pójdzie jako plik.
spyfall-pack-kept = Dodano „{ $name }” do twoich zestawów lokacji.
spyfall-pack-gift =
    { $count ->
        [one] Zestaw · { $count } lokacja
        [few] Zestaw · { $count } lokacje
       *[many] Zestaw · { $count } lokacji
    }
spyfall-pack-offered =
    { $who ->
        [host] Gospodarz
       *[player] { $from }
    } proponuje zestaw „{ $name }” ({ $count ->
        [one] { $count } lokacja
        [few] { $count } lokacje
       *[many] { $count } lokacji
    }).

spyfall-edit-ideas = Pomyśl o miejscach, które dobrze znacie: biuro, szkoła, ostatnie wakacje. Dodawaj je po kolei albo wpisz całą listę jako tekst. Wszystko zapisuje się na bieżąco.
spyfall-edit-find = Znajdź lokację
spyfall-edit-no-match = Żadna lokacja nie ma tego w nazwie.
spyfall-edit-row = Edytuj
spyfall-edit-add = Dodaj lokację
spyfall-edit-most = Limit zestawu: { $count }
spyfall-edit-removed = Usunięto. „Cofnij” ją przywróci.
spyfall-edit-as-text = Edytuj jako tekst
spyfall-edit-text = Jedna lokacja w linii
spyfall-edit-text-hint = Na przykład „🌊 Latarnia morska: Latarnik, Turysta”. Nazwę lub rolę z dwukropkiem albo przecinkiem ujmij w prosty cudzysłów (").

spyfall-edit-new = Nowa lokacja
spyfall-edit-location = Edytuj lokację
spyfall-edit-name = Nazwa lokacji
spyfall-edit-icon = Emoji
spyfall-edit-roles = Role
spyfall-edit-roles-hint = Po jednej w linii, najwyżej { $most }. Zwykle wystarcza około siedmiu.
spyfall-edit-another = Dodaj kolejną
spyfall-edit-finish = Najpierw dokończ tę
spyfall-edit-full = Zestaw jest pełny
spyfall-edit-bad-icon = Ikona to jedno emoji.
spyfall-edit-twin = „{ $name }” już jest w tym zestawie.
spyfall-edit-crowded = Lokacja może mieć do { $count } ról.

spyfall-read-empty = Nie ma tu żadnych lokacji.
spyfall-read-huge = To o wiele za długie. Zestaw mieści do { $count } lokacji.
spyfall-read-too-many = Zestaw mieści do { $count } lokacji. Podziel go na dwa.
spyfall-read-crowded =
    { $count ->
        [one] „{ $name }” ma ponad { $count } rolę.
        [few] „{ $name }” ma ponad { $count } role.
       *[many] „{ $name }” ma ponad { $count } ról.
    }
spyfall-read-again = Lokacja „{ $name }” się powtarza, więc ją scalono.
spyfall-read-role-again = Scalono powtórzoną rolę.
spyfall-read-no-name = Są role, ale lokacja nie ma nazwy.
spyfall-read-blank = Pominięto, bo brak nazwy lokacji.
spyfall-read-garbled = Część liter wygląda na zepsute przy wcześniejszym zapisie.
spyfall-read-icon-cut = Ikona to jedno emoji, więc resztę pominięto.
spyfall-read-icon-left = Ikona to jedno emoji, więc tę pominięto.
spyfall-read-spy = Rola „Szpieg” myliłaby graczy, więc jest pomijana.
spyfall-read-mixed = Role są rozdzielone na kilka sposobów. Sprawdź je.
spyfall-read-title = „{ $text }” uznano za nazwę zestawu.
spyfall-read-left = Pominięto „{ $text }”.
spyfall-read-no-roles = „{ $name }” nie ma ról, więc uznano to za lokację.

spyfall-read-odd-roles = Ta linia ma role, choć większość nie ma. Sprawdź ją.
spyfall-read-every-line = Każdą linię uznano za lokację. Aby dodać role, napisz „Bank: Kasjer, Strażnik”.
spyfall-read-same-line = Wpisz role w tej samej linii co lokację, np. „Bank: Kasjer, Strażnik”.
spyfall-read-above = Uznano to za role lokacji powyżej.
spyfall-read-under = Linie poniżej uznano za role tej lokacji.
spyfall-read-heading = Pominięto nagłówek „{ $text }”.
spyfall-read-colons = Przyjęto, że nazwa kończy się na pierwszym dwukropku.
spyfall-read-dash = Brak dwukropka, więc za role uznano tekst po myślniku lub tabulatorze.
spyfall-read-brackets = Brak dwukropka, więc za role uznano tekst w nawiasie.
spyfall-read-one-name = Brak dwukropka, więc całą linię uznano za nazwę.

spyfall-read-open-quote = Cudzysłów otwiera komórkę, ale jej nie zamyka. Zamknij go lub usuń.
spyfall-read-one-line = To jedna linia bez dwukropka, więc uznano ją za listę lokacji.
spyfall-read-header = Uznano to za nagłówek.
spyfall-read-header-again = Pominięto powtórzony nagłówek.
spyfall-read-sideways = Nagłówki są w pierwszej kolumnie, więc każdą kolumnę uznano za lokację.
spyfall-read-comment = Pominięto komentarz „{ $text }”.
spyfall-read-orphans = Są role, ale brak lokacji. Wpisz ją lub usuń wiersz.
spyfall-read-orphans-unheaded = Są role, ale brak lokacji. Wpisz ją lub dodaj nagłówek „Lokacja” nad właściwą kolumną.
spyfall-read-unsplit = Każdy wiersz uznano za jedną rolę, nawet jeśli ma przecinek.
spyfall-read-split = Rozdzielono komórki z kilkoma rolami.
spyfall-read-wide = Jest tu ponad { $digits } kolumn.
spyfall-read-column-left = Pominięto kolumnę { $letter } („{ $text }”).
spyfall-read-no-column = W żadnej kolumnie nie ma lokacji. Nadaj jednej nagłówek „Lokacja”.
spyfall-read-column-guessed = Brak nagłówka „Lokacja”, więc lokacje wzięto z kolumny { $letter } („{ $text }”).
spyfall-read-roles-guessed = Uznano to za role, choć nie mówi tego żaden nagłówek.

spyfall-read-not-pack = Ten JSON nie ma lokacji i nie jest zestawem. Może to tłumaczenia aplikacji.
spyfall-read-keys = JSON nie ma klucza „locations”, więc każdy jego klucz uznano za lokację.
spyfall-read-name-long =
    { $count ->
        [one] Nazwa zestawu ma ponad { $count } znak.
        [few] Nazwa zestawu ma ponad { $count } znaki.
       *[many] Nazwa zestawu ma ponad { $count } znaków.
    }
spyfall-read-not-list = Lokacje w tym pliku JSON nie są listą.
spyfall-read-bad-name = Jej nazwa nie jest tekstem.
spyfall-read-bad-role = Jedna z jej ról nie jest tekstem.
spyfall-read-all-spies = Pominięto „{ $name }”, bo robi ze wszystkich szpiegów.
spyfall-read-other-list = Pominięto jej listę „{ $name }”, bo nie nazywa się „roles”.
