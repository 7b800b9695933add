joust-setup = ajustes de Justa
joust-mode = Modo
joust-from-players =
    { $count ->
        [one] Desde { $count } jugador.
       *[other] Desde { $count } jugadores.
    }
joust-from-players-base =
    { $count ->
        [one] Desde { $count } jugador y una pantalla libre.
       *[other] Desde { $count } jugadores y una pantalla libre.
    }
joust-needs-players =
    { $count ->
        [one] El modo { $mode } necesita { $count } jugador, y hay { $players }.
       *[other] El modo { $mode } necesita { $count } jugadores, y hay { $players }.
    }
joust-pool = Modos del sorteo
joust-pool-last = Debe quedar algún modo para sortear.
joust-pool-larger = Con más jugadores: { $modes }.
joust-rounds = Rondas
joust-duration = Duración de la ronda
joust-duration-unit = s
joust-sensitivity = Sensibilidad
joust-sensitivity-hint = Cuánta salud pierdes si te mueves de más. En «Letal», cualquier descuido mata.
joust-level-low = Baja
joust-level-medium = Media
joust-level-high = Alta
joust-level-extreme = Extrema
joust-level-one-shot = Letal

joust-teams = Equipos
joust-teams-off = No
joust-lineup = Quién va en cada equipo
joust-team-of = Equipo de { $name }
joust-shuffle-teams = Mezclar equipos
joust-uneven =
    { $teams ->
        [2] Los equipos son desiguales: { $a } contra { $b }.
        [3] Los equipos son desiguales: { $a } contra { $b } contra { $c }.
       *[other] Los equipos son desiguales: { $a } contra { $b } contra { $c } contra { $d }.
    }

joust-deck = Roles del mazo
joust-deck-last = El mazo necesita al menos un rol.
joust-deck-hunter = El Cazabestias solo se reparte si hay Bestia.
joust-deck-siblings =
    { $count ->
        [one] Los Hermanos se reparten a partir de { $count } jugador.
       *[other] Los Hermanos se reparten a partir de { $count } jugadores.
    }
joust-deck-frail = No se reparten en «Letal», donde la resistencia y la salud no cuentan: { $roles }.

joust-round-count =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
joust-timed-rounds =
    { $count ->
        [one] { $count } ronda de { $seconds } segundos
       *[other] { $count } rondas de { $seconds } segundos
    }
joust-team-count =
    { $count ->
        [one] { $count } equipo
       *[other] { $count } equipos
    }
joust-sensitivity-is =
    { $level ->
        [low] Sensibilidad baja
        [high] Sensibilidad alta
        [extreme] Sensibilidad extrema
        [one-shot] Sensibilidad letal
       *[medium] Sensibilidad media
    }

joust-refusal-too-few-ready = Faltan jugadores listos para este modo.
joust-refusal-too-few-for-mode = Este modo necesita más jugadores. Añade alguno o elige otro modo.
joust-refusal-one-team = Una ronda necesita jugadores de al menos dos equipos.
joust-refusal-not-playing = Estás descansando. Vuelve al juego desde el menú.
joust-refusal-no-roles = No se puede repartir ningún rol de este mazo. Añade otro.
joust-refusal-no-base = Este modo necesita una base: una pantalla libre que los jugadores puedan tocar.
joust-refusal-bases-full = Ya hay tres bases.
joust-refusal-no-other-mode = Ningún otro modo marcado sirve para este número de jugadores.
