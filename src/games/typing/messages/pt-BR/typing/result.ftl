typing-end-finished = Terminou
typing-end-time-up = Acabou o tempo
typing-end-aborted = Fim de jogo
typing-end-cut = A corrida acabou
typing-end-quit = Você saiu da corrida
typing-late = Sua conexão com o anfitrião travou, e algumas teclas foram contadas com até { $seconds } s de atraso.
typing-result-said = { $score }. { $verdict }

typing-first-record = Seu primeiro recorde!
typing-still-no-record = Ainda sem recorde.
typing-record-ahead = Novo recorde! { $gap } melhor que { $score }.
typing-record-ahead-words =
    { $gap ->
        [one] Novo recorde! { $gap } palavra acima do anterior, de { $score }.
       *[other] Novo recorde! { $gap } palavras acima do anterior, de { $score }.
    }
typing-record-level = Você igualou seu recorde de { $score }.
typing-record-level-words =
    { $score ->
        [one] Você igualou seu recorde de { $score } palavra.
       *[other] Você igualou seu recorde de { $score } palavras.
    }
typing-record-behind = Você ficou a { $gap } do seu recorde de { $score }.
typing-record-behind-words =
    { $gap ->
        [one] Você ficou a { $gap } palavra do seu recorde de { $score }.
       *[other] Você ficou a { $gap } palavras do seu recorde de { $score }.
    }
typing-rival-ahead = Você bateu a marca de { $score } por { $gap }!
typing-rival-ahead-words =
    { $gap ->
        [one] Você bateu a marca de { $score } por { $gap } palavra!
       *[other] Você bateu a marca de { $score } por { $gap } palavras!
    }
typing-rival-level = Você igualou a marca de { $score }.
typing-rival-level-words =
    { $score ->
        [one] Você igualou a marca de { $score } palavra.
       *[other] Você igualou a marca de { $score } palavras.
    }
typing-rival-behind = Você ficou a { $gap } da marca de { $score }.
typing-rival-behind-words =
    { $gap ->
        [one] Você ficou a { $gap } palavra da marca de { $score }.
       *[other] Você ficou a { $gap } palavras da marca de { $score }.
    }
typing-unkept-empty = Nada foi digitado, então a tentativa não fica salva.
typing-unkept-unfinished = Tentativa incompleta não vale recorde.
typing-unkept-easier = Com “Mais fácil”, não vale recorde.
typing-unkept-practice = Treino não vale recorde.
typing-unkept-shared = Desafio recebido não vale recorde.
typing-unkept-unsaved = O aparelho não conseguiu salvar a tentativa, então ela não vale recorde.

typing-share = Desafiar alguém
typing-dare = Você consegue superar { $score }?
typing-dare-words =
    { $count ->
        [one] Você consegue superar { $count } palavra?
       *[other] Você consegue superar { $count } palavras?
    }
typing-dare-right = Acertei { $count } de { $total }. Você faz melhor?

typing-figure-wpm = Palavras por minuto
typing-figure-accuracy = Precisão
typing-figure-removed = Palavras eliminadas
typing-figure-wps = Palavras por segundo
typing-figure-lps = Letras por segundo
typing-figure-total = Total de toques
typing-figure-valid = Toques válidos
typing-figure-correct = Toques certos

typing-chart = { $unit }: { $summary }
typing-chart-speed =
    { $count ->
        [0] pico de { $top }, com { $count } erros
        [one] pico de { $top }, com { $count } erro
       *[other] pico de { $top }, com { $count } erros
    }
typing-chart-start = Início
typing-mark-error = erro
typing-mark-record = recorde

typing-weak-mistyped = Com erro
typing-weak-slowest = Mais lentas
typing-to-learn = Para aprender
typing-misspelt = { $word }, e não { $typed }
typing-skipped = { $word }, pulada
typing-practise = Treinar estas
