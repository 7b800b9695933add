place-airship = Dirigible
place-airship-1 = Timonel
place-airship-2 = Auxiliar de a bordo
place-airship-3 = Condesa
place-airship-4 = Encargado de las cuerdas
place-airship-5 = Reportero de cine
place-airship-6 = Radiotelegrafista
place-airship-7 = Polizón

place-aztec-market = Mercado azteca
place-aztec-market-1 = Comerciante de cacao
place-aztec-market-2 = Artesana de plumas
place-aztec-market-3 = Juez del mercado
place-aztec-market-4 = Guerrero jaguar
place-aztec-market-5 = Remero de canoa
place-aztec-market-6 = Vendedora de tortillas
place-aztec-market-7 = Dama noble

place-battlefield = Campo de batalla
place-battlefield-1 = Arquero
place-battlefield-2 = General
place-battlefield-3 = Tamborilero
place-battlefield-4 = Abanderado
place-battlefield-5 = Cirujano
place-battlefield-6 = Mensajera
place-battlefield-7 = Desertor

place-cave-dwelling = Cueva prehistórica
place-cave-dwelling-1 = Pintora rupestre
place-cave-dwelling-2 = Cazador de mamuts
place-cave-dwelling-3 = Guardiana del fuego
place-cave-dwelling-4 = Tallador de piedra
place-cave-dwelling-5 = Recolectora de frutos
place-cave-dwelling-6 = Anciano
place-cave-dwelling-7 = Domador de lobos

place-colosseum = Coliseo romano
place-colosseum-1 = Gladiador
place-colosseum-2 = Emperador
place-colosseum-3 = Cuidador de leones
place-colosseum-4 = Senador
place-colosseum-5 = Vendedora de aceitunas
place-colosseum-6 = Entrenador
place-colosseum-7 = Trompetero

place-cotton-mill = Fábrica de algodón
place-cotton-mill-1 = Tejedora
place-cotton-mill-2 = Capataz
place-cotton-mill-3 = Dueño de la fábrica
place-cotton-mill-4 = Fogonero
place-cotton-mill-5 = Cargadora de bobinas
place-cotton-mill-6 = Inspector
place-cotton-mill-7 = Líder de la huelga

place-gold-rush-camp = Campamento de buscadores de oro
place-gold-rush-camp-1 = Buscador de oro
place-gold-rush-camp-2 = Tasador
place-gold-rush-camp-3 = Ladrón de parcelas
place-gold-rush-camp-4 = Vendedor de palas
place-gold-rush-camp-5 = Arriero
place-gold-rush-camp-6 = Cocinera
place-gold-rush-camp-7 = Predicador

place-great-wall = Gran Muralla China
place-great-wall-1 = Centinela
place-great-wall-2 = Cargador de ladrillos
place-great-wall-3 = Encargado de las señales de fuego
place-great-wall-4 = Comandante
place-great-wall-5 = Recaudador de impuestos
place-great-wall-6 = Comerciante de caballos
place-great-wall-7 = Topógrafo

place-first-olympics = Primeros Juegos Olímpicos
place-first-olympics-1 = Velocista
place-first-olympics-2 = Luchador
place-first-olympics-3 = Lanzador de disco
place-first-olympics-4 = Conductor de carros
place-first-olympics-5 = Juez
place-first-olympics-6 = Poeta
place-first-olympics-7 = Sacerdotisa

place-painters-workshop = Taller del pintor
place-painters-workshop-1 = Maestro
place-painters-workshop-2 = Aprendiz
place-painters-workshop-3 = Mecenas
place-painters-workshop-4 = Modelo
place-painters-workshop-5 = Moledor de pigmentos
place-painters-workshop-6 = Doradora de marcos
place-painters-workshop-7 = Rival envidioso

place-masked-ball = Baile de máscaras
place-masked-ball-1 = Duquesa
place-masked-ball-2 = Clavecinista
place-masked-ball-3 = Lacayo
place-masked-ball-4 = Admirador secreto
place-masked-ball-5 = Dama de compañía
place-masked-ball-6 = Fabricante de pelucas
place-masked-ball-7 = Colado

place-monastery = Monasterio
place-monastery-1 = Abad
place-monastery-2 = Copista
place-monastery-3 = Campanero
place-monastery-4 = Apicultor
place-monastery-5 = Novicio
place-monastery-6 = Peregrina
place-monastery-7 = Cervecero

place-moon-landing = Llegada a la Luna
place-moon-landing-1 = Comandante
place-moon-landing-2 = Piloto del módulo lunar
place-moon-landing-3 = Director de vuelo
place-moon-landing-4 = Matemática
place-moon-landing-5 = Médico
place-moon-landing-6 = Presentador de noticias
place-moon-landing-7 = Presidente

place-silk-road-caravan = Caravana de la Ruta de la Seda
place-silk-road-caravan-1 = Camellero
place-silk-road-caravan-2 = Mercader de seda
place-silk-road-caravan-3 = Guía
place-silk-road-caravan-4 = Intérprete
place-silk-road-caravan-5 = Guardia
place-silk-road-caravan-6 = Cartógrafo
place-silk-road-caravan-7 = Vendedora de especias

place-pyramid = Pirámide
place-pyramid-1 = Faraón
place-pyramid-2 = Arquitecto
place-pyramid-3 = Cargador de piedras
place-pyramid-4 = Embalsamador
place-pyramid-5 = Ladrón de tumbas
place-pyramid-6 = Aguadora
place-pyramid-7 = Escriba

place-shoguns-palace = Palacio del sogún
place-shoguns-palace-1 = Sogún
place-shoguns-palace-2 = Samurái
place-shoguns-palace-3 = Maestra del té
place-shoguns-palace-4 = Ninja
place-shoguns-palace-5 = Calígrafa
place-shoguns-palace-6 = Forjador de espadas
place-shoguns-palace-7 = Jardinero

place-speakeasy = Bar clandestino
place-speakeasy-1 = Contrabandista
place-speakeasy-2 = Cantante de jazz
place-speakeasy-3 = Portero
place-speakeasy-4 = Chica del charlestón
place-speakeasy-5 = Barman
place-speakeasy-6 = Policía corrupto
place-speakeasy-7 = Jefe de la mafia

place-viking-longship = Barco vikingo
place-viking-longship-1 = Jefe del clan
place-viking-longship-2 = Remero
place-viking-longship-3 = Guerrera
place-viking-longship-4 = Vigía
place-viking-longship-5 = Narradora de sagas
place-viking-longship-6 = Cautivo
place-viking-longship-7 = Remendador de velas

place-seventies-disco = Discoteca de los 70
place-seventies-disco-1 = DJ
place-seventies-disco-2 = Campeón de baile
place-seventies-disco-3 = Portero
place-seventies-disco-4 = Patinadora
place-seventies-disco-5 = Tímido que no baila
place-seventies-disco-6 = Encargada del guardarropa
place-seventies-disco-7 = Estrella de cine

place-first-printing-shop = Primera imprenta
place-first-printing-shop-1 = Impresor
place-first-printing-shop-2 = Tipógrafo
place-first-printing-shop-3 = Correctora
place-first-printing-shop-4 = Mezclador de tinta
place-first-printing-shop-5 = Encuadernadora
place-first-printing-shop-6 = Censor
place-first-printing-shop-7 = Autor de panfletos
