offline-preparing = Zapisujemy do gry offline…
offline-ready = Gotowe do gry offline
offline-insecure = Gra offline wymaga adresu https
offline-refused = Ta przeglądarka nie zapisze tu Parlour do gry offline
offline-interrupted = Nie zapisano do gry offline. Odśwież, by ponowić
offline-in-app = Aby grać offline, otwórz Parlour w zwykłej przeglądarce
offline-a-week = Gotowe do gry offline przez tydzień, a po instalacji na stałe

pwa-update-ready = Jest nowa wersja.
pwa-update-keeps = Zestawy i Kronika zostaną.
pwa-update-failed = Aktualizacja nie ruszyła. Zamknij wszystkie karty z Parlour i otwórz aplikację ponownie.

install-title = Zainstaluj Parlour
install-starts-empty = Zainstalowana aplikacja będzie pusta. Aby przenieść zestawy i Kronikę, zapisz tu kopię w Ustawieniach i przywróć ją tam.
install-ios-share = Stuknij „Udostępnij”, czyli kwadrat ze strzałką. Może być w menu •••.
install-ios-add = Przewiń w dół i stuknij „Do ekranu głównego” (lub „początkowego”).
install-ios-open = Otwórz raz Parlour z ekranu głównego, gdy masz internet.
install-mac-menu = Otwórz w Safari menu „Plik”.
install-mac-add = Wybierz „Dodaj do Docka”.
install-mac-open = Otwórz raz Parlour z Docka, gdy masz internet.
install-android-menu = Otwórz menu ⋮ w Firefoksie.
install-android-add = Stuknij „Dodaj aplikację do ekranu głównego”. Może być pod „Więcej”.
install-firefox-add = W Windows poszukaj na pasku adresu „Dodaj kartę do paska zadań”.
install-firefox-bookmark = Jeśli Firefox nie ma tego przycisku, dodaj stronę do zakładek. I tak otworzy się offline.
