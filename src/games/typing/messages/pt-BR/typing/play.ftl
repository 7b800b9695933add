typing-get-ready = Prepare-se para digitar
typing-go = Já
typing-space-hint = Aperte { $space } após cada palavra.
typing-hidden = As palavras ficam escondidas até o jogo continuar.
typing-confirming = Pronto. Esperando o anfitrião confirmar sua tentativa.
typing-field = Digite aqui
typing-field-space = Digite e aperte Espaço
typing-field-enter = Digite e aperte Enter
typing-look = Olhe…
typing-now-type = Agora digite e aperte { $enter }.
typing-delete = Apagar uma letra
typing-area = Palavras para digitar
typing-bar = Tempo restante para esta palavra
typing-seconds-left = Segundos restantes

typing-status-words = Palavras
typing-status-word = Palavra
typing-status-wpm = PPM
typing-status-streak = Seguidas
typing-status-level = Nível
typing-status-rival = A bater
typing-status-best = Recorde
typing-status-none = Nenhum

typing-paused = Em pausa
typing-restart = Recomeçar
typing-another = Outro modo
typing-home = Início
typing-going-on = Prepare-se para continuar.
typing-you-lead = Você lidera
typing-ghost-leads = Ele lidera

typing-start-now = Largar sem esperar
typing-finish = Encerrar agora
typing-finish-title = Encerrar a corrida agora?
typing-finish-body = Fica na frente quem foi mais longe. Se ninguém digitou ainda, não há resultado.
typing-finish-action = Encerrar corrida
typing-race-again = Correr de novo
typing-to-lobby = Voltar ao saguão
typing-save-attempts = Salvar respostas em CSV
typing-next-race = Você entra na próxima corrida.
typing-ends-in = Acaba em { $time }
typing-place = { $place } de { $count }
typing-place-so-far = { $place } de { $count } até agora
typing-waiting-ready =
    { $who ->
        [you] Esperando você confirmar
       *[others] Esperando a confirmação de { $names }
    }
typing-waiting-finish =
    { $who ->
        [you] Esperando você terminar
       *[others] Falta terminar: { $names }
    }
typing-nobody-typed = Sem resultado: ninguém digitou
typing-wins = { $name } venceu
typing-share-first = { $names } dividem o primeiro lugar
typing-race = A corrida
typing-lanes = Raias

typing-lane-ready = A postos
typing-lane-not-ready = Ainda não
typing-lane-away = Caiu
typing-lane-left = Saiu
typing-lane-absent = Não correu
typing-lane-slow = Rede lenta
typing-lane-done = { $count } de { $total }
typing-right = Acertou { $count } de { $total }
typing-letters =
    { $count ->
        [0] { $count } letras
        [one] { $count } letra
       *[other] { $count } letras
    }
typing-characters =
    { $count ->
        [0] { $count } caracteres
        [one] { $count } caractere
       *[other] { $count } caracteres
    }
