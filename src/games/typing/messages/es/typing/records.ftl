typing-records-damaged =
    { $count ->
        [one] No se pudo leer { $count } récord de este dispositivo. Los demás están aquí.
       *[other] No se pudieron leer { $count } récords de este dispositivo. Los demás están aquí.
    }
typing-records-none = Aún no hay récords
typing-records-invite = Termina una prueba de Tecleo, a solas o en carrera, y se guardará aquí.
typing-untried = Te falta probar: { $modes }.
typing-no-record = Aún sin récord
typing-imported = Importado. Tus pruebas trazarán aquí una línea.
typing-last-run = Última prueba: { $score }, { $accuracy } de precisión
typing-last-run-speed = Última prueba: { $score }, { $speed } ppm, { $accuracy } de precisión
typing-runs =
    { $count ->
        [one] { $count } prueba
       *[other] { $count } pruebas
    }
typing-chart-runs =
    { $count ->
        [one] { $count } prueba; último: { $latest }
       *[other] { $count } pruebas; últimos: { $latest }
    }
typing-chart-days =
    { $count ->
        [one] { $count } día; último: { $latest }
       *[other] { $count } días; últimos: { $latest }
    }
typing-chart-seconds = Segundos
typing-chart-accuracy = Precisión, %
typing-by-day = Por día
typing-day =
    { $count ->
        [one] { $date }: { $count } prueba, { $speed } ppm, { $accuracy } de precisión.
       *[other] { $date }: { $count } pruebas, { $speed } ppm, { $accuracy } de precisión.
    }

typing-missed = Letras que fallas
typing-missed-none = Aún no has fallado ninguna letra.
typing-missed-most = Lo que más fallas: { $letters }.
typing-missed-letter =
    { $count ->
        [one] { $letter } ({ $count } vez)
       *[other] { $letter } ({ $count } veces)
    }

typing-terminal = Récord de Tecleo de la versión para terminal
typing-terminal-text = Su { $file } guarda tu mejor Esprint de 25 palabras. Solo reemplaza el récord de aquí si es más rápido.
typing-terminal-import = Importar un récord
typing-terminal-none = { $file } aún no tiene ningún récord, así que nada cambió.
typing-terminal-unsaved = Este dispositivo no pudo guardar el récord de { $file }.
typing-terminal-slower = { $time } no supera tu récord de { $record }, que se mantiene.
typing-terminal-kept = { $time } es ahora tu récord en Esprint de 25 palabras.
typing-terminal-refused = { $problem } Tus récords no cambiaron.
typing-bad-record-unreadable = No se pudo leer { $file }.
typing-bad-record-large = { $file } es demasiado grande para ser un archivo de récord.
typing-bad-record-encoding = { $file } no es texto { $encoding } válido. Guárdalo con codificación UTF-8.
typing-bad-record-empty = { $file } está vacío.
typing-bad-record-json = { $file } no es un JSON válido. Un archivo de récord es así: { $example }.
typing-bad-record-missing = A { $file } le falta "best_time". Un archivo de récord es así: { $example }.
typing-bad-record-type = { $file } tiene un "best_time" que no es un número: { $value }.
typing-bad-record-negative = { $file } tiene un "best_time" negativo: { $value }.
typing-bad-record-range = { $file } tiene un "best_time" que no puede ser el tiempo de una prueba en segundos: { $value }.
