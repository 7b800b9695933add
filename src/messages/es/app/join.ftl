join-scan = Escanear
join-watch = Solo mirar
join-watch-hint = Para un televisor: no ocupa asiento.
join-submit = Unirse
join-offline = ¿Sin internet?
join-offline-how = Conéctate a la misma red Wi-Fi o punto de acceso y pon tu pantalla frente a la de alguien de la sala.
join-watcher = Pantalla
join-code-empty = Escribe o escanea el código de la pantalla del anfitrión.
join-code-wrong =
    { $count ->
        [one] Eso no es un código de sala. Debe tener { $count } letra o número: mira la pantalla del anfitrión.
       *[other] Eso no es un código de sala. Debe tener { $count } letras y números: mira la pantalla del anfitrión.
    }

join-scan-title = Escanea la pantalla del anfitrión
join-scan-hint = Apunta la cámara al código QR de la pantalla del anfitrión.
join-scan-foreign = Eso no es una sala de Parlour. Escanea el código de la pantalla del anfitrión.
join-scan-pairing = Ese código es para vincular. Cierra esto y toca «Vincular sin internet».

join-looking = Buscando la sala { $code }…
join-still-trying = Seguimos buscando…
join-stop = Detener
join-has-company = Dispositivo vinculado. Los demás también esperan al anfitrión, y entrarás con ellos.
join-scan-cards = Escanear mis cartas
join-no-room = Ninguna sala tiene el código { $code }. Revísalo y pide al anfitrión que deje Parlour abierto.
join-no-internet = Por eso no se puede buscar el código. Conéctate a la red Wi-Fi del anfitrión y toca «Vincular sin internet» en ambos dispositivos.
join-slow = Puede tardar medio minuto. O toca «Vincular sin internet» en ambos dispositivos.

join-are-you = ¿Eres { $name }?
join-seat-here = Este navegador tiene el asiento de { $name } en la sala { $code }, con sus secretos y sus puntos.
join-rejoin = Volver como { $name }
join-as-new = Soy otra persona
join-were-in = Estabas en la sala { $code }.
join-forget-seat = Olvidar el asiento de { $name }
join-forget-title = ¿Olvidar este asiento?
join-forget-body = Si vuelves a esa sala, empezarás como alguien nuevo.
join-forget = Olvidar
join-not-loaded = No se cargó. Recarga Parlour y reintenta.

join-what-works = Qué funciona en este dispositivo
join-no-phone = Para jugar a Spyfall en la sala de alguien, pide al anfitrión que te añada como jugador sin teléfono.

session-not-saved = Este dispositivo no pudo guardar la sala. El juego sigue, pero no recargues.
session-restarted = La sala se detuvo y se reinició desde lo último guardado.
session-leave-title = ¿Salir de esta sala?
session-leave-body = Dejas tu asiento. Tus puntos siguen en la clasificación. Si solo quieres saltarte una ronda, elige «Descansar».
session-close-title = ¿Cerrar esta sala?
session-close-body = El juego termina para todos. Cada dispositivo guarda la clasificación de la velada en su Historial.
session-move-body = Si la cierras, el juego termina para todos. Los demás pueden seguir si trasladas la sala a uno de sus dispositivos.
