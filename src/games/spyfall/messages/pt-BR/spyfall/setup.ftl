spyfall-last-setup = ajustes do Spyfall
spyfall-round-length = Duração da rodada
spyfall-min = { $count } min
spyfall-other-length = Outra
spyfall-minutes = Minutos
spyfall-questions = Perguntas
spyfall-questions-spoken = Faladas
spyfall-questions-typed = Digitadas
spyfall-may-add-time = Anfitrião pode dar mais tempo
spyfall-no-added-time = Sem tempo extra
spyfall-keep-score = Contar pontos
spyfall-no-score = Sem pontos
spyfall-short-list = Lista curta
spyfall-short-list-hint = Sorteia só alguns locais para a partida: com pouca gente, dá chance ao espião.
spyfall-short-list-size = Locais na lista curta
spyfall-short-list-of = Lista curta de { $count }
spyfall-roles-repeat =
    { $count ->
        [one] Com mais de { $count } jogador, os papéis podem se repetir.
       *[other] Com mais de { $count } jogadores, os papéis podem se repetir.
    }

spyfall-spies-label = Espiões
spyfall-spies-option =
    { $count ->
        [1] Um
        [2] Dois
       *[other] Três
    }
spyfall-spies-from = Dois a partir de { $two } jogadores, e três a partir de { $three }.
spyfall-spies-suggested =
    { $spies ->
        [1] Para { $count } jogadores, sugerimos um espião.
        [2] Para { $count } jogadores, sugerimos dois espiões.
       *[other] Para { $count } jogadores, sugerimos três espiões.
    }
spyfall-spies-need =
    { $spies ->
        [2] Dois espiões exigem { $count } jogadores.
       *[other] Três espiões exigem { $count } jogadores.
    }
spyfall-spies-until =
    { $spies ->
        [1] Até lá, a rodada tem um espião.
       *[other] Até lá, a rodada tem dois espiões.
    }

spyfall-circles = Grupos
spyfall-circles-off = Um grupo só
spyfall-circles-fresh = Novos a cada rodada
spyfall-circles-kept = Grupos fixos
spyfall-circles-from = A partir de { $count } jogadores, a turma pode se dividir.
spyfall-circles-hint = Em { $count } grupos, cada um com seu espião, todos jogam mais vezes.

spyfall-house-rules = Regras da casa
spyfall-rule-wrongAccusationLoses = Acusação fatal
spyfall-hint-wrongAccusationLoses = Se a votação pegar a pessoa errada, o espião vence na hora.
spyfall-rule-earlyGuess = Palpite antecipado
spyfall-hint-earlyGuess = O espião pode parar as perguntas e dar o palpite.
spyfall-rule-lastChance = Última chance
spyfall-hint-lastChance = O espião descoberto ainda vence se acertar o local.
spyfall-rule-inTheDark = Às cegas
spyfall-hint-inTheDark = O espião não sabe que é espião. A carta dele mostra outro local, e ele só descobre na hora do palpite.
spyfall-rule-allSpies = Todos espiões
spyfall-hint-allSpies = Uma vez a cada 20 rodadas, em média, todos são espiões e ninguém pontua.
spyfall-rule-showOfHands = Voto no dedo
spyfall-hint-showOfHands = Para votar, todos contam até três e apontam, e o anfitrião marca quem teve a maioria. Não há ponto extra.
spyfall-hands-quicker = Mais rápido num aparelho só: todos apontam, e o anfitrião marca quem teve a maioria.
spyfall-switches-off = Desativa “{ $rule }”.
spyfall-warning-inTheDark = Sua carta pode ser a falsa: o espião não é avisado.
spyfall-warning-allSpies = De vez em quando, todos são espiões.

spyfall-length =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
spyfall-length-extendable =
    { $count ->
        [one] { $count } minuto, prorrogável
       *[other] { $count } minutos, prorrogáveis
    }
spyfall-places-from = { $count } de { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] Um
        [2] Dois, a partir de { $count } jogadores
       *[other] Três, a partir de { $count } jogadores
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }, fixos
       *[fresh] { $count }, novos a cada rodada
    }
spyfall-score = Pontos
spyfall-score-kept = Contam
spyfall-score-not-kept = Não contam
spyfall-no-rules = Nenhuma

spyfall-chooser-elsewhere =
    { $count ->
        [one] { $count } local, de outro aparelho
       *[other] { $count } locais, de outro aparelho
    }
spyfall-chooser-edit = Editar { $name }
spyfall-chooser-import = Importar
spyfall-choose = Escolher locais
spyfall-choose-count = Escolher locais ({ $count } de { $total })
spyfall-choose-elsewhere = Só no aparelho que tem o pacote
spyfall-choose-empty = Marque um pacote que tenha locais
spyfall-ticked = Marcados: { $count } de { $total }
spyfall-tick-all = Marcar todos
spyfall-untick-all = Desmarcar todos
spyfall-label-no-roles = Sem papéis
spyfall-mix-damaged = Um pacote que você escolheu está danificado e não pode ser usado.
spyfall-mix-gone = Um pacote que você escolheu não está mais neste aparelho.
spyfall-mix-too-few = O jogo precisa de pelo menos { $count } locais, então por enquanto vale o pacote { $pack }.
spyfall-mix-too-many =
    { $extra ->
        [1] Estes pacotes têm { $count } locais, e o jogo aceita { $max }. O último fica de fora, a menos que você tire outros.
       *[other] Estes pacotes têm { $count } locais, e o jogo aceita { $max }. Os últimos { $extra } ficam de fora, a menos que você tire outros.
    }
spyfall-mix-crowded = Quando um local está em vários pacotes, como “{ $place }”, só os primeiros { $count } papéis são sorteados.
