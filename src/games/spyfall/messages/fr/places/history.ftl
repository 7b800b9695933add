place-airship = Dirigeable
place-airship-1 = Timonier
place-airship-2 = Steward
place-airship-3 = Comtesse
place-airship-4 = Gréeur
place-airship-5 = Reporter des actualités
place-airship-6 = Radiotélégraphiste
place-airship-7 = Passager clandestin

place-aztec-market = Marché aztèque
place-aztec-market-1 = Marchand de cacao
place-aztec-market-2 = Plumassier
place-aztec-market-3 = Juge du marché
place-aztec-market-4 = Guerrier jaguar
place-aztec-market-5 = Piroguier
place-aztec-market-6 = Vendeuse de tortillas
place-aztec-market-7 = Dame noble

place-battlefield = Champ de bataille
place-battlefield-1 = Archer
place-battlefield-2 = Général
place-battlefield-3 = Tambour
place-battlefield-4 = Porte-étendard
place-battlefield-5 = Chirurgien
place-battlefield-6 = Messager
place-battlefield-7 = Déserteur

place-cave-dwelling = Grotte préhistorique
place-cave-dwelling-1 = Peintre des parois
place-cave-dwelling-2 = Chasseur de mammouths
place-cave-dwelling-3 = Gardien du feu
place-cave-dwelling-4 = Tailleur de silex
place-cave-dwelling-5 = Cueilleur de baies
place-cave-dwelling-6 = Ancien
place-cave-dwelling-7 = Dresseur de loups

place-colosseum = Colisée
place-colosseum-1 = Gladiateur
place-colosseum-2 = Empereur
place-colosseum-3 = Gardien des lions
place-colosseum-4 = Sénateur
place-colosseum-5 = Vendeur d’olives
place-colosseum-6 = Entraîneur
place-colosseum-7 = Sonneur de trompette

place-cotton-mill = Filature de coton
place-cotton-mill-1 = Tisserand
place-cotton-mill-2 = Contremaître
place-cotton-mill-3 = Patron
place-cotton-mill-4 = Chauffeur de chaudière
place-cotton-mill-5 = Porteur de bobines
place-cotton-mill-6 = Inspecteur
place-cotton-mill-7 = Meneur de grève

place-gold-rush-camp = Camp de la ruée vers l’or
place-gold-rush-camp-1 = Chercheur d’or
place-gold-rush-camp-2 = Contrôleur d’or
place-gold-rush-camp-3 = Voleur de concession
place-gold-rush-camp-4 = Vendeur de pelles
place-gold-rush-camp-5 = Muletier
place-gold-rush-camp-6 = Cuistot
place-gold-rush-camp-7 = Prédicateur

place-great-wall = Muraille de Chine
place-great-wall-1 = Sentinelle
place-great-wall-2 = Porteur de briques
place-great-wall-3 = Allumeur de feux d’alerte
place-great-wall-4 = Commandant
place-great-wall-5 = Percepteur
place-great-wall-6 = Marchand de chevaux
place-great-wall-7 = Arpenteur

place-first-olympics = Jeux olympiques antiques
place-first-olympics-1 = Coureur
place-first-olympics-2 = Lutteur
place-first-olympics-3 = Lanceur de disque
place-first-olympics-4 = Conducteur de char
place-first-olympics-5 = Arbitre
place-first-olympics-6 = Poète
place-first-olympics-7 = Prêtresse

place-painters-workshop = Atelier de peintre
place-painters-workshop-1 = Maître
place-painters-workshop-2 = Apprenti
place-painters-workshop-3 = Mécène
place-painters-workshop-4 = Modèle
place-painters-workshop-5 = Broyeur de couleurs
place-painters-workshop-6 = Doreur de cadres
place-painters-workshop-7 = Rival jaloux

place-masked-ball = Bal masqué
place-masked-ball-1 = Duchesse
place-masked-ball-2 = Claveciniste
place-masked-ball-3 = Laquais
place-masked-ball-4 = Admirateur secret
place-masked-ball-5 = Chaperon
place-masked-ball-6 = Perruquier
place-masked-ball-7 = Intrus

place-monastery = Monastère
place-monastery-1 = Abbé
place-monastery-2 = Copiste
place-monastery-3 = Sonneur de cloches
place-monastery-4 = Apiculteur
place-monastery-5 = Novice
place-monastery-6 = Pèlerin
place-monastery-7 = Brasseur

place-moon-landing = Premier pas sur la Lune
place-moon-landing-1 = Commandant
place-moon-landing-2 = Pilote du module
place-moon-landing-3 = Directeur de vol
place-moon-landing-4 = Mathématicienne
place-moon-landing-5 = Médecin
place-moon-landing-6 = Présentateur télé
place-moon-landing-7 = Président

place-silk-road-caravan = Caravane de la route de la soie
place-silk-road-caravan-1 = Chamelier
place-silk-road-caravan-2 = Marchand de soie
place-silk-road-caravan-3 = Guide
place-silk-road-caravan-4 = Interprète
place-silk-road-caravan-5 = Garde
place-silk-road-caravan-6 = Cartographe
place-silk-road-caravan-7 = Marchand d’épices

place-pyramid = Pyramide
place-pyramid-1 = Pharaon
place-pyramid-2 = Architecte
place-pyramid-3 = Haleur de pierres
place-pyramid-4 = Embaumeur
place-pyramid-5 = Pilleur de tombes
place-pyramid-6 = Porteur d’eau
place-pyramid-7 = Scribe

place-shoguns-palace = Palais du shogun
place-shoguns-palace-1 = Shogun
place-shoguns-palace-2 = Samouraï
place-shoguns-palace-3 = Maître de thé
place-shoguns-palace-4 = Ninja
place-shoguns-palace-5 = Calligraphe
place-shoguns-palace-6 = Forgeron de sabres
place-shoguns-palace-7 = Jardinier

place-speakeasy = Bar de la Prohibition
place-speakeasy-1 = Trafiquant d’alcool
place-speakeasy-2 = Chanteuse de jazz
place-speakeasy-3 = Portier
place-speakeasy-4 = Danseuse de charleston
place-speakeasy-5 = Barman
place-speakeasy-6 = Policier véreux
place-speakeasy-7 = Chef de gang

place-viking-longship = Drakkar
place-viking-longship-1 = Chef
place-viking-longship-2 = Rameur
place-viking-longship-3 = Guerrière
place-viking-longship-4 = Vigie
place-viking-longship-5 = Conteur de sagas
place-viking-longship-6 = Captif
place-viking-longship-7 = Raccommodeur de voiles

place-seventies-disco = Discothèque des années 70
place-seventies-disco-1 = DJ
place-seventies-disco-2 = Champion de danse
place-seventies-disco-3 = Videur
place-seventies-disco-4 = Patineur à roulettes
place-seventies-disco-5 = Timide qui ne danse pas
place-seventies-disco-6 = Préposé au vestiaire
place-seventies-disco-7 = Vedette de cinéma

place-first-printing-shop = Première imprimerie
place-first-printing-shop-1 = Imprimeur
place-first-printing-shop-2 = Typographe
place-first-printing-shop-3 = Correcteur
place-first-printing-shop-4 = Préparateur d’encre
place-first-printing-shop-5 = Relieur
place-first-printing-shop-6 = Censeur
place-first-printing-shop-7 = Pamphlétaire
