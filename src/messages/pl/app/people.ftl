people-title = Osoby
people-none = Nikt jeszcze nie zajął miejsca.
people-players = Gracze
people-spectators = Widzowie
people-removed = Usunięci
people-options = Opcje: { $name }
people-rename = Zmień imię: { $name }
people-new-name = Nowe imię
people-remove = Usuń: { $name }
people-remove-title = Usunąć gracza { $name }?
people-remove-body = Ta osoba straci miejsce. Jej punkty zostaną w tabeli wieczoru.
people-remove-body-device = Ta osoba straci miejsce i nie wróci, dopóki jej nie wpuścisz. Jej punkty zostaną w tabeli wieczoru.
people-let-back = Wpuść
people-let-back-name = Wpuść: { $name }
people-can-rejoin = { $name } może znów dołączyć.
people-table = Stół

people-note-dropped = Brak połączenia
people-note-outdated = Stara wersja
people-note-sitting-out = Odpoczywa
people-note-you = Ty
people-note-host = Gospodarz
people-note-remote = Ma pilota
people-note-easier = Ułatwienie
people-note-carried = Telefon: { $name }
people-note-no-phone = Bez telefonu
people-note-bot = Bot
people-note-watching = Tylko ogląda
people-note-waiting = Czeka na miejsce

people-give-remote = Daj pilota: { $name }
people-take-remote = Zabierz pilota: { $name }
people-remote-hint = Daj komuś pilota, a poprowadzi wieczór ze swojego telefonu.

people-add-title = Ktoś nie ma telefonu?
people-add-here = Podawajcie sobie to urządzenie. Tak zagracie w: { $games }.
people-add-elsewhere = Podawajcie sobie czyjś telefon. Tak zagracie w: { $games }.
people-add-name = Imię tej osoby
people-add = Dodaj gracza
people-add-asked = { $name } dostanie miejsce, gdy gospodarz się zgodzi.
people-bring-here = { $name }: przenieś na to urządzenie
people-bring-elsewhere = { $name }: przenieś na inne urządzenie

people-sits-out = { $name } odpoczywa
people-large = Duży tekst: { $name }
people-large-hint = Większe litery, gdy ta osoba trzyma urządzenie.
people-language = Język: { $name }
people-language-same = Język urządzenia
people-plays-on = Gdzie gra { $name }
people-phone = Telefon: { $name }
people-easier = Ułatwienie: { $name }
people-easier-hint = Wyższy limit w Kuksańcu i krótkie słowa w Pisaniu. Wszyscy to widzą.

people-lock = Zablokuj pokój
people-lock-hint = Nikt nowy nie wejdzie. Kto ma miejsce, może wrócić.
people-ask-first = Pytaj przed wpuszczeniem
people-ask-first-hint = Nikt nie zobaczy nowego imienia, dopóki się nie zgodzisz.
people-turned-away =
    { $who ->
        [unnamed] Ktoś
       *[named] { $name }
    } nie może wejść, bo pokój jest zablokowany. Odblokuj go w menu „Osoby”.
people-wants-in = { $name } chce wejść.
people-wants-name = { $was } chce grać jako { $name }.
people-more-requests = Kolejne prośby: { $count }.
people-allow = Zezwól
people-let-in = Wpuść
people-refuse = Odmów
people-name-waits =
    Nowe imię czeka, aż { $who ->
        [host] gospodarz
       *[player] { $name }
    } odpowie na swoim telefonie.

people-hand-seat = Przekaż to miejsce
people-hand-hint = Niech { $seat } dołączy z innego urządzenia, pod dowolnym imieniem. Pojawi się ono tutaj.
people-hand-to = Przejmuje { $name }
people-hand-title = Czy { $name } ma przejąć miejsce gracza { $seat }?
people-hand-body = Nowe urządzenie zagra dalej jako { $seat }, z punktami obu miejsc, a stare już nie wróci.
people-hand-secrets = Obie osoby dostały tajne karty, więc runda zostanie rozdana od nowa.
people-hand = Przekaż
people-hand-and-deal = Przekaż i rozdaj od nowa
people-are-you = { $seat }, to ty?
people-that-dropped = Tamten telefon stracił połączenie.
people-are-you-one = Jesteś jedną z tych osób?
people-those-dropped = Ich telefony straciły połączenie.
people-i-am = Tak, to ja, { $seat }
people-i-am-new = Nie, dopiero dołączam
people-not-me = To nie ja
people-waiting-seat =
    { $who ->
        [host] Czekamy, aż gospodarz da ci miejsce gracza { $seat }…
       *[player] Czekamy, aż { $name } da ci miejsce gracza { $seat }…
    }
people-claims = { $name } przedstawia się jako { $seat }.
people-claim-secrets = Obie osoby dostały tajne karty, więc rundę trzeba rozdać od nowa.
people-give-seat = Oddaj miejsce
people-give-and-deal = Oddaj miejsce i rozdaj od nowa
