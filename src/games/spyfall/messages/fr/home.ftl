spyfall-title = Spyfall
spyfall-tagline = Tout le monde sait où vous êtes, sauf l’espion.
spyfall-packs-link = Packs de lieux
spyfall-cards-offer = Tes cartes Spyfall
