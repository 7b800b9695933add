place-amusement-park = Parc d’attractions
place-amusement-park-1 = Opérateur de manège
place-amusement-park-2 = Mascotte
place-amusement-park-3 = Amateur de frissons
place-amusement-park-4 = Vendeur de barbe à papa
place-amusement-park-5 = Enfant perdu
place-amusement-park-6 = Inspecteur de sécurité
place-amusement-park-7 = Parent barbouillé
place-amusement-park-8 = Caricaturiste

place-aquarium = Aquarium
place-aquarium-1 = Nourrisseur de requins
place-aquarium-2 = Plongeur
place-aquarium-3 = Biologiste marin
place-aquarium-4 = Soigneur de manchots
place-aquarium-5 = Vendeur de souvenirs
place-aquarium-6 = Élève en sortie
place-aquarium-7 = Sirène de spectacle

place-archaeological-dig = Site de fouilles
place-archaeological-dig-1 = Archéologue en chef
place-archaeological-dig-2 = Expert en poteries
place-archaeological-dig-3 = Géomètre
place-archaeological-dig-4 = Pilleur de tombes
place-archaeological-dig-5 = Guide local
place-archaeological-dig-6 = Bénévole brûlé par le soleil
place-archaeological-dig-7 = Déchiffreur de hiéroglyphes

place-art-museum = Musée d’art
place-art-museum-1 = Conservateur
place-art-museum-2 = Voleur de tableaux
place-art-museum-3 = Restaurateur d’œuvres
place-art-museum-4 = Gardien de nuit
place-art-museum-5 = Étudiant en dessin
place-art-museum-6 = Riche collectionneur
place-art-museum-7 = Guide
place-art-museum-8 = Faussaire

place-bowling-alley = Bowling
place-bowling-alley-1 = Champion du club
place-bowling-alley-2 = Loueur de chaussures
place-bowling-alley-3 = Mécanicien des pistes
place-bowling-alley-4 = Enfant qui fête son anniversaire
place-bowling-alley-5 = Cuistot du snack
place-bowling-alley-6 = Timide au premier rendez-vous
place-bowling-alley-7 = Marqueur de points

place-campsite = Camping
place-campsite-1 = Garde forestier
place-campsite-2 = Chef scout
place-campsite-3 = Grilleur de guimauves
place-campsite-4 = Ornithologue
place-campsite-5 = Randonneur égaré
place-campsite-6 = Guitariste du feu de camp
place-campsite-7 = Ours affamé

place-coal-mine = Mine de charbon
place-coal-mine-1 = Mineur
place-coal-mine-2 = Contremaître
place-coal-mine-3 = Expert en explosifs
place-coal-mine-4 = Machiniste de l’ascenseur
place-coal-mine-5 = Gardien du canari
place-coal-mine-6 = Syndicaliste
place-coal-mine-7 = Conducteur de wagonnet

place-construction-site = Chantier
place-construction-site-1 = Grutier
place-construction-site-2 = Architecte
place-construction-site-3 = Maçon
place-construction-site-4 = Soudeur
place-construction-site-5 = Électricien
place-construction-site-6 = Chef de chantier
place-construction-site-7 = Monteur d’échafaudages
place-construction-site-8 = Voisin excédé

place-courtroom = Tribunal
place-courtroom-1 = Juge
place-courtroom-2 = Accusé
place-courtroom-3 = Procureur
place-courtroom-4 = Avocat de la défense
place-courtroom-5 = Juré
place-courtroom-6 = Témoin clé
place-courtroom-7 = Huissier
place-courtroom-8 = Greffier

place-farm = Ferme
place-farm-1 = Fermier
place-farm-2 = Berger
place-farm-3 = Conducteur de tracteur
place-farm-4 = Apiculteur
place-farm-5 = Vétérinaire
place-farm-6 = Cueilleur de fruits
place-farm-7 = Épouvantail
place-farm-8 = Fromager

place-fashion-show = Défilé de mode
place-fashion-show-1 = Top-modèle
place-fashion-show-2 = Styliste
place-fashion-show-3 = Maquilleur
place-fashion-show-4 = Rédactrice de mode
place-fashion-show-5 = Couturière
place-fashion-show-6 = Star du premier rang
place-fashion-show-7 = Paparazzi

place-fire-station = Caserne de pompiers
place-fire-station-1 = Capitaine
place-fire-station-2 = Jeune recrue
place-fire-station-3 = Standardiste
place-fire-station-4 = Conducteur de la grande échelle
place-fire-station-5 = Enquêteur incendie
place-fire-station-6 = Maître-chien
place-fire-station-7 = Photographe du calendrier

place-gym = Salle de sport
place-gym-1 = Coach
place-gym-2 = Culturiste
place-gym-3 = Prof de yoga
place-gym-4 = Nouvel inscrit
place-gym-5 = Marathonien
place-gym-6 = Influenceur fitness
place-gym-7 = Préposé aux serviettes

place-hair-salon = Salon de coiffure
place-hair-salon-1 = Coiffeur
place-hair-salon-2 = Coloriste
place-hair-salon-3 = Barbier
place-hair-salon-4 = Apprenti au shampoing
place-hair-salon-5 = Habituée bavarde
place-hair-salon-6 = Manucure
place-hair-salon-7 = Perruquier

place-haunted-house = Maison hantée
place-haunted-house-1 = Fantôme
place-haunted-house-2 = Médium
place-haunted-house-3 = Chasseur de fantômes
place-haunted-house-4 = Majordome inquiétant
place-haunted-house-5 = Sceptique
place-haunted-house-6 = Agent immobilier
place-haunted-house-7 = Ado mis au défi
place-haunted-house-8 = Héritier

place-jungle-expedition = Expédition dans la jungle
place-jungle-expedition-1 = Explorateur
place-jungle-expedition-2 = Botaniste
place-jungle-expedition-3 = Cartographe
place-jungle-expedition-4 = Piroguier
place-jungle-expedition-5 = Dresseur de serpents
place-jungle-expedition-6 = Cinéaste animalier
place-jungle-expedition-7 = Chasseur de papillons

place-library = Bibliothèque
place-library-1 = Archiviste
place-library-2 = Rat de bibliothèque
place-library-3 = Romancier en panne
place-library-4 = Conteur
place-library-5 = Magasinier
place-library-6 = Lecteur retardataire
place-library-7 = Généalogiste

place-medieval-castle = Château fort
place-medieval-castle-1 = Reine
place-medieval-castle-2 = Chevalier
place-medieval-castle-3 = Bouffon
place-medieval-castle-4 = Archer
place-medieval-castle-5 = Forgeron
place-medieval-castle-6 = Goûteur
place-medieval-castle-7 = Ménestrel
place-medieval-castle-8 = Geôlier

place-observatory = Observatoire
place-observatory-1 = Astronome
place-observatory-2 = Technicien du télescope
place-observatory-3 = Chasseur de comètes
place-observatory-4 = Passionné d’ovnis
place-observatory-5 = Animateur du planétarium
place-observatory-6 = Stagiaire noctambule
place-observatory-7 = Polisseur de lentilles

place-oil-rig = Plateforme pétrolière
place-oil-rig-1 = Foreur
place-oil-rig-2 = Manœuvre
place-oil-rig-3 = Pilote d’hélicoptère
place-oil-rig-4 = Soudeur sous-marin
place-oil-rig-5 = Responsable sécurité
place-oil-rig-6 = Militant pour le climat
place-oil-rig-7 = Dirigeant de la compagnie

place-parliament = Parlement
place-parliament-1 = Premier ministre
place-parliament-2 = Président de l’Assemblée
place-parliament-3 = Chef de l’opposition
place-parliament-4 = Député assoupi
place-parliament-5 = Lobbyiste
place-parliament-6 = Rédacteur de discours
place-parliament-7 = Journaliste politique

place-post-office = Bureau de poste
place-post-office-1 = Receveur
place-post-office-2 = Facteur
place-post-office-3 = Trieur de colis
place-post-office-4 = Philatéliste
place-post-office-5 = Guichetier
place-post-office-6 = Correspondant
place-post-office-7 = Demandeur de passeport

place-prison = Prison
place-prison-1 = Directeur
place-prison-2 = Surveillant
place-prison-3 = Condamné à perpétuité
place-prison-4 = Nouveau détenu
place-prison-5 = Creuseur de tunnel
place-prison-6 = Aumônier
place-prison-7 = Conseiller de probation
place-prison-8 = Visiteur

place-race-track = Circuit automobile
place-race-track-1 = Pilote
place-race-track-2 = Changeur de pneus
place-race-track-3 = Patron d’écurie
place-race-track-4 = Commissaire de piste
place-race-track-5 = Commentateur
place-race-track-6 = Sponsor
place-race-track-7 = Pilote de la voiture de sécurité

place-rock-concert = Concert de rock
place-rock-concert-1 = Chanteur
place-rock-concert-2 = Batteur
place-rock-concert-3 = Bassiste
place-rock-concert-4 = Roadie
place-rock-concert-5 = Fan porté par la foule
place-rock-concert-6 = Videur
place-rock-concert-7 = Vendeur de tee-shirts
place-rock-concert-8 = Groupie

place-santas-workshop = Atelier du père Noël
place-santas-workshop-1 = Père Noël
place-santas-workshop-2 = Mère Noël
place-santas-workshop-3 = Lutin des jouets
place-santas-workshop-4 = Emballeur de cadeaux
place-santas-workshop-5 = Soigneur de rennes
place-santas-workshop-6 = Vérificateur de listes
place-santas-workshop-7 = Mécano du traîneau

place-ski-resort = Station de ski
place-ski-resort-1 = Moniteur
place-ski-resort-2 = Snowboardeur
place-ski-resort-3 = Employé du télésiège
place-ski-resort-4 = Secouriste
place-ski-resort-5 = Débutant en chasse-neige
place-ski-resort-6 = Gérant de chalet
place-ski-resort-7 = Conducteur de déneigeuse

place-soccer-stadium = Stade de foot
place-soccer-stadium-1 = Gardien de but
place-soccer-stadium-2 = Attaquant
place-soccer-stadium-3 = Arbitre
place-soccer-stadium-4 = Entraîneur
place-soccer-stadium-5 = Abonné
place-soccer-stadium-6 = Jardinier
place-soccer-stadium-7 = Ramasseur de balles
place-soccer-stadium-8 = Vendeur de hot-dogs

place-wedding = Mariage
place-wedding-1 = Mariée
place-wedding-2 = Marié
place-wedding-3 = Témoin
place-wedding-4 = Demoiselle d’honneur
place-wedding-5 = Maire
place-wedding-6 = Petite fille aux fleurs
place-wedding-7 = Pique-assiette
place-wedding-8 = Belle-mère

place-wild-west-saloon = Saloon
place-wild-west-saloon-1 = Shérif
place-wild-west-saloon-2 = Hors-la-loi
place-wild-west-saloon-3 = Tenancier
place-wild-west-saloon-4 = Pianiste
place-wild-west-saloon-5 = Chercheur d’or
place-wild-west-saloon-6 = Chasseur de primes
place-wild-west-saloon-7 = Danseuse de cancan
place-wild-west-saloon-8 = Croque-mort
