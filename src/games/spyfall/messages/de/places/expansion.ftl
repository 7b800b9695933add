place-amusement-park = Freizeitpark
place-amusement-park-1 = Karussellbetreiber
place-amusement-park-2 = Maskottchen
place-amusement-park-3 = Adrenalinjunkie
place-amusement-park-4 = Zuckerwatte-Verkäufer
place-amusement-park-5 = Verirrtes Kind
place-amusement-park-6 = TÜV-Prüferin
place-amusement-park-7 = Papa mit flauem Magen
place-amusement-park-8 = Karikaturistin

place-aquarium = Aquarium
place-aquarium-1 = Haifütterer
place-aquarium-2 = Taucher
place-aquarium-3 = Meeresbiologin
place-aquarium-4 = Pinguinpfleger
place-aquarium-5 = Souvenirverkäufer
place-aquarium-6 = Schulkind auf Ausflug
place-aquarium-7 = Show-Meerjungfrau

place-archaeological-dig = Ausgrabung
place-archaeological-dig-1 = Chefarchäologin
place-archaeological-dig-2 = Keramikexperte
place-archaeological-dig-3 = Vermesser
place-archaeological-dig-4 = Grabräuberin
place-archaeological-dig-5 = Ortskundiger Führer
place-archaeological-dig-6 = Helfer mit Sonnenbrand
place-archaeological-dig-7 = Hieroglyphenkenner

place-art-museum = Kunstmuseum
place-art-museum-1 = Kuratorin
place-art-museum-2 = Kunstdieb
place-art-museum-3 = Restauratorin
place-art-museum-4 = Nachtwächter
place-art-museum-5 = Zeichnender Student
place-art-museum-6 = Reiche Sammlerin
place-art-museum-7 = Museumsführer
place-art-museum-8 = Fälscher

place-bowling-alley = Bowlingbahn
place-bowling-alley-1 = Ligameisterin
place-bowling-alley-2 = Schuhverleiher
place-bowling-alley-3 = Bahnmechaniker
place-bowling-alley-4 = Geburtstagskind
place-bowling-alley-5 = Imbisskoch
place-bowling-alley-6 = Nervöses erstes Date
place-bowling-alley-7 = Punktezähler

place-campsite = Zeltplatz
place-campsite-1 = Ranger
place-campsite-2 = Pfadfinderleiterin
place-campsite-3 = Stockbrotbäcker
place-campsite-4 = Vogelbeobachterin
place-campsite-5 = Verirrter Wanderer
place-campsite-6 = Lagerfeuer-Gitarrist
place-campsite-7 = Hungriger Bär

place-coal-mine = Kohlebergwerk
place-coal-mine-1 = Bergmann
place-coal-mine-2 = Steiger
place-coal-mine-3 = Sprengmeisterin
place-coal-mine-4 = Förderkorbführer
place-coal-mine-5 = Kanarienvogel-Hüter
place-coal-mine-6 = Gewerkschafterin
place-coal-mine-7 = Lorenfahrer

place-construction-site = Baustelle
place-construction-site-1 = Kranführer
place-construction-site-2 = Architektin
place-construction-site-3 = Maurer
place-construction-site-4 = Schweißer
place-construction-site-5 = Elektrikerin
place-construction-site-6 = Bauleiter
place-construction-site-7 = Gerüstbauer
place-construction-site-8 = Genervte Nachbarin

place-courtroom = Gerichtssaal
place-courtroom-1 = Richterin
place-courtroom-2 = Angeklagter
place-courtroom-3 = Staatsanwalt
place-courtroom-4 = Verteidigerin
place-courtroom-5 = Schöffe
place-courtroom-6 = Hauptzeugin
place-courtroom-7 = Gerichtsdiener
place-courtroom-8 = Protokollführer

place-farm = Bauernhof
place-farm-1 = Bäuerin
place-farm-2 = Schäfer
place-farm-3 = Traktorfahrer
place-farm-4 = Imkerin
place-farm-5 = Tierärztin
place-farm-6 = Erntehelfer
place-farm-7 = Vogelscheuche
place-farm-8 = Käser

place-fashion-show = Modenschau
place-fashion-show-1 = Supermodel
place-fashion-show-2 = Designer
place-fashion-show-3 = Visagistin
place-fashion-show-4 = Moderedakteurin
place-fashion-show-5 = Schneiderin
place-fashion-show-6 = Promi in Reihe eins
place-fashion-show-7 = Paparazzo

place-fire-station = Feuerwache
place-fire-station-1 = Feuerwehrchefin
place-fire-station-2 = Neuling
place-fire-station-3 = Disponent
place-fire-station-4 = Drehleiterfahrer
place-fire-station-5 = Brandermittlerin
place-fire-station-6 = Hundeführer
place-fire-station-7 = Kalenderfotograf

place-gym = Fitnessstudio
place-gym-1 = Personal Trainer
place-gym-2 = Bodybuilder
place-gym-3 = Yogalehrerin
place-gym-4 = Neues Mitglied
place-gym-5 = Marathonläuferin
place-gym-6 = Fitness-Influencer
place-gym-7 = Handtuchverteiler

place-hair-salon = Friseursalon
place-hair-salon-1 = Friseurin
place-hair-salon-2 = Farbexperte
place-hair-salon-3 = Barbier
place-hair-salon-4 = Azubi am Waschbecken
place-hair-salon-5 = Tratschende Kundin
place-hair-salon-6 = Nagelpflegerin
place-hair-salon-7 = Perückenmacher

place-haunted-house = Spukhaus
place-haunted-house-1 = Gespenst
place-haunted-house-2 = Medium
place-haunted-house-3 = Geisterjägerin
place-haunted-house-4 = Unheimlicher Butler
place-haunted-house-5 = Skeptiker
place-haunted-house-6 = Maklerin
place-haunted-house-7 = Teenie bei der Mutprobe
place-haunted-house-8 = Erbe

place-jungle-expedition = Dschungel-Expedition
place-jungle-expedition-1 = Entdeckerin
place-jungle-expedition-2 = Botaniker
place-jungle-expedition-3 = Kartografin
place-jungle-expedition-4 = Kanufahrer
place-jungle-expedition-5 = Schlangenfänger
place-jungle-expedition-6 = Tierfilmerin
place-jungle-expedition-7 = Schmetterlingssammler

place-library = Bibliothek
place-library-1 = Archivarin
place-library-2 = Bücherwurm
place-library-3 = Erfolgloser Autor
place-library-4 = Vorleserin
place-library-5 = Büchereinräumer
place-library-6 = Säumiger Leser
place-library-7 = Ahnenforscherin

place-medieval-castle = Ritterburg
place-medieval-castle-1 = Königin
place-medieval-castle-2 = Ritter
place-medieval-castle-3 = Hofnarr
place-medieval-castle-4 = Bogenschützin
place-medieval-castle-5 = Schmied
place-medieval-castle-6 = Vorkoster
place-medieval-castle-7 = Minnesänger
place-medieval-castle-8 = Kerkermeister

place-observatory = Sternwarte
place-observatory-1 = Astronomin
place-observatory-2 = Teleskoptechniker
place-observatory-3 = Kometenjäger
place-observatory-4 = UFO-Gläubiger
place-observatory-5 = Planetariumssprecher
place-observatory-6 = Nachtaktive Praktikantin
place-observatory-7 = Linsenputzer

place-oil-rig = Bohrinsel
place-oil-rig-1 = Bohrmeister
place-oil-rig-2 = Bohrarbeiter
place-oil-rig-3 = Hubschrauberpilotin
place-oil-rig-4 = Tiefseeschweißer
place-oil-rig-5 = Sicherheitschef
place-oil-rig-6 = Klimaaktivistin
place-oil-rig-7 = Konzernchef

place-parliament = Parlament
place-parliament-1 = Regierungschefin
place-parliament-2 = Parlamentspräsident
place-parliament-3 = Oppositionsführerin
place-parliament-4 = Dösender Hinterbänkler
place-parliament-5 = Lobbyist
place-parliament-6 = Redenschreiber
place-parliament-7 = Politikreporterin

place-post-office = Postamt
place-post-office-1 = Filialleiter
place-post-office-2 = Briefträgerin
place-post-office-3 = Paketsortierer
place-post-office-4 = Briefmarkensammler
place-post-office-5 = Schalterkraft
place-post-office-6 = Brieffreundin
place-post-office-7 = Kunde mit Passantrag

place-prison = Gefängnis
place-prison-1 = Direktorin
place-prison-2 = Wärter
place-prison-3 = Lebenslänglicher
place-prison-4 = Neuer Häftling
place-prison-5 = Tunnelgräber
place-prison-6 = Seelsorger
place-prison-7 = Bewährungshelferin
place-prison-8 = Besucherin

place-race-track = Rennstrecke
place-race-track-1 = Rennfahrerin
place-race-track-2 = Reifenwechsler
place-race-track-3 = Teamchef
place-race-track-4 = Streckenposten
place-race-track-5 = Kommentatorin
place-race-track-6 = Sponsor
place-race-track-7 = Safety-Car-Fahrer

place-rock-concert = Rockkonzert
place-rock-concert-1 = Sängerin
place-rock-concert-2 = Schlagzeuger
place-rock-concert-3 = Bassistin
place-rock-concert-4 = Roadie
place-rock-concert-5 = Crowdsurfer
place-rock-concert-6 = Türsteher
place-rock-concert-7 = T-Shirt-Verkäufer
place-rock-concert-8 = Superfan

place-santas-workshop = Werkstatt des Weihnachtsmanns
place-santas-workshop-1 = Weihnachtsmann
place-santas-workshop-2 = Weihnachtsfrau
place-santas-workshop-3 = Spielzeugwichtel
place-santas-workshop-4 = Geschenkeverpacker
place-santas-workshop-5 = Rentierpfleger
place-santas-workshop-6 = Wunschzettelprüfer
place-santas-workshop-7 = Schlittenmechaniker

place-ski-resort = Skigebiet
place-ski-resort-1 = Skilehrer
place-ski-resort-2 = Snowboarderin
place-ski-resort-3 = Liftwart
place-ski-resort-4 = Bergretterin
place-ski-resort-5 = Wackliger Anfänger
place-ski-resort-6 = Hüttenwirtin
place-ski-resort-7 = Schneepflugfahrer

place-soccer-stadium = Fußballstadion
place-soccer-stadium-1 = Torwart
place-soccer-stadium-2 = Stürmerin
place-soccer-stadium-3 = Schiedsrichter
place-soccer-stadium-4 = Trainerin
place-soccer-stadium-5 = Fan mit Dauerkarte
place-soccer-stadium-6 = Platzwart
place-soccer-stadium-7 = Balljunge
place-soccer-stadium-8 = Bratwurstverkäufer

place-wedding = Hochzeit
place-wedding-1 = Braut
place-wedding-2 = Bräutigam
place-wedding-3 = Trauzeuge
place-wedding-4 = Brautjungfer
place-wedding-5 = Standesbeamtin
place-wedding-6 = Blumenkind
place-wedding-7 = Ungebetener Gast
place-wedding-8 = Schwiegermutter

place-wild-west-saloon = Western-Saloon
place-wild-west-saloon-1 = Sheriff
place-wild-west-saloon-2 = Bandit
place-wild-west-saloon-3 = Wirt
place-wild-west-saloon-4 = Klavierspieler
place-wild-west-saloon-5 = Goldsucher
place-wild-west-saloon-6 = Kopfgeldjägerin
place-wild-west-saloon-7 = Cancan-Tänzerin
place-wild-west-saloon-8 = Totengräber
