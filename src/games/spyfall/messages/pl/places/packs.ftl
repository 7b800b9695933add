places-classic = Klasyczny
places-expanded = Rozszerzony
places-children = Dla dzieci
places-history = Przez wieki
places-legends = Mity i baśnie

places-spy = Jesteś szpiegiem
