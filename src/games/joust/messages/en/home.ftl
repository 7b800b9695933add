# One short word, on a narrow card.
joust-title = Joust
joust-tagline = Keep your phone steady, and jostle theirs.
