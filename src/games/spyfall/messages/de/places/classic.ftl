place-airplane = Flugzeug
place-airplane-1 = Passagier 1. Klasse
place-airplane-2 = Economy-Passagier
place-airplane-3 = Flugbegleiter
place-airplane-4 = Pilotin
place-airplane-5 = Kopilot
place-airplane-6 = Sky Marshal
place-airplane-7 = Mechaniker

place-bank = Bank
place-bank-1 = Filialleiterin
place-bank-2 = Kassierer
place-bank-3 = Wachmann
place-bank-4 = Kundin
place-bank-5 = Räuber
place-bank-6 = Berater
place-bank-7 = Geldbote

place-beach = Strand
place-beach-1 = Rettungsschwimmer
place-beach-2 = Surfer
place-beach-3 = Eisverkäufer
place-beach-4 = Sonnenanbeterin
place-beach-5 = Volleyballerin
place-beach-6 = Fotograf
place-beach-7 = Kitesurfer

place-casino = Casino
place-casino-1 = Croupier
place-casino-2 = Zocker
place-casino-3 = Barkeeper
place-casino-4 = Wachmann
place-casino-5 = Saalchef
place-casino-6 = Kellnerin
place-casino-7 = Millionär

place-circus = Zirkus
place-circus-1 = Akrobatin
place-circus-2 = Clown
place-circus-3 = Zauberer
place-circus-4 = Dompteur
place-circus-5 = Jongleur
place-circus-6 = Zirkusdirektor
place-circus-7 = Kassiererin

place-hospital = Krankenhaus
place-hospital-1 = Ärztin
place-hospital-2 = Pfleger
place-hospital-3 = Patient
place-hospital-4 = Chirurgin
place-hospital-5 = Narkosearzt
place-hospital-6 = Empfangskraft
place-hospital-7 = Sanitäter

place-hotel = Hotel
place-hotel-1 = Gast
place-hotel-2 = Rezeptionistin
place-hotel-3 = Page
place-hotel-4 = Putzkraft
place-hotel-5 = Concierge
place-hotel-6 = Wachmann
place-hotel-7 = Direktorin

place-military-base = Kaserne
place-military-base-1 = Soldat
place-military-base-2 = Kommandeurin
place-military-base-3 = Sanitäter
place-military-base-4 = Pionier
place-military-base-5 = Scharfschütze
place-military-base-6 = Koch
place-military-base-7 = Ausbilder

place-movie-studio = Filmstudio
place-movie-studio-1 = Regisseurin
place-movie-studio-2 = Schauspieler
place-movie-studio-3 = Kameramann
place-movie-studio-4 = Produzentin
place-movie-studio-5 = Stuntdouble
place-movie-studio-6 = Tonmeister
place-movie-studio-7 = Kostümbildnerin

place-ocean-liner = Ozeandampfer
place-ocean-liner-1 = Kapitän
place-ocean-liner-2 = Passagierin
place-ocean-liner-3 = Barkeeper
place-ocean-liner-4 = Musikerin
place-ocean-liner-5 = Kellner
place-ocean-liner-6 = Koch
place-ocean-liner-7 = Maschinist

place-passenger-train = Personenzug
place-passenger-train-1 = Zugchefin
place-passenger-train-2 = Fahrgast
place-passenger-train-3 = Lokführer
place-passenger-train-4 = Kontrolleurin
place-passenger-train-5 = Kellner
place-passenger-train-6 = Mechaniker
place-passenger-train-7 = Heizer

place-pirate-ship = Piratenschiff
place-pirate-ship-1 = Kapitän
place-pirate-ship-2 = Erster Maat
place-pirate-ship-3 = Smutje
place-pirate-ship-4 = Matrose
place-pirate-ship-5 = Gefangene
place-pirate-ship-6 = Ausguck
place-pirate-ship-7 = Schiffsjunge

place-polar-station = Polarstation
place-polar-station-1 = Wissenschaftlerin
place-polar-station-2 = Forscher
place-polar-station-3 = Sanitäter
place-polar-station-4 = Geologin
place-polar-station-5 = Meteorologe
place-polar-station-6 = Koch
place-polar-station-7 = Funker

place-restaurant = Restaurant
place-restaurant-1 = Küchenchefin
place-restaurant-2 = Kellner
place-restaurant-3 = Gast
place-restaurant-4 = Sommelier
place-restaurant-5 = Empfangschef
place-restaurant-6 = Tellerwäscher
place-restaurant-7 = Kritikerin

place-school = Schule
place-school-1 = Lehrerin
place-school-2 = Schüler
place-school-3 = Rektorin
place-school-4 = Hausmeister
place-school-5 = Bibliothekar
place-school-6 = Sportlehrer
place-school-7 = Mensaköchin

place-space-station = Raumstation
place-space-station-1 = Kommandantin
place-space-station-2 = Astronaut
place-space-station-3 = Forscherin
place-space-station-4 = Ingenieur
place-space-station-5 = Ärztin
place-space-station-6 = Alien
place-space-station-7 = Weltraumtourist

place-submarine = U-Boot
place-submarine-1 = Kapitän
place-submarine-2 = Sonartechniker
place-submarine-3 = Koch
place-submarine-4 = Matrose
place-submarine-5 = Funker
place-submarine-6 = Navigatorin
place-submarine-7 = Torpedoschütze

place-supermarket = Supermarkt
place-supermarket-1 = Kassiererin
place-supermarket-2 = Kunde
place-supermarket-3 = Marktleiterin
place-supermarket-4 = Regalauffüller
place-supermarket-5 = Bäcker
place-supermarket-6 = Metzger
place-supermarket-7 = Ladendetektiv

place-theater = Theater
place-theater-1 = Schauspielerin
place-theater-2 = Regisseur
place-theater-3 = Souffleuse
place-theater-4 = Zuschauer
place-theater-5 = Kassierer
place-theater-6 = Garderobiere
place-theater-7 = Beleuchter

place-university = Universität
place-university-1 = Professorin
place-university-2 = Student
place-university-3 = Dekan
place-university-4 = Bibliothekarin
place-university-5 = Hausmeister
place-university-6 = Doktorandin
place-university-7 = Forscher
