place-atlantis = Atlantyda
place-atlantis-1 = Syrena
place-atlantis-2 = Król mórz
place-atlantis-3 = Poławiacz pereł
place-atlantis-4 = Opiekun koników morskich
place-atlantis-5 = Budowniczy raf
place-atlantis-6 = Rozbitek
place-atlantis-7 = Grajek z muszlą

place-top-of-the-beanstalk = Czubek magicznej fasoli
place-top-of-the-beanstalk-1 = Olbrzym
place-top-of-the-beanstalk-2 = Kucharka olbrzyma
place-top-of-the-beanstalk-3 = Złota gęś
place-top-of-the-beanstalk-4 = Śpiewająca harfa
place-top-of-the-beanstalk-5 = Wspinacz
place-top-of-the-beanstalk-6 = Zamiatacz chmur
place-top-of-the-beanstalk-7 = Sprzedawca fasoli

place-dragons-lair = Smocza jama
place-dragons-lair-1 = Smok
place-dragons-lair-2 = Rycerz
place-dragons-lair-3 = Włamywacz
place-dragons-lair-4 = Znudzona księżniczka
place-dragons-lair-5 = Skarbnik
place-dragons-lair-6 = Smoczątko
place-dragons-lair-7 = Giermek

place-dwarf-forge = Kuźnia krasnoludów
place-dwarf-forge-1 = Kowal
place-dwarf-forge-2 = Szlifierz klejnotów
place-dwarf-forge-3 = Pomocnik przy miechu
place-dwarf-forge-4 = Rytownik run
place-dwarf-forge-5 = Woźnica
place-dwarf-forge-6 = Zaplatacz bród
place-dwarf-forge-7 = Elf na zakupach

place-fairy-ring = Krąg wróżek
place-fairy-ring-1 = Królowa wróżek
place-fairy-ring-2 = Chochlik
place-fairy-ring-3 = Skrzypek
place-fairy-ring-4 = Zbłąkany pasterz
place-fairy-ring-5 = Zbieracz rosy
place-fairy-ring-6 = Gadająca ropucha
place-fairy-ring-7 = Wróżka Zębuszka

place-genies-cave = Jaskinia dżina
place-genies-cave-1 = Dżin
place-genies-cave-2 = Czyściciel lamp
place-genies-cave-3 = Pilot dywanu
place-genies-cave-4 = Czarnoksiężnik
place-genies-cave-5 = Złodziej
place-genies-cave-6 = Ktoś z trzema życzeniami
place-genies-cave-7 = Małpka

place-gingerbread-house = Chatka z piernika
place-gingerbread-house-1 = Baba Jaga
place-gingerbread-house-2 = Głodny Jaś
place-gingerbread-house-3 = Sprytna Małgosia
place-gingerbread-house-4 = Spec od lukru
place-gingerbread-house-5 = Czarny kot
place-gingerbread-house-6 = Drwal
place-gingerbread-house-7 = Ptak zjadający okruszki

place-labyrinth = Labirynt
place-labyrinth-1 = Minotaur
place-labyrinth-2 = Heros
place-labyrinth-3 = Królewna z nicią
place-labyrinth-4 = Wynalazca
place-labyrinth-5 = Niosący pochodnię
place-labyrinth-6 = Zagubiony turysta
place-labyrinth-7 = Zamiatacz kości

place-mount-olympus = Olimp
place-mount-olympus-1 = Gromowładny
place-mount-olympus-2 = Posłaniec bogów
place-mount-olympus-3 = Muza
place-mount-olympus-4 = Podczaszy z nektarem
place-mount-olympus-5 = Bogini miłości
place-mount-olympus-6 = Pegaz
place-mount-olympus-7 = Śmiertelnik w gościach

place-end-of-the-rainbow = Koniec tęczy
place-end-of-the-rainbow-1 = Skrzat
place-end-of-the-rainbow-2 = Poszukiwacz skarbów
place-end-of-the-rainbow-3 = Jednorożec
place-end-of-the-rainbow-4 = Szewc
place-end-of-the-rainbow-5 = Malarz tęczy
place-end-of-the-rainbow-6 = Zbieracz koniczyny
place-end-of-the-rainbow-7 = Obserwator pogody

place-round-table = Okrągły Stół króla Artura
place-round-table-1 = Król
place-round-table-2 = Królowa
place-round-table-3 = Czarodziej
place-round-table-4 = Najdzielniejszy rycerz
place-round-table-5 = Paź
place-round-table-6 = Błazen
place-round-table-7 = Zdrajca

place-outlaws-forest = Las Robin Hooda
place-outlaws-forest-1 = Herszt banitów
place-outlaws-forest-2 = Braciszek zakonny
place-outlaws-forest-3 = Szeryf
place-outlaws-forest-4 = Minstrel
place-outlaws-forest-5 = Dama w przebraniu
place-outlaws-forest-6 = Bogaty podróżny
place-outlaws-forest-7 = Wytwórca strzał

place-sleeping-castle = Zamek Śpiącej Królewny
place-sleeping-castle-1 = Śpiąca Królewna
place-sleeping-castle-2 = Książę
place-sleeping-castle-3 = Zła wróżka
place-sleeping-castle-4 = Chrapiący strażnik
place-sleeping-castle-5 = Prządka
place-sleeping-castle-6 = Ogrodnik z sekatorem
place-sleeping-castle-7 = Drzemiący kucharz

place-snow-queens-palace = Pałac Królowej Śniegu
place-snow-queens-palace-1 = Królowa Śniegu
place-snow-queens-palace-2 = Renifer
place-snow-queens-palace-3 = Rzeźbiarz lodu
place-snow-queens-palace-4 = Woźnica sań
place-snow-queens-palace-5 = Zmarznięty Kaj
place-snow-queens-palace-6 = Dzielna Gerda
place-snow-queens-palace-7 = Bałwan

place-mad-tea-party = Herbatka u Kapelusznika
place-mad-tea-party-1 = Kapelusznik
place-mad-tea-party-2 = Marcowy Zając
place-mad-tea-party-3 = Suseł
place-mad-tea-party-4 = Zdumiony gość
place-mad-tea-party-5 = Uśmiechnięty kot
place-mad-tea-party-6 = Spóźniony królik
place-mad-tea-party-7 = Karta do gry

place-troll-bridge = Most trolla
place-troll-bridge-1 = Troll
place-troll-bridge-2 = Mały koziołek
place-troll-bridge-3 = Wielki kozioł
place-troll-bridge-4 = Poborca myta
place-troll-bridge-5 = Mistrz zagadek
place-troll-bridge-6 = Wędkarz
place-troll-bridge-7 = Cieśla

place-trojan-horse = Koń trojański
place-trojan-horse-1 = Cieśla
place-trojan-horse-2 = Przebiegły wódz
place-trojan-horse-3 = Żołnierz w ścisku
place-trojan-horse-4 = Strażnik bramy
place-trojan-horse-5 = Wieszczka
place-trojan-horse-6 = Ciągnący linę
place-trojan-horse-7 = Kichający wojak

place-underworld = Hades
place-underworld-1 = Przewoźnik
place-underworld-2 = Cerber
place-underworld-3 = Sędzia
place-underworld-4 = Nowa dusza
place-underworld-5 = Grajek z lirą
place-underworld-6 = Syzyf
place-underworld-7 = Ponury król

place-vampires-crypt = Krypta wampira
place-vampires-crypt-1 = Hrabia
place-vampires-crypt-2 = Nietoperz
place-vampires-crypt-3 = Łowca wampirów
place-vampires-crypt-4 = Trumniarz
place-vampires-crypt-5 = Wierny sługa
place-vampires-crypt-6 = Sprzedawca czosnku
place-vampires-crypt-7 = Agent nieruchomości

place-wizards-tower = Wieża czarodzieja
place-wizards-tower-1 = Czarodziej
place-wizards-tower-2 = Uczeń
place-wizards-tower-3 = Sowa
place-wizards-tower-4 = Zaczarowana miotła
place-wizards-tower-5 = Degustator eliksirów
place-wizards-tower-6 = Astrolog
place-wizards-tower-7 = Były książę
