place-atlantis = Atlántida
place-atlantis-1 = Sirena
place-atlantis-2 = Rey del mar
place-atlantis-3 = Pescadora de perlas
place-atlantis-4 = Cuidador de caballitos de mar
place-atlantis-5 = Albañil del coral
place-atlantis-6 = Náufrago
place-atlantis-7 = Músico de caracola

place-top-of-the-beanstalk = Cima de la habichuela mágica
place-top-of-the-beanstalk-1 = Gigante
place-top-of-the-beanstalk-2 = Cocinera del gigante
place-top-of-the-beanstalk-3 = Gallina de los huevos de oro
place-top-of-the-beanstalk-4 = Arpa cantora
place-top-of-the-beanstalk-5 = Escalador
place-top-of-the-beanstalk-6 = Barrendero de nubes
place-top-of-the-beanstalk-7 = Vendedor de habichuelas

place-dragons-lair = Guarida del dragón
place-dragons-lair-1 = Dragón
place-dragons-lair-2 = Caballero
place-dragons-lair-3 = Ladrona
place-dragons-lair-4 = Princesa aburrida
place-dragons-lair-5 = Contador de monedas
place-dragons-lair-6 = Cría de dragón
place-dragons-lair-7 = Escudero

place-dwarf-forge = Forja de los enanos
place-dwarf-forge-1 = Herrero
place-dwarf-forge-2 = Talladora de gemas
place-dwarf-forge-3 = Encargado del fuelle
place-dwarf-forge-4 = Grabador de runas
place-dwarf-forge-5 = Conductor de vagoneta
place-dwarf-forge-6 = Trenzadora de barbas
place-dwarf-forge-7 = Cliente elfo

place-fairy-ring = Círculo de las hadas
place-fairy-ring-1 = Reina de las hadas
place-fairy-ring-2 = Duendecillo
place-fairy-ring-3 = Violinista
place-fairy-ring-4 = Pastor perdido
place-fairy-ring-5 = Recolectora de rocío
place-fairy-ring-6 = Sapo parlante
place-fairy-ring-7 = Hada de los dientes

place-genies-cave = Cueva del genio
place-genies-cave-1 = Genio
place-genies-cave-2 = Pulidor de lámparas
place-genies-cave-3 = Piloto de alfombra
place-genies-cave-4 = Hechicero
place-genies-cave-5 = Ladrón
place-genies-cave-6 = Chica que pide deseos
place-genies-cave-7 = Mono

place-gingerbread-house = Casita de chocolate
place-gingerbread-house-1 = Bruja
place-gingerbread-house-2 = Niño hambriento
place-gingerbread-house-3 = Hermana astuta
place-gingerbread-house-4 = Reparador de glaseado
place-gingerbread-house-5 = Gato negro
place-gingerbread-house-6 = Leñador
place-gingerbread-house-7 = Pájaro comemigas

place-labyrinth = Laberinto
place-labyrinth-1 = Minotauro
place-labyrinth-2 = Héroe
place-labyrinth-3 = Dama del hilo
place-labyrinth-4 = Inventor
place-labyrinth-5 = Portador de la antorcha
place-labyrinth-6 = Turista perdida
place-labyrinth-7 = Barrendero de huesos

place-mount-olympus = Monte Olimpo
place-mount-olympus-1 = Dios del trueno
place-mount-olympus-2 = Mensajero
place-mount-olympus-3 = Musa
place-mount-olympus-4 = Copero del néctar
place-mount-olympus-5 = Diosa del amor
place-mount-olympus-6 = Caballo alado
place-mount-olympus-7 = Invitado mortal

place-end-of-the-rainbow = Final del arcoíris
place-end-of-the-rainbow-1 = Duende irlandés
place-end-of-the-rainbow-2 = Cazatesoros
place-end-of-the-rainbow-3 = Unicornio
place-end-of-the-rainbow-4 = Zapatero
place-end-of-the-rainbow-5 = Pintora de arcoíris
place-end-of-the-rainbow-6 = Buscadora de tréboles
place-end-of-the-rainbow-7 = Observador de nubes

place-round-table = Mesa Redonda
place-round-table-1 = Rey
place-round-table-2 = Reina
place-round-table-3 = Mago
place-round-table-4 = El caballero más valiente
place-round-table-5 = Paje
place-round-table-6 = Bufón
place-round-table-7 = Traidor

place-outlaws-forest = Bosque de Robin Hood
place-outlaws-forest-1 = Jefe de los bandidos
place-outlaws-forest-2 = Fraile
place-outlaws-forest-3 = Sheriff
place-outlaws-forest-4 = Juglar
place-outlaws-forest-5 = Dama disfrazada
place-outlaws-forest-6 = Viajero rico
place-outlaws-forest-7 = Fabricante de flechas

place-sleeping-castle = Castillo de la Bella Durmiente
place-sleeping-castle-1 = Princesa dormida
place-sleeping-castle-2 = Príncipe
place-sleeping-castle-3 = Hada malvada
place-sleeping-castle-4 = Guardia que ronca
place-sleeping-castle-5 = Hilandera
place-sleeping-castle-6 = Podador de setos
place-sleeping-castle-7 = Cocinero adormilado

place-snow-queens-palace = Palacio de la Reina de las Nieves
place-snow-queens-palace-1 = Reina de las Nieves
place-snow-queens-palace-2 = Reno
place-snow-queens-palace-3 = Escultor de hielo
place-snow-queens-palace-4 = Conductor del trineo
place-snow-queens-palace-5 = Niño congelado
place-snow-queens-palace-6 = Amiga valiente
place-snow-queens-palace-7 = Muñeco de nieve

place-mad-tea-party = Merienda del Sombrerero Loco
place-mad-tea-party-1 = Sombrerero
place-mad-tea-party-2 = Liebre
place-mad-tea-party-3 = Lirón
place-mad-tea-party-4 = Invitada confundida
place-mad-tea-party-5 = Gato sonriente
place-mad-tea-party-6 = Conejo que llega tarde
place-mad-tea-party-7 = Naipe

place-troll-bridge = Puente del trol
place-troll-bridge-1 = Trol
place-troll-bridge-2 = Cabra pequeña
place-troll-bridge-3 = Cabra grande
place-troll-bridge-4 = Cobrador del peaje
place-troll-bridge-5 = Experta en acertijos
place-troll-bridge-6 = Pescador
place-troll-bridge-7 = Reparador de tablones

place-trojan-horse = Caballo de Troya
place-trojan-horse-1 = Carpintero
place-trojan-horse-2 = Capitán astuto
place-trojan-horse-3 = Soldado apretujado
place-trojan-horse-4 = Guardián de la puerta
place-trojan-horse-5 = Profetisa
place-trojan-horse-6 = El que tira de la cuerda
place-trojan-horse-7 = El que estornuda

place-underworld = Inframundo
place-underworld-1 = Barquero
place-underworld-2 = Perro de tres cabezas
place-underworld-3 = Juez
place-underworld-4 = Recién llegada
place-underworld-5 = Músico de la lira
place-underworld-6 = El que empuja la roca
place-underworld-7 = Rey sombrío

place-vampires-crypt = Cripta del vampiro
place-vampires-crypt-1 = Conde
place-vampires-crypt-2 = Murciélago
place-vampires-crypt-3 = Cazavampiros
place-vampires-crypt-4 = Fabricante de ataúdes
place-vampires-crypt-5 = Sirviente fiel
place-vampires-crypt-6 = Vendedora de ajos
place-vampires-crypt-7 = Agente inmobiliario

place-wizards-tower = Torre del mago
place-wizards-tower-1 = Mago
place-wizards-tower-2 = Aprendiz
place-wizards-tower-3 = Búho
place-wizards-tower-4 = Escoba encantada
place-wizards-tower-5 = Catador de pociones
place-wizards-tower-6 = Observadora de estrellas
place-wizards-tower-7 = Expríncipe
