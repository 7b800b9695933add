lowball-title = Lowball
lowball-tagline = Pick the lowest number that nobody else does.
