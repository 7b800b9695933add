typing-title = Digitação
typing-tagline = A tela se enche de palavras. Elimine-as antes dos outros.
typing-lists-link = Listas de palavras
