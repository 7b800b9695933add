hosting-play = Crear sala y jugar
hosting-play-about = Este dispositivo lleva la sala, y tú tienes un asiento como los demás.
hosting-one-phone = Abre una sala y añade a todos por su nombre. Luego pásense este teléfono, o envía a cada uno sus cartas con un solo escaneo.
hosting-open = Abrir sala
hosting-table = O ponlo en el centro
hosting-table-about = Una tableta o un PC muestra a todos el reloj y los puntos, nunca secretos.
hosting-use-table = Usar como mesa
hosting-opening = Poniendo la mesa…
hosting-no-links = Aún puedes abrir una sala y jugar a Spyfall pasando este dispositivo de mano en mano.

hosting-running = Tu sala { $code } está abierta en otra pestaña o ventana.
hosting-saved =
    { $count ->
        [one] Tu sala { $code } está guardada, con { $count } jugador.
       *[other] Tu sala { $code } está guardada, con { $count } jugadores.
    }
hosting-saved-ago =
    { $count ->
        [one] Tu sala { $code } se guardó { $age }, con { $count } jugador.
       *[other] Tu sala { $code } se guardó { $age }, con { $count } jugadores.
    }
hosting-replaces = Una sala nueva la reemplazará.
hosting-reopen = Reabrir sala
hosting-discard = Descartar
hosting-discard-title = ¿Descartar la sala guardada?
hosting-discard-body = Se eliminarán sus asientos y sus puntos.

hosting-fault-other-tab = Ya hay una sala abierta en otra pestaña o ventana. Sigue allí o ciérrala primero.
hosting-fault-none = Esa sala ya no está guardada en este dispositivo. Crea una nueva.
hosting-fault-damaged = La sala guardada está dañada y no se puede reabrir. Crea una nueva.
hosting-fault-newer = Esa sala se guardó con un Parlour más reciente. Actualízalo para reabrirla.
hosting-fault-no-worker = Este navegador no pudo iniciar la sala. Recarga Parlour o prueba otro navegador.
hosting-not-loaded = La sala no se cargó. Revisa la conexión y recarga Parlour.
