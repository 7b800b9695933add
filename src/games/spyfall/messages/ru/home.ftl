spyfall-title = Шпион
spyfall-tagline = Все знают, где вы. Кроме шпиона.
spyfall-packs-link = Наборы локаций
spyfall-cards-offer = Твои карты для «Шпиона»
