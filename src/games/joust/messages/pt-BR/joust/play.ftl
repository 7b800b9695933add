joust-round-of = Rodada { $round } de { $total }
joust-next-mode = A seguir: { $mode }
joust-safety-space = Abra espaço
joust-safety-grip = Segure firme
joust-safety-hand = Não solte o celular
joust-your-team = Seu time: { $team }
joust-easier = Mais fácil: você pode se mexer 50% mais.
joust-auto-lock = Desative o bloqueio automático: se a tela bloquear, você sai.
joust-you-ready = Você está a postos
joust-or-shake = ou dê uma boa sacudida no celular
joust-shake = Sacuda o celular quando estiver a postos para a rodada { $round }.
joust-sitting-out = Você está de fora
joust-need-ready =
    { $count ->
        [one] Mínimo de { $count } jogador a postos.
       *[other] Mínimo de { $count } jogadores a postos.
    }
joust-deal-teams = Refazer os times
joust-draw-mode = Sortear outro modo
joust-to-lobby = Voltar ao saguão
joust-finish-early = Encerrar antes
joust-finish-title = Encerrar a partida agora?
joust-finish-body = Valem os pontos até aqui.
joust-finish-now = Encerrar agora

joust-players = Jogadores
joust-status-waiting = Ainda não
joust-status-ready = A postos
joust-status-watching = Assistindo
joust-status-away = Ausente
joust-away-for = Ausente · { $seconds } s
joust-dropped = Sem conexão
joust-gone = Saiu
joust-dead = Morreu
joust-deaths-label = Mortes:

joust-base-this = Esta é a base { $number }. Deixe-a ao alcance dos jogadores.
joust-bases-so-far =
    { $count ->
        [one] { $count } base até agora.
       *[other] { $count } bases até agora.
    }
joust-base-none = Ainda não há base.
joust-base-wanted = Com uma base, mais modos entram no sorteio.
joust-base-stop = Deixar de ser base
joust-base-screen = Usar esta tela como base
joust-base-phone = Ceder este celular como base

joust-meter-try = Testar o medidor
joust-meter-move = Mexa-se
joust-meter = A força do seu movimento
joust-meter-good = Seguro
joust-meter-warning = Só com música rápida
joust-meter-danger = Rápido demais!
joust-limit-slow = Limite lento
joust-limit-fast = Limite rápido

joust-sensor-asking = Procurando o sensor de movimento…
joust-sensor-on = Ativar o sensor de movimento
joust-sensor-missing =
    { $as ->
        [player] Nenhum sensor de movimento responde neste aparelho, então você conta como ausente nesta rodada.
       *[watcher] Nenhum sensor de movimento responde neste aparelho, então você só assiste.
    }
joust-sensor-denied =
    { $as ->
        [player] O Parlour não tem permissão para usar o sensor de movimento, então você conta como ausente nesta rodada.
       *[watcher] O Parlour não tem permissão para usar o sensor de movimento, então você só assiste.
    }
joust-sensor-insecure =
    { $as ->
        [player] Os navegadores só liberam o sensor de movimento em endereços https, e este é http, então você conta como ausente nesta rodada.
       *[watcher] Os navegadores só liberam o sensor de movimento em endereços https, e este é http, então você só assiste.
    }
joust-cure-missing = Para jogar, entre por um celular ou permita os sensores de movimento nas configurações do site.
joust-cure-denied = No iPhone, feche de vez o navegador ou app, reabra, volte à sala e toque em Permitir. Nos outros, permita os sensores de movimento nas configurações do site.
joust-cure-insecure = Peça um link https ao anfitrião.
joust-cure-in-app = Abra o link da sala no seu navegador e entre de novo por lá.

joust-get-set = Preparar
joust-fight-in = Luta em { $seconds }
joust-fast = Rápido
joust-slow = Lento
joust-standing = { $count } de pé
joust-health = Vida { $health }
joust-death-count =
    { $count ->
        [0] { $count } mortes
        [one] { $count } morte
       *[other] { $count } mortes
    }
joust-player-label = Jogador
joust-wait-turn = Espere sua vez
joust-watching = Você está assistindo a esta rodada.
joust-unfelt = A sala não detecta seu celular. Deixe o Parlour aberto.
joust-round-over = Fim da rodada!
joust-time-up = Acabou o tempo!
joust-half-minute = Faltam 30 segundos
joust-standoff = Impasse! Todos estão perdendo vida.

joust-walk-away = Saia de perto!
joust-out = Você está fora
joust-beaten = Perdeu!
joust-respawn-in = Você volta em { $seconds }
joust-respawn-call = voltando em 3, 2, 1
joust-step-aside = Afaste-se até a rodada acabar.
joust-still-standing =
    { $count ->
        [0] { $count } jogadores ainda de pé
        [one] { $count } jogador ainda de pé
       *[other] { $count } jogadores ainda de pé
    }

joust-round-begins = A rodada { $round } de { $total } vai começar
joust-round-scored = A rodada acabou. O placar está na tela.
joust-died = Você morreu. Saia de perto!
joust-back-in = Você voltou ao jogo

joust-demo-move = Calma: mexer o celular tira vida
joust-demo-drag = Calma: arrastar este celular tira vida
joust-demo-jolt = Sacudir
