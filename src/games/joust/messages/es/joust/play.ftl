joust-round-of = Ronda { $round } de { $total }
joust-next-mode = Sigue: { $mode }
joust-safety-space = Despeja la zona
joust-safety-grip = Sujeta fuerte
joust-safety-hand = No sueltes el teléfono
joust-your-team = Tu equipo: { $team }
joust-easier = Más fácil: puedes moverte un 50 % más.
joust-auto-lock = Desactiva el bloqueo automático: si el teléfono se bloquea, quedas fuera.
joust-you-ready = Por ti, todo listo
joust-or-shake = o agita bien el teléfono
joust-shake = Agita el teléfono cuando quieras empezar la ronda { $round }.
joust-sitting-out = Estás descansando
joust-need-ready =
    { $count ->
        [one] Hace falta al menos { $count } jugador listo.
       *[other] Hacen falta al menos { $count } jugadores listos.
    }
joust-deal-teams = Rehacer los equipos
joust-draw-mode = Sortear otro modo
joust-to-lobby = Volver al vestíbulo
joust-finish-early = Terminar antes
joust-finish-title = ¿Terminar ya la partida?
joust-finish-body = Se decide con los puntos que hay.
joust-finish-now = Terminar ya

joust-players = Jugadores
joust-status-waiting = Aún no
joust-status-ready = Todo listo
joust-status-watching = Mirando
joust-status-away = Ausente
joust-away-for = Ausente · { $seconds } s
joust-dropped = Sin conexión
joust-gone = Se fue
joust-dead = Sin vida
joust-deaths-label = Muertes:

joust-base-this = Esta es la base { $number }. Déjala al alcance de los jugadores.
joust-bases-so-far =
    { $count ->
        [one] { $count } base por ahora.
       *[other] { $count } bases por ahora.
    }
joust-base-none = Aún no hay ninguna base.
joust-base-wanted = Con una base, entran más modos en el sorteo.
joust-base-stop = Dejar de ser base
joust-base-screen = Usar esta pantalla como base
joust-base-phone = Prestar este teléfono como base

joust-meter-try = Probar el medidor
joust-meter-move = Muévete
joust-meter = Cuánto te mueves
joust-meter-good = A salvo
joust-meter-warning = Solo a ritmo rápido
joust-meter-danger = ¡Demasiado!
joust-limit-slow = Límite lento
joust-limit-fast = Límite rápido

joust-sensor-asking = Buscando el sensor de movimiento…
joust-sensor-on = Activar el sensor de movimiento
joust-sensor-missing =
    { $as ->
        [player] Ningún sensor de movimiento responde en este dispositivo, así que cuentas como ausente en esta ronda.
       *[watcher] Ningún sensor de movimiento responde en este dispositivo, así que solo miras.
    }
joust-sensor-denied =
    { $as ->
        [player] Parlour no tiene permiso para usar el sensor de movimiento, así que cuentas como ausente en esta ronda.
       *[watcher] Parlour no tiene permiso para usar el sensor de movimiento, así que solo miras.
    }
joust-sensor-insecure =
    { $as ->
        [player] Los navegadores solo permiten el sensor de movimiento en direcciones https, y esta es http, así que cuentas como ausente en esta ronda.
       *[watcher] Los navegadores solo permiten el sensor de movimiento en direcciones https, y esta es http, así que solo miras.
    }
joust-cure-missing = Para jugar, únete desde un teléfono o permite los sensores de movimiento en los ajustes del sitio.
joust-cure-denied = En iPhone, cierra del todo el navegador o la app, vuelve a entrar en la sala y toca Permitir. En otros, permite los sensores de movimiento en los ajustes del sitio.
joust-cure-insecure = Pide al anfitrión un enlace https.
joust-cure-in-app = Abre el enlace de la sala en tu navegador y vuelve a unirte allí.

joust-get-set = Prepárate
joust-fight-in = A luchar en { $seconds }
joust-fast = Rápido
joust-slow = Lento
joust-standing = { $count } en pie
joust-health = Salud { $health }
joust-death-count =
    { $count ->
        [one] { $count } muerte
       *[other] { $count } muertes
    }
joust-player-label = Jugador
joust-wait-turn = Espera tu turno
joust-watching = En esta ronda solo miras.
joust-unfelt = La sala no detecta tu teléfono. Deja Parlour abierto.
joust-round-over = ¡Fin de la ronda!
joust-time-up = ¡Tiempo!
joust-half-minute = Quedan 30 segundos
joust-standoff = ¡Nadie ataca! Todos pierden salud.

joust-walk-away = ¡Aléjate!
joust-out = Estás fuera
joust-beaten = ¡Caíste!
joust-respawn-in = Revives en { $seconds }
joust-respawn-call = revives en 3, 2, 1
joust-step-aside = Apártate hasta que termine la ronda.
joust-still-standing =
    { $count ->
        [one] { $count } jugador sigue en pie
       *[other] { $count } jugadores siguen en pie
    }

joust-round-begins = Va a empezar la ronda { $round } de { $total }
joust-round-scored = Terminó la ronda. Ya están los puntos.
joust-died = Moriste. ¡Aléjate!
joust-back-in = Vuelves al juego

joust-demo-move = Con calma: mover el teléfono hace daño
joust-demo-drag = Con calma: arrastrar este teléfono hace daño
joust-demo-jolt = Sacudir
