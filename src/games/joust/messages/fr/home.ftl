joust-title = Joute
joust-tagline = Protège ton téléphone, bouscule les leurs.
