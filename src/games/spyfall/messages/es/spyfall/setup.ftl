spyfall-last-setup = ajustes de Spyfall
spyfall-round-length = Duración de la ronda
spyfall-min = { $count } min
spyfall-other-length = Otra
spyfall-minutes = Minutos
spyfall-questions = Preguntas
spyfall-questions-spoken = Habladas
spyfall-questions-typed = Escritas
spyfall-may-add-time = El anfitrión puede dar más tiempo
spyfall-no-added-time = Sin tiempo extra
spyfall-keep-score = Contar puntos
spyfall-no-score = Sin puntos
spyfall-short-list = Lista corta
spyfall-short-list-hint = Sortea unos pocos lugares para la partida: así el espía puede ganar en un grupo pequeño.
spyfall-short-list-size = Lugares de la lista corta
spyfall-short-list-of = Lista corta de { $count }
spyfall-roles-repeat =
    { $count ->
        [one] Con más de { $count } jugador, los roles pueden repetirse.
       *[other] Con más de { $count } jugadores, los roles pueden repetirse.
    }

spyfall-spies-label = Espías
spyfall-spies-option =
    { $count ->
        [1] Uno
        [2] Dos
       *[other] Tres
    }
spyfall-spies-from = Dos a partir de { $two } jugadores, y tres a partir de { $three }.
spyfall-spies-suggested =
    { $spies ->
        [1] Para { $count } jugadores sugerimos un espía.
        [2] Para { $count } jugadores sugerimos dos espías.
       *[other] Para { $count } jugadores sugerimos tres espías.
    }
spyfall-spies-need =
    { $spies ->
        [2] Para dos espías hacen falta { $count } jugadores.
       *[other] Para tres espías hacen falta { $count } jugadores.
    }
spyfall-spies-until =
    { $spies ->
        [1] Hasta entonces, cada ronda tiene un espía.
       *[other] Hasta entonces, cada ronda tiene dos espías.
    }

spyfall-circles = Círculos
spyfall-circles-off = Un círculo
spyfall-circles-fresh = Círculos nuevos cada ronda
spyfall-circles-kept = Los mismos círculos
spyfall-circles-from = A partir de { $count } jugadores, el grupo puede dividirse.
spyfall-circles-hint = En { $count } círculos, cada uno con su espía, todos tienen más turnos.

spyfall-house-rules = Reglas de la casa
spyfall-rule-wrongAccusationLoses = Acusar mal es perder
spyfall-hint-wrongAccusationLoses = Si la mayoría vota por quien no es, el espía gana al instante.
spyfall-rule-earlyGuess = Adivinar antes
spyfall-hint-earlyGuess = Un espía puede cortar las preguntas y adivinar.
spyfall-rule-lastChance = Última oportunidad
spyfall-hint-lastChance = Un espía atrapado aún puede ganar si acierta el lugar.
spyfall-rule-inTheDark = A ciegas
spyfall-hint-inTheDark = El espía no sabe que lo es. Su carta muestra otro lugar, y solo se entera a la hora de adivinar.
spyfall-rule-allSpies = Todos espías
spyfall-hint-allSpies = Una de cada 20 rondas, más o menos, todos son espías y nadie puntúa.
spyfall-rule-showOfHands = A mano alzada
spyfall-hint-showOfHands = Para votar, todos señalan a la cuenta de tres y el anfitrión marca quién tuvo mayoría. No hay punto extra.
spyfall-hands-quicker = Más rápido con un solo dispositivo: todos señalan y el anfitrión marca quién tuvo mayoría.
spyfall-switches-off = Desactiva la regla «{ $rule }».
spyfall-warning-inTheDark = Tu carta puede ser la falsa: el espía no sabe que lo es.
spyfall-warning-allSpies = De vez en cuando, todos son espías.

spyfall-length =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
spyfall-length-extendable =
    { $count ->
        [one] { $count } minuto, ampliable
       *[other] { $count } minutos, ampliable
    }
spyfall-places-from = { $count } de { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] Uno
        [2] Dos, desde { $count } jugadores
       *[other] Tres, desde { $count } jugadores
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }, fijos
       *[fresh] { $count }, nuevos cada ronda
    }
spyfall-score = Puntos
spyfall-score-kept = Se cuentan
spyfall-score-not-kept = No se cuentan
spyfall-no-rules = Ninguna

spyfall-chooser-elsewhere =
    { $count ->
        [one] { $count } lugar, de otro dispositivo
       *[other] { $count } lugares, de otro dispositivo
    }
spyfall-chooser-edit = Editar { $name }
spyfall-chooser-import = Importar
spyfall-choose = Elegir lugares
spyfall-choose-count = Elegir lugares ({ $count } de { $total })
spyfall-choose-elsewhere = Solo en el dispositivo que tiene el paquete
spyfall-choose-empty = Marca un paquete con lugares
spyfall-ticked = Marcados: { $count } de { $total }
spyfall-tick-all = Marcar todos
spyfall-untick-all = Desmarcar todos
spyfall-label-no-roles = Sin roles
spyfall-mix-damaged = Un paquete que elegiste está dañado y no se puede usar.
spyfall-mix-gone = Un paquete que elegiste ya no está en este dispositivo.
spyfall-mix-too-few = Una partida necesita al menos { $count } lugares, así que por ahora se usa «{ $pack }».
spyfall-mix-too-many =
    { $extra ->
        [1] Estos paquetes tienen { $count } lugares, y una partida admite { $max }. El último queda fuera, salvo que quites otros.
       *[other] Estos paquetes tienen { $count } lugares, y una partida admite { $max }. Los últimos { $extra } quedan fuera, salvo que quites otros.
    }
spyfall-mix-crowded = Si varios paquetes comparten un lugar, como «{ $place }», solo se reparten sus primeros { $count } roles.
