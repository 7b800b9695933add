typing-title = Pisanie
typing-tagline = Ekran pełen słów. Kto pierwszy je wpisze?
typing-lists-link = Listy słów
