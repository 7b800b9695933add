spyfall-title = Spyfall
spyfall-tagline = Wszyscy wiedzą, gdzie jesteście. Poza szpiegiem.
spyfall-packs-link = Zestawy lokacji
spyfall-cards-offer = Twoje karty do Spyfall
