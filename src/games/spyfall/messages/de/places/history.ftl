place-airship = Luftschiff
place-airship-1 = Steuermann
place-airship-2 = Steward
place-airship-3 = Gräfin
place-airship-4 = Takler
place-airship-5 = Wochenschau-Reporter
place-airship-6 = Funker
place-airship-7 = Blinder Passagier

place-aztec-market = Aztekenmarkt
place-aztec-market-1 = Kakaohändler
place-aztec-market-2 = Federkünstlerin
place-aztec-market-3 = Marktrichter
place-aztec-market-4 = Jaguarkrieger
place-aztec-market-5 = Kanufahrer
place-aztec-market-6 = Tortilla-Verkäuferin
place-aztec-market-7 = Edelfrau

place-battlefield = Schlachtfeld
place-battlefield-1 = Bogenschütze
place-battlefield-2 = Feldherr
place-battlefield-3 = Trommler
place-battlefield-4 = Fahnenträger
place-battlefield-5 = Wundarzt
place-battlefield-6 = Bote
place-battlefield-7 = Deserteur

place-cave-dwelling = Steinzeithöhle
place-cave-dwelling-1 = Höhlenmalerin
place-cave-dwelling-2 = Mammutjäger
place-cave-dwelling-3 = Feuerhüterin
place-cave-dwelling-4 = Faustkeilmacher
place-cave-dwelling-5 = Beerensammlerin
place-cave-dwelling-6 = Stammesältester
place-cave-dwelling-7 = Wolfszähmer

place-colosseum = Kolosseum
place-colosseum-1 = Gladiator
place-colosseum-2 = Kaiser
place-colosseum-3 = Löwenwärter
place-colosseum-4 = Senator
place-colosseum-5 = Olivenhändlerin
place-colosseum-6 = Ausbilder
place-colosseum-7 = Trompeter

place-cotton-mill = Baumwollfabrik
place-cotton-mill-1 = Weberin
place-cotton-mill-2 = Aufseher
place-cotton-mill-3 = Fabrikant
place-cotton-mill-4 = Heizer
place-cotton-mill-5 = Spulenträger
place-cotton-mill-6 = Inspektor
place-cotton-mill-7 = Streikführerin

place-gold-rush-camp = Goldgräberlager
place-gold-rush-camp-1 = Goldsucher
place-gold-rush-camp-2 = Goldprüfer
place-gold-rush-camp-3 = Claim-Räuber
place-gold-rush-camp-4 = Schaufelhändlerin
place-gold-rush-camp-5 = Maultiertreiber
place-gold-rush-camp-6 = Lagerköchin
place-gold-rush-camp-7 = Prediger

place-great-wall = Chinesische Mauer
place-great-wall-1 = Wachposten
place-great-wall-2 = Ziegelträger
place-great-wall-3 = Signalfeuerwächter
place-great-wall-4 = Befehlshaber
place-great-wall-5 = Steuereintreiber
place-great-wall-6 = Pferdehändler
place-great-wall-7 = Vermesser

place-first-olympics = Erste Olympische Spiele
place-first-olympics-1 = Läufer
place-first-olympics-2 = Ringer
place-first-olympics-3 = Diskuswerfer
place-first-olympics-4 = Wagenlenker
place-first-olympics-5 = Kampfrichter
place-first-olympics-6 = Dichter
place-first-olympics-7 = Priesterin

place-painters-workshop = Malerwerkstatt
place-painters-workshop-1 = Meister
place-painters-workshop-2 = Lehrling
place-painters-workshop-3 = Mäzenin
place-painters-workshop-4 = Modell
place-painters-workshop-5 = Farbenreiber
place-painters-workshop-6 = Vergolder
place-painters-workshop-7 = Neidischer Rivale

place-masked-ball = Maskenball
place-masked-ball-1 = Herzogin
place-masked-ball-2 = Cembalist
place-masked-ball-3 = Lakai
place-masked-ball-4 = Heimlicher Verehrer
place-masked-ball-5 = Anstandsdame
place-masked-ball-6 = Perückenmacher
place-masked-ball-7 = Ungebetener Gast

place-monastery = Kloster
place-monastery-1 = Abt
place-monastery-2 = Schreiber
place-monastery-3 = Glöckner
place-monastery-4 = Imker
place-monastery-5 = Novize
place-monastery-6 = Pilgerin
place-monastery-7 = Braumeister

place-moon-landing = Mondlandung
place-moon-landing-1 = Kommandant
place-moon-landing-2 = Pilot der Mondfähre
place-moon-landing-3 = Flugleiter
place-moon-landing-4 = Mathematikerin
place-moon-landing-5 = Arzt
place-moon-landing-6 = Nachrichtensprecher
place-moon-landing-7 = Präsident

place-silk-road-caravan = Karawane der Seidenstraße
place-silk-road-caravan-1 = Kameltreiber
place-silk-road-caravan-2 = Seidenhändlerin
place-silk-road-caravan-3 = Karawanenführer
place-silk-road-caravan-4 = Dolmetscherin
place-silk-road-caravan-5 = Wächter
place-silk-road-caravan-6 = Kartograf
place-silk-road-caravan-7 = Gewürzhändler

place-pyramid = Pyramide
place-pyramid-1 = Pharao
place-pyramid-2 = Baumeister
place-pyramid-3 = Steineschlepper
place-pyramid-4 = Einbalsamierer
place-pyramid-5 = Grabräuber
place-pyramid-6 = Wasserträgerin
place-pyramid-7 = Schreiber

place-shoguns-palace = Palast des Shoguns
place-shoguns-palace-1 = Shogun
place-shoguns-palace-2 = Samurai
place-shoguns-palace-3 = Teemeister
place-shoguns-palace-4 = Ninja
place-shoguns-palace-5 = Kalligrafin
place-shoguns-palace-6 = Schwertschmied
place-shoguns-palace-7 = Gärtner

place-speakeasy = Flüsterkneipe
place-speakeasy-1 = Schnapsschmuggler
place-speakeasy-2 = Jazzsängerin
place-speakeasy-3 = Türsteher
place-speakeasy-4 = Charleston-Tänzerin
place-speakeasy-5 = Barkeeper
place-speakeasy-6 = Korrupter Polizist
place-speakeasy-7 = Gangsterboss

place-viking-longship = Wikingerschiff
place-viking-longship-1 = Häuptling
place-viking-longship-2 = Ruderer
place-viking-longship-3 = Schildmaid
place-viking-longship-4 = Ausguck
place-viking-longship-5 = Sagenerzähler
place-viking-longship-6 = Gefangener
place-viking-longship-7 = Segelflickerin

place-seventies-disco = 70er-Jahre-Disco
place-seventies-disco-1 = DJ
place-seventies-disco-2 = Tanzkönigin
place-seventies-disco-3 = Türsteher
place-seventies-disco-4 = Rollschuhfahrerin
place-seventies-disco-5 = Mauerblümchen
place-seventies-disco-6 = Garderobiere
place-seventies-disco-7 = Filmstar

place-first-printing-shop = Erste Druckerei
place-first-printing-shop-1 = Drucker
place-first-printing-shop-2 = Schriftsetzer
place-first-printing-shop-3 = Korrektor
place-first-printing-shop-4 = Farbmischer
place-first-printing-shop-5 = Buchbinderin
place-first-printing-shop-6 = Zensor
place-first-printing-shop-7 = Flugblattschreiber
