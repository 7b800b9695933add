place-atlantis = Atlantis
place-atlantis-1 = Meerjungfrau
place-atlantis-2 = Meereskönig
place-atlantis-3 = Perlentaucherin
place-atlantis-4 = Seepferdchenpfleger
place-atlantis-5 = Korallenbaumeister
place-atlantis-6 = Schiffbrüchiger
place-atlantis-7 = Muschelbläser

place-top-of-the-beanstalk = Spitze der Bohnenranke
place-top-of-the-beanstalk-1 = Riese
place-top-of-the-beanstalk-2 = Köchin des Riesen
place-top-of-the-beanstalk-3 = Goldene Gans
place-top-of-the-beanstalk-4 = Singende Harfe
place-top-of-the-beanstalk-5 = Kletterer
place-top-of-the-beanstalk-6 = Wolkenfeger
place-top-of-the-beanstalk-7 = Bohnenhändler

place-dragons-lair = Drachenhöhle
place-dragons-lair-1 = Drache
place-dragons-lair-2 = Ritter
place-dragons-lair-3 = Einbrecher
place-dragons-lair-4 = Gelangweilte Prinzessin
place-dragons-lair-5 = Münzenzähler
place-dragons-lair-6 = Drachenbaby
place-dragons-lair-7 = Knappe

place-dwarf-forge = Zwergenschmiede
place-dwarf-forge-1 = Schmied
place-dwarf-forge-2 = Edelsteinschleifer
place-dwarf-forge-3 = Blasebalgtreter
place-dwarf-forge-4 = Runenritzerin
place-dwarf-forge-5 = Lorenfahrer
place-dwarf-forge-6 = Bartflechter
place-dwarf-forge-7 = Elfenkundin

place-fairy-ring = Feenring
place-fairy-ring-1 = Feenkönigin
place-fairy-ring-2 = Wichtel
place-fairy-ring-3 = Fiedler
place-fairy-ring-4 = Verirrter Schäfer
place-fairy-ring-5 = Tausammlerin
place-fairy-ring-6 = Sprechende Kröte
place-fairy-ring-7 = Zahnfee

place-genies-cave = Aladins Höhle
place-genies-cave-1 = Lampengeist
place-genies-cave-2 = Lampenputzer
place-genies-cave-3 = Teppichpilotin
place-genies-cave-4 = Zauberer
place-genies-cave-5 = Dieb
place-genies-cave-6 = Glückspilz mit drei Wünschen
place-genies-cave-7 = Affe

place-gingerbread-house = Lebkuchenhaus
place-gingerbread-house-1 = Hexe
place-gingerbread-house-2 = Hungriger Junge
place-gingerbread-house-3 = Schlaue Schwester
place-gingerbread-house-4 = Zuckergussflicker
place-gingerbread-house-5 = Schwarze Katze
place-gingerbread-house-6 = Holzhacker
place-gingerbread-house-7 = Krümelpickender Vogel

place-labyrinth = Labyrinth
place-labyrinth-1 = Minotaurus
place-labyrinth-2 = Held
place-labyrinth-3 = Fadenhalterin
place-labyrinth-4 = Erfinder
place-labyrinth-5 = Fackelträger
place-labyrinth-6 = Verirrte Touristin
place-labyrinth-7 = Knochenfeger

place-mount-olympus = Olymp
place-mount-olympus-1 = Donnergott
place-mount-olympus-2 = Götterbote
place-mount-olympus-3 = Muse
place-mount-olympus-4 = Mundschenk
place-mount-olympus-5 = Liebesgöttin
place-mount-olympus-6 = Geflügeltes Pferd
place-mount-olympus-7 = Sterblicher Gast

place-end-of-the-rainbow = Ende des Regenbogens
place-end-of-the-rainbow-1 = Kobold
place-end-of-the-rainbow-2 = Schatzsucherin
place-end-of-the-rainbow-3 = Einhorn
place-end-of-the-rainbow-4 = Schuster
place-end-of-the-rainbow-5 = Regenbogenmalerin
place-end-of-the-rainbow-6 = Kleepflücker
place-end-of-the-rainbow-7 = Wetterfrosch

place-round-table = Tafelrunde
place-round-table-1 = König
place-round-table-2 = Königin
place-round-table-3 = Zauberer
place-round-table-4 = Tapferster Ritter
place-round-table-5 = Page
place-round-table-6 = Hofnarr
place-round-table-7 = Verräter

place-outlaws-forest = Robin Hoods Wald
place-outlaws-forest-1 = Räuberhauptmann
place-outlaws-forest-2 = Mönch
place-outlaws-forest-3 = Sheriff
place-outlaws-forest-4 = Spielmann
place-outlaws-forest-5 = Verkleidete Edeldame
place-outlaws-forest-6 = Reicher Reisender
place-outlaws-forest-7 = Pfeilmacher

place-sleeping-castle = Dornröschens Schloss
place-sleeping-castle-1 = Schlafende Prinzessin
place-sleeping-castle-2 = Prinz
place-sleeping-castle-3 = Böse Fee
place-sleeping-castle-4 = Schnarchende Wache
place-sleeping-castle-5 = Alte am Spinnrad
place-sleeping-castle-6 = Heckenschneider
place-sleeping-castle-7 = Dösender Koch

place-snow-queens-palace = Palast der Schneekönigin
place-snow-queens-palace-1 = Schneekönigin
place-snow-queens-palace-2 = Rentier
place-snow-queens-palace-3 = Eisschnitzer
place-snow-queens-palace-4 = Schlittenkutscher
place-snow-queens-palace-5 = Erstarrter Junge
place-snow-queens-palace-6 = Mutige Freundin
place-snow-queens-palace-7 = Schneemann

place-mad-tea-party = Verrückte Teeparty
place-mad-tea-party-1 = Hutmacher
place-mad-tea-party-2 = Märzhase
place-mad-tea-party-3 = Haselmaus
place-mad-tea-party-4 = Verwirrter Gast
place-mad-tea-party-5 = Grinsekatze
place-mad-tea-party-6 = Verspätetes Kaninchen
place-mad-tea-party-7 = Spielkarte

place-troll-bridge = Trollbrücke
place-troll-bridge-1 = Troll
place-troll-bridge-2 = Kleiner Ziegenbock
place-troll-bridge-3 = Großer Ziegenbock
place-troll-bridge-4 = Zöllner
place-troll-bridge-5 = Rätsellöserin
place-troll-bridge-6 = Angler
place-troll-bridge-7 = Plankenflicker

place-trojan-horse = Trojanisches Pferd
place-trojan-horse-1 = Zimmermann
place-trojan-horse-2 = Listiger Anführer
place-trojan-horse-3 = Eingezwängter Krieger
place-trojan-horse-4 = Torwächter
place-trojan-horse-5 = Seherin
place-trojan-horse-6 = Seilzieher
place-trojan-horse-7 = Niesender Krieger

place-underworld = Unterwelt
place-underworld-1 = Fährmann
place-underworld-2 = Dreiköpfiger Hund
place-underworld-3 = Richter
place-underworld-4 = Neuankömmling
place-underworld-5 = Leierspieler
place-underworld-6 = Felsenwälzer
place-underworld-7 = Finsterer König

place-vampires-crypt = Vampirgruft
place-vampires-crypt-1 = Graf
place-vampires-crypt-2 = Fledermaus
place-vampires-crypt-3 = Vampirjägerin
place-vampires-crypt-4 = Sargtischler
place-vampires-crypt-5 = Treuer Diener
place-vampires-crypt-6 = Knoblauchhändlerin
place-vampires-crypt-7 = Makler

place-wizards-tower = Zauberturm
place-wizards-tower-1 = Zauberer
place-wizards-tower-2 = Lehrling
place-wizards-tower-3 = Eule
place-wizards-tower-4 = Verhexter Besen
place-wizards-tower-5 = Zaubertrank-Vorkoster
place-wizards-tower-6 = Sternguckerin
place-wizards-tower-7 = Ehemaliger Prinz
