solo-opening = Nakrywamy dla jednej osoby…
solo-quit-title = Przerwać tę próbę?
solo-quit-body = Nie jest ukończona, więc się nie zapisze.
solo-quit = Przerwij
