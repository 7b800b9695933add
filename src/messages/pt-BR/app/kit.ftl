kit-ready = Tudo pronto
kit-go-on = Seguir sem esperar
kit-more = Mais
kit-rules = Como jogar { $game }

kit-show-totals = Ver os totais
kit-play-again = Jogar de novo
kit-end-match = Encerrar partida
kit-to-lobby = Voltar ao saguão
kit-waiting-next =
    { $who ->
        [host] Esperando o anfitrião escolher o que vem agora
       *[player] Esperando { $name } escolher o que vem agora
    }

kit-scoreboard = Placar
kit-scores = Pontuação
kit-continued = { $label }, continuação
kit-player = Jogador
kit-points = Pontos
kit-total = Total
kit-left = Saiu
