### The Classic pack, which is also the first part of Expanded.
### See packs.ftl for how to translate locations and roles.

# ✈️ Inside it, in flight.
place-airplane = Airplane
place-airplane-1 = First Class Passenger
place-airplane-2 = Economy Passenger
place-airplane-3 = Flight Attendant
place-airplane-4 = Pilot
place-airplane-5 = Co-Pilot
place-airplane-6 = Air Marshal
place-airplane-7 = Mechanic

# 🏦 For money.
place-bank = Bank
place-bank-1 = Manager
place-bank-2 = Teller
place-bank-3 = Security Guard
place-bank-4 = Customer
place-bank-5 = Robber
place-bank-6 = Consultant
place-bank-7 = Armored Truck Driver

# 🏖️
place-beach = Beach
place-beach-1 = Lifeguard
place-beach-2 = Surfer
place-beach-3 = Ice Cream Vendor
place-beach-4 = Sunbather
place-beach-5 = Beach Volleyball Player
place-beach-6 = Photographer
place-beach-7 = Kite Surfer

# 🎰 The Pit Boss oversees the tables. A High Roller bets large sums.
place-casino = Casino
place-casino-1 = Dealer
place-casino-2 = Gambler
place-casino-3 = Bartender
place-casino-4 = Security
place-casino-5 = Pit Boss
place-casino-6 = Waitress
place-casino-7 = High Roller

# 🎪
place-circus = Circus
place-circus-1 = Acrobat
place-circus-2 = Clown
place-circus-3 = Magician
place-circus-4 = Animal Trainer
place-circus-5 = Juggler
place-circus-6 = Ringmaster
place-circus-7 = Ticket Seller

# 🏥
place-hospital = Hospital
place-hospital-1 = Doctor
place-hospital-2 = Nurse
place-hospital-3 = Patient
place-hospital-4 = Surgeon
place-hospital-5 = Anesthesiologist
place-hospital-6 = Receptionist
place-hospital-7 = Paramedic

# 🏨
place-hotel = Hotel
place-hotel-1 = Guest
place-hotel-2 = Receptionist
place-hotel-3 = Bellhop
place-hotel-4 = Housekeeper
place-hotel-5 = Concierge
place-hotel-6 = Security
place-hotel-7 = Manager

# 🪖
place-military-base = Military Base
place-military-base-1 = Soldier
place-military-base-2 = Commander
place-military-base-3 = Medic
place-military-base-4 = Engineer
place-military-base-5 = Sniper
place-military-base-6 = Cook
place-military-base-7 = Drill Sergeant

# 🎬
place-movie-studio = Movie Studio
place-movie-studio-1 = Director
place-movie-studio-2 = Actor
place-movie-studio-3 = Cameraman
place-movie-studio-4 = Producer
place-movie-studio-5 = Stunt Double
place-movie-studio-6 = Sound Engineer
place-movie-studio-7 = Costume Designer

# 🚢
place-ocean-liner = Ocean Liner
place-ocean-liner-1 = Captain
place-ocean-liner-2 = Passenger
place-ocean-liner-3 = Bartender
place-ocean-liner-4 = Musician
place-ocean-liner-5 = Waiter
place-ocean-liner-6 = Cook
place-ocean-liner-7 = Engineer

# 🚂 The Engineer drives it.
place-passenger-train = Passenger Train
place-passenger-train-1 = Conductor
place-passenger-train-2 = Passenger
place-passenger-train-3 = Engineer
place-passenger-train-4 = Ticket Inspector
place-passenger-train-5 = Waiter
place-passenger-train-6 = Mechanic
place-passenger-train-7 = Stoker

# 🏴‍☠️
place-pirate-ship = Pirate Ship
place-pirate-ship-1 = Captain
place-pirate-ship-2 = First Mate
place-pirate-ship-3 = Cook
place-pirate-ship-4 = Sailor
place-pirate-ship-5 = Prisoner
place-pirate-ship-6 = Lookout
place-pirate-ship-7 = Cabin Boy

# 🧊 A research base.
place-polar-station = Polar Station
place-polar-station-1 = Scientist
place-polar-station-2 = Researcher
place-polar-station-3 = Medic
place-polar-station-4 = Geologist
place-polar-station-5 = Meteorologist
place-polar-station-6 = Cook
place-polar-station-7 = Radio Operator

# 🍽️ The Host greets and seats the guests.
place-restaurant = Restaurant
place-restaurant-1 = Chef
place-restaurant-2 = Waiter
place-restaurant-3 = Customer
place-restaurant-4 = Sommelier
place-restaurant-5 = Host
place-restaurant-6 = Dishwasher
place-restaurant-7 = Food Critic

# 🏫 The Lunch Lady serves the meals.
place-school = School
place-school-1 = Teacher
place-school-2 = Student
place-school-3 = Principal
place-school-4 = Janitor
place-school-5 = Librarian
place-school-6 = Gym Teacher
place-school-7 = Lunch Lady

# 🛰️
place-space-station = Space Station
place-space-station-1 = Commander
place-space-station-2 = Astronaut
place-space-station-3 = Scientist
place-space-station-4 = Engineer
place-space-station-5 = Doctor
place-space-station-6 = Alien
place-space-station-7 = Space Tourist

# 🔱
place-submarine = Submarine
place-submarine-1 = Captain
place-submarine-2 = Sonar Technician
place-submarine-3 = Cook
place-submarine-4 = Sailor
place-submarine-5 = Radioman
place-submarine-6 = Navigator
place-submarine-7 = Torpedo Operator

# 🛒 The Stocker fills the shelves.
place-supermarket = Supermarket
place-supermarket-1 = Cashier
place-supermarket-2 = Customer
place-supermarket-3 = Manager
place-supermarket-4 = Stocker
place-supermarket-5 = Baker
place-supermarket-6 = Butcher
place-supermarket-7 = Security

# 🎭 For plays.
place-theater = Theater
place-theater-1 = Actor
place-theater-2 = Director
place-theater-3 = Prompter
place-theater-4 = Audience Member
place-theater-5 = Ticket Seller
place-theater-6 = Coat Check
place-theater-7 = Spotlight Operator

# 🎓
place-university = University
place-university-1 = Professor
place-university-2 = Student
place-university-3 = Dean
place-university-4 = Librarian
place-university-5 = Janitor
place-university-6 = Graduate Student
place-university-7 = Researcher
