typing-end-finished = Terminaste
typing-end-time-up = ¡Tiempo!
typing-end-aborted = Fin del juego
typing-end-cut = Terminó la carrera
typing-end-quit = Dejaste la carrera
typing-late = Tu conexión con el anfitrión se atascó, y algunas teclas se registraron con hasta { $seconds } s de retraso.
typing-result-said = { $score }. { $verdict }

typing-first-record = ¡Tu primer récord!
typing-still-no-record = Aún sin récord.
typing-record-ahead = ¡Nuevo récord! Mejoras en { $gap } el de { $score }.
typing-record-ahead-words =
    { $gap ->
        [one] ¡Nuevo récord! Mejoras en { $gap } palabra el de { $score }.
       *[other] ¡Nuevo récord! Mejoras en { $gap } palabras el de { $score }.
    }
typing-record-level = Igualas tu récord de { $score }.
typing-record-level-words =
    { $score ->
        [one] Igualas tu récord de { $score } palabra.
       *[other] Igualas tu récord de { $score } palabras.
    }
typing-record-behind = A { $gap } de tu récord de { $score }.
typing-record-behind-words =
    { $gap ->
        [one] A { $gap } palabra de tu récord de { $score }.
       *[other] A { $gap } palabras de tu récord de { $score }.
    }
typing-rival-ahead = ¡Superas por { $gap } su marca de { $score }!
typing-rival-ahead-words =
    { $gap ->
        [one] ¡Superas por { $gap } palabra su marca de { $score }!
       *[other] ¡Superas por { $gap } palabras su marca de { $score }!
    }
typing-rival-level = Igualas su marca de { $score }.
typing-rival-level-words =
    { $score ->
        [one] Igualas su marca de { $score } palabra.
       *[other] Igualas su marca de { $score } palabras.
    }
typing-rival-behind = A { $gap } de su marca de { $score }.
typing-rival-behind-words =
    { $gap ->
        [one] A { $gap } palabra de su marca de { $score }.
       *[other] A { $gap } palabras de su marca de { $score }.
    }
typing-unkept-empty = No escribiste nada, así que la prueba no se guarda.
typing-unkept-unfinished = Una prueba sin terminar no marca récord.
typing-unkept-easier = Con «Más fácil» no se marca récord.
typing-unkept-practice = La práctica no marca récord.
typing-unkept-shared = Una prueba compartida no marca récord.
typing-unkept-unsaved = Este dispositivo no pudo guardar la prueba, así que no marca récord.

typing-share = Compartir prueba
typing-dare = ¿Puedes superar { $score }?
typing-dare-words =
    { $count ->
        [one] ¿Puedes superar { $count } palabra?
       *[other] ¿Puedes superar { $count } palabras?
    }
typing-dare-right =
    { $count ->
        [one] ¿Puedes superar { $count } acierto de { $total }?
       *[other] ¿Puedes superar { $count } aciertos de { $total }?
    }

typing-figure-wpm = Palabras por minuto
typing-figure-accuracy = Precisión
typing-figure-removed = Palabras eliminadas
typing-figure-wps = Palabras por segundo
typing-figure-lps = Letras por segundo
typing-figure-total = Teclas en total
typing-figure-valid = Teclas válidas
typing-figure-correct = Teclas correctas

typing-chart = { $unit }: { $summary }
typing-chart-speed =
    { $count ->
        [one] máximo de { $top }, con { $count } error
       *[other] máximo de { $top }, con { $count } errores
    }
typing-chart-start = Inicio
typing-mark-error = error
typing-mark-record = récord

typing-weak-mistyped = Con errores
typing-weak-slowest = Más lentas
typing-to-learn = Para repasar
typing-misspelt = { $word }, no { $typed }
typing-skipped = { $word }, sin escribir
typing-practise = Practicar estas
