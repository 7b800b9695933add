typing-list-intro = Wpisuj własne słowa w każdym trybie, solo lub w wyścigu. Wystarczy, że gospodarz ma listę.
typing-list-none-yet = Jeszcze pusto. Utwórz listę albo zaimportuj słowa na dyktando z notatki lub arkusza.
typing-list-mine = Moje słowa
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } zdanie
                [few] { $digits } zdania
               *[many] { $digits } zdań
            }
       *[words]
            { $count ->
                [one] { $digits } słowo
                [few] { $digits } słowa
               *[many] { $digits } słów
            }
    }
typing-list-sample = { $size }: { $entries }
typing-list-yours = Twoje listy
typing-list-reading = Wczytujemy twoje listy
typing-list-new = Nowa lista
typing-list-edit = Edytuj listę
typing-list-name = Nazwa listy
typing-list-see-all = Wszystkie listy
typing-list-missing = Tej listy nie ma na urządzeniu. Aby ją tu przenieść, wyeksportuj ją i zaimportuj plik.
typing-list-damaged = Lista jest uszkodzona i nie da się jej odczytać.
typing-list-some-damaged =
    Nie da się odczytać { $count ->
        [1] { $count } listy: jest uszkodzona
       *[other] { $count } list: są uszkodzone
    } lub z nowszej wersji Parlour.
typing-list-delete-damaged = Usuń uszkodzone listy
typing-list-unsaved = Nie udało się zapisać ostatnich zmian. Znikną po zamknięciu Parlour, więc wyeksportuj listę, by je zachować.
typing-list-row = lista słów

typing-list-of = Rodzaj listy
typing-list-of-words = Słowa
typing-list-of-sentences = Zdania
typing-list-entries =
    { $kind ->
        [sentences] Zdania
       *[words] Słowa
    }
typing-list-hint =
    { $kind ->
        [sentences] Po jednym w linii.
       *[words] Po jednym w linii albo rozdzielone spacjami lub przecinkami.
    }
typing-list-saved = Zapisuje się na bieżąco.
typing-list-to-play =
    { $kind ->
        [sentences] Do gry potrzeba choć jednego zdania.
       *[words] Do gry potrzeba co najmniej { $least } słów.
    }
typing-list-needs =
    { $kind ->
        [sentences] Potrzeba choć jednego zdania
       *[words] Potrzeba co najmniej { $least } słów
    }

typing-list-drop = Albo upuść go tutaj: zwykłą listę, CSV lub skoroszyt Excela.
typing-list-example = żółw, wróbel, gżegżółka, huśtawka, pszczoła
typing-list-found =
    { $kind ->
        [sentences]
            { $count ->
                [one] Znaleziono { $digits } zdanie
                [few] Znaleziono { $digits } zdania
               *[many] Znaleziono { $digits } zdań
            }
       *[words]
            { $count ->
                [one] Znaleziono { $digits } słowo
                [few] Znaleziono { $digits } słowa
               *[many] Znaleziono { $digits } słów
            }
    }
typing-list-more = I jeszcze { $digits }.
typing-list-csv = Do Excela, Numbers lub Arkuszy Google, po jednym w wierszu.
typing-list-save = Zapisz listę
typing-list-unnamed = Lista z importu
typing-list-in-link = Cała lista jest w linku i nie widzi jej żaden serwer.
typing-list-not-in-link = Lista jest za długa na link, więc pójdzie jako plik.
typing-list-kept = Dodano „{ $name }” do twoich list słów.
typing-list-gift =
    { $count ->
        [one] Lista słów · { $digits } linia
        [few] Lista słów · { $digits } linie
       *[many] Lista słów · { $digits } linii
    }
typing-list-offered =
    { $who ->
        [host] Gospodarz
       *[player] { $from }
    } proponuje listę słów „{ $name }” ({ $digits } { $count ->
        [one] linia
        [few] linie
       *[many] linii
    }).

typing-list-not-list = Ten JSON nie jest listą słów: musi mieć listę tekstów o nazwie „entries”.
typing-list-too-few =
    { $kind ->
        [sentences] Do gry potrzeba choć jednego zdania, a lista ma { $has }.
       *[words] Do gry potrzeba co najmniej { $least } słów, a lista ma { $has }.
    }
typing-list-too-many =
    { $kind ->
        [sentences] Lista mieści do { $digits } zdań.
       *[words] Lista mieści do { $digits } słów.
    }
typing-list-repeated =
    { $kind ->
        [sentences] Powtórzone zdanie zapisano tylko raz.
       *[words] Powtórzone słowo zapisano tylko raz.
    }
typing-list-no-letter = Pominięto to, co nie ma liter ani cyfr.
typing-list-phrase = Jest tu kilka słów, więc każde wzięto osobno.
typing-list-composed = W tym piśmie nie pisze się litera po literze, więc błędy mogą być źle liczone.
typing-list-heading = „{ $text }” uznano za nagłówek.
typing-list-only-under = Odczytano tylko to, co jest pod „{ $text }”.
