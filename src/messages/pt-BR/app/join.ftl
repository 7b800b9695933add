join-scan = Escanear
join-watch = Só assistir
join-watch-hint = Para uma TV: não ocupa lugar.
join-submit = Entrar
join-offline = Sem internet?
join-offline-how = Entre no mesmo Wi-Fi ou ponto de acesso e ponha sua tela de frente para a de alguém da sala.
join-watcher = Tela
join-code-empty = Digite ou escaneie o código da tela do anfitrião.
join-code-wrong =
    { $count ->
        [one] Isso não é um código de sala. O código tem { $count } letra ou número: confira na tela do anfitrião.
       *[other] Isso não é um código de sala. O código tem { $count } letras e números: confira na tela do anfitrião.
    }

join-scan-title = Escaneie a tela do anfitrião
join-scan-hint = Aponte a câmera para o QR code na tela do anfitrião.
join-scan-foreign = Isso não é uma sala do Parlour. Escaneie o código na tela do anfitrião.
join-scan-pairing = Esse código é de pareamento. Feche aqui e toque em “Parear sem internet”.

join-looking = Procurando a sala { $code }…
join-still-trying = Ainda tentando…
join-stop = Parar
join-has-company = Pareado. Os outros também esperam o anfitrião, e você entra junto com eles.
join-scan-cards = Escanear minhas cartas
join-no-room = Nenhuma sala tem o código { $code }. Confira o código e peça ao anfitrião para deixar o Parlour aberto.
join-no-internet = Por isso, não dá para buscar o código. Entre no Wi-Fi do anfitrião e toque em “Parear sem internet” nos dois aparelhos.
join-slow = Pode levar meio minuto. Ou toque em “Parear sem internet” nos dois aparelhos.

join-are-you = Você é { $name }?
join-seat-here = Este navegador guarda o lugar de { $name } na sala { $code }, com os segredos e os pontos.
join-rejoin = Voltar como { $name }
join-as-new = Sou outra pessoa
join-were-in = Você estava na sala { $code }.
join-forget-seat = Esquecer o lugar de { $name }
join-forget-title = Esquecer este lugar?
join-forget-body = Se entrar nessa sala de novo, você começa como um novo jogador.
join-forget = Esquecer
join-not-loaded = Não carregou. Recarregue o Parlour e tente de novo.

join-what-works = O que funciona neste aparelho
join-no-phone = Para jogar Spyfall na sala de alguém, peça ao anfitrião para adicionar você como jogador sem celular.

session-not-saved = Este aparelho não conseguiu salvar a sala. O jogo continua, mas não recarregue.
session-restarted = A sala parou e foi reiniciada de onde estava salva.
session-leave-title = Sair desta sala?
session-leave-body = Você deixa seu lugar. Seus pontos ficam na classificação da noite. Para pular só uma rodada, use “Ficar de fora”.
session-close-title = Fechar esta sala?
session-close-body = O jogo acaba para todos. Cada aparelho guarda a classificação da noite no Histórico.
session-move-body = Fechar acaba com o jogo de todos. Os outros podem continuar se você transferir a sala para o aparelho de um deles.
