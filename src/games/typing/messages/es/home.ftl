typing-title = Tecleo
typing-tagline = Una pantalla de palabras. Vacíala antes que nadie.
typing-lists-link = Listas de palabras
