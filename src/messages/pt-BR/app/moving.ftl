moving-move = Transferir a sala
moving-title = Transferir a sala para…
moving-about = O jogo continua de onde está, com os mesmos lugares e pontos. Depois da transferência, este aparelho pode ficar ou sair.
moving-nobody = Nenhum outro aparelho pode assumir a sala agora. Ele precisa estar conectado e atualizado, e não usar o Firefox.
moving-battery = Este aparelho roda a sala, e a bateria está acabando.
moving-waiting = Esperando { $name } aceitar a sala…
moving-keep = Manter aqui
moving-stayed = A sala não passou para { $name } e continua aqui.
moving-moved =
    { $where ->
        [here] A sala agora roda neste aparelho.
       *[elsewhere] A sala agora roda no aparelho de { $name }.
    }

moving-ask-title = Rodar a sala daqui?
moving-ask-body = O anfitrião pede que este aparelho assuma a sala. Ele vai guardar os segredos de todos, como quem segura o baralho, mas sua tela não mostra nada a mais.
moving-ask-awake = Ele precisa ficar com a tela ligada e o Parlour aberto.
moving-accept = Aceitar
moving-fetching = Recebendo a sala…

moving-offer = O anfitrião sumiu? Lugares e pontos estão salvos aqui. Se havia uma rodada em jogo, ela recomeça.
moving-carry-on = Continuar deste celular
moving-others-can =
    { $count ->
        [one] O anfitrião sumiu? { $names } pode continuar do próprio celular, e você vai junto.
       *[other] O anfitrião sumiu? { $names } podem continuar do próprio celular, e você vai junto.
    }
moving-alone = Se o anfitrião sumiu, este aparelho pode rodar a sala assim que outro convidado se conectar a ele.
moving-scan = Escanear convidado
moving-carried-on =
    { $where ->
        [here] O anfitrião caiu, e a sala continua neste aparelho. Os pontos ficam. Se havia uma rodada em jogo, foi anulada e será refeita ao tocar em Começar.
       *[elsewhere] O anfitrião caiu, e a sala continua no aparelho de { $name }. Os pontos ficam. Se havia uma rodada em jogo, foi anulada e será refeita ao tocar em Começar.
    }

moving-two-rooms = Esta sala também está rodando em outro aparelho, com a maioria dos jogadores.
moving-join-that = Ir para aquela sala
moving-join-title = Ir para a outra sala?
moving-join-body = Todos daqui vão para lá. O que foi jogado aqui desde a separação não conta.
moving-join-them = Ir para lá
moving-rejoined =
    { $where ->
        [here] A sala tinha se dividido e voltou a ser uma só neste aparelho. O que vocês jogaram à parte não conta.
       *[elsewhere] A sala tinha se dividido e voltou a ser uma só no aparelho de { $name }. O que vocês jogaram à parte não conta.
    }
moving-got-it = Entendi
