room-lobby = Vestíbulo
room-finale = Gran final
room-watching = Mirando
room-title = Sala { $code }
room-invite = Invitar
room-invite-title = Invitar a alguien
room-full-screen = Pantalla completa
room-leave-full-screen = Salir de pantalla completa
room-menu = Menú

room-one-moment = Un momento
room-finding-seat = Buscando tu asiento…
room-at-door = Esperando a que el anfitrión te deje entrar…
room-locked-out = El anfitrión bloqueó esta sala. Solo puede entrar quien ya tiene asiento.
room-loading-game = Sacando { $game } de la caja…

room-pause = Pausar
room-resume = Reanudar
room-paused = En pausa.
room-clock-waits = El reloj espera.
room-waiting-resume =
    { $who ->
        [host] Esperando a que el anfitrión reanude el juego.
       *[player] Esperando a que { $name } reanude el juego.
    }
room-playing-in = Seguimos en { $seconds }

room-end-game = Terminar el juego
room-end-game-title = ¿Terminar este juego?
room-end-game-body = Todos vuelven al vestíbulo y conservan su asiento.
room-end-evening = Terminar la velada
room-end-evening-title = ¿Terminar ya la velada?
room-end-evening-body = La partida en curso se detiene y cuenta tal como va.
room-sit-out = Descansar
room-sit-out-hint = Desde el próximo reparto. Conservas tu asiento y tus puntos.
room-your-name = Tu nombre
room-change-name = Cambiar nombre
room-name-asked = El nombre nuevo se verá cuando el anfitrión lo permita.
room-programme = Programa
room-share = Compartir paquete o lista
room-on-device = En este dispositivo
room-switch-effects = Efectos de sonido
room-switch-music = Música
room-switch-speech = Voz
room-switch-vibration = Vibración
room-close = Cerrar la sala
room-leave = Salir de la sala

room-deal-title = ¿Repartir a todos?
room-deal-dropped =
    { $count ->
        [1] { $names } perdió la conexión: quizá sea un teléfono en reposo o sin Wi-Fi. Quien entre en el reparto podrá jugar en cuanto vuelva.
       *[other] { $names } perdieron la conexión: quizá sea un teléfono en reposo o sin Wi-Fi. Quien entre en el reparto podrá jugar en cuanto vuelva.
    }
room-deal-all-back = Ya volvieron todos.
room-deal-in = Repartir a todos
room-deal-without = Solo a los presentes

room-pair-once = El código de sala no funciona. Vincula una vez con { $names } y volverán todos.
room-pair-each =
    { $count ->
        [1] El código de sala no funciona: para volver, { $names } debe vincularse con cualquier dispositivo de la sala.
       *[other] El código de sala no funciona: para volver, { $names } deben vincularse con cualquier dispositivo de la sala.
    }
room-pair-again = Vincular de nuevo
room-others-went-on = ¿Los demás siguieron sin este dispositivo?
room-join-theirs = Unirse a su sala

room-update-host = El anfitrión tiene una versión anterior de { $game }. Pídele que actualice Parlour. Conservas tu asiento.
room-update-here = Actualiza Parlour para jugar a { $game }. Conservas tu asiento.
room-update-part = Actualiza Parlour para jugar a { $game } con «{ $part }». Conservas tu asiento.
room-update-both = Esta pantalla no puede leer el último mensaje del anfitrión. Si sigue así, actualiza Parlour en ambos dispositivos.
room-update = Actualizar
room-update-failed = No se pudo descargar la actualización. Conéctate a internet y reintenta.

room-said-lobby = De vuelta en el vestíbulo.
room-said-playing = Seguimos jugando.
room-said-remote =
    { $who ->
        [host] El anfitrión tiene el mando.
       *[player] { $name } tiene el mando.
    }
room-said-joined =
    { $count ->
        [1] Se unió { $names }.
       *[other] Se unieron { $names }.
    }

room-refusal-host-only = Solo el anfitrión puede hacer eso.
room-refusal-not-steering = Solo el anfitrión o quien tenga el mando puede hacer eso.
room-refusal-unanswered = Tu último toque no tuvo respuesta.
room-refusal-missing-content = La sala ya no tiene parte de esos ajustes. Vuelve a elegirlos.
room-refusal-bad-action = La sala no pudo aceptar esa jugada. Inténtalo otra vez.
room-refusal-bad-settings = No se puede jugar con esos ajustes, así que se mantienen los anteriores.
room-refusal-unknown-game = Esta sala no tiene ese juego. Elige otro.
room-refusal-no-game = Primero elige un juego.
room-refusal-in-match = Para eso hay que esperar a que termine la partida.
room-refusal-too-few-players = Faltan jugadores para este juego. Espera a que lleguen más o elige otro.
room-refusal-room-full = Los { $seats } asientos están ocupados. Saca a alguien para liberar uno.
room-refusal-programme-full =
    { $matches ->
        [one] Un programa admite { $matches } partida. Salta una para hacer espacio.
       *[other] Un programa admite { $matches } partidas. Salta una para hacer espacio.
    }
room-refusal-name-empty = Primero escribe un nombre.
room-refusal-name-too-long =
    { $characters ->
        [one] Un nombre admite hasta { $characters } carácter. Acorta este.
       *[other] Un nombre admite hasta { $characters } caracteres. Acorta este.
    }
room-refusal-name-set = Este nombre lo eligió el anfitrión, y nadie más puede cambiarlo.
room-refusal-locked = La sala está bloqueada. Pide al anfitrión que la desbloquee.
room-refusal-holds-card = Esa persona tiene carta en esta ronda. Cámbiala de teléfono al terminar.
room-refusal-no-such-seat = Esa persona ya no está en la sala.
room-refusal-seat-not-dropped = Esa persona volvió, así que conserva su asiento.
room-refusal-not-their-seat = Esa persona ya estaba aquí antes de que el asiento se desconectara, así que no puede ser suyo.
room-refusal-knows-secret = Acaba de entrar en el reparto: cederle el asiento ahora obliga a repartir de nuevo.
room-refusal-cannot-host = Ese dispositivo no puede llevar la sala ahora. Elige otro.
room-refusal-moving = La sala se está trasladando. Reintenta en un momento.
room-refusal-game-error = Esa jugada falló y el juego sigue como estaba. Inténtalo otra vez.
room-refused = Ahora no se puede hacer eso.
