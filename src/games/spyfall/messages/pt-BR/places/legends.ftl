place-atlantis = Atlântida
place-atlantis-1 = Sereia
place-atlantis-2 = Rei do mar
place-atlantis-3 = Pescador de pérolas
place-atlantis-4 = Tratador de cavalos-marinhos
place-atlantis-5 = Construtor de corais
place-atlantis-6 = Náufrago
place-atlantis-7 = Tocador de concha

place-top-of-the-beanstalk = Alto do pé de feijão
place-top-of-the-beanstalk-1 = Gigante
place-top-of-the-beanstalk-2 = Cozinheira do gigante
place-top-of-the-beanstalk-3 = Galinha dos ovos de ouro
place-top-of-the-beanstalk-4 = Harpa cantora
place-top-of-the-beanstalk-5 = Escalador
place-top-of-the-beanstalk-6 = Varredor de nuvens
place-top-of-the-beanstalk-7 = Vendedor de feijões

place-dragons-lair = Covil do dragão
place-dragons-lair-1 = Dragão
place-dragons-lair-2 = Cavaleiro
place-dragons-lair-3 = Ladrão
place-dragons-lair-4 = Princesa entediada
place-dragons-lair-5 = Contador de moedas
place-dragons-lair-6 = Filhote de dragão
place-dragons-lair-7 = Escudeiro

place-dwarf-forge = Forja dos anões
place-dwarf-forge-1 = Ferreiro
place-dwarf-forge-2 = Lapidador
place-dwarf-forge-3 = Operador do fole
place-dwarf-forge-4 = Entalhador de runas
place-dwarf-forge-5 = Condutor de vagonete
place-dwarf-forge-6 = Trançador de barbas
place-dwarf-forge-7 = Elfo freguês

place-fairy-ring = Ciranda das fadas
place-fairy-ring-1 = Rainha das fadas
place-fairy-ring-2 = Duende
place-fairy-ring-3 = Violinista
place-fairy-ring-4 = Pastor perdido
place-fairy-ring-5 = Coletor de orvalho
place-fairy-ring-6 = Sapo falante
place-fairy-ring-7 = Fada do dente

place-genies-cave = Caverna do gênio
place-genies-cave-1 = Gênio
place-genies-cave-2 = Lustrador de lâmpadas
place-genies-cave-3 = Piloto de tapete
place-genies-cave-4 = Feiticeiro
place-genies-cave-5 = Ladrão
place-genies-cave-6 = Dono dos três desejos
place-genies-cave-7 = Macaco

place-gingerbread-house = Casa de doces
place-gingerbread-house-1 = Bruxa
place-gingerbread-house-2 = Menino faminto
place-gingerbread-house-3 = Irmã esperta
place-gingerbread-house-4 = Retocador de glacê
place-gingerbread-house-5 = Gato preto
place-gingerbread-house-6 = Lenhador
place-gingerbread-house-7 = Passarinho das migalhas

place-labyrinth = Labirinto
place-labyrinth-1 = Minotauro
place-labyrinth-2 = Herói
place-labyrinth-3 = Dona do novelo
place-labyrinth-4 = Inventor
place-labyrinth-5 = Carregador da tocha
place-labyrinth-6 = Turista perdido
place-labyrinth-7 = Varredor de ossos

place-mount-olympus = Monte Olimpo
place-mount-olympus-1 = Deus do trovão
place-mount-olympus-2 = Mensageiro
place-mount-olympus-3 = Musa
place-mount-olympus-4 = Copeiro do néctar
place-mount-olympus-5 = Deusa do amor
place-mount-olympus-6 = Cavalo alado
place-mount-olympus-7 = Mortal convidado

place-end-of-the-rainbow = Fim do arco-íris
place-end-of-the-rainbow-1 = Duende do pote de ouro
place-end-of-the-rainbow-2 = Caçador de tesouros
place-end-of-the-rainbow-3 = Unicórnio
place-end-of-the-rainbow-4 = Sapateiro
place-end-of-the-rainbow-5 = Pintor de arco-íris
place-end-of-the-rainbow-6 = Catador de trevos
place-end-of-the-rainbow-7 = Observador do tempo

place-round-table = Távola Redonda
place-round-table-1 = Rei
place-round-table-2 = Rainha
place-round-table-3 = Mago
place-round-table-4 = Cavaleiro mais valente
place-round-table-5 = Pajem
place-round-table-6 = Bobo da corte
place-round-table-7 = Traidor

place-outlaws-forest = Floresta de Robin Hood
place-outlaws-forest-1 = Chefe do bando
place-outlaws-forest-2 = Frade
place-outlaws-forest-3 = Xerife
place-outlaws-forest-4 = Trovador
place-outlaws-forest-5 = Dama disfarçada
place-outlaws-forest-6 = Viajante rico
place-outlaws-forest-7 = Artesão de flechas

place-sleeping-castle = Castelo da Bela Adormecida
place-sleeping-castle-1 = Princesa adormecida
place-sleeping-castle-2 = Príncipe
place-sleeping-castle-3 = Fada má
place-sleeping-castle-4 = Guarda roncador
place-sleeping-castle-5 = Fiandeira
place-sleeping-castle-6 = Podador de espinheiros
place-sleeping-castle-7 = Cozinheiro sonolento

place-snow-queens-palace = Palácio da Rainha da Neve
place-snow-queens-palace-1 = Rainha da Neve
place-snow-queens-palace-2 = Rena
place-snow-queens-palace-3 = Escultor de gelo
place-snow-queens-palace-4 = Condutor de trenó
place-snow-queens-palace-5 = Menino congelado
place-snow-queens-palace-6 = Amiga corajosa
place-snow-queens-palace-7 = Boneco de neve

place-mad-tea-party = Chá do Chapeleiro Maluco
place-mad-tea-party-1 = Chapeleiro
place-mad-tea-party-2 = Lebre
place-mad-tea-party-3 = Ratinho dorminhoco
place-mad-tea-party-4 = Convidada confusa
place-mad-tea-party-5 = Gato risonho
place-mad-tea-party-6 = Coelho atrasado
place-mad-tea-party-7 = Carta de baralho

place-troll-bridge = Ponte do troll
place-troll-bridge-1 = Troll
place-troll-bridge-2 = Cabritinho
place-troll-bridge-3 = Bode grandão
place-troll-bridge-4 = Cobrador de pedágio
place-troll-bridge-5 = Decifrador de charadas
place-troll-bridge-6 = Pescador
place-troll-bridge-7 = Consertador de tábuas

place-trojan-horse = Cavalo de Troia
place-trojan-horse-1 = Carpinteiro
place-trojan-horse-2 = Capitão astuto
place-trojan-horse-3 = Soldado espremido
place-trojan-horse-4 = Guarda do portão
place-trojan-horse-5 = Profetisa
place-trojan-horse-6 = Puxador de corda
place-trojan-horse-7 = Soldado que espirra

place-underworld = Reino de Hades
place-underworld-1 = Barqueiro
place-underworld-2 = Cão de três cabeças
place-underworld-3 = Juiz
place-underworld-4 = Recém-chegado
place-underworld-5 = Tocador de lira
place-underworld-6 = Empurrador de pedra
place-underworld-7 = Rei sombrio

place-vampires-crypt = Cripta do vampiro
place-vampires-crypt-1 = Conde
place-vampires-crypt-2 = Morcego
place-vampires-crypt-3 = Caçador de vampiros
place-vampires-crypt-4 = Fabricante de caixões
place-vampires-crypt-5 = Criado fiel
place-vampires-crypt-6 = Vendedor de alho
place-vampires-crypt-7 = Corretor de imóveis

place-wizards-tower = Torre do mago
place-wizards-tower-1 = Mago
place-wizards-tower-2 = Aprendiz
place-wizards-tower-3 = Coruja
place-wizards-tower-4 = Vassoura encantada
place-wizards-tower-5 = Provador de poções
place-wizards-tower-6 = Observador de estrelas
place-wizards-tower-7 = Ex-príncipe
