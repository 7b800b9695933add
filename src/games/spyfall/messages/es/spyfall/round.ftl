spyfall-round = Ronda { $number }
spyfall-circle = Círculo { $number }
spyfall-spies =
    { $count ->
        [1] Un espía
        [2] Dos espías
       *[other] Tres espías
    }
spyfall-round-and-spies =
    { $count ->
        [1] Ronda { $number } · un espía
        [2] Ronda { $number } · dos espías
       *[other] Ronda { $number } · tres espías
    }
spyfall-time-left = Quedan { $time } de ronda
spyfall-time-to-guess = Quedan { $time } para adivinar
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = Ver carta
spyfall-hide-card = Ocultar carta
spyfall-your-role = Tu rol: { $role }
spyfall-role-none = tú, tal cual
spyfall-role-spy = de incógnito
spyfall-goal = Descubre al espía sin revelar el lugar.
spyfall-goal-spy = Averigua el lugar sin que te descubran.
spyfall-read-card = Léemela
spyfall-say-card = El lugar es: { $place }. Tu rol: { $role }.
spyfall-say-no-role = El lugar es: { $place }. Tu rol: tú, tal cual.
spyfall-say-spy = El lugar es un secreto. Tu rol: eres espía.

spyfall-look = Mira tu carta
spyfall-look-round = Ronda { $number }: mira tu carta
spyfall-you-are-ready = Por ti, todo listo
spyfall-ready-count = Listos: { $count } de { $players }
spyfall-your-circle = Círculo { $number }.
spyfall-sit-with = Siéntate con { $names }.
spyfall-rules-in-force = Reglas de la casa: { $rules }.
spyfall-keep-secret = Guarda el secreto. El reloj arranca cuando todos estén listos.

spyfall-places = Lugares
spyfall-filter = Filtrar
spyfall-filter-none = Ningún lugar tiene «{ $text }» en su nombre.
spyfall-cross-off = Toca un lugar o un jugador para tacharlo. Solo tú ves tus marcas.
spyfall-struck = (está en tu carta, y no es)
spyfall-built-in-place = { $name } (incluido)
spyfall-table-language = También en el idioma de la mesa: { $language }

spyfall-players = Jugadores
spyfall-circle-players = Jugadores del círculo { $number }
spyfall-seat-ready = Ya está
spyfall-seat-voted = Votó
spyfall-seat-away = Ausente
spyfall-seat-left = Se fue
spyfall-seat-deciding = Pensando…
spyfall-away = ausente
spyfall-watching = En esta ronda solo miras.

spyfall-questions-begin = Empiezan las preguntas
spyfall-clock-running = El reloj está en marcha
spyfall-your-turn = Te toca
spyfall-turn = Le toca a { $name }
spyfall-your-turn-ask = Te toca preguntar
spyfall-your-turn-answer = Te toca responder
spyfall-answers = Responde { $name }
spyfall-ask-first = Preguntar a cualquiera
spyfall-ask-next = Hacer la siguiente pregunta
spyfall-asking = { $asker } le pregunta a { $name }
spyfall-you-asking = Le preguntas a { $name }
spyfall-asking-you = { $asker } te pregunta
spyfall-answer-then-ask = Responde a { $name } y luego pregunta a alguien
spyfall-ask-whom = ¿A quién preguntas?
spyfall-cross-trusted = Tacha a quien descartes
spyfall-pick-whom = Primero elige a quién preguntas.
spyfall-your-question = Tu pregunta
spyfall-your-answer = Tu respuesta
spyfall-quoted = «{ $text }»
spyfall-send = Enviar
spyfall-log = Preguntas y respuestas
spyfall-circle-log = Preguntas del círculo { $number }
spyfall-log-empty = Aquí aparecerán las preguntas y respuestas.
spyfall-log-skipped = Turno saltado
spyfall-log-thinking = Pensando…
spyfall-skipped = Se pasó el turno de { $name }.
spyfall-skipped-you = Se saltó tu turno.

spyfall-controls = Controles del anfitrión
spyfall-start = Empezar
spyfall-begin = Empezar sin esperar
spyfall-skip-turn = Saltar turno
spyfall-close-vote = Contar votos
spyfall-count-hands = Contar manos
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } s
       *[minutes] +{ $count } min
    }
spyfall-time-added =
    { $unit ->
        [seconds] { $count } s más en el reloj.
       *[minutes] { $count } min más en el reloj.
    }
spyfall-stop-waiting = No esperar más
spyfall-stop-title = ¿Dejar de esperar al espía?
spyfall-stop-body = El espía que no elige lugar pierde.
spyfall-stop = No esperar
spyfall-end-this-round = Terminar ronda
spyfall-end-title = ¿Terminar esta ronda?
spyfall-end-body = Se muestran las cartas y nadie suma puntos.
spyfall-end = Terminar ronda

spyfall-pass-to = Pásaselo a { $name }
spyfall-look-away = Los demás, no miren.
spyfall-i-am = Soy { $name }
spyfall-pass-later = Dejar para después
spyfall-hand-back = Devolverlo
spyfall-my-card = Mi carta
spyfall-i-am-spy = Soy espía
spyfall-on-this-device = En este dispositivo
spyfall-who-card = ¿Quién quiere ver su carta?
spyfall-who-vote = ¿Quién pide la votación?
spyfall-spy-take = Si el espía juega en este dispositivo, que lo tome ahora.
spyfall-ask-as = Preguntar como { $name }
spyfall-answer-as = Responder como { $name }
