typing-title = Клавиши
typing-tagline = Экран полон слов. Убери их быстрее всех.
typing-lists-link = Списки слов
