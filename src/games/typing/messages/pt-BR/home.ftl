typing-title = Digitação
typing-tagline = Uma tela cheia de palavras. Limpe a sua primeiro.
typing-lists-link = Listas de palavras
