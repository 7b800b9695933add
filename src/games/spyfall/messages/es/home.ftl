spyfall-title = Spyfall
spyfall-tagline = Todos saben dónde están, menos el espía.
spyfall-packs-link = Paquetes de lugares
spyfall-cards-offer = Tus cartas de Spyfall
