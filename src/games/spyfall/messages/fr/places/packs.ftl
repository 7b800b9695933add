places-classic = Classique
places-expanded = Étendu
places-children = Enfants
places-history = Au fil de l’histoire
places-legends = Contes et légendes

places-spy = Tu es l’espion
