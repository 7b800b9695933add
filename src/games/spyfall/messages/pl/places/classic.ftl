place-airplane = Samolot
place-airplane-1 = Pasażer pierwszej klasy
place-airplane-2 = Pasażer klasy ekonomicznej
place-airplane-3 = Stewardesa
place-airplane-4 = Pilot
place-airplane-5 = Drugi pilot
place-airplane-6 = Ochroniarz lotu
place-airplane-7 = Mechanik

place-bank = Bank
place-bank-1 = Dyrektor
place-bank-2 = Kasjer
place-bank-3 = Ochroniarz
place-bank-4 = Klient
place-bank-5 = Rabuś
place-bank-6 = Doradca
place-bank-7 = Konwojent

place-beach = Plaża
place-beach-1 = Ratownik
place-beach-2 = Surfer
place-beach-3 = Lodziarz
place-beach-4 = Plażowicz
place-beach-5 = Siatkarz
place-beach-6 = Fotograf
place-beach-7 = Kitesurfer

place-casino = Kasyno
place-casino-1 = Krupier
place-casino-2 = Hazardzista
place-casino-3 = Barman
place-casino-4 = Ochroniarz
place-casino-5 = Szef sali
place-casino-6 = Kelnerka
place-casino-7 = Gruba ryba

place-circus = Cyrk
place-circus-1 = Akrobata
place-circus-2 = Klaun
place-circus-3 = Magik
place-circus-4 = Treser
place-circus-5 = Żongler
place-circus-6 = Dyrektor cyrku
place-circus-7 = Bileter

place-hospital = Szpital
place-hospital-1 = Lekarz
place-hospital-2 = Pielęgniarka
place-hospital-3 = Pacjent
place-hospital-4 = Chirurg
place-hospital-5 = Anestezjolog
place-hospital-6 = Rejestratorka
place-hospital-7 = Ratownik medyczny

place-hotel = Hotel
place-hotel-1 = Gość
place-hotel-2 = Recepcjonistka
place-hotel-3 = Boy hotelowy
place-hotel-4 = Pokojówka
place-hotel-5 = Konsjerż
place-hotel-6 = Ochroniarz
place-hotel-7 = Kierownik

place-military-base = Baza wojskowa
place-military-base-1 = Żołnierz
place-military-base-2 = Dowódca
place-military-base-3 = Sanitariusz
place-military-base-4 = Saper
place-military-base-5 = Snajper
place-military-base-6 = Kucharz
place-military-base-7 = Sierżant od musztry

place-movie-studio = Studio filmowe
place-movie-studio-1 = Reżyser
place-movie-studio-2 = Aktor
place-movie-studio-3 = Operator kamery
place-movie-studio-4 = Producent
place-movie-studio-5 = Kaskader
place-movie-studio-6 = Dźwiękowiec
place-movie-studio-7 = Kostiumograf

place-ocean-liner = Transatlantyk
place-ocean-liner-1 = Kapitan
place-ocean-liner-2 = Pasażer
place-ocean-liner-3 = Barman
place-ocean-liner-4 = Muzyk
place-ocean-liner-5 = Kelner
place-ocean-liner-6 = Kucharz
place-ocean-liner-7 = Mechanik

place-passenger-train = Pociąg
place-passenger-train-1 = Kierownik pociągu
place-passenger-train-2 = Pasażer
place-passenger-train-3 = Maszynista
place-passenger-train-4 = Konduktor
place-passenger-train-5 = Kelner
place-passenger-train-6 = Mechanik
place-passenger-train-7 = Palacz

place-pirate-ship = Statek piracki
place-pirate-ship-1 = Kapitan
place-pirate-ship-2 = Pierwszy oficer
place-pirate-ship-3 = Kuk
place-pirate-ship-4 = Marynarz
place-pirate-ship-5 = Jeniec
place-pirate-ship-6 = Wypatrujący lądu
place-pirate-ship-7 = Chłopiec okrętowy

place-polar-station = Stacja polarna
place-polar-station-1 = Naukowiec
place-polar-station-2 = Polarnik
place-polar-station-3 = Lekarz
place-polar-station-4 = Geolog
place-polar-station-5 = Meteorolog
place-polar-station-6 = Kucharz
place-polar-station-7 = Radiooperator

place-restaurant = Restauracja
place-restaurant-1 = Szef kuchni
place-restaurant-2 = Kelner
place-restaurant-3 = Klient
place-restaurant-4 = Sommelier
place-restaurant-5 = Kierownik sali
place-restaurant-6 = Pomywacz
place-restaurant-7 = Krytyk kulinarny

place-school = Szkoła
place-school-1 = Nauczyciel
place-school-2 = Uczeń
place-school-3 = Dyrektor
place-school-4 = Woźny
place-school-5 = Bibliotekarka
place-school-6 = Wuefista
place-school-7 = Pani ze stołówki

place-space-station = Stacja kosmiczna
place-space-station-1 = Dowódca
place-space-station-2 = Astronauta
place-space-station-3 = Naukowiec
place-space-station-4 = Inżynier
place-space-station-5 = Lekarz
place-space-station-6 = Kosmita
place-space-station-7 = Kosmiczny turysta

place-submarine = Okręt podwodny
place-submarine-1 = Kapitan
place-submarine-2 = Operator sonaru
place-submarine-3 = Kucharz
place-submarine-4 = Marynarz
place-submarine-5 = Radiotelegrafista
place-submarine-6 = Nawigator
place-submarine-7 = Torpedysta

place-supermarket = Supermarket
place-supermarket-1 = Kasjerka
place-supermarket-2 = Klient
place-supermarket-3 = Kierownik
place-supermarket-4 = Wykładacz towaru
place-supermarket-5 = Piekarz
place-supermarket-6 = Rzeźnik
place-supermarket-7 = Ochroniarz

place-theater = Teatr
place-theater-1 = Aktor
place-theater-2 = Reżyser
place-theater-3 = Sufler
place-theater-4 = Widz
place-theater-5 = Bileter
place-theater-6 = Szatniarz
place-theater-7 = Oświetleniowiec

place-university = Uniwersytet
place-university-1 = Profesor
place-university-2 = Student
place-university-3 = Dziekan
place-university-4 = Bibliotekarka
place-university-5 = Woźny
place-university-6 = Doktorant
place-university-7 = Badacz
