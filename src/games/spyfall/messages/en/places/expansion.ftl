### The rest of the Expanded pack.
### See packs.ftl for how to translate locations and roles.

# 🎢
place-amusement-park = Amusement Park
place-amusement-park-1 = Ride Operator
place-amusement-park-2 = Costumed Mascot
place-amusement-park-3 = Thrill Seeker
place-amusement-park-4 = Candyfloss Seller
place-amusement-park-5 = Lost Child
place-amusement-park-6 = Safety Inspector
place-amusement-park-7 = Queasy Parent
place-amusement-park-8 = Caricaturist

# 🐠
place-aquarium = Aquarium
place-aquarium-1 = Shark Feeder
place-aquarium-2 = Tank Diver
place-aquarium-3 = Marine Biologist
place-aquarium-4 = Penguin Keeper
place-aquarium-5 = Gift Shop Clerk
place-aquarium-6 = Field Trip Pupil
place-aquarium-7 = Mermaid Performer

# 🏺
place-archaeological-dig = Archaeological Dig
place-archaeological-dig-1 = Lead Archaeologist
place-archaeological-dig-2 = Pottery Expert
place-archaeological-dig-3 = Surveyor
place-archaeological-dig-4 = Tomb Raider
place-archaeological-dig-5 = Local Guide
place-archaeological-dig-6 = Sunburnt Volunteer
place-archaeological-dig-7 = Hieroglyph Reader

# 🖼️
place-art-museum = Art Museum
place-art-museum-1 = Curator
place-art-museum-2 = Art Thief
place-art-museum-3 = Restorer
place-art-museum-4 = Night Watchman
place-art-museum-5 = Sketching Student
place-art-museum-6 = Wealthy Collector
place-art-museum-7 = Tour Guide
place-art-museum-8 = Forger

# 🎳
place-bowling-alley = Bowling Alley
place-bowling-alley-1 = League Champion
place-bowling-alley-2 = Shoe Clerk
place-bowling-alley-3 = Pinsetter Mechanic
place-bowling-alley-4 = Birthday Kid
place-bowling-alley-5 = Snack Bar Cook
place-bowling-alley-6 = Nervous First Date
place-bowling-alley-7 = Scorekeeper

# 🏕️
place-campsite = Campsite
place-campsite-1 = Park Ranger
place-campsite-2 = Scout Leader
place-campsite-3 = Marshmallow Toaster
place-campsite-4 = Birdwatcher
place-campsite-5 = Lost Hiker
place-campsite-6 = Campfire Guitarist
place-campsite-7 = Hungry Bear

# ⛏️
place-coal-mine = Coal Mine
place-coal-mine-1 = Miner
place-coal-mine-2 = Shift Foreman
place-coal-mine-3 = Explosives Expert
place-coal-mine-4 = Lift Operator
place-coal-mine-5 = Canary Keeper
place-coal-mine-6 = Union Organizer
place-coal-mine-7 = Cart Driver

# 🏗️
place-construction-site = Construction Site
place-construction-site-1 = Crane Operator
place-construction-site-2 = Architect
place-construction-site-3 = Bricklayer
place-construction-site-4 = Welder
place-construction-site-5 = Electrician
place-construction-site-6 = Site Manager
place-construction-site-7 = Scaffolder
place-construction-site-8 = Annoyed Neighbor

# ⚖️
place-courtroom = Courtroom
place-courtroom-1 = Judge
place-courtroom-2 = Defendant
place-courtroom-3 = Prosecutor
place-courtroom-4 = Defense Lawyer
place-courtroom-5 = Juror
place-courtroom-6 = Star Witness
place-courtroom-7 = Bailiff
place-courtroom-8 = Stenographer

# 🚜
place-farm = Farm
place-farm-1 = Farmer
place-farm-2 = Shepherd
place-farm-3 = Tractor Driver
place-farm-4 = Beekeeper
place-farm-5 = Country Vet
place-farm-6 = Fruit Picker
place-farm-7 = Scarecrow
place-farm-8 = Cheesemaker

# 👠
place-fashion-show = Fashion Show
place-fashion-show-1 = Supermodel
place-fashion-show-2 = Designer
place-fashion-show-3 = Makeup Artist
place-fashion-show-4 = Magazine Editor
place-fashion-show-5 = Seamstress
place-fashion-show-6 = Front Row Celebrity
place-fashion-show-7 = Paparazzo

# 🚒
place-fire-station = Fire Station
place-fire-station-1 = Fire Chief
place-fire-station-2 = Rookie Firefighter
place-fire-station-3 = Dispatcher
place-fire-station-4 = Ladder Driver
place-fire-station-5 = Arson Investigator
place-fire-station-6 = Dalmatian Handler
place-fire-station-7 = Calendar Photographer

# 🏋️ A fitness club.
place-gym = Gym
place-gym-1 = Personal Trainer
place-gym-2 = Bodybuilder
place-gym-3 = Yoga Teacher
place-gym-4 = New Member
place-gym-5 = Marathon Runner
place-gym-6 = Fitness Influencer
place-gym-7 = Towel Attendant

# 💇
place-hair-salon = Hair Salon
place-hair-salon-1 = Stylist
place-hair-salon-2 = Colorist
place-hair-salon-3 = Barber
place-hair-salon-4 = Shampoo Trainee
place-hair-salon-5 = Gossiping Regular
place-hair-salon-6 = Manicurist
place-hair-salon-7 = Wig Maker

# 👻 A Medium speaks with the dead.
place-haunted-house = Haunted House
place-haunted-house-1 = Ghost
place-haunted-house-2 = Medium
place-haunted-house-3 = Paranormal Investigator
place-haunted-house-4 = Creepy Butler
place-haunted-house-5 = Skeptic
place-haunted-house-6 = Estate Agent
place-haunted-house-7 = Teenager on a Dare
place-haunted-house-8 = Heir

# 🌴
place-jungle-expedition = Jungle Expedition
place-jungle-expedition-1 = Explorer
place-jungle-expedition-2 = Botanist
place-jungle-expedition-3 = Mapmaker
place-jungle-expedition-4 = Canoe Paddler
place-jungle-expedition-5 = Snake Handler
place-jungle-expedition-6 = Wildlife Filmmaker
place-jungle-expedition-7 = Butterfly Collector

# 📚 The Shelver puts books back.
place-library = Library
place-library-1 = Archivist
place-library-2 = Bookworm
place-library-3 = Struggling Novelist
place-library-4 = Storytime Reader
place-library-5 = Shelver
place-library-6 = Overdue Borrower
place-library-7 = Family Historian

# 🏰
place-medieval-castle = Medieval Castle
place-medieval-castle-1 = Queen
place-medieval-castle-2 = Knight
place-medieval-castle-3 = Jester
place-medieval-castle-4 = Archer
place-medieval-castle-5 = Blacksmith
place-medieval-castle-6 = Food Taster
place-medieval-castle-7 = Minstrel
place-medieval-castle-8 = Dungeon Keeper

# 🔭
place-observatory = Observatory
place-observatory-1 = Astronomer
place-observatory-2 = Telescope Technician
place-observatory-3 = Comet Hunter
place-observatory-4 = UFO Believer
place-observatory-5 = Planetarium Narrator
place-observatory-6 = Night Owl Intern
place-observatory-7 = Lens Polisher

# 🛢️ A Roughneck is a labourer.
place-oil-rig = Oil Rig
place-oil-rig-1 = Driller
place-oil-rig-2 = Roughneck
place-oil-rig-3 = Helicopter Pilot
place-oil-rig-4 = Deep Sea Welder
place-oil-rig-5 = Safety Officer
place-oil-rig-6 = Climate Protester
place-oil-rig-7 = Company Executive

# 🏛️ The Speaker chairs it. A Backbencher is an ordinary member.
place-parliament = Parliament
place-parliament-1 = Prime Minister
place-parliament-2 = Speaker
place-parliament-3 = Opposition Leader
place-parliament-4 = Dozing Backbencher
place-parliament-5 = Lobbyist
place-parliament-6 = Speechwriter
place-parliament-7 = Political Reporter

# 📮
place-post-office = Post Office
place-post-office-1 = Postmaster
place-post-office-2 = Letter Carrier
place-post-office-3 = Parcel Sorter
place-post-office-4 = Stamp Collector
place-post-office-5 = Counter Clerk
place-post-office-6 = Pen Pal
place-post-office-7 = Passport Applicant

# ⛓️ The Warden runs it. A Lifer serves a life sentence.
place-prison = Prison
place-prison-1 = Warden
place-prison-2 = Cell Guard
place-prison-3 = Lifer
place-prison-4 = New Inmate
place-prison-5 = Tunnel Digger
place-prison-6 = Chaplain
place-prison-7 = Parole Officer
place-prison-8 = Visitor

# 🏎️ For cars.
place-race-track = Race Track
place-race-track-1 = Racing Driver
place-race-track-2 = Tire Changer
place-race-track-3 = Team Boss
place-race-track-4 = Flag Marshal
place-race-track-5 = Commentator
place-race-track-6 = Sponsor
place-race-track-7 = Safety Car Driver

# 🎸 A Roadie carries the equipment.
place-rock-concert = Rock Concert
place-rock-concert-1 = Lead Singer
place-rock-concert-2 = Drummer
place-rock-concert-3 = Bass Player
place-rock-concert-4 = Roadie
place-rock-concert-5 = Crowd Surfer
place-rock-concert-6 = Bouncer
place-rock-concert-7 = T-Shirt Seller
place-rock-concert-8 = Superfan

# 🎅 Use the gift-bringer whom your children know.
place-santas-workshop = Santa's Workshop
place-santas-workshop-1 = Santa Claus
place-santas-workshop-2 = Mrs. Claus
place-santas-workshop-3 = Toymaker Elf
place-santas-workshop-4 = Gift Wrapper
place-santas-workshop-5 = Reindeer Groom
place-santas-workshop-6 = List Checker
place-santas-workshop-7 = Sleigh Mechanic

# ⛷️
place-ski-resort = Ski Resort
place-ski-resort-1 = Ski Instructor
place-ski-resort-2 = Snowboarder
place-ski-resort-3 = Chairlift Attendant
place-ski-resort-4 = Mountain Rescuer
place-ski-resort-5 = Wobbly Beginner
place-ski-resort-6 = Chalet Host
place-ski-resort-7 = Snowplow Driver

# ⚽
place-soccer-stadium = Soccer Stadium
place-soccer-stadium-1 = Goalkeeper
place-soccer-stadium-2 = Striker
place-soccer-stadium-3 = Referee
place-soccer-stadium-4 = Coach
place-soccer-stadium-5 = Season Ticket Holder
place-soccer-stadium-6 = Groundskeeper
place-soccer-stadium-7 = Ball Kid
place-soccer-stadium-8 = Hot Dog Seller

# 💒
place-wedding = Wedding
place-wedding-1 = Bride
place-wedding-2 = Groom
place-wedding-3 = Best Man
place-wedding-4 = Maid of Honor
place-wedding-5 = Officiant
place-wedding-6 = Flower Girl
place-wedding-7 = Wedding Crasher
place-wedding-8 = Mother-in-Law

# 🤠
place-wild-west-saloon = Wild West Saloon
place-wild-west-saloon-1 = Sheriff
place-wild-west-saloon-2 = Outlaw
place-wild-west-saloon-3 = Barkeep
place-wild-west-saloon-4 = Piano Player
place-wild-west-saloon-5 = Gold Prospector
place-wild-west-saloon-6 = Bounty Hunter
place-wild-west-saloon-7 = Cancan Dancer
place-wild-west-saloon-8 = Undertaker
