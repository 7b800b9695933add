place-airplane = Avião
place-airplane-1 = Passageiro da primeira classe
place-airplane-2 = Passageiro da econômica
place-airplane-3 = Comissário de bordo
place-airplane-4 = Piloto
place-airplane-5 = Copiloto
place-airplane-6 = Policial à paisana
place-airplane-7 = Mecânico

place-bank = Banco
place-bank-1 = Gerente
place-bank-2 = Caixa
place-bank-3 = Vigilante
place-bank-4 = Cliente
place-bank-5 = Assaltante
place-bank-6 = Consultor
place-bank-7 = Motorista de carro-forte

place-beach = Praia
place-beach-1 = Salva-vidas
place-beach-2 = Surfista
place-beach-3 = Vendedor de picolé
place-beach-4 = Banhista
place-beach-5 = Jogador de vôlei de praia
place-beach-6 = Fotógrafo
place-beach-7 = Kitesurfista

place-casino = Cassino
place-casino-1 = Crupiê
place-casino-2 = Apostador
place-casino-3 = Barman
place-casino-4 = Segurança
place-casino-5 = Supervisor das mesas
place-casino-6 = Garçonete
place-casino-7 = Apostador ricaço

place-circus = Circo
place-circus-1 = Acrobata
place-circus-2 = Palhaço
place-circus-3 = Mágico
place-circus-4 = Domador
place-circus-5 = Malabarista
place-circus-6 = Apresentador
place-circus-7 = Bilheteiro

place-hospital = Hospital
place-hospital-1 = Médico
place-hospital-2 = Enfermeira
place-hospital-3 = Paciente
place-hospital-4 = Cirurgião
place-hospital-5 = Anestesista
place-hospital-6 = Recepcionista
place-hospital-7 = Socorrista

place-hotel = Hotel
place-hotel-1 = Hóspede
place-hotel-2 = Recepcionista
place-hotel-3 = Carregador de malas
place-hotel-4 = Camareira
place-hotel-5 = Concierge
place-hotel-6 = Segurança
place-hotel-7 = Gerente

place-military-base = Base militar
place-military-base-1 = Soldado
place-military-base-2 = Comandante
place-military-base-3 = Médico
place-military-base-4 = Engenheiro
place-military-base-5 = Atirador de elite
place-military-base-6 = Cozinheiro
place-military-base-7 = Sargento instrutor

place-movie-studio = Estúdio de cinema
place-movie-studio-1 = Diretor
place-movie-studio-2 = Ator
place-movie-studio-3 = Cinegrafista
place-movie-studio-4 = Produtor
place-movie-studio-5 = Dublê
place-movie-studio-6 = Técnico de som
place-movie-studio-7 = Figurinista

place-ocean-liner = Navio de cruzeiro
place-ocean-liner-1 = Capitão
place-ocean-liner-2 = Passageiro
place-ocean-liner-3 = Barman
place-ocean-liner-4 = Músico
place-ocean-liner-5 = Garçom
place-ocean-liner-6 = Cozinheiro
place-ocean-liner-7 = Chefe de máquinas

place-passenger-train = Trem de passageiros
place-passenger-train-1 = Chefe do trem
place-passenger-train-2 = Passageiro
place-passenger-train-3 = Maquinista
place-passenger-train-4 = Fiscal de passagens
place-passenger-train-5 = Garçom
place-passenger-train-6 = Mecânico
place-passenger-train-7 = Foguista

place-pirate-ship = Navio pirata
place-pirate-ship-1 = Capitão
place-pirate-ship-2 = Imediato
place-pirate-ship-3 = Cozinheiro
place-pirate-ship-4 = Marujo
place-pirate-ship-5 = Prisioneiro
place-pirate-ship-6 = Vigia
place-pirate-ship-7 = Grumete

place-polar-station = Estação polar
place-polar-station-1 = Cientista
place-polar-station-2 = Pesquisador
place-polar-station-3 = Médico
place-polar-station-4 = Geólogo
place-polar-station-5 = Meteorologista
place-polar-station-6 = Cozinheiro
place-polar-station-7 = Operador de rádio

place-restaurant = Restaurante
place-restaurant-1 = Chef
place-restaurant-2 = Garçom
place-restaurant-3 = Cliente
place-restaurant-4 = Sommelier
place-restaurant-5 = Recepcionista
place-restaurant-6 = Lavador de pratos
place-restaurant-7 = Crítico gastronômico

place-school = Escola
place-school-1 = Professora
place-school-2 = Aluno
place-school-3 = Diretora
place-school-4 = Zelador
place-school-5 = Bibliotecário
place-school-6 = Professor de educação física
place-school-7 = Merendeira

place-space-station = Estação espacial
place-space-station-1 = Comandante
place-space-station-2 = Astronauta
place-space-station-3 = Cientista
place-space-station-4 = Engenheiro
place-space-station-5 = Médico
place-space-station-6 = Alienígena
place-space-station-7 = Turista espacial

place-submarine = Submarino
place-submarine-1 = Capitão
place-submarine-2 = Técnico de sonar
place-submarine-3 = Cozinheiro
place-submarine-4 = Marinheiro
place-submarine-5 = Operador de rádio
place-submarine-6 = Navegador
place-submarine-7 = Operador de torpedos

place-supermarket = Supermercado
place-supermarket-1 = Caixa
place-supermarket-2 = Cliente
place-supermarket-3 = Gerente
place-supermarket-4 = Repositor
place-supermarket-5 = Padeiro
place-supermarket-6 = Açougueiro
place-supermarket-7 = Segurança

place-theater = Teatro
place-theater-1 = Ator
place-theater-2 = Diretor
place-theater-3 = Ponto (sopra as falas)
place-theater-4 = Espectador
place-theater-5 = Bilheteiro
place-theater-6 = Atendente da chapelaria
place-theater-7 = Iluminador

place-university = Universidade
place-university-1 = Professor
place-university-2 = Estudante
place-university-3 = Reitor
place-university-4 = Bibliotecário
place-university-5 = Zelador
place-university-6 = Pós-graduando
place-university-7 = Pesquisador
