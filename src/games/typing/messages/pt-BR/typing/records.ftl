typing-records-damaged =
    { $count ->
        [one] Não deu para ler { $count } recorde neste aparelho. O resto está aqui.
       *[other] Não deu para ler { $count } recordes neste aparelho. O resto está aqui.
    }
typing-records-none = Nenhum recorde ainda
typing-records-invite = Termine uma tentativa de Digitação, solo ou em corrida, e ela fica guardada aqui.
typing-untried = Falta experimentar: { $modes }.
typing-no-record = Ainda sem recorde
typing-imported = Importado. Suas tentativas vão traçar uma linha aqui.
typing-last-run = Última tentativa: { $score }, { $accuracy } de precisão
typing-last-run-speed = Última tentativa: { $score }, { $speed } ppm, { $accuracy } de precisão
typing-runs =
    { $count ->
        [0] { $count } tentativas
        [one] { $count } tentativa
       *[other] { $count } tentativas
    }
typing-chart-runs =
    { $count ->
        [one] { $count } tentativa, terminando em { $latest }
       *[other] { $count } tentativas, terminando em { $latest }
    }
typing-chart-days =
    { $count ->
        [one] { $count } dia, terminando em { $latest }
       *[other] { $count } dias, terminando em { $latest }
    }
typing-chart-seconds = Segundos
typing-chart-accuracy = Precisão, %
typing-by-day = Por dia
typing-day =
    { $count ->
        [one] { $date }: { $count } tentativa, { $speed } ppm, { $accuracy } de precisão.
       *[other] { $date }: { $count } tentativas, { $speed } ppm, { $accuracy } de precisão.
    }

typing-missed = Letras que você erra
typing-missed-none = Nenhuma letra errada até agora.
typing-missed-most = Você erra mais: { $letters }.
typing-missed-letter =
    { $count ->
        [one] { $letter } ({ $count } vez)
       *[other] { $letter } ({ $count } vezes)
    }

typing-terminal = Recorde de Digitação da versão para terminal
typing-terminal-text = O { $file } dela guarda sua melhor Arrancada de 25 palavras. Só substitui o recorde daqui se for mais rápida.
typing-terminal-import = Importar recorde
typing-terminal-none = { $file } ainda não tem recorde, então nada mudou.
typing-terminal-unsaved = Este aparelho não conseguiu salvar o recorde de { $file }.
typing-terminal-slower = { $time } não bate seu recorde de { $record }, que continua valendo.
typing-terminal-kept = { $time } agora é seu recorde na Arrancada de 25 palavras.
typing-terminal-refused = { $problem } Seus recordes não mudaram.
typing-bad-record-unreadable = Não deu para ler { $file }.
typing-bad-record-large = { $file } é grande demais para um arquivo de recorde.
typing-bad-record-encoding = { $file } não é texto { $encoding } válido. Salve-o com a codificação UTF-8.
typing-bad-record-empty = { $file } está vazio.
typing-bad-record-json = { $file } não é um JSON válido. Um arquivo de recorde é assim: { $example }.
typing-bad-record-missing = Falta "best_time" em { $file }. Um arquivo de recorde é assim: { $example }.
typing-bad-record-type = { $file } tem um "best_time" que não é número: { $value }.
typing-bad-record-negative = { $file } tem um "best_time" negativo: { $value }.
typing-bad-record-range = { $file } tem um "best_time" que não pode ser o tempo de uma tentativa em segundos: { $value }.
