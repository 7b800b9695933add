place-airplane = Avion
place-airplane-1 = Passager en première
place-airplane-2 = Passager en classe éco
place-airplane-3 = Hôtesse de l’air
place-airplane-4 = Pilote
place-airplane-5 = Copilote
place-airplane-6 = Policier de l’air
place-airplane-7 = Mécanicien

place-bank = Banque
place-bank-1 = Directeur
place-bank-2 = Guichetier
place-bank-3 = Vigile
place-bank-4 = Client
place-bank-5 = Braqueur
place-bank-6 = Conseiller
place-bank-7 = Convoyeur de fonds

place-beach = Plage
place-beach-1 = Maître-nageur
place-beach-2 = Surfeur
place-beach-3 = Marchand de glaces
place-beach-4 = Adepte de la bronzette
place-beach-5 = Joueur de beach-volley
place-beach-6 = Photographe
place-beach-7 = Kitesurfeur

place-casino = Casino
place-casino-1 = Croupier
place-casino-2 = Joueur
place-casino-3 = Barman
place-casino-4 = Agent de sécurité
place-casino-5 = Chef de table
place-casino-6 = Serveuse
place-casino-7 = Flambeur

place-circus = Cirque
place-circus-1 = Acrobate
place-circus-2 = Clown
place-circus-3 = Magicien
place-circus-4 = Dompteur
place-circus-5 = Jongleur
place-circus-6 = Monsieur Loyal
place-circus-7 = Vendeur de billets

place-hospital = Hôpital
place-hospital-1 = Médecin
place-hospital-2 = Infirmier
place-hospital-3 = Patient
place-hospital-4 = Chirurgien
place-hospital-5 = Anesthésiste
place-hospital-6 = Agent d’accueil
place-hospital-7 = Ambulancier

place-hotel = Hôtel
place-hotel-1 = Client
place-hotel-2 = Réceptionniste
place-hotel-3 = Groom
place-hotel-4 = Femme de chambre
place-hotel-5 = Concierge
place-hotel-6 = Agent de sécurité
place-hotel-7 = Directeur

place-military-base = Base militaire
place-military-base-1 = Soldat
place-military-base-2 = Commandant
place-military-base-3 = Infirmier
place-military-base-4 = Sapeur
place-military-base-5 = Tireur d’élite
place-military-base-6 = Cuistot
place-military-base-7 = Sergent instructeur

place-movie-studio = Studio de cinéma
place-movie-studio-1 = Réalisateur
place-movie-studio-2 = Acteur
place-movie-studio-3 = Cadreur
place-movie-studio-4 = Producteur
place-movie-studio-5 = Cascadeur
place-movie-studio-6 = Ingénieur du son
place-movie-studio-7 = Costumière

place-ocean-liner = Paquebot
place-ocean-liner-1 = Capitaine
place-ocean-liner-2 = Passager
place-ocean-liner-3 = Barman
place-ocean-liner-4 = Musicien
place-ocean-liner-5 = Serveur
place-ocean-liner-6 = Cuisinier
place-ocean-liner-7 = Mécanicien

place-passenger-train = Train
place-passenger-train-1 = Chef de bord
place-passenger-train-2 = Voyageur
place-passenger-train-3 = Conducteur
place-passenger-train-4 = Contrôleur
place-passenger-train-5 = Serveur
place-passenger-train-6 = Mécanicien
place-passenger-train-7 = Chauffeur de locomotive

place-pirate-ship = Bateau pirate
place-pirate-ship-1 = Capitaine
place-pirate-ship-2 = Second
place-pirate-ship-3 = Cuistot
place-pirate-ship-4 = Matelot
place-pirate-ship-5 = Prisonnier
place-pirate-ship-6 = Vigie
place-pirate-ship-7 = Mousse

place-polar-station = Station polaire
place-polar-station-1 = Scientifique
place-polar-station-2 = Chercheur
place-polar-station-3 = Médecin
place-polar-station-4 = Géologue
place-polar-station-5 = Météorologue
place-polar-station-6 = Cuisinier
place-polar-station-7 = Opérateur radio

place-restaurant = Restaurant
place-restaurant-1 = Chef
place-restaurant-2 = Serveur
place-restaurant-3 = Client
place-restaurant-4 = Sommelier
place-restaurant-5 = Maître d’hôtel
place-restaurant-6 = Plongeur
place-restaurant-7 = Critique gastronomique

place-school = École
place-school-1 = Enseignant
place-school-2 = Élève
place-school-3 = Directeur
place-school-4 = Concierge
place-school-5 = Bibliothécaire
place-school-6 = Prof de sport
place-school-7 = Dame de la cantine

place-space-station = Station spatiale
place-space-station-1 = Commandant
place-space-station-2 = Astronaute
place-space-station-3 = Scientifique
place-space-station-4 = Ingénieur
place-space-station-5 = Médecin
place-space-station-6 = Extraterrestre
place-space-station-7 = Touriste spatial

place-submarine = Sous-marin
place-submarine-1 = Commandant
place-submarine-2 = Opérateur sonar
place-submarine-3 = Cuistot
place-submarine-4 = Matelot
place-submarine-5 = Opérateur radio
place-submarine-6 = Navigateur
place-submarine-7 = Torpilleur

place-supermarket = Supermarché
place-supermarket-1 = Caissier
place-supermarket-2 = Client
place-supermarket-3 = Directeur
place-supermarket-4 = Employé de rayon
place-supermarket-5 = Boulanger
place-supermarket-6 = Boucher
place-supermarket-7 = Vigile

place-theater = Théâtre
place-theater-1 = Comédien
place-theater-2 = Metteur en scène
place-theater-3 = Souffleur
place-theater-4 = Spectateur
place-theater-5 = Guichetier
place-theater-6 = Préposé au vestiaire
place-theater-7 = Éclairagiste

place-university = Université
place-university-1 = Professeur
place-university-2 = Étudiant
place-university-3 = Doyen
place-university-4 = Bibliothécaire
place-university-5 = Agent d’entretien
place-university-6 = Doctorant
place-university-7 = Chercheur
