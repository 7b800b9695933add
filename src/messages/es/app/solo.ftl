solo-opening = Poniendo la mesa para uno…
solo-quit-title = ¿Abandonar esta prueba?
solo-quit-body = No está terminada, así que no se guardará.
solo-quit = Abandonar
