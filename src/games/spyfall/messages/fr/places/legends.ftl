place-atlantis = Atlantide
place-atlantis-1 = Sirène
place-atlantis-2 = Roi des mers
place-atlantis-3 = Pêcheur de perles
place-atlantis-4 = Soigneur d’hippocampes
place-atlantis-5 = Bâtisseur de corail
place-atlantis-6 = Naufragé
place-atlantis-7 = Joueur de conque

place-top-of-the-beanstalk = Sommet du haricot magique
place-top-of-the-beanstalk-1 = Géant
place-top-of-the-beanstalk-2 = Cuisinière du géant
place-top-of-the-beanstalk-3 = Oie aux œufs d’or
place-top-of-the-beanstalk-4 = Harpe qui chante
place-top-of-the-beanstalk-5 = Grimpeur
place-top-of-the-beanstalk-6 = Balayeur de nuages
place-top-of-the-beanstalk-7 = Marchand de haricots

place-dragons-lair = Antre du dragon
place-dragons-lair-1 = Dragon
place-dragons-lair-2 = Chevalier
place-dragons-lair-3 = Cambrioleur
place-dragons-lair-4 = Princesse qui s’ennuie
place-dragons-lair-5 = Compteur de pièces d’or
place-dragons-lair-6 = Bébé dragon
place-dragons-lair-7 = Écuyer

place-dwarf-forge = Forge des nains
place-dwarf-forge-1 = Forgeron
place-dwarf-forge-2 = Tailleur de gemmes
place-dwarf-forge-3 = Préposé au soufflet
place-dwarf-forge-4 = Graveur de runes
place-dwarf-forge-5 = Conducteur de wagonnet
place-dwarf-forge-6 = Tresseur de barbes
place-dwarf-forge-7 = Client elfe

place-fairy-ring = Cercle des fées
place-fairy-ring-1 = Reine des fées
place-fairy-ring-2 = Lutin
place-fairy-ring-3 = Violoneux
place-fairy-ring-4 = Berger égaré
place-fairy-ring-5 = Cueilleur de rosée
place-fairy-ring-6 = Crapaud qui parle
place-fairy-ring-7 = Fée des dents

place-genies-cave = Caverne du génie
place-genies-cave-1 = Génie
place-genies-cave-2 = Astiqueur de lampes
place-genies-cave-3 = Pilote de tapis volant
place-genies-cave-4 = Sorcier
place-genies-cave-5 = Voleur
place-genies-cave-6 = Faiseur de vœux
place-genies-cave-7 = Singe

place-gingerbread-house = Maison en pain d’épices
place-gingerbread-house-1 = Sorcière
place-gingerbread-house-2 = Garçon affamé
place-gingerbread-house-3 = Sœur futée
place-gingerbread-house-4 = Réparateur de glaçage
place-gingerbread-house-5 = Chat noir
place-gingerbread-house-6 = Bûcheron
place-gingerbread-house-7 = Oiseau mangeur de miettes

place-labyrinth = Labyrinthe
place-labyrinth-1 = Minotaure
place-labyrinth-2 = Héros
place-labyrinth-3 = Gardienne du fil
place-labyrinth-4 = Inventeur
place-labyrinth-5 = Porteur de torche
place-labyrinth-6 = Touriste égaré
place-labyrinth-7 = Balayeur d’os

place-mount-olympus = Mont Olympe
place-mount-olympus-1 = Dieu du tonnerre
place-mount-olympus-2 = Messager
place-mount-olympus-3 = Muse
place-mount-olympus-4 = Serveur de nectar
place-mount-olympus-5 = Déesse de l’amour
place-mount-olympus-6 = Cheval ailé
place-mount-olympus-7 = Invité mortel

place-end-of-the-rainbow = Pied de l’arc-en-ciel
place-end-of-the-rainbow-1 = Farfadet
place-end-of-the-rainbow-2 = Chasseur de trésors
place-end-of-the-rainbow-3 = Licorne
place-end-of-the-rainbow-4 = Cordonnier
place-end-of-the-rainbow-5 = Peintre d’arcs-en-ciel
place-end-of-the-rainbow-6 = Cueilleur de trèfles
place-end-of-the-rainbow-7 = Guetteur de nuages

place-round-table = Table ronde
place-round-table-1 = Roi
place-round-table-2 = Reine
place-round-table-3 = Enchanteur
place-round-table-4 = Preux chevalier
place-round-table-5 = Page
place-round-table-6 = Bouffon
place-round-table-7 = Traître

place-outlaws-forest = Forêt de Sherwood
place-outlaws-forest-1 = Chef des hors-la-loi
place-outlaws-forest-2 = Moine
place-outlaws-forest-3 = Shérif
place-outlaws-forest-4 = Ménestrel
place-outlaws-forest-5 = Dame déguisée
place-outlaws-forest-6 = Riche voyageur
place-outlaws-forest-7 = Fabricant de flèches

place-sleeping-castle = Château de la Belle au bois dormant
place-sleeping-castle-1 = Princesse endormie
place-sleeping-castle-2 = Prince
place-sleeping-castle-3 = Fée Carabosse
place-sleeping-castle-4 = Garde qui ronfle
place-sleeping-castle-5 = Fileuse
place-sleeping-castle-6 = Tailleur de haies
place-sleeping-castle-7 = Cuisinier assoupi

place-snow-queens-palace = Palais de la Reine des neiges
place-snow-queens-palace-1 = Reine des neiges
place-snow-queens-palace-2 = Renne
place-snow-queens-palace-3 = Sculpteur de glace
place-snow-queens-palace-4 = Cocher du traîneau
place-snow-queens-palace-5 = Garçon gelé
place-snow-queens-palace-6 = Amie courageuse
place-snow-queens-palace-7 = Bonhomme de neige

place-mad-tea-party = Thé chez le Chapelier fou
place-mad-tea-party-1 = Chapelier
place-mad-tea-party-2 = Lièvre de mars
place-mad-tea-party-3 = Loir
place-mad-tea-party-4 = Invitée perplexe
place-mad-tea-party-5 = Chat qui sourit
place-mad-tea-party-6 = Lapin en retard
place-mad-tea-party-7 = Carte à jouer

place-troll-bridge = Pont du troll
place-troll-bridge-1 = Troll
place-troll-bridge-2 = Petit bouc
place-troll-bridge-3 = Grand bouc
place-troll-bridge-4 = Gardien du péage
place-troll-bridge-5 = As des énigmes
place-troll-bridge-6 = Pêcheur
place-troll-bridge-7 = Réparateur de planches

place-trojan-horse = Cheval de Troie
place-trojan-horse-1 = Charpentier
place-trojan-horse-2 = Capitaine rusé
place-trojan-horse-3 = Soldat à l’étroit
place-trojan-horse-4 = Gardien des portes
place-trojan-horse-5 = Prophétesse
place-trojan-horse-6 = Tireur de corde
place-trojan-horse-7 = Soldat qui éternue

place-underworld = Royaume d’Hadès
place-underworld-1 = Passeur
place-underworld-2 = Chien à trois têtes
place-underworld-3 = Juge
place-underworld-4 = Nouveau venu
place-underworld-5 = Joueur de lyre
place-underworld-6 = Pousseur de rocher
place-underworld-7 = Roi lugubre

place-vampires-crypt = Crypte du vampire
place-vampires-crypt-1 = Comte
place-vampires-crypt-2 = Chauve-souris
place-vampires-crypt-3 = Chasseur de vampires
place-vampires-crypt-4 = Fabricant de cercueils
place-vampires-crypt-5 = Fidèle serviteur
place-vampires-crypt-6 = Marchand d’ail
place-vampires-crypt-7 = Agent immobilier

place-wizards-tower = Tour du sorcier
place-wizards-tower-1 = Sorcier
place-wizards-tower-2 = Apprenti
place-wizards-tower-3 = Hibou
place-wizards-tower-4 = Balai enchanté
place-wizards-tower-5 = Goûteur de potions
place-wizards-tower-6 = Astrologue
place-wizards-tower-7 = Ancien prince
