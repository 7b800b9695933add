place-amusement-park = Parque de diversiones
place-amusement-park-1 = Operador de la montaña rusa
place-amusement-park-2 = Mascota disfrazada
place-amusement-park-3 = Fan de la adrenalina
place-amusement-park-4 = Vendedor de algodón de azúcar
place-amusement-park-5 = Niño perdido
place-amusement-park-6 = Inspectora de seguridad
place-amusement-park-7 = Papá mareado
place-amusement-park-8 = Caricaturista

place-aquarium = Acuario
place-aquarium-1 = Cuidador de tiburones
place-aquarium-2 = Buzo
place-aquarium-3 = Bióloga marina
place-aquarium-4 = Cuidadora de pingüinos
place-aquarium-5 = Vendedor de recuerdos
place-aquarium-6 = Escolar de excursión
place-aquarium-7 = Sirena del espectáculo

place-archaeological-dig = Excavación arqueológica
place-archaeological-dig-1 = Arqueóloga jefa
place-archaeological-dig-2 = Experto en cerámica
place-archaeological-dig-3 = Topógrafo
place-archaeological-dig-4 = Saqueadora de tumbas
place-archaeological-dig-5 = Guía local
place-archaeological-dig-6 = Voluntario quemado por el sol
place-archaeological-dig-7 = Lectora de jeroglíficos

place-art-museum = Museo de arte
place-art-museum-1 = Conservadora
place-art-museum-2 = Ladrón de arte
place-art-museum-3 = Restauradora
place-art-museum-4 = Vigilante nocturno
place-art-museum-5 = Estudiante de dibujo
place-art-museum-6 = Coleccionista rico
place-art-museum-7 = Guía
place-art-museum-8 = Falsificador

place-bowling-alley = Bolera (bowling)
place-bowling-alley-1 = Campeona de la liga
place-bowling-alley-2 = Encargado de los zapatos
place-bowling-alley-3 = Mecánico de las pistas
place-bowling-alley-4 = Cumpleañero
place-bowling-alley-5 = Cocinero de la cafetería
place-bowling-alley-6 = Chico en su primera cita
place-bowling-alley-7 = Anotadora

place-campsite = Campamento
place-campsite-1 = Guardabosques
place-campsite-2 = Jefa de scouts
place-campsite-3 = Asador de malvaviscos
place-campsite-4 = Observadora de aves
place-campsite-5 = Excursionista perdido
place-campsite-6 = Guitarrista de la fogata
place-campsite-7 = Oso hambriento

place-coal-mine = Mina de carbón
place-coal-mine-1 = Minero
place-coal-mine-2 = Capataz
place-coal-mine-3 = Experta en explosivos
place-coal-mine-4 = Ascensorista
place-coal-mine-5 = Cuidador del canario
place-coal-mine-6 = Sindicalista
place-coal-mine-7 = Conductor de vagoneta

place-construction-site = Obra en construcción
place-construction-site-1 = Operador de grúa
place-construction-site-2 = Arquitecta
place-construction-site-3 = Albañil
place-construction-site-4 = Soldador
place-construction-site-5 = Electricista
place-construction-site-6 = Jefa de obra
place-construction-site-7 = Montador de andamios
place-construction-site-8 = Vecino molesto

place-courtroom = Tribunal
place-courtroom-1 = Jueza
place-courtroom-2 = Acusado
place-courtroom-3 = Fiscal
place-courtroom-4 = Abogada defensora
place-courtroom-5 = Miembro del jurado
place-courtroom-6 = Testigo estrella
place-courtroom-7 = Alguacil
place-courtroom-8 = Taquígrafo

place-farm = Granja
place-farm-1 = Granjera
place-farm-2 = Pastor
place-farm-3 = Tractorista
place-farm-4 = Apicultor
place-farm-5 = Veterinaria rural
place-farm-6 = Recolector de fruta
place-farm-7 = Espantapájaros
place-farm-8 = Quesera

place-fashion-show = Desfile de moda
place-fashion-show-1 = Supermodelo
place-fashion-show-2 = Diseñador
place-fashion-show-3 = Maquillador
place-fashion-show-4 = Editora de revista
place-fashion-show-5 = Costurera
place-fashion-show-6 = Famoso en primera fila
place-fashion-show-7 = Paparazzi

place-fire-station = Estación de bomberos
place-fire-station-1 = Jefa de bomberos
place-fire-station-2 = Bombero novato
place-fire-station-3 = Operadora de emergencias
place-fire-station-4 = Conductor del camión
place-fire-station-5 = Investigador de incendios
place-fire-station-6 = Cuidador del dálmata
place-fire-station-7 = Fotógrafa del calendario

place-gym = Gimnasio
place-gym-1 = Entrenador personal
place-gym-2 = Fisicoculturista
place-gym-3 = Profesora de yoga
place-gym-4 = Socio nuevo
place-gym-5 = Maratonista
place-gym-6 = Influencer de fitness
place-gym-7 = Encargado de las toallas

place-hair-salon = Peluquería
place-hair-salon-1 = Estilista
place-hair-salon-2 = Colorista
place-hair-salon-3 = Barbero
place-hair-salon-4 = Aprendiz que lava el pelo
place-hair-salon-5 = Clienta chismosa
place-hair-salon-6 = Manicurista
place-hair-salon-7 = Fabricante de pelucas

place-haunted-house = Casa embrujada
place-haunted-house-1 = Fantasma
place-haunted-house-2 = Médium
place-haunted-house-3 = Investigadora paranormal
place-haunted-house-4 = Mayordomo siniestro
place-haunted-house-5 = Escéptico
place-haunted-house-6 = Agente inmobiliario
place-haunted-house-7 = Adolescente cumpliendo un reto
place-haunted-house-8 = Heredera

place-jungle-expedition = Expedición a la selva
place-jungle-expedition-1 = Exploradora
place-jungle-expedition-2 = Botánico
place-jungle-expedition-3 = Cartógrafa
place-jungle-expedition-4 = Remero
place-jungle-expedition-5 = Experto en serpientes
place-jungle-expedition-6 = Documentalista
place-jungle-expedition-7 = Coleccionista de mariposas

place-library = Biblioteca
place-library-1 = Archivista
place-library-2 = Ratón de biblioteca
place-library-3 = Novelista sin suerte
place-library-4 = Cuentacuentos
place-library-5 = Auxiliar que ordena libros
place-library-6 = Lector que no devuelve libros
place-library-7 = Genealogista

place-medieval-castle = Castillo medieval
place-medieval-castle-1 = Reina
place-medieval-castle-2 = Caballero
place-medieval-castle-3 = Bufón
place-medieval-castle-4 = Arquera
place-medieval-castle-5 = Herrero
place-medieval-castle-6 = Catador real
place-medieval-castle-7 = Juglar
place-medieval-castle-8 = Carcelero

place-observatory = Observatorio
place-observatory-1 = Astrónoma
place-observatory-2 = Técnico del telescopio
place-observatory-3 = Cazadora de cometas
place-observatory-4 = Fan de los ovnis
place-observatory-5 = Narrador del planetario
place-observatory-6 = Becario trasnochador
place-observatory-7 = Pulidor de lentes

place-oil-rig = Plataforma petrolera
place-oil-rig-1 = Perforador
place-oil-rig-2 = Obrero
place-oil-rig-3 = Piloto de helicóptero
place-oil-rig-4 = Soldador submarino
place-oil-rig-5 = Jefa de seguridad
place-oil-rig-6 = Activista climática
place-oil-rig-7 = Ejecutivo

place-parliament = Parlamento
place-parliament-1 = Primer ministro
place-parliament-2 = Presidenta de la Cámara
place-parliament-3 = Líder de la oposición
place-parliament-4 = Diputado dormilón
place-parliament-5 = Lobista
place-parliament-6 = Redactora de discursos
place-parliament-7 = Periodista político

place-post-office = Oficina de correos
place-post-office-1 = Jefa de correos
place-post-office-2 = Cartero
place-post-office-3 = Clasificador de paquetes
place-post-office-4 = Coleccionista de sellos
place-post-office-5 = Empleada de ventanilla
place-post-office-6 = Amigo por correspondencia
place-post-office-7 = Solicitante de pasaporte

place-prison = Cárcel
place-prison-1 = Directora
place-prison-2 = Guardia
place-prison-3 = Preso de por vida
place-prison-4 = Preso nuevo
place-prison-5 = Excavador de túneles
place-prison-6 = Capellán
place-prison-7 = Agente de libertad condicional
place-prison-8 = Visitante

place-race-track = Circuito de carreras
place-race-track-1 = Piloto
place-race-track-2 = Mecánico de boxes
place-race-track-3 = Jefa de equipo
place-race-track-4 = Comisario de pista
place-race-track-5 = Comentarista
place-race-track-6 = Patrocinador
place-race-track-7 = Piloto del safety car

place-rock-concert = Concierto de rock
place-rock-concert-1 = Cantante
place-rock-concert-2 = Baterista
place-rock-concert-3 = Bajista
place-rock-concert-4 = Utilero
place-rock-concert-5 = Fan que se lanza al público
place-rock-concert-6 = Guardia de seguridad
place-rock-concert-7 = Vendedor de camisetas
place-rock-concert-8 = Superfán

place-santas-workshop = Taller de Papá Noel
place-santas-workshop-1 = Papá Noel
place-santas-workshop-2 = Mamá Noel
place-santas-workshop-3 = Elfo juguetero
place-santas-workshop-4 = Elfa que envuelve regalos
place-santas-workshop-5 = Cuidador de renos
place-santas-workshop-6 = Revisora de la lista
place-santas-workshop-7 = Mecánico del trineo

place-ski-resort = Estación de esquí
place-ski-resort-1 = Instructora de esquí
place-ski-resort-2 = Snowboarder
place-ski-resort-3 = Encargado del telesilla
place-ski-resort-4 = Rescatista de montaña
place-ski-resort-5 = Principiante torpe
place-ski-resort-6 = Dueña del refugio
place-ski-resort-7 = Conductor del quitanieves

place-soccer-stadium = Estadio de fútbol
place-soccer-stadium-1 = Guardameta
place-soccer-stadium-2 = Delantera
place-soccer-stadium-3 = Árbitro
place-soccer-stadium-4 = Entrenador
place-soccer-stadium-5 = Hincha con abono
place-soccer-stadium-6 = Cuidador del césped
place-soccer-stadium-7 = Recogepelotas
place-soccer-stadium-8 = Vendedor de salchichas

place-wedding = Boda
place-wedding-1 = Novia
place-wedding-2 = Novio
place-wedding-3 = Padrino
place-wedding-4 = Dama de honor
place-wedding-5 = Oficiante
place-wedding-6 = Niña de las flores
place-wedding-7 = Colado
place-wedding-8 = Suegra

place-wild-west-saloon = Cantina del Oeste
place-wild-west-saloon-1 = Sheriff
place-wild-west-saloon-2 = Forajido
place-wild-west-saloon-3 = Cantinero
place-wild-west-saloon-4 = Pianista
place-wild-west-saloon-5 = Buscador de oro
place-wild-west-saloon-6 = Cazarrecompensas
place-wild-west-saloon-7 = Bailarina de cancán
place-wild-west-saloon-8 = Enterrador
