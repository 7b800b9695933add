connection-pair = Sparuj bez internetu
connection-check-mine = Sprawdź połączenie
connection-cannot-link = Ta przeglądarka nie łączy się z innymi urządzeniami. Na iPhonie powoduje to Tryb blokady. Wyłącz go dla tej strony lub użyj innej przeglądarki.
connection-no-network-cure = Spyfall działa całkiem bez sieci: gospodarz dodaje wszystkich w menu „Osoby” i stuka „Wyślij karty na telefony”.
connection-mobile-cure = Połącz się z Wi-Fi, wyłącz dane komórkowe i VPN.
connection-unreachable = Urządzenia się nie widzą. Połącz oba z tym samym Wi-Fi. Sieci dla gości i hotelowe często rozdzielają urządzenia: pomoże hotspot z telefonu.

connection-not-set-up = Kody pokoi nie są tu skonfigurowane.
connection-no-internet = Brak internetu albo serwer kodów pokoi nie działa.
connection-slow = Serwer kodów pokoi odpowiada powoli albo to Wi-Fi nie ma internetu.
connection-own-slow = Twój serwer z Ustawień, { $host }, odpowiada powoli.
connection-own-silent = Twój serwer z Ustawień, { $host }, nie odpowiada.
connection-site-fault = Na tej stronie { $fault }

config-not-json = config.json nie jest poprawnym plikiem JSON: { $reason }.
config-not-object = config.json musi zawierać jeden obiekt w nawiasach klamrowych.
config-missing = config.json nie ma pola „{ $field }”.
config-impossible = config.json ma błędne pole „{ $field }”.

config-bad-path = Ścieżka powinna wyglądać jak /parlour.
config-bad-key = Klucz może mieć tylko litery i cyfry.
config-bad-port = Port to liczba całkowita od 1 do 65535.
config-bad-host = Host to nazwa w rodzaju example.org, bez https://.
config-bad-scheme = Adres serwera zaczyna się od stun:, turn: lub turns:.
config-no-login = Serwer TURN wymaga nazwy użytkownika i hasła.

connection-tap-held = Czekamy na gospodarza… Gdy wróci, wyślemy twój ruch.
connection-lost = Wciąż czekamy na gospodarza. Mógł zamknąć pokój. Jeśli już wrócił, sparuj ponownie.
connection-moving = Pokój się przenosi… Nie stracisz miejsca.
connection-waiting = Czekamy na gospodarza… Nie stracisz miejsca.
connection-help = Pomoc
connection-leave = Wyjdź

connection-browser-lacks =
    { $lacks ->
        [camera] Ta przeglądarka nie ma aparatu do skanowania kodów.
        [storage] Ta przeglądarka nie ma pamięci na twoje miejsce i Kronikę.
       *[both] Ta przeglądarka nie ma aparatu do skanowania kodów ani pamięci na twoje miejsce i Kronikę.
    }
connection-browser-cure = Kody pokoi nadal działają. Jeśli link otworzył się w komunikatorze, otwórz go w przeglądarce.
connection-app-lacks =
    { $lacks ->
        [camera] Przeglądarka tej aplikacji nie ma aparatu do skanowania kodów, a po zamknięciu może zapomnieć twoje miejsce.
        [storage] Przeglądarka tej aplikacji nie ma pamięci na twoje miejsce i Kronikę.
        [both] Przeglądarka tej aplikacji nie ma aparatu do skanowania kodów ani pamięci na twoje miejsce i Kronikę.
       *[nothing] Przeglądarka tej aplikacji może po zamknięciu zapomnieć twoje miejsce.
    }
connection-app-cure = Kody pokoi tu działają, ale lepiej otworzyć link w zwykłej przeglądarce.
connection-copy-link = Kopiuj link
connection-copied = Link skopiowany. Wklej go w przeglądarce.
connection-not-copied = Nie udało się skopiować. Poszukaj w menu „Otwórz w przeglądarce”.

check-title = Test połączenia
check-again = Sprawdź ponownie
check-running = Sprawdzamy…
check-works = Działa
check-problem = Problem
check-untried = Pominięto
check-wifi = Wi-Fi
check-codes = Kody pokoi
check-camera = Aparat
check-address = Adres
check-wifi-local = Urządzenie jest w sieci.
check-wifi-mobile = Urządzenie chyba używa danych komórkowych lub VPN.
check-wifi-none = Nie znaleziono sieci. Połącz się z Wi-Fi lub hotspotem gospodarza i zezwól na aparat.
check-wifi-blocked = Ta przeglądarka blokuje połączenia bezpośrednie. Użyj innej lub wyłącz dodatki chroniące prywatność.
check-codes-good = Serwer kodów pokoi odpowiada.
check-codes-slow = Serwer kodów pokoi odpowiada, ale powoli.
check-codes-silent = Serwer kodów pokoi nie odpowiada. Sprawdź połączenie z internetem lub sparuj bez internetu.
check-codes-no-links = Kody pokoi wymagają przeglądarki, która łączy się z innymi urządzeniami.
check-tell-owner = Daj znać właścicielowi strony.
check-pair-instead = Zamiast tego sparuj bez internetu.
check-camera-good = Jest aparat do skanowania kodów.
check-camera-missing = Nie znaleziono aparatu. Możesz parować, kopiując i wklejając kody.
check-camera-blocked = Aparat jest zablokowany. Aby skanować kody, zezwól na niego w ustawieniach strony.
check-address-good = Parlour działa pod bezpiecznym adresem.
check-address-plain = Adres zaczyna się od http, więc przeglądarka nie włączy aparatu. Otwórz go przez https.
check-tips = Gdy urządzenia się nie widzą
check-tip-same-wifi = Połącz wszystkie z tym samym Wi-Fi lub hotspotem i nie zamykaj Parlour u gospodarza.
check-tip-hotel = Sieci dla gości i hotelowe często rozdzielają urządzenia. Użyj hotspotu z telefonu.
check-tip-mobile = W Wi-Fi bez internetu wyłącz dane komórkowe. Wyłącz też VPN.
check-tip-iphone = iPhone, który sam jest hotspotem, raczej nie zagra. Włącz hotspot na innym urządzeniu.
check-tip-allow = Jeśli przeglądarka pyta o urządzenia w pobliżu lub sieć lokalną, zezwól.
check-tip-turn = Aby grać z różnych sieci, dodaj serwer TURN w Ustawieniach.
