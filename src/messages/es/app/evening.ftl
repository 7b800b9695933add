evening-table = Clasificación de la velada
evening-change = Cambiar
evening-all-points = Todos los puntos
evening-lead =
    { $count ->
        [one] { $names } va en cabeza con { $points }
       *[other] { $names } van en cabeza con { $points }
    }
evening-climb = sube { $count }
evening-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
evening-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (no cuenta)
        [double] { $number }. { $game } (doble)
       *[once] { $number }. { $game }
    }
evening-unknown-game = Una partida
evening-full-stop = { $line }.

evening-scoring = En cada partida ganas un punto por cada jugador al que superas.
evening-by-hand = { $points } a mano
evening-take-point = Quitar un punto a { $name }
evening-give-point = Dar un punto a { $name }
evening-weights = Cuánto vale cada partida
evening-weight-none = Nada
evening-weight-once = Normal
evening-weight-double = Doble
evening-reset = Poner los totales a cero
evening-no-points = Nadie tiene puntos
evening-changes-seen = Todos ven los cambios hechos a mano.
evening-was-reset = Los totales volvieron a cero.
evening-point-given = { $name } recibió un punto.
evening-point-taken = Se le quitó un punto a { $name }.
evening-weighed =
    { $weight ->
        [none] La partida { $number }, { $game }, no cuenta.
        [double] La partida { $number }, { $game }, vale el doble.
       *[once] La partida { $number }, { $game }, vale lo normal.
    }
evening-weighed-unknown =
    { $weight ->
        [none] Una partida no cuenta.
        [double] Una partida vale el doble.
       *[once] Una partida vale lo normal.
    }
evening-undone = Se deshizo: { $change }

evening-winner = { $name } gana la velada
evening-two-winners = { $names } ganan la velada
evening-winners =
    { $count ->
        [one] { $count } jugador gana la velada
       *[other] { $count } jugadores ganan la velada
    }

finale-result = El resultado de la velada
finale-podium = El podio
finale-rest = Los demás puestos
finale-awards = Premios
finale-own =
    { $count ->
        [one] Tu puesto: { $place }, con { $count } punto
       *[other] Tu puesto: { $place }, con { $count } puntos
    }
finale-own-joint =
    { $count ->
        [one] Tu puesto: { $place } (empate), con { $count } punto
       *[other] Tu puesto: { $place } (empate), con { $count } puntos
    }
finale-empty = Aún no cuenta ninguna partida
finale-empty-hint = Jueguen una hasta el final y la velada tendrá ganador.
finale-comeback = Mejor remontada
finale-climb = Del { $from } al { $to }
finale-save-picture = Guardar imagen
finale-save-csv = Guardar CSV
finale-no-picture = Este navegador no pudo crear la imagen. Haz una captura de pantalla.
finale-play-on = Seguir jugando
finale-new = Nueva velada
finale-new-title = ¿Empezar otra velada?
finale-new-body = Todos conservan su asiento y empiezan de cero. Esta velada queda en el Historial.

records-evenings = Veladas
records-none = Aquí se guarda cada velada en la que participa este dispositivo, con sus partidas y su clasificación.
records-damaged =
    { $count ->
        [one] No se pudo leer { $count } velada de este dispositivo.
       *[other] No se pudieron leer { $count } veladas de este dispositivo.
    }
records-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
records-own = tu puesto: { $place }
records-save-csv = Guardar como CSV
records-deleted = Se eliminó la velada del { $date }.
evening-row = velada
