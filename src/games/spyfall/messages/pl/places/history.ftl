place-airship = Sterowiec
place-airship-1 = Sternik
place-airship-2 = Steward
place-airship-3 = Hrabina
place-airship-4 = Takielarz
place-airship-5 = Reporter kroniki filmowej
place-airship-6 = Radiotelegrafista
place-airship-7 = Pasażer na gapę

place-aztec-market = Aztecki targ
place-aztec-market-1 = Handlarz kakao
place-aztec-market-2 = Twórca pióropuszy
place-aztec-market-3 = Sędzia targowy
place-aztec-market-4 = Wojownik jaguar
place-aztec-market-5 = Wioślarz
place-aztec-market-6 = Sprzedawca tortilli
place-aztec-market-7 = Arystokratka

place-battlefield = Pole bitwy
place-battlefield-1 = Łucznik
place-battlefield-2 = Generał
place-battlefield-3 = Dobosz
place-battlefield-4 = Chorąży
place-battlefield-5 = Cyrulik
place-battlefield-6 = Goniec
place-battlefield-7 = Dezerter

place-cave-dwelling = Osada jaskiniowców
place-cave-dwelling-1 = Malarz naskalny
place-cave-dwelling-2 = Łowca mamutów
place-cave-dwelling-3 = Strażnik ognia
place-cave-dwelling-4 = Łupacz krzemienia
place-cave-dwelling-5 = Zbieraczka jagód
place-cave-dwelling-6 = Starzec
place-cave-dwelling-7 = Poskramiacz wilków

place-colosseum = Koloseum
place-colosseum-1 = Gladiator
place-colosseum-2 = Cesarz
place-colosseum-3 = Opiekun lwów
place-colosseum-4 = Senator
place-colosseum-5 = Sprzedawca oliwek
place-colosseum-6 = Trener
place-colosseum-7 = Trębacz

place-cotton-mill = Przędzalnia bawełny
place-cotton-mill-1 = Tkaczka
place-cotton-mill-2 = Nadzorca
place-cotton-mill-3 = Fabrykant
place-cotton-mill-4 = Palacz
place-cotton-mill-5 = Chłopiec od szpul
place-cotton-mill-6 = Inspektor
place-cotton-mill-7 = Przywódca strajku

place-gold-rush-camp = Obóz poszukiwaczy złota
place-gold-rush-camp-1 = Poszukiwacz
place-gold-rush-camp-2 = Probierz złota
place-gold-rush-camp-3 = Złodziej działek
place-gold-rush-camp-4 = Sprzedawca łopat
place-gold-rush-camp-5 = Poganiacz mułów
place-gold-rush-camp-6 = Kucharz
place-gold-rush-camp-7 = Kaznodzieja

place-great-wall = Wielki Mur Chiński
place-great-wall-1 = Wartownik
place-great-wall-2 = Tragarz cegieł
place-great-wall-3 = Strażnik ognia sygnałowego
place-great-wall-4 = Dowódca
place-great-wall-5 = Poborca podatków
place-great-wall-6 = Handlarz końmi
place-great-wall-7 = Mierniczy

place-first-olympics = Starożytne igrzyska
place-first-olympics-1 = Biegacz
place-first-olympics-2 = Zapaśnik
place-first-olympics-3 = Dyskobol
place-first-olympics-4 = Woźnica rydwanu
place-first-olympics-5 = Sędzia
place-first-olympics-6 = Poeta
place-first-olympics-7 = Kapłanka

place-painters-workshop = Pracownia malarza
place-painters-workshop-1 = Mistrz
place-painters-workshop-2 = Uczeń
place-painters-workshop-3 = Mecenas
place-painters-workshop-4 = Modelka
place-painters-workshop-5 = Ucieracz farb
place-painters-workshop-6 = Pozłotnik
place-painters-workshop-7 = Zazdrosny rywal

place-masked-ball = Bal maskowy
place-masked-ball-1 = Księżna
place-masked-ball-2 = Klawesynista
place-masked-ball-3 = Lokaj
place-masked-ball-4 = Cichy wielbiciel
place-masked-ball-5 = Przyzwoitka
place-masked-ball-6 = Perukarz
place-masked-ball-7 = Nieproszony gość

place-monastery = Klasztor
place-monastery-1 = Opat
place-monastery-2 = Skryba
place-monastery-3 = Dzwonnik
place-monastery-4 = Pszczelarz
place-monastery-5 = Nowicjusz
place-monastery-6 = Pielgrzym
place-monastery-7 = Piwowar

place-moon-landing = Lądowanie na Księżycu
place-moon-landing-1 = Dowódca
place-moon-landing-2 = Pilot lądownika
place-moon-landing-3 = Dyrektor lotu
place-moon-landing-4 = Matematyczka
place-moon-landing-5 = Lekarz
place-moon-landing-6 = Spiker
place-moon-landing-7 = Prezydent

place-silk-road-caravan = Karawana na Jedwabnym Szlaku
place-silk-road-caravan-1 = Poganiacz wielbłądów
place-silk-road-caravan-2 = Kupiec z jedwabiem
place-silk-road-caravan-3 = Przewodnik
place-silk-road-caravan-4 = Tłumacz
place-silk-road-caravan-5 = Strażnik
place-silk-road-caravan-6 = Kartograf
place-silk-road-caravan-7 = Handlarz przypraw

place-pyramid = Piramida
place-pyramid-1 = Faraon
place-pyramid-2 = Architekt
place-pyramid-3 = Tragarz kamieni
place-pyramid-4 = Balsamista
place-pyramid-5 = Rabuś grobowców
place-pyramid-6 = Nosiwoda
place-pyramid-7 = Skryba

place-shoguns-palace = Pałac szoguna
place-shoguns-palace-1 = Szogun
place-shoguns-palace-2 = Samuraj
place-shoguns-palace-3 = Mistrz herbaty
place-shoguns-palace-4 = Ninja
place-shoguns-palace-5 = Kaligraf
place-shoguns-palace-6 = Miecznik
place-shoguns-palace-7 = Ogrodnik

place-speakeasy = Bar z czasów prohibicji
place-speakeasy-1 = Przemytnik
place-speakeasy-2 = Śpiewaczka jazzowa
place-speakeasy-3 = Odźwierny
place-speakeasy-4 = Tancerka charlestona
place-speakeasy-5 = Barman
place-speakeasy-6 = Przekupny policjant
place-speakeasy-7 = Szef gangu

place-viking-longship = Łódź wikingów
place-viking-longship-1 = Wódz
place-viking-longship-2 = Wioślarz
place-viking-longship-3 = Wojowniczka
place-viking-longship-4 = Wypatrujący lądu
place-viking-longship-5 = Skald
place-viking-longship-6 = Jeniec
place-viking-longship-7 = Żaglomistrz

place-seventies-disco = Dyskoteka z lat 70.
place-seventies-disco-1 = Didżej
place-seventies-disco-2 = Król parkietu
place-seventies-disco-3 = Bramkarz
place-seventies-disco-4 = Wrotkarka
place-seventies-disco-5 = Podpieracz ścian
place-seventies-disco-6 = Szatniarz
place-seventies-disco-7 = Gwiazda filmowa

place-first-printing-shop = Pierwsza drukarnia
place-first-printing-shop-1 = Drukarz
place-first-printing-shop-2 = Zecer
place-first-printing-shop-3 = Korektor
place-first-printing-shop-4 = Mieszacz farby
place-first-printing-shop-5 = Introligator
place-first-printing-shop-6 = Cenzor
place-first-printing-shop-7 = Autor pamfletów
