typing-title = Dactylo
typing-tagline = L’écran est plein de mots. Vide-le avant les autres.
typing-lists-link = Listes de mots
