joust-setup = ajustes do Joust
joust-mode = Modo
joust-from-players =
    { $count ->
        [one] A partir de { $count } jogador.
       *[other] A partir de { $count } jogadores.
    }
joust-from-players-base =
    { $count ->
        [one] A partir de { $count } jogador, com uma tela extra.
       *[other] A partir de { $count } jogadores, com uma tela extra.
    }
joust-needs-players =
    { $count ->
        [one] O modo { $mode } precisa de { $count } jogador, e há { $players }.
       *[other] O modo { $mode } precisa de { $count } jogadores, e há { $players }.
    }
joust-pool = Modos no sorteio
joust-pool-last = O sorteio precisa de pelo menos um modo.
joust-pool-larger = Com mais jogadores: { $modes }.
joust-rounds = Rodadas
joust-duration = Duração da rodada
joust-duration-unit = s
joust-sensitivity = Sensibilidade
joust-sensitivity-hint = Quanta vida você perde ao se mexer demais. Na Fatal, qualquer deslize mata.
joust-level-low = Baixa
joust-level-medium = Média
joust-level-high = Alta
joust-level-extreme = Extrema
joust-level-one-shot = Fatal

joust-teams = Times
joust-teams-off = Não
joust-lineup = Quem fica em cada time
joust-team-of = Time de { $name }
joust-shuffle-teams = Sortear times
joust-uneven =
    { $teams ->
        [2] Os times estão desiguais: { $a } contra { $b }.
        [3] Os times estão desiguais: { $a } contra { $b } contra { $c }.
       *[other] Os times estão desiguais: { $a } contra { $b } contra { $c } contra { $d }.
    }

joust-deck = Papéis no baralho
joust-deck-last = O baralho precisa de pelo menos um papel.
joust-deck-hunter = O Caçador da Fera só entra se houver Fera.
joust-deck-siblings =
    { $count ->
        [one] Os Irmãos entram a partir de { $count } jogador.
       *[other] Os Irmãos entram a partir de { $count } jogadores.
    }
joust-deck-frail = Não entram na sensibilidade Fatal, em que resistência e vida não contam: { $roles }.

joust-round-count =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
joust-timed-rounds =
    { $count ->
        [one] { $count } rodada de { $seconds } segundos
       *[other] { $count } rodadas de { $seconds } segundos
    }
joust-team-count =
    { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
joust-sensitivity-is =
    { $level ->
        [low] Sensibilidade baixa
        [high] Sensibilidade alta
        [extreme] Sensibilidade extrema
        [one-shot] Sensibilidade fatal
       *[medium] Sensibilidade média
    }

joust-refusal-too-few-ready = Há poucos jogadores a postos para este modo.
joust-refusal-too-few-for-mode = Este modo precisa de mais jogadores. Chame mais gente ou escolha outro.
joust-refusal-one-team = A rodada precisa de jogadores de pelo menos dois times.
joust-refusal-not-playing = Você está de fora. Para jogar, volte pelo menu.
joust-refusal-no-roles = Nenhum papel deste baralho pode ser sorteado. Inclua outro.
joust-refusal-no-base = Este modo precisa de uma base: uma tela à parte, para os jogadores tocarem.
joust-refusal-bases-full = Já há três bases.
joust-refusal-no-other-mode = Nenhum outro modo marcado serve para este número de jogadores.
