programme-title = El programa
programme-intro = Ordena las partidas y pasa de una a otra con un toque.
programme-none = Los juegos se eligen de uno en uno.
programme-own = O crea el tuyo
programme-add = Añadir { $game }
programme-not-loaded = Un juego no se cargó. Revisa la conexión y reintenta.
programme-rest =
    { $count ->
        [one] Queda { $count } partida
       *[other] Quedan { $count } partidas
    }
programme-rest-timed =
    { $count ->
        [one]
            { $minutes ->
                [one] Queda { $count } partida, cerca de { $minutes } minuto
               *[other] Queda { $count } partida, unos { $minutes } minutos
            }
       *[other]
            { $minutes ->
                [one] Quedan { $count } partidas, cerca de { $minutes } minuto
               *[other] Quedan { $count } partidas, unos { $minutes } minutos
            }
    }
programme-drop = Abandonar el programa
programme-drop-title = ¿Abandonar este programa?
programme-drop-body = Los puntos se conservan y vuelves a elegir los juegos de uno en uno.
programme-drop-action = Abandonar

programme-unknown-game = Un juego más nuevo
programme-status-playing = En juego
programme-status-played = Jugada
programme-status-skipped = Saltada
programme-done =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
programme-earlier = Adelantar la partida { $number }, { $game }
programme-later = Retrasar la partida { $number }, { $game }
programme-set-up = Configurar la partida { $number }, { $game }
programme-skip = Saltar la partida { $number }, { $game }
programme-put-back = Recuperar la partida { $number }, { $game }
programme-rounds-hint = Cuentan como una sola partida.

programme-ready-made = Ya hechos
programme-name-quick = Algo rápido
programme-name-good = Una buena velada
programme-name-long = Una noche larga
programme-minutes =
    { $count ->
        [one] Cerca de { $count } minuto
       *[other] Unos { $count } minutos
    }
programme-fit = Para quienes están ahora: { $games }.
programme-fit-nobody = Se adaptan a los jugadores, así que espera a que se unan.
programme-too-many =
    { $count ->
        [one] { $game } admite hasta { $count } jugador.
       *[other] { $game } admite hasta { $count } jugadores.
    }
programme-needs-sensors =
    { $count ->
        [one] { $game } necesita { $count } teléfono con sensor de movimiento.
       *[other] { $game } necesita { $count } teléfonos con sensor de movimiento.
    }
programme-needs-players =
    { $count ->
        [one] { $game } necesita un jugador.
       *[other] { $game } necesita { $count } jugadores.
    }
programme-needs-devices =
    { $count ->
        [one] { $game } necesita un jugador con dispositivo propio.
       *[other] { $game } necesita { $count } jugadores con dispositivo propio.
    }

programme-save = Guardar para otro día
programme-empty = No tiene partidas
programme-save-title = Guardar este programa
programme-save-name = Nombre del programa
programme-save-hint = Se guarda en este dispositivo y en sus copias de seguridad.
programme-unnamed = Ponle antes un nombre
programme-replace-title = ¿Reemplazar «{ $name }»?
programme-replace = Reemplazar
programme-saved = Se guardó «{ $name }».
programme-saved-here = Guardados en este dispositivo
programme-contents =
    { $count ->
        [one] { $count } partida de { $games }
       *[other] { $count } partidas de { $games }
    }
programme-delete = Eliminar { $name }
programme-deleted = Se eliminó «{ $name }».
programme-damaged =
    { $count ->
        [one] No se pudo leer { $count } programa guardado.
       *[other] No se pudieron leer { $count } programas guardados.
    }
programme-row = programa

programme-so-far = Así va la velada
programme-result = Resultado
programme-no-points = Nadie tiene puntos todavía.
programme-up-next = A continuación
programme-finale = La gran final
programme-over = Esa fue la última partida.
programme-last = La última partida
programme-then = Luego, { $game }
programme-then-more = Luego, { $game } y { $count } más
programme-skip-next = Saltarla
