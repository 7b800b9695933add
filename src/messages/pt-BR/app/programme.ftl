programme-title = A programação
programme-intro = Enfileire as partidas e passe de uma à outra com um toque.
programme-none = Os jogos são escolhidos um de cada vez.
programme-own = Ou monte a sua
programme-add = Incluir { $game }
programme-not-loaded = Um jogo não carregou. Confira a conexão e tente de novo.
programme-rest =
    { $count ->
        [one] Falta { $count } partida
       *[other] Faltam { $count } partidas
    }
programme-rest-timed =
    { $count ->
        [one] Falta { $count } partida, cerca de { $minutes } min
       *[other] Faltam { $count } partidas, cerca de { $minutes } min
    }
programme-drop = Desistir da programação
programme-drop-title = Desistir da programação?
programme-drop-body = Os pontos ficam, e vocês voltam a escolher um jogo de cada vez.
programme-drop-action = Desistir

programme-unknown-game = Um jogo mais novo
programme-status-playing = Em jogo
programme-status-played = Jogada
programme-status-skipped = Pulada
programme-done =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
programme-earlier = Adiantar a partida { $number }, { $game }
programme-later = Adiar a partida { $number }, { $game }
programme-set-up = Ajustar a partida { $number }, { $game }
programme-skip = Pular a partida { $number }, { $game }
programme-put-back = Recolocar a partida { $number }, { $game }
programme-rounds-hint = Juntas, contam como uma partida.

programme-ready-made = Prontas
programme-name-quick = Jogo rápido
programme-name-good = Noite completa
programme-name-long = Noite adentro
programme-minutes =
    { $count ->
        [one] Cerca de { $count } minuto
       *[other] Cerca de { $count } minutos
    }
programme-fit = Para quem está aqui agora: { $games }.
programme-fit-nobody = Elas se adaptam aos jogadores, então espere o pessoal entrar.
programme-too-many =
    { $count ->
        [one] { $game } aceita até { $count } jogador.
       *[other] { $game } aceita até { $count } jogadores.
    }
programme-needs-sensors =
    { $count ->
        [one] { $game } precisa de { $count } celular com sensor de movimento.
       *[other] { $game } precisa de { $count } celulares com sensor de movimento.
    }
programme-needs-players =
    { $count ->
        [one] { $game } precisa de { $count } jogador.
       *[other] { $game } precisa de { $count } jogadores.
    }
programme-needs-devices =
    { $count ->
        [one] { $game } precisa de { $count } jogador com aparelho próprio.
       *[other] { $game } precisa de { $count } jogadores com aparelho próprio.
    }

programme-save = Salvar para outro dia
programme-empty = Não há partidas
programme-save-title = Salvar esta programação
programme-save-name = Nome da programação
programme-save-hint = Fica guardada neste aparelho e nos backups dele.
programme-unnamed = Dê um nome primeiro
programme-replace-title = Substituir “{ $name }”?
programme-replace = Substituir
programme-saved = Você salvou “{ $name }”.
programme-saved-here = Salvas neste aparelho
programme-contents =
    { $count ->
        [one] { $count } partida de { $games }
       *[other] { $count } partidas de { $games }
    }
programme-delete = Excluir { $name }
programme-deleted = Você excluiu “{ $name }”.
programme-damaged =
    { $count ->
        [one] Não deu para ler { $count } programação salva.
       *[other] Não deu para ler { $count } programações salvas.
    }
programme-row = programação

programme-so-far = A noite até aqui
programme-result = Resultado
programme-no-points = Ninguém tem pontos ainda.
programme-up-next = A seguir
programme-finale = A premiação
programme-over = Essa foi a última partida.
programme-last = A última partida
programme-then = Depois, { $game }
programme-then-more = Depois, { $game } e mais { $count }
programme-skip-next = Pular
