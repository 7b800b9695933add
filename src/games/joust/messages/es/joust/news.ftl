joust-kings =
    { $count ->
        [one] { $names } lleva la corona
       *[other] { $names } llevan la corona
    }
joust-kings-lost =
    { $count ->
        [one] { $teams } se queda sin rey
       *[other] { $teams } se quedan sin rey
    }
joust-king-you = Llevas la corona
joust-king-fallen = Tu rey ha caído
joust-king-you-fell = Tu equipo cae contigo

joust-take-base = ¡Toma una base!
joust-holds-base = { $team } tiene la base
joust-holds-bases =
    { $count ->
        [1] { $team } tiene una base
       *[other] { $team } tiene { $count } bases
    }
joust-points = Puntos
joust-bases = Bases
joust-points-of = { $points } de { $goal }
joust-base = Base { $number }:
joust-base-here = Base { $number }, aquí:
joust-base-cut-off = sin conexión
joust-base-free = libre
joust-patches = Toca el color de tu equipo para tomar esta base
joust-patch-held = la tiene
joust-patch-take = toca para tomarla

joust-wolves-hidden = ¿Quién es lobo? Espera el aullido
joust-wolves-shown =
    { $count ->
        [one] { $names } es el lobo
       *[other] { $names } son lobos
    }
joust-traitors-hidden = Cada equipo esconde un traidor
joust-humans-left =
    { $count ->
        [0] No quedan humanos
        [1] Queda un humano
       *[other] Quedan { $count } humanos
    }
joust-zombie-you = ¡Zombi! Caza a los humanos
joust-cross-to = Pásate a { $team }
joust-fight-for = Lucha por { $team }

joust-duel = Duelo { $number } de { $total }: { $name } contra { $rival }
joust-duel-last = Ese fue el último duelo
joust-fight = Lucha contra { $name }
joust-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
joust-queue-you = Sigues tú
joust-queue-place = Puesto { $place } en la fila
joust-queue = Victorias, en el orden de la fila
joust-queue-next = Sigue
joust-wins-label = Victorias:

joust-final = La final
joust-semi-finals = Semifinales
joust-quarter-finals = Cuartos de final
joust-stage = Fase { $number }
joust-bye-you = Pasas sin luchar
joust-through = Pasas de fase
joust-bye = sin rival
joust-bout-lost = perdió
