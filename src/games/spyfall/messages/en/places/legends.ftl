### The pack "Myths and tales". Use the names that these tales have in your language.
### See packs.ftl for how to translate locations and roles.

# 🧜
place-atlantis = Atlantis
place-atlantis-1 = Mermaid
place-atlantis-2 = Sea King
place-atlantis-3 = Pearl Diver
place-atlantis-4 = Seahorse Groom
place-atlantis-5 = Coral Builder
place-atlantis-6 = Shipwrecked Sailor
place-atlantis-7 = Conch Player

# 🌱 From "Jack and the Beanstalk".
place-top-of-the-beanstalk = Top of the Beanstalk
place-top-of-the-beanstalk-1 = Giant
place-top-of-the-beanstalk-2 = Giant's Cook
place-top-of-the-beanstalk-3 = Golden Goose
place-top-of-the-beanstalk-4 = Singing Harp
place-top-of-the-beanstalk-5 = Climber
place-top-of-the-beanstalk-6 = Cloud Sweeper
place-top-of-the-beanstalk-7 = Bean Seller

# 🐉
place-dragons-lair = Dragon's Lair
place-dragons-lair-1 = Dragon
place-dragons-lair-2 = Knight
place-dragons-lair-3 = Burglar
place-dragons-lair-4 = Bored Princess
place-dragons-lair-5 = Coin Counter
place-dragons-lair-6 = Hatchling
place-dragons-lair-7 = Squire

# 💎
place-dwarf-forge = Dwarf Forge
place-dwarf-forge-1 = Smith
place-dwarf-forge-2 = Gem Cutter
place-dwarf-forge-3 = Bellows Pumper
place-dwarf-forge-4 = Rune Carver
place-dwarf-forge-5 = Cart Driver
place-dwarf-forge-6 = Beard Braider
place-dwarf-forge-7 = Elf Customer

# 🧚 A ring of mushrooms where fairies dance.
place-fairy-ring = Fairy Ring
place-fairy-ring-1 = Fairy Queen
place-fairy-ring-2 = Pixie
place-fairy-ring-3 = Fiddler
place-fairy-ring-4 = Lost Shepherd
place-fairy-ring-5 = Dew Collector
place-fairy-ring-6 = Talking Toad
place-fairy-ring-7 = Tooth Fairy

# 🧞
place-genies-cave = Genie's Cave
place-genies-cave-1 = Genie
place-genies-cave-2 = Lamp Polisher
place-genies-cave-3 = Carpet Pilot
place-genies-cave-4 = Sorcerer
place-genies-cave-5 = Thief
place-genies-cave-6 = Wish Maker
place-genies-cave-7 = Monkey

# 🍭 From "Hansel and Gretel".
place-gingerbread-house = Gingerbread House
place-gingerbread-house-1 = Witch
place-gingerbread-house-2 = Hungry Boy
place-gingerbread-house-3 = Clever Sister
place-gingerbread-house-4 = Icing Mender
place-gingerbread-house-5 = Black Cat
place-gingerbread-house-6 = Woodcutter
place-gingerbread-house-7 = Crumb-Eating Bird

# 🐂
place-labyrinth = Labyrinth
place-labyrinth-1 = Minotaur
place-labyrinth-2 = Hero
place-labyrinth-3 = Thread Holder
place-labyrinth-4 = Inventor
place-labyrinth-5 = Torch Bearer
place-labyrinth-6 = Lost Tourist
place-labyrinth-7 = Bone Sweeper

# ⚡
place-mount-olympus = Mount Olympus
place-mount-olympus-1 = Thunder God
place-mount-olympus-2 = Messenger
place-mount-olympus-3 = Muse
place-mount-olympus-4 = Nectar Pourer
place-mount-olympus-5 = Love Goddess
place-mount-olympus-6 = Winged Horse
place-mount-olympus-7 = Mortal Guest

# 🌈
place-end-of-the-rainbow = End of the Rainbow
place-end-of-the-rainbow-1 = Leprechaun
place-end-of-the-rainbow-2 = Treasure Hunter
place-end-of-the-rainbow-3 = Unicorn
place-end-of-the-rainbow-4 = Cobbler
place-end-of-the-rainbow-5 = Rainbow Painter
place-end-of-the-rainbow-6 = Clover Picker
place-end-of-the-rainbow-7 = Weather Watcher

# 🛡️ King Arthur’s. A Page is a knight’s boy.
place-round-table = Round Table
place-round-table-1 = King
place-round-table-2 = Queen
place-round-table-3 = Wizard
place-round-table-4 = Bravest Knight
place-round-table-5 = Page
place-round-table-6 = Jester
place-round-table-7 = Traitor

# 🏹 Robin Hood’s.
place-outlaws-forest = Outlaws' Forest
place-outlaws-forest-1 = Outlaw Chief
place-outlaws-forest-2 = Friar
place-outlaws-forest-3 = Sheriff
place-outlaws-forest-4 = Minstrel
place-outlaws-forest-5 = Lady in Disguise
place-outlaws-forest-6 = Rich Traveller
place-outlaws-forest-7 = Arrow Maker

# 🌹 From "Sleeping Beauty". The Spinner spins thread.
place-sleeping-castle = Sleeping Castle
place-sleeping-castle-1 = Sleeping Princess
place-sleeping-castle-2 = Prince
place-sleeping-castle-3 = Wicked Fairy
place-sleeping-castle-4 = Snoring Guard
place-sleeping-castle-5 = Spinner
place-sleeping-castle-6 = Hedge Trimmer
place-sleeping-castle-7 = Dozing Cook

# ❄️
place-snow-queens-palace = Snow Queen's Palace
place-snow-queens-palace-1 = Snow Queen
place-snow-queens-palace-2 = Reindeer
place-snow-queens-palace-3 = Ice Carver
place-snow-queens-palace-4 = Sleigh Driver
place-snow-queens-palace-5 = Frozen Boy
place-snow-queens-palace-6 = Brave Friend
place-snow-queens-palace-7 = Snowman

# 🫖 From "Alice in Wonderland".
place-mad-tea-party = Mad Tea Party
place-mad-tea-party-1 = Hatter
place-mad-tea-party-2 = Hare
place-mad-tea-party-3 = Dormouse
place-mad-tea-party-4 = Puzzled Guest
place-mad-tea-party-5 = Grinning Cat
place-mad-tea-party-6 = Late Rabbit
place-mad-tea-party-7 = Playing Card

# 🌉
place-troll-bridge = Troll Bridge
place-troll-bridge-1 = Troll
place-troll-bridge-2 = Small Goat
place-troll-bridge-3 = Big Goat
place-troll-bridge-4 = Toll Collector
place-troll-bridge-5 = Riddle Solver
place-troll-bridge-6 = Angler
place-troll-bridge-7 = Plank Mender

# 🐴
place-trojan-horse = Trojan Horse
place-trojan-horse-1 = Carpenter
place-trojan-horse-2 = Cunning Captain
place-trojan-horse-3 = Cramped Soldier
place-trojan-horse-4 = Gatekeeper
place-trojan-horse-5 = Prophetess
place-trojan-horse-6 = Rope Puller
place-trojan-horse-7 = Sneezer

# 💀 Of Greek myth.
place-underworld = Underworld
place-underworld-1 = Ferryman
place-underworld-2 = Three-Headed Dog
place-underworld-3 = Judge
place-underworld-4 = New Arrival
place-underworld-5 = Lyre Player
place-underworld-6 = Boulder Pusher
place-underworld-7 = Gloomy King

# 🧛 The Count is a nobleman.
place-vampires-crypt = Vampire's Crypt
place-vampires-crypt-1 = Count
place-vampires-crypt-2 = Bat
place-vampires-crypt-3 = Vampire Hunter
place-vampires-crypt-4 = Coffin Maker
place-vampires-crypt-5 = Loyal Servant
place-vampires-crypt-6 = Garlic Seller
place-vampires-crypt-7 = Estate Agent

# 🧙
place-wizards-tower = Wizard's Tower
place-wizards-tower-1 = Wizard
place-wizards-tower-2 = Apprentice
place-wizards-tower-3 = Owl
place-wizards-tower-4 = Enchanted Broom
place-wizards-tower-5 = Potion Taster
place-wizards-tower-6 = Star Gazer
place-wizards-tower-7 = Former Prince
