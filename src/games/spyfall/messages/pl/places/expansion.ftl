place-amusement-park = Wesołe miasteczko
place-amusement-park-1 = Operator karuzeli
place-amusement-park-2 = Żywa maskotka
place-amusement-park-3 = Łowca wrażeń
place-amusement-park-4 = Sprzedawca waty cukrowej
place-amusement-park-5 = Zagubione dziecko
place-amusement-park-6 = Inspektor BHP
place-amusement-park-7 = Rodzic z mdłościami
place-amusement-park-8 = Karykaturzysta

place-aquarium = Oceanarium
place-aquarium-1 = Karmiciel rekinów
place-aquarium-2 = Nurek
place-aquarium-3 = Biolog morski
place-aquarium-4 = Opiekun pingwinów
place-aquarium-5 = Sprzedawca pamiątek
place-aquarium-6 = Uczeń na wycieczce
place-aquarium-7 = Syrenka z pokazu

place-archaeological-dig = Wykopaliska
place-archaeological-dig-1 = Główny archeolog
place-archaeological-dig-2 = Znawca ceramiki
place-archaeological-dig-3 = Geodeta
place-archaeological-dig-4 = Rabuś grobowców
place-archaeological-dig-5 = Miejscowy przewodnik
place-archaeological-dig-6 = Spieczony wolontariusz
place-archaeological-dig-7 = Znawca hieroglifów

place-art-museum = Muzeum sztuki
place-art-museum-1 = Kustosz
place-art-museum-2 = Złodziej obrazów
place-art-museum-3 = Konserwator
place-art-museum-4 = Nocny stróż
place-art-museum-5 = Student ze szkicownikiem
place-art-museum-6 = Bogaty kolekcjoner
place-art-museum-7 = Przewodnik
place-art-museum-8 = Fałszerz

place-bowling-alley = Kręgielnia
place-bowling-alley-1 = Mistrz ligi
place-bowling-alley-2 = Pan od butów
place-bowling-alley-3 = Mechanik torów
place-bowling-alley-4 = Mały jubilat
place-bowling-alley-5 = Kucharz z baru
place-bowling-alley-6 = Ktoś na pierwszej randce
place-bowling-alley-7 = Liczący punkty

place-campsite = Pole namiotowe
place-campsite-1 = Leśniczy
place-campsite-2 = Drużynowy
place-campsite-3 = Spec od kiełbasek
place-campsite-4 = Obserwator ptaków
place-campsite-5 = Zagubiony turysta
place-campsite-6 = Gitarzysta przy ognisku
place-campsite-7 = Głodny niedźwiedź

place-coal-mine = Kopalnia węgla
place-coal-mine-1 = Górnik
place-coal-mine-2 = Sztygar
place-coal-mine-3 = Strzałowy
place-coal-mine-4 = Operator windy
place-coal-mine-5 = Opiekun kanarka
place-coal-mine-6 = Związkowiec
place-coal-mine-7 = Maszynista kolejki

place-construction-site = Plac budowy
place-construction-site-1 = Operator dźwigu
place-construction-site-2 = Architekt
place-construction-site-3 = Murarz
place-construction-site-4 = Spawacz
place-construction-site-5 = Elektryk
place-construction-site-6 = Kierownik budowy
place-construction-site-7 = Monter rusztowań
place-construction-site-8 = Zirytowany sąsiad

place-courtroom = Sala sądowa
place-courtroom-1 = Sędzia
place-courtroom-2 = Oskarżony
place-courtroom-3 = Prokurator
place-courtroom-4 = Obrońca
place-courtroom-5 = Ławnik
place-courtroom-6 = Kluczowy świadek
place-courtroom-7 = Woźny sądowy
place-courtroom-8 = Protokolant

place-farm = Farma
place-farm-1 = Rolnik
place-farm-2 = Pasterz
place-farm-3 = Traktorzysta
place-farm-4 = Pszczelarz
place-farm-5 = Weterynarz
place-farm-6 = Zbieracz owoców
place-farm-7 = Strach na wróble
place-farm-8 = Serowar

place-fashion-show = Pokaz mody
place-fashion-show-1 = Supermodelka
place-fashion-show-2 = Projektant
place-fashion-show-3 = Wizażystka
place-fashion-show-4 = Redaktorka magazynu
place-fashion-show-5 = Krawcowa
place-fashion-show-6 = Gwiazda z pierwszego rzędu
place-fashion-show-7 = Paparazzo

place-fire-station = Remiza strażacka
place-fire-station-1 = Komendant
place-fire-station-2 = Młody strażak
place-fire-station-3 = Dyspozytor
place-fire-station-4 = Kierowca wozu
place-fire-station-5 = Biegły od podpaleń
place-fire-station-6 = Opiekun dalmatyńczyka
place-fire-station-7 = Fotograf od kalendarza

place-gym = Siłownia
place-gym-1 = Trener personalny
place-gym-2 = Kulturysta
place-gym-3 = Instruktorka jogi
place-gym-4 = Nowicjusz
place-gym-5 = Maratończyk
place-gym-6 = Fit-influencer
place-gym-7 = Pani od ręczników

place-hair-salon = Salon fryzjerski
place-hair-salon-1 = Stylistka
place-hair-salon-2 = Kolorystka
place-hair-salon-3 = Barber
place-hair-salon-4 = Praktykant od mycia głów
place-hair-salon-5 = Klientka plotkara
place-hair-salon-6 = Manikiurzystka
place-hair-salon-7 = Perukarz

place-haunted-house = Nawiedzony dom
place-haunted-house-1 = Duch
place-haunted-house-2 = Medium
place-haunted-house-3 = Łowca duchów
place-haunted-house-4 = Upiorny lokaj
place-haunted-house-5 = Sceptyk
place-haunted-house-6 = Agent nieruchomości
place-haunted-house-7 = Nastoletni śmiałek
place-haunted-house-8 = Spadkobierca

place-jungle-expedition = Wyprawa do dżungli
place-jungle-expedition-1 = Odkrywca
place-jungle-expedition-2 = Botanik
place-jungle-expedition-3 = Kartograf
place-jungle-expedition-4 = Wioślarz
place-jungle-expedition-5 = Łowca węży
place-jungle-expedition-6 = Filmowiec przyrodnik
place-jungle-expedition-7 = Kolekcjoner motyli

place-library = Biblioteka
place-library-1 = Archiwista
place-library-2 = Mól książkowy
place-library-3 = Niespełniony pisarz
place-library-4 = Pani czytająca bajki
place-library-5 = Układacz książek
place-library-6 = Spóźnialski czytelnik
place-library-7 = Genealog

place-medieval-castle = Średniowieczny zamek
place-medieval-castle-1 = Królowa
place-medieval-castle-2 = Rycerz
place-medieval-castle-3 = Błazen
place-medieval-castle-4 = Łucznik
place-medieval-castle-5 = Kowal
place-medieval-castle-6 = Degustator potraw
place-medieval-castle-7 = Minstrel
place-medieval-castle-8 = Strażnik lochów

place-observatory = Obserwatorium
place-observatory-1 = Astronom
place-observatory-2 = Technik od teleskopu
place-observatory-3 = Łowca komet
place-observatory-4 = Ufolog
place-observatory-5 = Lektor w planetarium
place-observatory-6 = Stażysta na nocce
place-observatory-7 = Szlifierz soczewek

place-oil-rig = Platforma wiertnicza
place-oil-rig-1 = Wiertacz
place-oil-rig-2 = Robotnik
place-oil-rig-3 = Pilot śmigłowca
place-oil-rig-4 = Spawacz podwodny
place-oil-rig-5 = Behapowiec
place-oil-rig-6 = Aktywista klimatyczny
place-oil-rig-7 = Prezes koncernu

place-parliament = Parlament
place-parliament-1 = Premier
place-parliament-2 = Marszałek
place-parliament-3 = Lider opozycji
place-parliament-4 = Drzemiący poseł
place-parliament-5 = Lobbysta
place-parliament-6 = Autor przemówień
place-parliament-7 = Reporter polityczny

place-post-office = Poczta
place-post-office-1 = Naczelnik
place-post-office-2 = Listonosz
place-post-office-3 = Sortowacz paczek
place-post-office-4 = Filatelista
place-post-office-5 = Pani z okienka
place-post-office-6 = Miłośnik listów
place-post-office-7 = Klient z awizem

place-prison = Więzienie
place-prison-1 = Naczelnik
place-prison-2 = Strażnik
place-prison-3 = Skazany na dożywocie
place-prison-4 = Nowy więzień
place-prison-5 = Kopacz tunelu
place-prison-6 = Kapelan
place-prison-7 = Kurator
place-prison-8 = Odwiedzający

place-race-track = Tor wyścigowy
place-race-track-1 = Kierowca wyścigowy
place-race-track-2 = Mechanik od opon
place-race-track-3 = Szef zespołu
place-race-track-4 = Sędzia z flagą
place-race-track-5 = Komentator
place-race-track-6 = Sponsor
place-race-track-7 = Kierowca safety cara

place-rock-concert = Koncert rockowy
place-rock-concert-1 = Wokalista
place-rock-concert-2 = Perkusista
place-rock-concert-3 = Basista
place-rock-concert-4 = Techniczny
place-rock-concert-5 = Fan niesiony przez tłum
place-rock-concert-6 = Bramkarz
place-rock-concert-7 = Sprzedawca koszulek
place-rock-concert-8 = Wierna fanka

place-santas-workshop = Warsztat Świętego Mikołaja
place-santas-workshop-1 = Święty Mikołaj
place-santas-workshop-2 = Pani Mikołajowa
place-santas-workshop-3 = Elf od zabawek
place-santas-workshop-4 = Pakowacz prezentów
place-santas-workshop-5 = Opiekun reniferów
place-santas-workshop-6 = Elf od listy grzecznych
place-santas-workshop-7 = Mechanik sań

place-ski-resort = Ośrodek narciarski
place-ski-resort-1 = Instruktor
place-ski-resort-2 = Snowboardzista
place-ski-resort-3 = Operator wyciągu
place-ski-resort-4 = Ratownik górski
place-ski-resort-5 = Żółtodziób na nartach
place-ski-resort-6 = Gospodarz pensjonatu
place-ski-resort-7 = Kierowca pługa

place-soccer-stadium = Stadion piłkarski
place-soccer-stadium-1 = Bramkarz
place-soccer-stadium-2 = Napastnik
place-soccer-stadium-3 = Sędzia
place-soccer-stadium-4 = Trener
place-soccer-stadium-5 = Kibic z karnetem
place-soccer-stadium-6 = Opiekun murawy
place-soccer-stadium-7 = Chłopiec od piłek
place-soccer-stadium-8 = Sprzedawca hot dogów

place-wedding = Ślub i wesele
place-wedding-1 = Panna młoda
place-wedding-2 = Pan młody
place-wedding-3 = Świadek
place-wedding-4 = Świadkowa
place-wedding-5 = Urzędnik
place-wedding-6 = Dziewczynka z kwiatkami
place-wedding-7 = Nieproszony gość
place-wedding-8 = Teściowa

place-wild-west-saloon = Saloon na Dzikim Zachodzie
place-wild-west-saloon-1 = Szeryf
place-wild-west-saloon-2 = Bandyta
place-wild-west-saloon-3 = Barman
place-wild-west-saloon-4 = Pianista
place-wild-west-saloon-5 = Poszukiwacz złota
place-wild-west-saloon-6 = Łowca nagród
place-wild-west-saloon-7 = Tancerka kankana
place-wild-west-saloon-8 = Grabarz
