spyfall-title = Spyfall
spyfall-tagline = Todos sabem onde estão, menos o espião.
spyfall-packs-link = Pacotes de locais
spyfall-cards-offer = Suas cartas de Spyfall
