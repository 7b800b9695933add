typing-title = Wortjagd
typing-tagline = Wörter überall. Wer tippt sie zuerst weg?
typing-lists-link = Wortlisten
