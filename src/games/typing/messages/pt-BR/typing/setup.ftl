typing-mode-countdown = Contra o relógio
typing-mode-speed-run = Arrancada
typing-mode-rhythm = Mestre do ritmo
typing-mode-classic = Clássico
typing-mode-sentence = Frase
typing-mode-memory = De memória
typing-goal-countdown = Elimine o máximo de palavras antes que o tempo acabe.
typing-goal-speed-run = Elimine todas as palavras no menor tempo.
typing-goal-rhythm = Digite uma palavra por vez, antes que a barra acabe.
typing-goal-classic = Elimine as palavras no seu ritmo.
typing-goal-sentence = Copie uma frase, com maiúsculas, vírgulas e tudo.
typing-goal-memory = Cada palavra aparece por 2 segundos. Depois, digite e aperte Enter.

typing-words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
typing-seconds = { $seconds } s
typing-wpm = { $speed } ppm
typing-percent = { $percent }%
typing-pace-normal = Normal, { $seconds } s por palavra
typing-pace-relaxed = Calmo, { $seconds } s por palavra

typing-given-practice = Treino
typing-given-daily = Desafio do dia
typing-given-challenge = Desafio recebido
typing-easier = Mais fácil

typing-choose = Escolha um modo
typing-mode = Modo
typing-time = Tempo
typing-length = Tamanho
typing-pace = Ritmo
typing-pick-list = Lista de palavras
typing-everyday =
    { $language ->
        [en] Inglês do dia a dia
       *[other] Palavras do dia a dia
    }
typing-language = Idioma das palavras
typing-plain = Ignorar acentos
typing-plain-hint = Vale “a” por “ã” e “c” por “ç”. Os recordes ficam à parte.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (curta demais)
typing-pick-import = Importar lista
typing-pick-edit = Editar listas
typing-memory-hint = Cada palavra aparece por 2 segundos, e a correção só vem no fim.
typing-ghost = Correr contra um fantasma
typing-ghost-on = Com fantasma
typing-ghost-hint = Ele corre no ritmo do seu recorde.
typing-your-record = Seu recorde: { $score }
typing-no-record-here = Ainda sem recorde aqui

typing-streak-none = As mesmas palavras para todos, novas a cada dia.
typing-streak-done =
    { $days ->
        [one] Feito! Sequência de { $days } dia.
       *[other] Feito! { $days } dias seguidos.
    }
typing-streak-due =
    { $days ->
        [one] Falta o de hoje, após sequência de { $days } dia.
       *[other] Falta o de hoje, após { $days } dias seguidos.
    }
typing-streak-line = Desafio do dia: { $streak }
typing-shared-title = Você recebeu um desafio
typing-shared-same = { $run }, com as mesmas palavras.
typing-shared-score = Marca a bater: { $score }
typing-shared-take = Eu topo
typing-link-newer = Este link é de um Parlour mais novo. Atualize o app e abra de novo.
typing-link-no-run = Este link não traz um desafio de Digitação.

typing-refusal-no-dictionaries = Faltam os dicionários, então não há o que digitar. Abra o Parlour de novo com internet.
typing-refusal-empty-list = Essa lista não tem nada para digitar. Escolha outra.
typing-refusal-not-racing = Esta corrida começou sem você. Você entra na próxima.

typing-races = Número de corridas
typing-race-count =
    { $count ->
        [one] { $count } corrida
       *[other] { $count } corridas
    }
typing-award = Dedos mais velozes
typing-award-speed = { $speed } palavras por minuto

typing-row-record = recorde de digitação
typing-row-setup = ajustes da Digitação
