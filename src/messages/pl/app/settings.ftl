settings-you = Ty
settings-name-hint = Wpisze się samo, gdy otworzysz pokój lub dołączysz.
settings-name-too-long =
    Imię jest za długie, by je zapisać. Skróć je do { $count ->
        [1] { $count } znaku.
       *[other] { $count } znaków.
    }
settings-theme = Motyw
settings-theme-system = Auto
settings-theme-dark = Ciemny
settings-theme-light = Jasny
settings-large = Duży tekst
settings-large-hint = Większe litery i karta, której można posłuchać.

settings-sound = Dźwięk i wibracje
settings-effects-hint = Sygnały kolejek, głosowań i wyników.
settings-music-hint = Nadaje tempo w Kuksańcu.
settings-speech-hint = Czyta komunikaty na głos.
settings-speech-on = Lektor włączony.
settings-vibration-hint = Telefon zawibruje, gdy gra na ciebie czeka.
settings-no-vibration = Ta przeglądarka nie ma wibracji.

settings-test = Test urządzenia
settings-test-hint = Dwie minuty na aparat, ruch, dźwięk i wszystko, czego używają gry.

settings-storage = Na tym urządzeniu
settings-kept = Pamięć jest trwała: przeglądarka trzyma twoje dane, dopóki ich nie usuniesz.
settings-may-clear = Pamięć nie jest trwała: przeglądarka może usunąć dane, gdy zabraknie miejsca lub po tygodniu bez odwiedzin.
settings-ask-to-keep = Chroń moje dane
settings-declined = Przeglądarka nie zgodziła się trzymać danych na stałe. Zwykle pomaga instalacja Parlour. Na razie zapisz kopię zapasową.
settings-delete = Usuń moje dane
settings-leave-first = Najpierw wyjdź z pokoju
settings-delete-title = Usunąć twoje dane?
settings-delete-body = Z urządzenia znikną: imię, ustawienia, zestawy, Kronika oraz zapisany pokój lub miejsce. Odzyskasz je tylko z kopii zapasowej.
settings-delete-all = Usuń wszystko
settings-deleted = Usunięto twoje dane.

settings-connection = Połączenie
servers-of-site = Kody pokoi używają serwera tej strony. Mało kto to zmienia.
servers-own = Kody pokoi używają twojego serwera.
servers-own-at = Kody pokoi używają twojego serwera, { $host }.
servers-title = Własne serwery
servers-reset = Wróć do serwera tej strony
servers-address = Serwer kodów pokoi
servers-address-hint = Serwer PeerJS. Wszyscy w pokoju muszą używać tego samego.
servers-key = Klucz, jeśli jest
servers-relays = Serwery STUN i TURN
servers-relays-hint = Po jednym w linii. Dla TURN: turn:example.org:3478 użytkownik hasło
servers-test = Sprawdź
servers-testing = Czekamy na serwery…
servers-bad-address = Podaj adres w rodzaju https://example.org:9000/parlour.
servers-needs-https = Parlour działa przez https, więc serwer też musi.
servers-too-many = Za dużo serwerów.
servers-too-long = To za długie.
servers-line = Linia { $line }: { $problem }
servers-all-answer = Wszystkie serwery STUN i TURN odpowiadają.
servers-silent = Brak poprawnej odpowiedzi z { $servers }: sprawdź adres i ewentualne hasło.
