spyfall-title = Spyfall
spyfall-tagline = Alle wissen, wo ihr seid. Nur der Spion nicht.
spyfall-packs-link = Orte
spyfall-cards-offer = Deine Spyfall-Karten
