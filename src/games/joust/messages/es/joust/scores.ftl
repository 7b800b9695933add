joust-round-tie = La ronda acaba en empate
joust-round-players =
    { $count ->
        [one] { $names } gana la ronda
       *[other] { $names } ganan la ronda
    }
joust-round-team = { $team } gana la ronda
joust-round-side =
    { $side ->
        [wolves] Los lobos ganan la ronda
        [traitors] Los traidores ganan la ronda
        [zombies] Los primeros zombis ganan la ronda
       *[humans] Los humanos ganan la ronda
    }
joust-round-loser = { $name } pierde la ronda

joust-match-player = ¡Gana { $name }!
joust-match-team = ¡Gana { $team }!
joust-match-shared =
    { $count ->
        [one] { $names } comparte la victoria
       *[other] { $names } comparten la victoria
    }
joust-match-all = Todos comparten la victoria
joust-match-none = No se jugó ninguna ronda

joust-scores-after = Puntos tras la ronda { $round }
joust-deaths = Muertes
joust-all-deaths = Muertes totales
joust-round = Ronda { $round }
joust-team-points = Un equipo gana un punto por cada equipo al que vence en una ronda.
joust-teams-level = El empate se decide por los puntos de los jugadores: { $scores }.

joust-from-bases = { $count } por bases
joust-champion = Gana el torneo
joust-finalist = Finalista
joust-semi-finalist = Semifinalista
joust-out-in-stage = Cayó en la fase { $number }

joust-award-steady = Mejor pulso
joust-award-figure =
    { $deaths ->
        [0]
            { $count ->
                [one] Sin caer en { $count } ronda
               *[other] Sin caer en { $count } rondas
            }
        [one]
            { $count ->
                [one] Cayó una vez en { $count } ronda
               *[other] Cayó una vez en { $count } rondas
            }
       *[other]
            { $count ->
                [one] Cayó { $deaths } veces en { $count } ronda
               *[other] Cayó { $deaths } veces en { $count } rondas
            }
    }
