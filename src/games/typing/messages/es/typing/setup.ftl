typing-mode-countdown = Contrarreloj
typing-mode-speed-run = Esprint
typing-mode-rhythm = Al compás
typing-mode-classic = Clásico
typing-mode-sentence = Frase
typing-mode-memory = De memoria
typing-goal-countdown = Elimina cuantas palabras puedas antes de que acabe el tiempo.
typing-goal-speed-run = Elimina todas las palabras cuanto antes.
typing-goal-rhythm = Escribe cada palabra antes de que se agote su barra.
typing-goal-classic = Elimina las palabras a tu ritmo.
typing-goal-sentence = Copia una frase, con mayúsculas, comas y todo.
typing-goal-memory = Cada palabra se ve 2 segundos. Luego escríbela y pulsa Enter.

typing-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
typing-seconds = { $seconds } s
typing-wpm = { $speed } ppm
typing-percent = { $percent }%
typing-pace-normal = Normal, { $seconds } s por palabra
typing-pace-relaxed = Relajado, { $seconds } s por palabra

typing-given-practice = Práctica
typing-given-daily = Prueba del día
typing-given-challenge = Prueba compartida
typing-easier = Más fácil

typing-choose = Elige un modo
typing-mode = Modo
typing-time = Tiempo
typing-length = Longitud
typing-pace = Ritmo
typing-pick-list = Lista de palabras
typing-everyday =
    { $language ->
        [en] Inglés cotidiano
       *[other] Palabras cotidianas
    }
typing-language = Idioma de las palabras
typing-plain = Ignorar acentos
typing-plain-hint = Escribe e por é, y n por ñ. Estas pruebas tienen sus propios récords.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (muy corta)
typing-pick-import = Importar una lista
typing-pick-edit = Editar listas
typing-memory-hint = Cada palabra se ve 2 segundos, y no se corrige hasta el final.
typing-ghost = Contra un fantasma
typing-ghost-on = Con fantasma
typing-ghost-hint = Corre al ritmo de tu récord.
typing-your-record = Tu récord: { $score }
typing-no-record-here = Aún no hay récord aquí

typing-streak-none = Las mismas palabras para todos, nuevas cada día.
typing-streak-done =
    { $days ->
        [one] Hecha. Racha de { $days } día.
       *[other] Hecha. Racha de { $days } días.
    }
typing-streak-due =
    { $days ->
        [one] Pendiente. Llevas una racha de { $days } día.
       *[other] Pendiente. Llevas una racha de { $days } días.
    }
typing-streak-line = Prueba del día. { $streak }
typing-shared-title = Te enviaron una prueba
typing-shared-same = { $run }, con las mismas palabras.
typing-shared-score = El reto: { $score }
typing-shared-take = Aceptar el reto
typing-link-newer = Este enlace es de un Parlour más reciente. Actualiza la app y vuelve a abrirlo.
typing-link-no-run = Este enlace no contiene una prueba de Tecleo.

typing-refusal-no-dictionaries = Faltan los diccionarios, así que no hay nada que escribir. Vuelve a abrir Parlour con internet.
typing-refusal-empty-list = Esa lista no tiene nada que se pueda escribir. Elige otra.
typing-refusal-not-racing = Esta carrera empezó sin ti. Entras en la próxima.

typing-races = Número de carreras
typing-race-count =
    { $count ->
        [one] { $count } carrera
       *[other] { $count } carreras
    }
typing-award = Dedos veloces
typing-award-speed = { $speed } palabras por minuto

typing-row-record = récord de Tecleo
typing-row-setup = ajustes de Tecleo
