place-airship = Dirigível
place-airship-1 = Timoneiro
place-airship-2 = Comissário
place-airship-3 = Condessa
place-airship-4 = Encarregado das amarras
place-airship-5 = Repórter de cinejornal
place-airship-6 = Telegrafista
place-airship-7 = Passageiro clandestino

place-aztec-market = Mercado asteca
place-aztec-market-1 = Mercador de cacau
place-aztec-market-2 = Artesão de penas
place-aztec-market-3 = Juiz do mercado
place-aztec-market-4 = Guerreiro jaguar
place-aztec-market-5 = Canoeiro
place-aztec-market-6 = Vendedora de tortilhas
place-aztec-market-7 = Dama da nobreza

place-battlefield = Campo de batalha
place-battlefield-1 = Arqueiro
place-battlefield-2 = General
place-battlefield-3 = Tocador de tambor
place-battlefield-4 = Porta-estandarte
place-battlefield-5 = Cirurgião
place-battlefield-6 = Mensageiro
place-battlefield-7 = Desertor

place-cave-dwelling = Caverna pré-histórica
place-cave-dwelling-1 = Pintor rupestre
place-cave-dwelling-2 = Caçador de mamutes
place-cave-dwelling-3 = Guardião do fogo
place-cave-dwelling-4 = Lascador de pedras
place-cave-dwelling-5 = Coletora de frutos
place-cave-dwelling-6 = Ancião
place-cave-dwelling-7 = Domador de lobos

place-colosseum = Coliseu
place-colosseum-1 = Gladiador
place-colosseum-2 = Imperador
place-colosseum-3 = Tratador de leões
place-colosseum-4 = Senador
place-colosseum-5 = Vendedor de azeitonas
place-colosseum-6 = Treinador
place-colosseum-7 = Trombeteiro

place-cotton-mill = Fábrica de tecidos
place-cotton-mill-1 = Tecelã
place-cotton-mill-2 = Capataz
place-cotton-mill-3 = Dono da fábrica
place-cotton-mill-4 = Foguista
place-cotton-mill-5 = Carregador de bobinas
place-cotton-mill-6 = Inspetor
place-cotton-mill-7 = Líder da greve

place-gold-rush-camp = Garimpo de ouro
place-gold-rush-camp-1 = Garimpeiro
place-gold-rush-camp-2 = Avaliador de ouro
place-gold-rush-camp-3 = Grileiro
place-gold-rush-camp-4 = Vendedor de pás
place-gold-rush-camp-5 = Tropeiro
place-gold-rush-camp-6 = Cozinheiro
place-gold-rush-camp-7 = Pregador

place-great-wall = Muralha da China
place-great-wall-1 = Sentinela
place-great-wall-2 = Carregador de tijolos
place-great-wall-3 = Acendedor de fogueiras
place-great-wall-4 = Comandante
place-great-wall-5 = Cobrador de impostos
place-great-wall-6 = Mercador de cavalos
place-great-wall-7 = Agrimensor

place-first-olympics = Olimpíada na Grécia antiga
place-first-olympics-1 = Velocista
place-first-olympics-2 = Lutador
place-first-olympics-3 = Lançador de disco
place-first-olympics-4 = Condutor de biga
place-first-olympics-5 = Árbitro
place-first-olympics-6 = Poeta
place-first-olympics-7 = Sacerdotisa

place-painters-workshop = Ateliê renascentista
place-painters-workshop-1 = Mestre
place-painters-workshop-2 = Aprendiz
place-painters-workshop-3 = Mecenas
place-painters-workshop-4 = Modelo
place-painters-workshop-5 = Moedor de pigmentos
place-painters-workshop-6 = Dourador de molduras
place-painters-workshop-7 = Rival invejoso

place-masked-ball = Baile de máscaras
place-masked-ball-1 = Duquesa
place-masked-ball-2 = Cravista
place-masked-ball-3 = Lacaio
place-masked-ball-4 = Admirador secreto
place-masked-ball-5 = Dama de companhia
place-masked-ball-6 = Peruqueiro
place-masked-ball-7 = Penetra

place-monastery = Mosteiro
place-monastery-1 = Abade
place-monastery-2 = Copista
place-monastery-3 = Sineiro
place-monastery-4 = Apicultor
place-monastery-5 = Noviço
place-monastery-6 = Peregrino
place-monastery-7 = Cervejeiro

place-moon-landing = Chegada à Lua
place-moon-landing-1 = Comandante
place-moon-landing-2 = Piloto do módulo lunar
place-moon-landing-3 = Diretor de voo
place-moon-landing-4 = Matemática da missão
place-moon-landing-5 = Médico
place-moon-landing-6 = Âncora de telejornal
place-moon-landing-7 = Presidente

place-silk-road-caravan = Caravana da Rota da Seda
place-silk-road-caravan-1 = Cameleiro
place-silk-road-caravan-2 = Mercador de seda
place-silk-road-caravan-3 = Guia
place-silk-road-caravan-4 = Intérprete
place-silk-road-caravan-5 = Guarda
place-silk-road-caravan-6 = Cartógrafo
place-silk-road-caravan-7 = Mercador de especiarias

place-pyramid = Pirâmide
place-pyramid-1 = Faraó
place-pyramid-2 = Arquiteto
place-pyramid-3 = Carregador de pedras
place-pyramid-4 = Embalsamador
place-pyramid-5 = Ladrão de tumbas
place-pyramid-6 = Carregador de água
place-pyramid-7 = Escriba

place-shoguns-palace = Palácio do xogum
place-shoguns-palace-1 = Xogum
place-shoguns-palace-2 = Samurai
place-shoguns-palace-3 = Mestre do chá
place-shoguns-palace-4 = Ninja
place-shoguns-palace-5 = Calígrafo
place-shoguns-palace-6 = Forjador de espadas
place-shoguns-palace-7 = Jardineiro

place-speakeasy = Bar da Lei Seca
place-speakeasy-1 = Contrabandista
place-speakeasy-2 = Cantora de jazz
place-speakeasy-3 = Porteiro
place-speakeasy-4 = Melindrosa
place-speakeasy-5 = Barman
place-speakeasy-6 = Policial corrupto
place-speakeasy-7 = Chefão da máfia

place-viking-longship = Barco viking
place-viking-longship-1 = Chefe do clã
place-viking-longship-2 = Remador
place-viking-longship-3 = Guerreira
place-viking-longship-4 = Vigia
place-viking-longship-5 = Contador de sagas
place-viking-longship-6 = Prisioneiro
place-viking-longship-7 = Remendador de velas

place-seventies-disco = Discoteca dos anos 70
place-seventies-disco-1 = DJ
place-seventies-disco-2 = Rei da pista
place-seventies-disco-3 = Segurança
place-seventies-disco-4 = Patinadora
place-seventies-disco-5 = Tímido no canto
place-seventies-disco-6 = Atendente da chapelaria
place-seventies-disco-7 = Estrela de cinema

place-first-printing-shop = Primeira tipografia
place-first-printing-shop-1 = Impressor
place-first-printing-shop-2 = Tipógrafo
place-first-printing-shop-3 = Revisor
place-first-printing-shop-4 = Preparador de tinta
place-first-printing-shop-5 = Encadernador
place-first-printing-shop-6 = Censor
place-first-printing-shop-7 = Autor de panfletos
