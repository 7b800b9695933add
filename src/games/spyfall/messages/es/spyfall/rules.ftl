spyfall-lesson-1 = Descubre al espía
spyfall-lesson-1-text = Tu carta secreta dice dónde están todos. Una carta solo dice «espía», y el espía debe averiguar el lugar.
spyfall-lesson-2 = Háganse preguntas
spyfall-lesson-2-text = Por turnos. Demuestra que conoces el lugar, sin revelarlo.
spyfall-lesson-asker = Pregunta
spyfall-lesson-question = ¿Qué trajiste?
spyfall-lesson-asked = Respuesta
spyfall-lesson-answer = Una toalla y un buen libro.
spyfall-lesson-3-text = Si la mayoría señala al espía, ganan ustedes. Si acusan a quien no es, o se acaba el tiempo, el espía puede adivinar el lugar.

spyfall-how-card = Mira tu carta.
spyfall-how-card-text =
    { $rule ->
        [dark] Indica un lugar y tu rol en él. La del espía indica otro, y no puedes saber si es la tuya.
       *[usual] Indica un lugar y tu rol en él. Una de las cartas solo dice que eres espía.
    }
spyfall-how-ask = Háganse preguntas.
spyfall-how-ask-text = Quien responde pregunta después. Demuestra que conoces el lugar, pero con muchos detalles se lo regalas al espía.
spyfall-how-vote = Pide una votación.
spyfall-how-vote-text =
    { $rule ->
        [last-chance] Si más de la mitad señala al espía, le queda un último intento de adivinar. Sin mayoría, siguen las preguntas.
       *[usual] Si más de la mitad señala al espía, ganan los inocentes. Sin mayoría, siguen las preguntas.
    }
spyfall-how-guess = El espía intenta adivinar
spyfall-how-guess-text =
    { $when ->
        [clock] si se acaba el tiempo. Si acierta el lugar, gana la ronda.
        [clock-or-choice] si se acaba el tiempo, o antes si quiere. Si acierta el lugar, gana la ronda.
        [vote-or-choice] si acusan a quien no es o se acaba el tiempo, o antes si quiere. Si acierta el lugar, gana la ronda.
       *[vote] si acusan a quien no es o se acaba el tiempo. Si acierta el lugar, gana la ronda.
    }
spyfall-how-score = Puntos.
spyfall-how-score-text =
    { $rule ->
        [off] En esta partida no se cuentan.
       *[usual] Si gana el espía, suma un punto por jugador. Si no, los demás suman uno cada uno, o dos si su último voto fue por el espía.
    }
spyfall-how-spies = Más espías.
spyfall-how-spies-text =
    { $spies ->
        [2] A partir de { $count } jugadores hay dos. No se conocen, y ganan o pierden juntos.
       *[other] A partir de { $count } jugadores hay tres. No se conocen, y ganan o pierden juntos.
    }
spyfall-how-short = Lista corta.
spyfall-how-short-text = Se sortean hasta { $count } lugares para la partida, y solo esos salen en la lista.
spyfall-how-rule = Regla de la casa: { $rule }.
spyfall-how-losing = ¿El espía siempre pierde?
spyfall-how-losing-text = Activa las reglas de la casa «Acusar mal es perder» y «Adivinar antes».
spyfall-how-circles = Círculos.
spyfall-how-circles-text = A partir de { $count } jugadores, el grupo se divide. Cada círculo tiene su lugar, su espía y su votación.
spyfall-how-phones = ¿Faltan teléfonos?
spyfall-how-phones-text = En «Personas», cualquiera puede añadir jugadores que compartan su teléfono.
spyfall-how-offline = ¿No hay red?
spyfall-how-offline-text = El anfitrión añade a todos en «Personas» y toca «Enviar cartas a los teléfonos».
spyfall-credit = Spyfall es un juego de cartas de Alexandr Ushan. Parlour no tiene relación con él ni con sus editores.
