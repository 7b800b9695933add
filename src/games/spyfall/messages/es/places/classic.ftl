place-airplane = Avión
place-airplane-1 = Pasajero de primera clase
place-airplane-2 = Pasajero de clase turista
place-airplane-3 = Auxiliar de vuelo
place-airplane-4 = Piloto
place-airplane-5 = Copiloto
place-airplane-6 = Policía aéreo
place-airplane-7 = Mecánico

place-bank = Banco
place-bank-1 = Gerente
place-bank-2 = Cajera
place-bank-3 = Guardia de seguridad
place-bank-4 = Cliente
place-bank-5 = Ladrón
place-bank-6 = Asesora
place-bank-7 = Conductor del blindado

place-beach = Playa
place-beach-1 = Salvavidas
place-beach-2 = Surfista
place-beach-3 = Heladero
place-beach-4 = Turista al sol
place-beach-5 = Jugadora de voleibol
place-beach-6 = Fotógrafo
place-beach-7 = Kitesurfista

place-casino = Casino
place-casino-1 = Crupier
place-casino-2 = Apostador
place-casino-3 = Barman
place-casino-4 = Guardia de seguridad
place-casino-5 = Jefe de mesas
place-casino-6 = Camarera
place-casino-7 = Gran apostador

place-circus = Circo
place-circus-1 = Acróbata
place-circus-2 = Payaso
place-circus-3 = Mago
place-circus-4 = Domadora
place-circus-5 = Malabarista
place-circus-6 = Maestro de ceremonias
place-circus-7 = Vendedor de entradas

place-hospital = Hospital
place-hospital-1 = Doctora
place-hospital-2 = Enfermero
place-hospital-3 = Paciente
place-hospital-4 = Cirujana
place-hospital-5 = Anestesista
place-hospital-6 = Recepcionista
place-hospital-7 = Paramédico

place-hotel = Hotel
place-hotel-1 = Huésped
place-hotel-2 = Recepcionista
place-hotel-3 = Botones
place-hotel-4 = Personal de limpieza
place-hotel-5 = Conserje
place-hotel-6 = Guardia de seguridad
place-hotel-7 = Gerente

place-military-base = Base militar
place-military-base-1 = Soldado
place-military-base-2 = Comandante
place-military-base-3 = Médico
place-military-base-4 = Ingeniera
place-military-base-5 = Francotirador
place-military-base-6 = Cocinero
place-military-base-7 = Sargento instructor

place-movie-studio = Estudio de cine
place-movie-studio-1 = Directora
place-movie-studio-2 = Actor
place-movie-studio-3 = Operador de cámara
place-movie-studio-4 = Productor
place-movie-studio-5 = Doble de acción
place-movie-studio-6 = Técnico de sonido
place-movie-studio-7 = Diseñadora de vestuario

place-ocean-liner = Transatlántico
place-ocean-liner-1 = Capitán
place-ocean-liner-2 = Pasajera
place-ocean-liner-3 = Barman
place-ocean-liner-4 = Músico
place-ocean-liner-5 = Camarero
place-ocean-liner-6 = Cocinera
place-ocean-liner-7 = Jefe de máquinas

place-passenger-train = Tren de pasajeros
place-passenger-train-1 = Jefe de tren
place-passenger-train-2 = Pasajera
place-passenger-train-3 = Maquinista
place-passenger-train-4 = Inspector
place-passenger-train-5 = Camarero
place-passenger-train-6 = Mecánica
place-passenger-train-7 = Fogonero

place-pirate-ship = Barco pirata
place-pirate-ship-1 = Capitán
place-pirate-ship-2 = Primer oficial
place-pirate-ship-3 = Cocinero
place-pirate-ship-4 = Marinero
place-pirate-ship-5 = Prisionera
place-pirate-ship-6 = Vigía
place-pirate-ship-7 = Grumete

place-polar-station = Base polar
place-polar-station-1 = Científica
place-polar-station-2 = Investigador
place-polar-station-3 = Médico
place-polar-station-4 = Geóloga
place-polar-station-5 = Meteorólogo
place-polar-station-6 = Cocinero
place-polar-station-7 = Operador de radio

place-restaurant = Restaurante
place-restaurant-1 = Chef
place-restaurant-2 = Camarero
place-restaurant-3 = Cliente
place-restaurant-4 = Sumiller
place-restaurant-5 = Recepcionista
place-restaurant-6 = Lavaplatos
place-restaurant-7 = Crítica gastronómica

place-school = Escuela
place-school-1 = Maestra
place-school-2 = Estudiante
place-school-3 = Director
place-school-4 = Conserje
place-school-5 = Bibliotecario
place-school-6 = Profe de gimnasia
place-school-7 = Señora del comedor

place-space-station = Estación espacial
place-space-station-1 = Comandante
place-space-station-2 = Astronauta
place-space-station-3 = Científico
place-space-station-4 = Ingeniera
place-space-station-5 = Doctora
place-space-station-6 = Extraterrestre
place-space-station-7 = Turista espacial

place-submarine = Submarino
place-submarine-1 = Capitán
place-submarine-2 = Técnica de sonar
place-submarine-3 = Cocinero
place-submarine-4 = Marinero
place-submarine-5 = Operador de radio
place-submarine-6 = Navegante
place-submarine-7 = Torpedista

place-supermarket = Supermercado
place-supermarket-1 = Cajero
place-supermarket-2 = Cliente
place-supermarket-3 = Gerente
place-supermarket-4 = Reponedor
place-supermarket-5 = Panadera
place-supermarket-6 = Carnicero
place-supermarket-7 = Guardia de seguridad

place-theater = Teatro
place-theater-1 = Actriz
place-theater-2 = Director
place-theater-3 = Apuntador
place-theater-4 = Espectadora
place-theater-5 = Vendedor de entradas
place-theater-6 = Encargado del guardarropa
place-theater-7 = Técnica de luces

place-university = Universidad
place-university-1 = Profesor
place-university-2 = Estudiante
place-university-3 = Decana
place-university-4 = Bibliotecario
place-university-5 = Conserje
place-university-6 = Estudiante de posgrado
place-university-7 = Investigadora
