spyfall-round = Rodada { $number }
spyfall-circle = Grupo { $number }
spyfall-spies =
    { $count ->
        [1] Um espião
        [2] Dois espiões
       *[other] Três espiões
    }
spyfall-round-and-spies =
    { $count ->
        [1] Rodada { $number } · um espião
        [2] Rodada { $number } · dois espiões
       *[other] Rodada { $number } · três espiões
    }
spyfall-time-left = { $time } para o fim da rodada
spyfall-time-to-guess = { $time } para dar o palpite
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = Ver carta
spyfall-hide-card = Esconder carta
spyfall-your-role = Seu papel: { $role }
spyfall-role-none = ser você
spyfall-role-spy = despistar
spyfall-goal = Descubra o espião sem entregar o local.
spyfall-goal-spy = Descubra o local sem levantar suspeita.
spyfall-read-card = Ler para mim
spyfall-say-card = O local é { $place }. Seu papel: { $role }.
spyfall-say-no-role = O local é { $place }. Seu papel: ser você.
spyfall-say-spy = O local é um segredo. Seu papel: o espião.

spyfall-look = Veja sua carta
spyfall-look-round = Rodada { $number }: veja sua carta
spyfall-you-are-ready = Você está a postos
spyfall-ready-count = { $count } de { $players } a postos
spyfall-your-circle = Grupo { $number }.
spyfall-sit-with = Sente-se com { $names }.
spyfall-rules-in-force = Regras da casa: { $rules }.
spyfall-keep-secret = Guarde segredo. O tempo corre quando todos estiverem a postos.

spyfall-places = Locais
spyfall-filter = Filtrar
spyfall-filter-none = Nenhum local tem “{ $text }” no nome.
spyfall-cross-off = Toque em um local ou jogador para riscar. Só você vê suas marcas.
spyfall-struck = (está na sua carta, e é falso)
spyfall-built-in-place = { $name } (do app)
spyfall-table-language = Também no idioma da mesa: { $language }

spyfall-players = Jogadores
spyfall-circle-players = Jogadores do Grupo { $number }
spyfall-seat-ready = A postos
spyfall-seat-voted = Votou
spyfall-seat-away = Caiu
spyfall-seat-left = Saiu
spyfall-seat-deciding = Pensando…
spyfall-away = caiu
spyfall-watching = Você está assistindo a esta rodada.

spyfall-questions-begin = Começam as perguntas
spyfall-clock-running = O relógio está correndo
spyfall-your-turn = Sua vez
spyfall-turn = Vez de { $name }
spyfall-your-turn-ask = Sua vez de perguntar
spyfall-your-turn-answer = Sua vez de responder
spyfall-answers = { $name } responde
spyfall-ask-first = Hora de perguntar a alguém
spyfall-ask-next = Hora da próxima pergunta
spyfall-asking = { $asker } pergunta a { $name }
spyfall-you-asking = Você pergunta a { $name }
spyfall-asking-you = { $asker } pergunta a você
spyfall-answer-then-ask = Responda a { $name } e pergunte a alguém
spyfall-ask-whom = Perguntar a quem?
spyfall-cross-trusted = Risque quem parece inocente
spyfall-pick-whom = Primeiro escolha a quem perguntar.
spyfall-your-question = Sua pergunta
spyfall-your-answer = Sua resposta
spyfall-quoted = “{ $text }”
spyfall-send = Enviar
spyfall-log = Perguntas e respostas
spyfall-circle-log = Perguntas do Grupo { $number }
spyfall-log-empty = As perguntas e respostas vão aparecer aqui.
spyfall-log-skipped = Vez pulada
spyfall-log-thinking = Pensando…
spyfall-skipped = A vez de { $name } foi pulada.
spyfall-skipped-you = Sua vez foi pulada.

spyfall-controls = Comandos do anfitrião
spyfall-start = Começar
spyfall-begin = Começar sem esperar
spyfall-skip-turn = Pular vez
spyfall-close-vote = Apurar
spyfall-count-hands = Contar votos
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } s
       *[minutes] +{ $count } min
    }
spyfall-time-added =
    { $unit ->
        [seconds] Mais { $count } s no relógio.
       *[minutes] Mais { $count } min no relógio.
    }
spyfall-stop-waiting = Não esperar
spyfall-stop-title = Parar de esperar o palpite?
spyfall-stop-body = Espião sem palpite perde.
spyfall-stop = Parar
spyfall-end-this-round = Encerrar rodada
spyfall-end-title = Encerrar esta rodada?
spyfall-end-body = As cartas são reveladas, e ninguém pontua.
spyfall-end = Encerrar

spyfall-pass-to = Passe para { $name }
spyfall-look-away = Os outros não podem olhar.
spyfall-i-am = Sou { $name }
spyfall-pass-later = Deixar para depois
spyfall-hand-back = Devolver
spyfall-my-card = Minha carta
spyfall-i-am-spy = Sou o espião
spyfall-on-this-device = Neste aparelho
spyfall-who-card = Quem quer ver a carta?
spyfall-who-vote = Quem pede a votação?
spyfall-spy-take = Espião que joga neste aparelho: pegue-o agora.
spyfall-ask-as = Perguntar como { $name }
spyfall-answer-as = Responder como { $name }
