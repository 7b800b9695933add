page-title = Parlour
needs-javascript = Parlour wymaga JavaScriptu. Włącz go dla tej strony i odśwież ją.
old-browser-title = Ta przeglądarka jest za stara dla Parlour
old-browser-advice = Zaktualizuj urządzenie lub użyj innej przeglądarki.
old-browser-needs = Parlour wymaga co najmniej Safari { $safari } (iPhone lub iPad z iOS { $safari }), Chrome { $chrome }, Firefoksa { $firefox } lub Samsung Internet { $samsung }.
old-browser-no-phone = W Spyfall i tak zagrasz: poproś gospodarza, żeby dodał cię jako gracza bez telefonu.
not-started-title = Nie udało się uruchomić Parlour
not-started-advice = Sprawdź połączenie i odśwież stronę. Jeśli to nie pomoże, przeglądarka może być za stara.

home-tagline = Gry towarzyskie przy jednym stole.
home-games = Gry
home-player-range = { $min }–{ $max } graczy
home-host = Otwórz pokój
home-join = Dołącz do pokoju
home-one-phone = Spyfall na 1 telefonie
home-one-phone-hint = Z rąk do rąk, bez Wi-Fi
home-demo = Wypróbuj
home-demo-hint = Każda gra, z botami
home-solo = Graj solo
home-solo-game = { $game } solo
home-solo-hint = { $game } na czas
home-more = Więcej
home-records = Kronika
home-settings = Ustawienia

language = Język
language-now = Język: { $name }
language-honesty = Tłumaczenia napisał model AI. Nie sprawdził ich żaden rodzimy użytkownik języka.
language-not-loaded = Język się nie wczytał. Połącz się z internetem i spróbuj ponownie.

fault-title = Coś poszło nie tak
fault-crash = Na tym ekranie wystąpił błąd. Spróbuj ponownie lub odśwież: miejsca i punkty nie przepadną.
fault-load = Ta część Parlour się nie wczytała. Sprawdź połączenie. Spróbuj ponownie lub odśwież: miejsca i punkty nie przepadną.
storage-trouble-missing = Ta przeglądarka nie pozwala Parlour nic zapisać. Możesz grać, ale po zamknięciu wszystko zniknie.
storage-trouble-full = Nie zapisano, bo pamięć urządzenia jest pełna. Możesz grać dalej. Aby zapisywać, zwolnij trochę miejsca.
storage-trouble-failed = Parlour nie ma dostępu do zapisanych danych. Możesz grać dalej. Jeśli to nie minie, otwórz aplikację ponownie.

button-cancel = Anuluj
button-close = Zamknij
button-dismiss = Ukryj
button-go-home = Ekran główny
button-reload = Odśwież
button-try-again = Spróbuj ponownie
