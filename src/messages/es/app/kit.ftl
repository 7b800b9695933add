kit-ready = Todo listo
kit-go-on = Seguir sin esperar
kit-more = Más
kit-rules = Cómo jugar a { $game }

kit-show-totals = Ver los totales
kit-play-again = Jugar otra vez
kit-end-match = Terminar la partida
kit-to-lobby = Volver al vestíbulo
kit-waiting-next =
    { $who ->
        [host] Esperando a que el anfitrión elija qué sigue
       *[player] Esperando a que { $name } elija qué sigue
    }

kit-scoreboard = Marcador
kit-scores = Puntuación
kit-continued = { $label }, continuación
kit-player = Jugador
kit-points = Puntos
kit-total = Total
kit-left = Se fue
