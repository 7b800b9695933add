### The pack "Through history". Each location is in the past.
### See packs.ftl for how to translate locations and roles.

# 🎈 The Rigger tends the ropes and the hull.
place-airship = Airship
place-airship-1 = Helmsman
place-airship-2 = Steward
place-airship-3 = Countess
place-airship-4 = Rigger
place-airship-5 = Newsreel Reporter
place-airship-6 = Wireless Operator
place-airship-7 = Stowaway

# 🍫
place-aztec-market = Aztec Market
place-aztec-market-1 = Cacao Trader
place-aztec-market-2 = Feather Worker
place-aztec-market-3 = Market Judge
place-aztec-market-4 = Jaguar Warrior
place-aztec-market-5 = Canoe Paddler
place-aztec-market-6 = Tortilla Seller
place-aztec-market-7 = Noblewoman

# 🏹
place-battlefield = Battlefield
place-battlefield-1 = Archer
place-battlefield-2 = General
place-battlefield-3 = Drummer
place-battlefield-4 = Standard Bearer
place-battlefield-5 = Surgeon
place-battlefield-6 = Messenger
place-battlefield-7 = Deserter

# 🦣 In the Stone Age.
place-cave-dwelling = Cave Dwelling
place-cave-dwelling-1 = Wall Painter
place-cave-dwelling-2 = Mammoth Hunter
place-cave-dwelling-3 = Fire Keeper
place-cave-dwelling-4 = Flint Knapper
place-cave-dwelling-5 = Berry Gatherer
place-cave-dwelling-6 = Elder
place-cave-dwelling-7 = Wolf Tamer

# ⚔️
place-colosseum = Colosseum
place-colosseum-1 = Gladiator
place-colosseum-2 = Emperor
place-colosseum-3 = Lion Keeper
place-colosseum-4 = Senator
place-colosseum-5 = Olive Seller
place-colosseum-6 = Trainer
place-colosseum-7 = Trumpeter

# 🏭
place-cotton-mill = Cotton Mill
place-cotton-mill-1 = Weaver
place-cotton-mill-2 = Overseer
place-cotton-mill-3 = Mill Owner
place-cotton-mill-4 = Stoker
place-cotton-mill-5 = Bobbin Carrier
place-cotton-mill-6 = Inspector
place-cotton-mill-7 = Strike Leader

# 🪙 The Assayer tests gold. A Claim Jumper steals another’s plot.
place-gold-rush-camp = Gold Rush Camp
place-gold-rush-camp-1 = Prospector
place-gold-rush-camp-2 = Assayer
place-gold-rush-camp-3 = Claim Jumper
place-gold-rush-camp-4 = Shovel Seller
place-gold-rush-camp-5 = Mule Driver
place-gold-rush-camp-6 = Camp Cook
place-gold-rush-camp-7 = Preacher

# 🧱 Of China.
place-great-wall = Great Wall
place-great-wall-1 = Sentry
place-great-wall-2 = Brick Carrier
place-great-wall-3 = Beacon Lighter
place-great-wall-4 = Commander
place-great-wall-5 = Tax Collector
place-great-wall-6 = Horse Trader
place-great-wall-7 = Surveyor

# 🏅 In ancient Greece.
place-first-olympics = First Olympics
place-first-olympics-1 = Sprinter
place-first-olympics-2 = Wrestler
place-first-olympics-3 = Discus Thrower
place-first-olympics-4 = Charioteer
place-first-olympics-5 = Umpire
place-first-olympics-6 = Poet
place-first-olympics-7 = Priestess

# 🎨 In the Renaissance.
place-painters-workshop = Painter's Workshop
place-painters-workshop-1 = Master
place-painters-workshop-2 = Apprentice
place-painters-workshop-3 = Patron
place-painters-workshop-4 = Model
place-painters-workshop-5 = Colour Grinder
place-painters-workshop-6 = Frame Gilder
place-painters-workshop-7 = Jealous Rival

# 💃
place-masked-ball = Masked Ball
place-masked-ball-1 = Duchess
place-masked-ball-2 = Harpsichordist
place-masked-ball-3 = Footman
place-masked-ball-4 = Secret Admirer
place-masked-ball-5 = Chaperone
place-masked-ball-6 = Wig Maker
place-masked-ball-7 = Gatecrasher

# 📜
place-monastery = Monastery
place-monastery-1 = Abbot
place-monastery-2 = Scribe
place-monastery-3 = Bell Ringer
place-monastery-4 = Beekeeper
place-monastery-5 = Novice
place-monastery-6 = Pilgrim
place-monastery-7 = Brewer

# 🚀 In 1969, in space and on Earth.
place-moon-landing = Moon Landing
place-moon-landing-1 = Commander
place-moon-landing-2 = Lander Pilot
place-moon-landing-3 = Flight Director
place-moon-landing-4 = Mathematician
place-moon-landing-5 = Doctor
place-moon-landing-6 = Newsreader
place-moon-landing-7 = President

# 🐫
place-silk-road-caravan = Silk Road Caravan
place-silk-road-caravan-1 = Camel Driver
place-silk-road-caravan-2 = Silk Merchant
place-silk-road-caravan-3 = Guide
place-silk-road-caravan-4 = Interpreter
place-silk-road-caravan-5 = Guard
place-silk-road-caravan-6 = Mapmaker
place-silk-road-caravan-7 = Spice Trader

# 🔺
place-pyramid = Pyramid
place-pyramid-1 = Pharaoh
place-pyramid-2 = Architect
place-pyramid-3 = Stone Hauler
place-pyramid-4 = Embalmer
place-pyramid-5 = Tomb Robber
place-pyramid-6 = Water Carrier
place-pyramid-7 = Scribe

# 🏯
place-shoguns-palace = Shogun's Palace
place-shoguns-palace-1 = Shogun
place-shoguns-palace-2 = Samurai
place-shoguns-palace-3 = Tea Master
place-shoguns-palace-4 = Ninja
place-shoguns-palace-5 = Calligrapher
place-shoguns-palace-6 = Swordsmith
place-shoguns-palace-7 = Gardener

# 🎷 A secret bar in the America of the 1920s. A Flapper is a fashionable young woman.
place-speakeasy = Speakeasy
place-speakeasy-1 = Bootlegger
place-speakeasy-2 = Jazz Singer
place-speakeasy-3 = Doorman
place-speakeasy-4 = Flapper
place-speakeasy-5 = Bartender
place-speakeasy-6 = Crooked Officer
place-speakeasy-7 = Gang Boss

# 🪓
place-viking-longship = Viking Longship
place-viking-longship-1 = Chieftain
place-viking-longship-2 = Rower
place-viking-longship-3 = Shield Maiden
place-viking-longship-4 = Lookout
place-viking-longship-5 = Saga Teller
place-viking-longship-6 = Captive
place-viking-longship-7 = Sail Mender

# 🕺 A Wallflower is too shy to dance.
place-seventies-disco = Seventies Disco
place-seventies-disco-1 = Disc Jockey
place-seventies-disco-2 = Dance Champion
place-seventies-disco-3 = Bouncer
place-seventies-disco-4 = Roller Skater
place-seventies-disco-5 = Wallflower
place-seventies-disco-6 = Coat Checker
place-seventies-disco-7 = Film Star

# 📰
place-first-printing-shop = First Printing Shop
place-first-printing-shop-1 = Printer
place-first-printing-shop-2 = Typesetter
place-first-printing-shop-3 = Proofreader
place-first-printing-shop-4 = Ink Mixer
place-first-printing-shop-5 = Bookbinder
place-first-printing-shop-6 = Censor
place-first-printing-shop-7 = Pamphlet Writer
