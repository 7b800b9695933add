spyfall-call-vote = Pedir votação
spyfall-call-again = Você pode pedir de novo em { $count } s
spyfall-called = { $name } pediu votação
spyfall-voted-count = Votos: { $count } de { $players }
spyfall-vote-detail = { $detail }. A maioria é { $count }.
spyfall-who-guess = Quem é o espião?
spyfall-abstain = Em branco
spyfall-cast = Votar
spyfall-pick-player = Escolha alguém
spyfall-you-voted = Você votou em { $name }
spyfall-you-abstained = Você votou em branco
spyfall-point = Contem até três e apontem o espião
spyfall-who-majority = Quem teve a maioria?
spyfall-nobody = Ninguém
spyfall-waiting-hands =
    { $who ->
        [host] Esperando o anfitrião contar os votos
       *[player] Esperando { $name } contar os votos
    }
spyfall-votes = Votos
spyfall-no-votes = Ninguém recebeu voto.
spyfall-rest-none = Ninguém mais teve voto.
spyfall-majority = A maioria é { $count } de { $players }.
spyfall-no-majority = Sem maioria
spyfall-back-to-questions = De volta às perguntas
spyfall-hide-count = Esconder a contagem
spyfall-accused = A turma acusa { $name }

spyfall-hunch = Apontar o espião
spyfall-hunch-hint = Ninguém vê antes do resultado, e não vale pontos. Você pode mudar de ideia até o fim da primeira votação.

spyfall-early = Dar palpite
spyfall-early-title = Parar as perguntas e dar o palpite?
spyfall-early-body = Só um espião pode. Para os outros, nada acontece.
spyfall-early-action = Ir ao palpite
spyfall-guessing =
    { $spies ->
        [1] O espião vai dar o palpite
       *[other] Os espiões vão dar o palpite
    }
spyfall-why-time-up = O tempo acabou
spyfall-why-wrong-accusation = { $name } é inocente
spyfall-why-early-guess = Um espião parou as perguntas
spyfall-why-last-chance = Pegaram { $name }, que tem uma última chance
spyfall-pick-place = Escolha o local
spyfall-pick-place-spy = Você é o espião! Escolha o local
spyfall-waiting-spies =
    { $spies ->
        [1] Esperando o outro espião
       *[other] Esperando os outros espiões
    }
spyfall-confirm = Confirmar: { $place }

spyfall-spies-win =
    { $spies ->
        [1] O espião venceu
       *[other] Os espiões venceram
    }
spyfall-others-win = Os inocentes venceram
spyfall-nobody-wins = Ninguém venceu
spyfall-ended-caught =
    { $spies ->
        [1] A votação pegou o espião.
       *[other] A votação pegou um espião.
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] O espião descoberto errou o palpite.
        [spies] Os espiões erraram o palpite.
       *[spy] O espião errou o palpite.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] O espião descoberto não deu palpite.
        [spies] Os espiões não deram palpite.
       *[spy] O espião não deu palpite.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] O espião acertou o local.
       *[other] Um espião acertou o local.
    }
spyfall-ended-wrong-accusation = A turma acusou { $name }, que é inocente.
spyfall-ended-all-spies = Vocês todos eram espiões.
spyfall-ended-spy-left =
    { $spies ->
        [1] O espião saiu da sala.
       *[other] Um espião saiu da sala.
    }
spyfall-ended-too-few = Restam menos de três jogadores.
spyfall-ended-ended-by-host = A rodada foi interrompida.
spyfall-not-scored = Esta rodada não vale pontos.
spyfall-circle-result = Grupo { $number }: { $headline }
spyfall-the-spy =
    { $spies ->
        [1] O espião
       *[other] Os espiões
    }
spyfall-the-place = O local
spyfall-everyone = Todo mundo!
spyfall-nowhere = Não havia
spyfall-decoy =
    { $spies ->
        [1] A carta do espião dizia: { $place }.
       *[other] As cartas dos espiões diziam: { $place }.
    }
spyfall-guessed = { $name } disse: { $place }
spyfall-guessed-sentence = { $name } disse: { $place }.
spyfall-voted-for = Votos em { $name }:
spyfall-abstained = Em branco:
spyfall-voters = { $names }.
spyfall-watchers = Assistindo:
spyfall-hunch-right =
    { $count ->
        [one] { $names } acertou ao apontar { $name }.
       *[other] { $names } acertaram ao apontar { $name }.
    }
spyfall-hunch-wrong =
    { $count ->
        [one] { $names } errou ao apontar { $name }.
       *[other] { $names } erraram ao apontar { $name }.
    }
spyfall-waiting-circles = Esperando os outros grupos terminarem

spyfall-roles-scores = Papéis e pontos
spyfall-played-roles = Papéis
spyfall-was-spy = Espião
spyfall-was-not-spy = Inocente
spyfall-sat-out = Ficou de fora
spyfall-still-playing = Ainda jogando
spyfall-bonus = Votou no espião: +1
spyfall-another-round = Jogar outra rodada
spyfall-next-round = Próxima das { $count } rodadas
spyfall-round-needs = A rodada precisa de { $count } jogadores
spyfall-change-game = Trocar de jogo

spyfall-award-spy = Melhor espião
spyfall-award-spy-figure =
    { $count ->
        [one] Como espião, venceu { $won } de { $count }
       *[other] Como espião, venceu { $won } de { $count } rodadas
    }
spyfall-award-accuser = Faro de detetive
spyfall-award-accuser-figure =
    { $count ->
        [one] Pegou o espião em { $won } de { $count } rodada
       *[other] Pegou o espião em { $won } de { $count } rodadas
    }
spyfall-rounds-label = Número de rodadas
spyfall-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }

spyfall-refusal-not-in-round = Você não está nesta rodada. Entra na próxima.
spyfall-refusal-paused = O jogo está em pausa. Tente de novo quando continuar.
spyfall-refusal-not-your-turn = Não é a sua vez.
spyfall-refusal-not-another-player = Escolha outra pessoa que ainda esteja na rodada.
spyfall-refusal-line-blank = Digite algo primeiro.
spyfall-refusal-line-too-long = Está longo demais. Use até { $characters } caracteres.
spyfall-refusal-line-too-heavy = Há emojis ou acentos demais para enviar. Tire alguns.
spyfall-refusal-call-too-soon = Sua última votação não deu em nada. Espere um minuto para pedir outra.
spyfall-refusal-already-voted = Você já votou.
spyfall-refusal-not-the-spy = Não é você quem dá o palpite.
spyfall-refusal-no-such-location = Esse local não está em jogo. Escolha um da lista.
spyfall-refusal-too-few-locations = “Às cegas” precisa de { $locations } locais. Adicione alguns ou desative a regra.
spyfall-refusal-rule-off = Isso está desativado neste jogo.
spyfall-refusal-clock-full = O relógio não passa de uma hora.
spyfall-refusal-not-watching = Só quem está assistindo a esta rodada pode fazer isso.
spyfall-refusal-all-linked = Todos aqui têm um celular conectado, então ninguém precisa de código.
spyfall-refusal-code-too-long = Estes locais não cabem em um QR code, porque um pacote seu precisa ir inteiro nele. Tire alguns, encurte o papel mais longo ou escolha pacotes do app.
