places-classic = Clásico
places-expanded = Ampliado
places-children = Infantil
places-history = Viaje por la historia
places-legends = Mitos y cuentos

places-spy = Eres espía
