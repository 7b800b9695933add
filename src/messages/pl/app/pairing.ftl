pairing-guest-title = Sparuj z pokojem
pairing-preparing = Przygotowanie
pairing-preparing-how = Zezwól na aparat, jeśli pojawi się pytanie. Służy tylko do odczytu kodu.
pairing-show = Pokaż to komuś z pokoju
pairing-show-how = Niech stuknie „Sparuj bez internetu”. Trzymajcie ekrany naprzeciw siebie, na szerokość dłoni, aż usłyszycie dźwięk.
pairing-got-code = Kod odczytany
pairing-linking = Łączymy z pokojem…
pairing-linked = Sparowano
pairing-wifi-first = Najpierw połącz się z Wi-Fi
pairing-wifi-first-how = Potem wróć tutaj.
pairing-show-new = Potem pokaż ten nowy kod.
pairing-no-network = Nie znaleziono sieci. Połącz oba urządzenia z jednym Wi-Fi lub hotspotem, choćby bez internetu, i zezwól na aparat.

pairing-host-title = Sparuj z gośćmi
pairing-scan = Zeskanuj telefon gościa
pairing-scan-how = Gość w tym samym Wi-Fi stuka „Dołącz do pokoju”, potem „Sparuj bez internetu” i zbliża ekran do tego aparatu.
pairing-answering = Nie ruszaj telefonem…
pairing-answer = Teraz gość skanuje ten kod
pairing-answer-how = Trzymajcie ekrany naprzeciw siebie, aż usłyszycie dźwięk. Potem kolej na następnego gościa.
pairing-count =
    { $count ->
        [one] Sparowano { $count } urządzenie.
        [few] Sparowano { $count } urządzenia.
       *[many] Sparowano { $count } urządzeń.
    }
pairing-host-unheard = Urządzenie gospodarza nie odpowiada lub nie widzi sieci. Spróbuj ponownie albo sparuj na tamtym urządzeniu i zezwól na jego aparat.
pairing-refused =
    { $reason ->
        [locked] Gość nie wszedł, bo pokój jest zablokowany. Gospodarz może go odblokować w menu „Osoby”.
        [declined] Gospodarz nie wpuścił gościa.
        [room-full] Gość nie wszedł, bo pokój jest pełny.
        [removed] Tę osobę usunięto z pokoju. Gospodarz może ją znów wpuścić w menu „Osoby”.
       *[other] Gość nie wszedł. Powód widać na jego ekranie.
    }

pairing-qr = Kod QR do zeskanowania drugim urządzeniem
pairing-copy = Kopiuj kod
pairing-copied = Skopiowano. Wyślij kod na drugie urządzenie.
pairing-paste = Wklej kod
pairing-help = Pomoc
pairing-mobile-title = Wyłącz dane komórkowe
pairing-show-anyway = Pokaż kod mimo to
pairing-mobile-own = To urządzenie chyba używa danych komórkowych lub VPN, więc inni się z nim nie połączą.
pairing-mobile-host = Urządzenie gospodarza chyba używa danych komórkowych lub VPN, więc inni się z nim nie połączą.
pairing-not-copied = Nie udało się skopiować. Zaznacz to i skopiuj: { $code }
pairing-code = Kod parowania
pairing-use = Użyj kodu
pairing-paste-first = Najpierw wklej tu kod z drugiego urządzenia.

scanned-foreign = To nie jest kod Parlour. Użyj kodu z ekranu parowania drugiego urządzenia.
scanned-damaged = Kod jest uszkodzony lub ucięty. Skopiuj go w całości albo zeskanuj ponownie.
scanned-newer = To kod z nowszej wersji Parlour. Połącz się z internetem i zaktualizuj aplikację.
scanned-older = To kod ze starszej wersji Parlour. Drugie urządzenie musi pobrać aktualizację z internetu.
scanned-join-link = To link do pokoju, który wymaga internetu. Na obu urządzeniach stuknij „Sparuj bez internetu”.
scanned-guests-code = Tamten telefon też szuka pokoju. Pokaż swój kod komuś, kto już w nim jest, i użyj kodu, który dostaniesz.
scanned-hosts-code = To kod kogoś z pokoju. Użyj kodu z telefonu nowego gościa.
scanned-not-mine = To kod dla innego gościa. Najpierw daj zeskanować swój.
scanned-other-room = Tamto urządzenie jest w innym pokoju. Aby tam zagrać, najpierw wyjdź z tego.
scanned-used = Ten kod już wykorzystano. Poproś gościa o nowy.

camera-try = Włącz aparat
camera-flip = Zmień aparat
camera-refused = Brak zgody na aparat. Zezwól na niego w ustawieniach strony lub wklej kod.
camera-missing = Nie znaleziono aparatu. Wklej kod.
camera-busy = Aparatu używa inna aplikacja. Zamknij ją i spróbuj ponownie albo wklej kod.
camera-withheld = Ta przeglądarka nie udostępnia Parlour aparatu. Otwórz link w zwykłej przeglądarce lub wklej kod.
camera-insecure = Aparat wymaga adresu zaczynającego się od https. Wklej kod.
