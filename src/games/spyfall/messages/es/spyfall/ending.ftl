spyfall-call-vote = Pedir votación
spyfall-call-again = Podrás pedir otra en { $count } s
spyfall-called = { $name } pidió una votación
spyfall-voted-count =
    { $count ->
        [one] Votó { $count } de { $players }
       *[other] Votaron { $count } de { $players }
    }
spyfall-vote-detail = { $detail }. Hay mayoría con { $count }.
spyfall-who-guess = ¿Quién es el espía?
spyfall-abstain = Abstenerse
spyfall-cast = Votar
spyfall-pick-player = Elige a alguien
spyfall-you-voted = Votaste por { $name }
spyfall-you-abstained = Te abstuviste
spyfall-point = Cuenten hasta tres y señalen al espía
spyfall-who-majority = ¿Quién tuvo mayoría?
spyfall-nobody = Nadie
spyfall-waiting-hands =
    { $who ->
        [host] Esperando a que el anfitrión cuente las manos
       *[player] Esperando a que { $name } cuente las manos
    }
spyfall-votes = Votos
spyfall-no-votes = Nadie recibió votos.
spyfall-rest-none = Nadie más tuvo votos.
spyfall-majority = Hay mayoría con { $count } de { $players }.
spyfall-no-majority = Sin mayoría
spyfall-back-to-questions = Siguen las preguntas
spyfall-hide-count = Ocultar el recuento
spyfall-accused = Se acusa a { $name }

spyfall-hunch = Señalar al espía
spyfall-hunch-hint = Nadie lo ve hasta el resultado, y no da puntos. Puedes cambiar de idea hasta que termine la primera votación.

spyfall-early = Adivinar ya
spyfall-early-title = ¿Terminar las preguntas y adivinar?
spyfall-early-body = Solo un espía puede. Si no lo eres, no pasa nada.
spyfall-early-action = Ir a adivinar
spyfall-guessing =
    { $spies ->
        [1] El espía intenta adivinar
       *[other] Los espías intentan adivinar
    }
spyfall-why-time-up = Se acabó el tiempo
spyfall-why-wrong-accusation = { $name } no es espía
spyfall-why-early-guess = Un espía cortó las preguntas
spyfall-why-last-chance = Atraparon a { $name }, pero le queda una oportunidad
spyfall-pick-place = Elige el lugar
spyfall-pick-place-spy = ¡Eres espía! Elige el lugar
spyfall-waiting-spies =
    { $spies ->
        [1] Esperando al otro espía
       *[other] Esperando a los otros espías
    }
spyfall-confirm = Confirmar: { $place }

spyfall-spies-win =
    { $spies ->
        [1] Gana el espía
       *[other] Ganan los espías
    }
spyfall-others-win = Ganan los inocentes
spyfall-nobody-wins = Nadie gana
spyfall-ended-caught =
    { $spies ->
        [1] La votación atrapó al espía.
       *[other] La votación atrapó a un espía.
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] El espía atrapado no acertó.
        [spies] Los espías no acertaron.
       *[spy] El espía no acertó.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] El espía atrapado no eligió lugar.
        [spies] Los espías no eligieron lugar.
       *[spy] El espía no eligió lugar.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] El espía adivinó el lugar.
       *[other] Un espía adivinó el lugar.
    }
spyfall-ended-wrong-accusation = La votación señaló a { $name }, que no es espía.
spyfall-ended-all-spies = Todos eran espías.
spyfall-ended-spy-left =
    { $spies ->
        [1] El espía salió de la sala.
       *[other] Un espía salió de la sala.
    }
spyfall-ended-too-few = Quedan menos de tres jugadores.
spyfall-ended-ended-by-host = La ronda se cortó antes de tiempo.
spyfall-not-scored = Esta ronda no da puntos.
spyfall-circle-result = Círculo { $number }: { $headline }
spyfall-the-spy =
    { $spies ->
        [1] El espía
       *[other] Los espías
    }
spyfall-the-place = El lugar
spyfall-everyone = ¡Todos!
spyfall-nowhere = No había
spyfall-decoy =
    { $spies ->
        [1] Su carta decía «{ $place }».
       *[other] Sus cartas decían «{ $place }».
    }
spyfall-guessed = { $name } dijo «{ $place }»
spyfall-guessed-sentence = { $name } dijo «{ $place }».
spyfall-voted-for = Votos a { $name }:
spyfall-abstained = Abstenciones:
spyfall-voters = { $names }.
spyfall-watchers = Espectadores:
spyfall-hunch-right =
    { $count ->
        [one] { $names } acertó con { $name }.
       *[other] { $names } acertaron con { $name }.
    }
spyfall-hunch-wrong =
    { $count ->
        [one] { $names } se equivocó con { $name }.
       *[other] { $names } se equivocaron con { $name }.
    }
spyfall-waiting-circles = Esperando a que terminen los otros círculos

spyfall-roles-scores = Roles y puntos
spyfall-played-roles = Roles
spyfall-was-spy = Espía
spyfall-was-not-spy = Inocente
spyfall-sat-out = Descansó
spyfall-still-playing = Sigue jugando
spyfall-bonus = Votó por el espía: +1
spyfall-another-round = Jugar otra ronda
spyfall-next-round = Otra ronda (son { $count })
spyfall-round-needs = Una ronda necesita { $count } jugadores
spyfall-change-game = Cambiar de juego

spyfall-award-spy = Mejor espía
spyfall-award-spy-figure =
    { $count ->
        [one] Como espía, ganó { $won } de { $count }
       *[other] Como espía, ganó { $won } de { $count } rondas
    }
spyfall-award-accuser = Mejor olfato
spyfall-award-accuser-figure =
    { $count ->
        [one] Atrapó al espía en { $won } de { $count } ronda
       *[other] Atrapó al espía en { $won } de { $count } rondas
    }
spyfall-rounds-label = Número de rondas
spyfall-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }

spyfall-refusal-not-in-round = No estás en esta ronda. Juegas desde la próxima.
spyfall-refusal-paused = El juego está en pausa. Reintenta cuando se reanude.
spyfall-refusal-not-your-turn = No es tu turno.
spyfall-refusal-not-another-player = Elige a otra persona que siga en la ronda.
spyfall-refusal-line-blank = Primero escribe algo.
spyfall-refusal-line-too-long = Es muy largo. El máximo son { $characters } caracteres.
spyfall-refusal-line-too-heavy = Tiene demasiados emojis o acentos para enviarlo. Quita algunos.
spyfall-refusal-call-too-soon = Tu última votación no tuvo mayoría: espera un minuto para pedir otra.
spyfall-refusal-already-voted = Ya votaste.
spyfall-refusal-not-the-spy = No te toca a ti adivinar.
spyfall-refusal-no-such-location = Ese lugar no está en juego. Elige uno de la lista.
spyfall-refusal-too-few-locations = «A ciegas» necesita { $locations } lugares. Añade más o desactiva la regla.
spyfall-refusal-rule-off = Eso está desactivado en esta partida.
spyfall-refusal-clock-full = El reloj no admite más de una hora.
spyfall-refusal-not-watching = Solo puede hacer eso quien esté mirando esta ronda.
spyfall-refusal-all-linked = Todos tienen su teléfono conectado, así que nadie necesita código.
spyfall-refusal-code-too-long = Estos lugares no caben en un código QR, porque un paquete propio debe ir entero. Quita algunos, acorta el rol más largo o elige paquetes incluidos.
