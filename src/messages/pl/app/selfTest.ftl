test-title = Sprawdź to urządzenie
test-intro = W dwie minuty dowiesz się, czy urządzenie jest gotowe na imprezę.
test-intro-more = Ty sprawdzisz aparat, ruch, dźwięk, lektora i klawiaturę, a Parlour – połączenie z samym sobą, pamięć i niewygaszanie ekranu. Na końcu będzie raport do skopiowania.
test-start = Zacznij test
test-step = Krok { $step } z { $steps }
test-skipped = Nie sprawdzono.
test-problems = Wymaga uwagi: { $titles }. Porady znajdziesz niżej.
test-result = Wynik
test-tried-good = Wszystko, co sprawdzono, działa.
test-all-good = Wszystko działa. Dobrej zabawy!
test-skip = Pomiń
test-last-checks = Ostatnie testy potrwają do pół minuty…
test-again = Powtórz test
test-broke-off = Test został przerwany. Odśwież Parlour i spróbuj ponownie.

test-motion = Ruch
test-sound = Dźwięk
test-keyboard = Klawiatura
test-link = Połączenie z samym sobą
test-hosting = Prowadzenie pokoju
test-awake = Niewygaszanie ekranu
test-storage = Pamięć

test-camera-hint = Ten aparat odczytuje kod przy parowaniu. Do pełnego testu pokaż mu dowolny kod QR.
test-camera-allow = Zezwól na aparat, jeśli pojawi się pytanie.
test-camera-question = Widzisz ruchomy obraz?
test-camera-read = Aparat odczytał kod QR.
test-camera-good = Aparat daje obraz, a Parlour umie odczytywać kody.
test-camera-dark = Aparat nie daje obrazu. Zamknij aplikacje, które go używają, lub wklejaj kody.
test-camera-scrambled = Ta przeglądarka zniekształca obrazy. Wyłącz tu jej ochronę przed śledzeniem (fingerprinting).

test-motion-hint = Kuksaniec wyczuwa twoje ruchy. Zezwól na czujnik, jeśli pojawi się pytanie.
test-motion-try = Sprawdź czujnik
test-motion-asking = Szukamy czujnika ruchu…
test-motion-shake = Chwyć mocno telefon i porządnie nim potrząśnij.
test-motion-nothing = Potrząsam i nic się nie dzieje
test-motion-good = Czujnik wyczuł potrząśnięcie.
test-motion-weak = Czujnik odpowiada, ale ledwo wyczuł potrząśnięcie.
test-motion-slow = Czujnik jest za wolny do uczciwej gry. Wyłącz oszczędzanie baterii.
test-motion-missing = Czujnik ruchu nie odpowiada, więc Kuksańca można tu tylko oglądać.
test-motion-denied = Brak zgody na czujnik ruchu. Na iPhonie zamknij całkiem aplikację, otwórz ją i stuknij „Pozwól”.
test-motion-insecure = Czujnik ruchu wymaga adresu zaczynającego się od https.

test-switched-off = Wyłączono to w Ustawieniach.
test-effects-hint = Zwiększ głośność. Na iPhonie nie musisz wyłączać trybu cichego.
test-effects-play = Zagraj trzy dźwięki
test-effects-question = Było słychać trzy dźwięki?
test-effects-heard = Dźwięki i muzyka działają.
test-effects-unheard = Nic nie było słychać. Sprawdź głośność i tryb cichy. Każdy sygnał widać też na ekranie.
test-speech-hint = Parlour czyta komunikaty głosem tego urządzenia.
test-speech-play = Powiedz coś
test-speech-sample = Zapraszamy do stołu.
test-speech-question = Było słychać „Zapraszamy do stołu”?
test-speech-heard = Lektor czyta komunikaty.
test-speech-unheard = Nie było słychać głosu. Dodaj polski głos w ustawieniach urządzenia. Każdy sygnał widać też na ekranie.

test-keyboard-words = zielone sukno
test-keyboard-type = Wpisz „{ $words }”
test-keyboard-hint = Pisz jak zwykle. Możesz używać gestów i podpowiedzi.
test-keyboard-give-up = Nie wychodzi
test-keyboard-good = Tekst wpisuje się poprawnie i cały czas go widać.
test-keyboard-zooms = Strona powiększa się po otwarciu klawiatury.
test-keyboard-covers = Klawiatura zasłania to, co piszesz.
test-keyboard-failed = Nie udało się wpisać słów. Użyj innej klawiatury.

test-link-good = Urządzenie się paruje i może przejąć pokój, gdy zniknie gospodarz.
test-link-no-spare = Urządzenie się paruje, ale nie przejmie pokoju. Bez internetu niech pokój prowadzi inne.
test-link-failed = Urządzenie nie sparowało się samo ze sobą. Połącz się z Wi-Fi, zezwól na aparat i wyłącz VPN.
test-hosting-good = To urządzenie może prowadzić pokój.
test-hosting-failed = Ta przeglądarka nie poprowadzi gry, może tylko dołączyć.
test-awake-good = Przeglądarka zgodziła się nie wygaszać ekranu w pokoju.
test-awake-failed = Ekran może sam się zablokować. Na czas gry wyłącz autoblokadę i oszczędzanie baterii.
test-storage-failed = Może brakuje miejsca albo to karta prywatna.
test-storage-good =
    { $state ->
        [preparing] Miejsca, zestawy i Kronika się zapisują. { $offline }
       *[other] Miejsca, zestawy i Kronika się zapisują. { $offline }.
    }

test-copy = Kopiuj raport
test-copied = Raport skopiowany.
test-not-copied = Nie udało się skopiować. Zaznacz raport i skopiuj go ręcznie.
test-report-private = W raporcie nie ma imion ani adresów
test-report-title = Parlour { $version }: test urządzenia
test-report-window = Okno { $size }
test-report-line = { $title }: { $verdict }.
test-report-browser =
    { $browser ->
        [unknown] Nieznana przeglądarka
       *[other] { $browser }
    }, { $system ->
        [unknown] inny system
       *[other] { $system }
    }
test-report-place =
    { $place ->
        [installed] { $device }, po instalacji
        [app] { $device }, w innej aplikacji
       *[tab] { $device }, w karcie
    }
test-report-samsung = Samsung Internet
