evening-table = Classificação da noite
evening-change = Alterar
evening-all-points = Todos os pontos
evening-lead =
    { $count ->
        [one] { $names } lidera com { $points }
       *[other] { $names } lideram com { $points }
    }
evening-climb = subiu { $count }
evening-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
evening-matches =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (não conta)
        [double] { $number }. { $game } (em dobro)
       *[once] { $number }. { $game }
    }
evening-unknown-game = Uma partida
evening-full-stop = { $line }.

evening-scoring = Em cada partida, você ganha um ponto por jogador que superar.
evening-by-hand = { $points } manual
evening-take-point = Tirar um ponto de { $name }
evening-give-point = Dar um ponto a { $name }
evening-weights = Quanto vale cada partida
evening-weight-none = Nada
evening-weight-once = Normal
evening-weight-double = Dobro
evening-reset = Zerar os totais
evening-no-points = Ninguém tem pontos
evening-changes-seen = Todos veem qualquer alteração feita à mão.
evening-was-reset = Os totais foram zerados.
evening-point-given = { $name } ganhou um ponto.
evening-point-taken = { $name } perdeu um ponto.
evening-weighed =
    { $weight ->
        [none] A partida { $number }, { $game }, não conta.
        [double] A partida { $number }, { $game }, conta em dobro.
       *[once] A partida { $number }, { $game }, conta normalmente.
    }
evening-weighed-unknown =
    { $weight ->
        [none] Uma partida não conta.
        [double] Uma partida conta em dobro.
       *[once] Uma partida conta normalmente.
    }
evening-undone = Desfeito: { $change }

evening-winner = A noite é de { $name }
evening-two-winners = A noite é de { $names }
evening-winners =
    { $count ->
        [one] { $count } jogador divide a vitória
       *[other] { $count } jogadores dividem a vitória
    }

finale-result = O resultado da noite
finale-podium = O pódio
finale-rest = As outras posições
finale-awards = Prêmios
finale-own =
    { $count ->
        [0] Você: { $place } lugar, com { $count } pontos
        [one] Você: { $place } lugar, com { $count } ponto
       *[other] Você: { $place } lugar, com { $count } pontos
    }
finale-own-joint =
    { $count ->
        [0] Você empatou em { $place }, com { $count } pontos
        [one] Você empatou em { $place }, com { $count } ponto
       *[other] Você empatou em { $place }, com { $count } pontos
    }
finale-empty = Nenhuma partida contou ainda
finale-empty-hint = Joguem uma até o fim para a noite ter um vencedor.
finale-comeback = Maior virada
finale-climb = De { $from } para { $to }
finale-save-picture = Salvar imagem
finale-save-csv = Salvar CSV
finale-no-picture = Este navegador não conseguiu gerar a imagem. Tire um print da tela.
finale-play-on = Continuar
finale-new = Nova noite
finale-new-title = Começar uma nova noite?
finale-new-body = Todos mantêm o lugar e começam do zero. Esta noite fica no Histórico.

records-evenings = Noites
records-none = Cada noite de que este aparelho participa fica guardada aqui, com as partidas e a classificação.
records-damaged =
    { $count ->
        [one] Não deu para ler { $count } noite neste aparelho.
       *[other] Não deu para ler { $count } noites neste aparelho.
    }
records-players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
records-own = você ficou em { $place }
records-save-csv = Salvar como CSV
records-deleted = A noite de { $date } foi excluída.
evening-row = noite
