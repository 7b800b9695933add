place-bathroom = Badezimmer

place-bedroom = Schlafzimmer

place-birthday-party = Geburtstagsfeier

place-bus = Bus

place-forest = Wald

place-kitchen = Küche

place-moon = Mond

place-swimming-pool = Schwimmbad

place-zoo = Zoo
