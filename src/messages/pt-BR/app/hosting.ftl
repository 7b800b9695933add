hosting-play = Criar e jogar
hosting-play-about = Este aparelho roda a sala, e você tem um lugar como todo mundo.
hosting-one-phone = Abra uma sala e adicione todos pelo nome. Depois passe este celular de mão em mão, ou envie as cartas de cada um por QR code.
hosting-open = Abrir sala
hosting-table = Ou ponha no centro da mesa
hosting-table-about = Um tablet ou notebook mostra a todos o relógio e o placar, sem segredos.
hosting-use-table = Usar como tela da mesa
hosting-opening = Pondo a mesa…
hosting-no-links = Ainda dá para abrir uma sala e jogar Spyfall passando este aparelho de mão em mão.

hosting-running = Sua sala { $code } está aberta em outra aba ou janela.
hosting-saved =
    { $count ->
        [0] Sua sala { $code } está salva, com { $count } jogadores.
        [one] Sua sala { $code } está salva, com { $count } jogador.
       *[other] Sua sala { $code } está salva, com { $count } jogadores.
    }
hosting-saved-ago =
    { $count ->
        [0] Sua sala { $code } foi salva { $age }, com { $count } jogadores.
        [one] Sua sala { $code } foi salva { $age }, com { $count } jogador.
       *[other] Sua sala { $code } foi salva { $age }, com { $count } jogadores.
    }
hosting-replaces = Uma sala nova substitui essa.
hosting-reopen = Reabrir sala
hosting-discard = Descartar
hosting-discard-title = Descartar a sala salva?
hosting-discard-body = Os lugares e os pontos dela serão excluídos.

hosting-fault-other-tab = Já há uma sala aberta em outra aba ou janela. Continue lá ou feche-a primeiro.
hosting-fault-none = Essa sala não está mais salva neste aparelho. Crie uma nova.
hosting-fault-damaged = A sala salva está danificada e não pode ser reaberta. Crie uma nova.
hosting-fault-newer = Essa sala foi salva por um Parlour mais novo. Atualize o Parlour para reabri-la.
hosting-fault-no-worker = Este navegador não conseguiu abrir a sala. Recarregue o Parlour ou tente outro navegador.
hosting-not-loaded = A sala não carregou. Confira a conexão e recarregue o Parlour.
