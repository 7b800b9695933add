room-lobby = Saguão
room-finale = Premiação
room-watching = Assistindo
room-title = Sala { $code }
room-invite = Convidar
room-invite-title = Convidar alguém
room-full-screen = Tela cheia
room-leave-full-screen = Sair da tela cheia
room-menu = Menu

room-one-moment = Só um instante
room-finding-seat = Procurando seu lugar…
room-at-door = Esperando o anfitrião deixar você entrar…
room-locked-out = O anfitrião trancou a sala. Só entra quem já tem lugar.
room-loading-game = Tirando { $game } da caixa…

room-pause = Pausar
room-resume = Continuar
room-paused = Em pausa.
room-clock-waits = O relógio espera.
room-waiting-resume =
    { $who ->
        [host] Esperando o anfitrião continuar.
       *[player] Esperando { $name } continuar.
    }
room-playing-in = O jogo volta em { $seconds }

room-end-game = Encerrar jogo
room-end-game-title = Encerrar este jogo?
room-end-game-body = Todos voltam ao saguão e mantêm o lugar.
room-end-evening = Encerrar a noite
room-end-evening-title = Encerrar a noite agora?
room-end-evening-body = A partida em jogo termina e conta do jeito que está.
room-sit-out = Ficar de fora
room-sit-out-hint = A partir da próxima rodada. Você mantém o lugar e os pontos.
room-your-name = Seu nome
room-change-name = Mudar nome
room-name-asked = O novo nome aparece quando o anfitrião permitir.
room-programme = Programação
room-share = Oferecer pacote ou lista
room-on-device = Neste aparelho
room-switch-effects = Efeitos sonoros
room-switch-music = Música
room-switch-speech = Voz
room-switch-vibration = Vibração
room-close = Fechar sala
room-leave = Sair da sala

room-deal-title = Incluir todo mundo?
room-deal-dropped =
    { $count ->
        [one] { $names } caiu: o celular pode estar bloqueado ou fora do Wi-Fi. Quem entrar na rodada pode jogar assim que voltar.
       *[other] { $names } caíram: o celular pode estar bloqueado ou fora do Wi-Fi. Quem entrar na rodada pode jogar assim que voltar.
    }
room-deal-all-back = Todos voltaram.
room-deal-in = Incluir quem caiu
room-deal-without = Jogar sem quem caiu

room-pair-once = O código da sala não está funcionando. Pareie uma vez com { $names } e todos voltam.
room-pair-each =
    { $count ->
        [one] O código da sala não está funcionando. Para voltar, { $names } precisa parear com qualquer aparelho da sala.
       *[other] O código da sala não está funcionando. Para voltar, { $names } precisam parear com qualquer aparelho da sala.
    }
room-pair-again = Parear de novo
room-others-went-on = Os outros continuaram sem este aparelho?
room-join-theirs = Ir para a sala deles

room-update-host = O anfitrião tem uma versão antiga de { $game }. Peça que atualize o Parlour. Seu lugar fica guardado.
room-update-here = Atualize o Parlour para jogar { $game }. Seu lugar fica guardado.
room-update-part = Atualize o Parlour para jogar { $game } com “{ $part }”. Seu lugar fica guardado.
room-update-both = Esta tela não conseguiu ler a última mensagem do anfitrião. Se continuar, atualize o Parlour nos dois aparelhos.
room-update = Atualizar
room-update-failed = Não deu para baixar a atualização. Conecte-se e tente de novo.

room-said-lobby = De volta ao saguão.
room-said-playing = O jogo continua.
room-said-remote =
    { $who ->
        [host] O controle está com o anfitrião.
       *[player] O controle está com { $name }.
    }
room-said-joined =
    { $count ->
        [one] { $names } entrou.
       *[other] { $names } entraram.
    }

room-refusal-host-only = Só o anfitrião pode fazer isso.
room-refusal-not-steering = Só o anfitrião ou quem está com o controle pode fazer isso.
room-refusal-unanswered = Seu último toque ficou sem resposta.
room-refusal-missing-content = A sala não tem mais parte desses ajustes. Escolha de novo.
room-refusal-bad-action = A sala não aceitou essa jogada. Tente de novo.
room-refusal-bad-settings = Não dá para jogar com esses ajustes, então ficam os anteriores.
room-refusal-unknown-game = Esta sala não tem esse jogo. Escolha outro.
room-refusal-no-game = Escolha um jogo primeiro.
room-refusal-in-match = Isso só depois que este jogo acabar.
room-refusal-too-few-players = Faltam jogadores para este jogo. Espere mais gente ou escolha outro.
room-refusal-room-full = Os { $seats } lugares estão ocupados. Remova alguém para abrir espaço.
room-refusal-programme-full =
    { $matches ->
        [one] A programação comporta { $matches } partida. Pule uma para abrir espaço.
       *[other] A programação comporta { $matches } partidas. Pule uma para abrir espaço.
    }
room-refusal-name-empty = Digite um nome primeiro.
room-refusal-name-too-long =
    { $characters ->
        [one] O nome pode ter até { $characters } caractere. Encurte este.
       *[other] O nome pode ter até { $characters } caracteres. Encurte este.
    }
room-refusal-name-set = O anfitrião escolheu este nome, e ninguém mais pode mudá-lo.
room-refusal-locked = A sala está trancada. Peça ao anfitrião para destrancar.
room-refusal-holds-card = Essa pessoa tem carta nesta rodada. Faça a troca quando acabar.
room-refusal-no-such-seat = Essa pessoa não está mais na sala.
room-refusal-seat-not-dropped = Essa pessoa voltou, então o lugar continua com ela.
room-refusal-not-their-seat = Essa pessoa já estava aqui antes de o outro celular cair, então o lugar não é dela.
room-refusal-knows-secret = Essa pessoa acabou de entrar na rodada. Repassar agora obriga a refazê-la.
room-refusal-cannot-host = Esse aparelho não pode assumir a sala agora. Escolha outro.
room-refusal-moving = A sala está sendo transferida. Tente de novo daqui a pouco.
room-refusal-game-error = A jogada deu errado, e o jogo ficou como estava. Tente de novo.
room-refused = Não dá para fazer isso agora.
