places-classic = Klassisch
places-expanded = Erweitert
places-children = Kinder
places-history = Zeitreise
places-legends = Märchen und Sagen

places-spy = Du bist der Spion
