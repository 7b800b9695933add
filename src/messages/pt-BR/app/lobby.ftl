lobby-game = Jogo
lobby-up-next = A seguir
lobby-choose = Escolha um jogo
lobby-plan = Planejar a noite
lobby-about = Sobre este jogo
lobby-setting-out = Preparando { $game }…
lobby-not-loaded = { $game } não carregou. Confira a conexão e toque de novo.
lobby-unknown-game = Um jogo que este aparelho ainda não tem.
lobby-no-game = Nenhum jogo escolhido ainda.

lobby-watchers = Assistindo: { $names }
lobby-watcher-count =
    { $count ->
        [one] Assistindo: { $count } espectador
       *[other] Assistindo: { $count } espectadores
    }
lobby-you-watch = Você está assistindo e vê o mesmo que a mesa.
lobby-no-phone = Sem celular?
lobby-add-bot = Adicionar robô
lobby-free-seat = Lugar livre
lobby-bot-names = Torre, Dominó, Valete, Peteca, Gude, Dado, Ás, Bispo, Dama, Curinga, Pião, Truco, Ioiô, Pipa, Vareta, Gamão, Bingo, Ludo, Canastra, Manilha

lobby-start = Começar
lobby-needs-more =
    { $count ->
        [one] { $game } precisa de mais { $count } jogador.
       *[other] { $game } precisa de mais { $count } jogadores.
    }
lobby-carries-on =
    { $count ->
        [one] O placar continua, com { $count } rodada já jogada.
       *[other] O placar continua, com { $count } rodadas já jogadas.
    }
lobby-awake-host = Desative o bloqueio automático enquanto roda a sala.
lobby-awake-play = Desative o bloqueio automático ao jogar.
lobby-waiting-update = Esperando você atualizar.
lobby-waiting-choose =
    { $who ->
        [host] Esperando o anfitrião escolher um jogo.
       *[player] Esperando { $name } escolher um jogo.
    }
lobby-waiting-start =
    { $who ->
        [host] Esperando o anfitrião começar.
       *[player] Esperando { $name } começar.
    }
lobby-waiting-end =
    { $who ->
        [host] Esperando o anfitrião encerrar a noite.
       *[player] Esperando { $name } encerrar a noite.
    }

lobby-out-outdated =
    { $who ->
        [last] { $game } exige a mesma versão do anfitrião, então os últimos { $count } vão assistir.
       *[named]
            { $count ->
                [one] { $game } exige a mesma versão do anfitrião, então { $names } vai assistir.
               *[other] { $game } exige a mesma versão do anfitrião, então { $names } vão assistir.
            }
    }
lobby-out-phoneless =
    { $who ->
        [last] { $game } exige um aparelho por pessoa, então os últimos { $count } vão assistir.
       *[named]
            { $count ->
                [one] { $game } exige um aparelho por pessoa, então { $names } vai assistir.
               *[other] { $game } exige um aparelho por pessoa, então { $names } vão assistir.
            }
    }
lobby-out-extra =
    { $who ->
        [last] { $game } aceita { $max } jogadores, então os últimos { $count } vão assistir.
       *[named]
            { $count ->
                [one] { $game } aceita { $max } jogadores, então { $names } vai assistir.
               *[other] { $game } aceita { $max } jogadores, então { $names } vão assistir.
            }
    }

lobby-invitation = Convite
lobby-code = Código da sala
lobby-qr = QR code do link para entrar
lobby-how-to-join = Entre no mesmo Wi-Fi e escaneie aqui ou digite o código.
lobby-locked = Trancada: ninguém mais entra.
lobby-link-coming = Preparando o link…
lobby-copied = Link copiado.
lobby-not-copied = O navegador não copiou. Selecione o link e copie.
lobby-share = Enviar link
lobby-share-text = Entre na minha sala do Parlour: { $code }
lobby-pair-title = Convidar sem internet
lobby-pair-how = Ponha todos no mesmo Wi-Fi ou ponto de acesso. Cada um toca em “Entrar numa sala” e vira a tela para esta.
lobby-host-offline = O aparelho do anfitrião não acessa o servidor de códigos de sala.
lobby-code-fails = Por isso, o código { $code } não funciona por enquanto.
lobby-alone-title = Jogue neste aparelho
lobby-alone-how = Passe de mão em mão no Spyfall ou corra contra robôs na Digitação.
lobby-add-people = Adicionar pessoas
lobby-nobody-joins = Até lá, ninguém consegue entrar na sala { $code }.

lobby-wifi = Mostrar o Wi-Fi
lobby-wifi-about = O saguão mostra um QR code para entrar no seu Wi-Fi. O nome e a senha não são guardados nem enviados.
lobby-wifi-name = Nome do Wi-Fi
lobby-wifi-password = Senha do Wi-Fi
lobby-wifi-password-hint = Deixe em branco se não tiver.
lobby-wifi-no-name = Digite o nome primeiro
lobby-wifi-show = Mostrar código
lobby-wifi-hide = Esconder código
lobby-wifi-qr = QR code do Wi-Fi
lobby-wifi-first = Primeiro o Wi-Fi: { $name }
