spyfall-lesson-1 = Descubra o espião
spyfall-lesson-1-text = Sua carta secreta diz onde vocês estão. Uma das cartas diz apenas “espião”, e o espião precisa descobrir o local.
spyfall-lesson-2 = Façam perguntas
spyfall-lesson-2-text = Um de cada vez. Mostre que conhece o local, sem entregar qual é.
spyfall-lesson-asker = Pergunta
spyfall-lesson-question = O que você trouxe?
spyfall-lesson-asked = Resposta
spyfall-lesson-answer = Uma toalha e um bom livro.
spyfall-lesson-3-text = Se a maioria apontar o espião, vocês vencem. Se acusarem a pessoa errada ou o tempo acabar, o espião pode tentar adivinhar o local.

spyfall-how-card = Veja sua carta.
spyfall-how-card-text =
    { $rule ->
        [dark] Ela traz um local e o seu papel nele. A do espião traz outro local, e você não sabe se essa carta é a sua.
       *[usual] Ela traz um local e o seu papel nele. Uma das cartas diz apenas “Você é o espião”.
    }
spyfall-how-ask = Façam perguntas uns aos outros.
spyfall-how-ask-text = Quem responde faz a próxima. Mostre que conhece o local, mas detalhes demais entregam tudo ao espião.
spyfall-how-vote = Peça uma votação.
spyfall-how-vote-text =
    { $rule ->
        [last-chance] Se mais da metade apontar o espião, ele tem um último palpite. Sem maioria, as perguntas continuam.
       *[usual] Se mais da metade apontar o espião, os inocentes vencem. Sem maioria, as perguntas continuam.
    }
spyfall-how-guess = O espião dá o palpite
spyfall-how-guess-text =
    { $when ->
        [clock] se o tempo acabar. Acertando o local, vence a rodada.
        [clock-or-choice] se o tempo acabar, ou antes, se quiser. Acertando o local, vence a rodada.
        [vote-or-choice] se vocês acusarem a pessoa errada ou o tempo acabar, ou antes, se quiser. Acertando o local, vence a rodada.
       *[vote] se vocês acusarem a pessoa errada ou o tempo acabar. Acertando o local, vence a rodada.
    }
spyfall-how-score = Pontos.
spyfall-how-score-text =
    { $rule ->
        [off] Não são contados neste jogo.
       *[usual] Se vencer, o espião leva um ponto por jogador. Se não, os outros levam um cada, ou dois se o último voto foi no espião.
    }
spyfall-how-spies = Mais espiões.
spyfall-how-spies-text =
    { $spies ->
        [2] A partir de { $count } jogadores, são dois. Eles não se conhecem, e vencem ou perdem juntos.
       *[other] A partir de { $count } jogadores, são três. Eles não se conhecem, e vencem ou perdem juntos.
    }
spyfall-how-short = Lista curta.
spyfall-how-short-text = Até { $count } locais são sorteados para a partida, e só eles aparecem na lista.
spyfall-how-rule = Regra da casa: { $rule }.
spyfall-how-losing = O espião sempre perde?
spyfall-how-losing-text = Ative as regras da casa “Acusação fatal” e “Palpite antecipado”.
spyfall-how-circles = Grupos.
spyfall-how-circles-text = A partir de { $count } jogadores, vocês se dividem. Cada grupo tem seu local, seu espião e sua votação.
spyfall-how-phones = Faltou celular?
spyfall-how-phones-text = Em Pessoas, qualquer um pode adicionar jogadores para dividir o celular.
spyfall-how-offline = Sem rede?
spyfall-how-offline-text = O anfitrião adiciona todo mundo em Pessoas e toca em “Enviar cartas aos celulares”.
spyfall-credit = Spyfall é um jogo de cartas de Alexandr Ushan. O Parlour não tem vínculo com ele nem com suas editoras.
