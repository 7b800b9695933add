joust-round-tie = A rodada empatou
joust-round-players =
    { $count ->
        [one] { $names } vence a rodada
       *[other] { $names } vencem a rodada
    }
joust-round-team = { $team } vence a rodada
joust-round-side =
    { $side ->
        [wolves] Os lobos vencem a rodada
        [traitors] Os traidores vencem a rodada
        [zombies] Os primeiros zumbis vencem a rodada
       *[humans] Os humanos vencem a rodada
    }
joust-round-loser = { $name } perde a rodada

joust-match-player = { $name } venceu!
joust-match-team = { $team } venceu!
joust-match-shared =
    { $count ->
        [one] { $names } divide a vitória
       *[other] { $names } dividem a vitória
    }
joust-match-all = Todos dividem a vitória
joust-match-none = Nenhuma rodada foi jogada

joust-scores-after = Placar após a rodada { $round }
joust-deaths = Mortes
joust-all-deaths = Total de mortes
joust-round = Rodada { $round }
joust-team-points = Cada time ganha um ponto por time que derrotar na rodada.
joust-teams-level = No empate, valem os pontos dos jogadores: { $scores }.

joust-from-bases = { $count } das bases
joust-champion = Levou a taça
joust-finalist = Finalista
joust-semi-finalist = Semifinalista
joust-out-in-stage = Caiu na fase { $number }

joust-award-steady = Mão mais firme
joust-award-figure =
    { $deaths ->
        [0]
            { $count ->
                [one] Sem cair em { $count } rodada
               *[other] Sem cair em { $count } rodadas
            }
        [one]
            { $count ->
                [one] Caiu { $deaths } vez em { $count } rodada
               *[other] Caiu { $deaths } vez em { $count } rodadas
            }
       *[other]
            { $count ->
                [one] Caiu { $deaths } vezes em { $count } rodada
               *[other] Caiu { $deaths } vezes em { $count } rodadas
            }
    }
