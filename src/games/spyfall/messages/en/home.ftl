# One short word, on a narrow card.
spyfall-title = Spyfall
spyfall-tagline = Everyone knows where you are, except the spy.
# A small link under an icon.
spyfall-packs-link = Location packs
# A button back to the role cards that this phone has scanned.
spyfall-cards-offer = Your Spyfall cards
