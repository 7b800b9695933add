lobby-game = Juego
lobby-up-next = A continuación
lobby-choose = Elige un juego
lobby-plan = Planear la velada
lobby-about = Sobre este juego
lobby-setting-out = Preparando { $game }…
lobby-not-loaded = { $game } no se cargó. Revisa la conexión y vuelve a tocar el juego.
lobby-unknown-game = Un juego que este dispositivo aún no tiene.
lobby-no-game = Aún no se ha elegido juego.

lobby-watchers = Mirando: { $names }
lobby-watcher-count =
    { $count ->
        [one] Mirando: { $count } espectador
       *[other] Mirando: { $count } espectadores
    }
lobby-you-watch = Estás mirando, y ves lo mismo que la mesa.
lobby-no-phone = ¿Sin teléfono?
lobby-add-bot = Añadir un bot
lobby-free-seat = Asiento libre
lobby-bot-names = Torre, Dominó, Sota, Ficha, Canica, Dado, As, Alfil, Caballo, Comodín, Naipe, Oca, Peón, Trompo, Canasta, Dama, Bingo, Ludo, Truco, Cubilete

lobby-start = Empezar
lobby-needs-more =
    { $count ->
        [one] { $game } necesita { $count } jugador más.
       *[other] { $game } necesita { $count } jugadores más.
    }
lobby-carries-on =
    { $count ->
        [one] Se mantienen los puntos de { $count } ronda ya jugada.
       *[other] Se mantienen los puntos de { $count } rondas ya jugadas.
    }
lobby-awake-host = Desactiva el bloqueo automático mientras lleves la sala.
lobby-awake-play = Desactiva el bloqueo automático al jugar.
lobby-waiting-update = Esperando a que actualices.
lobby-waiting-choose =
    { $who ->
        [host] Esperando a que el anfitrión elija un juego.
       *[player] Esperando a que { $name } elija un juego.
    }
lobby-waiting-start =
    { $who ->
        [host] Esperando a que el anfitrión empiece.
       *[player] Esperando a que { $name } empiece.
    }
lobby-waiting-end =
    { $who ->
        [host] Esperando a que el anfitrión termine la velada.
       *[player] Esperando a que { $name } termine la velada.
    }

lobby-out-outdated =
    { $who ->
        [last] { $game } necesita la misma versión que el anfitrión, así que los últimos { $count } solo mirarán.
       *[named]
            { $count ->
                [1] { $game } necesita la misma versión que el anfitrión, así que { $names } solo mirará.
               *[other] { $game } necesita la misma versión que el anfitrión, así que { $names } solo mirarán.
            }
    }
lobby-out-phoneless =
    { $who ->
        [last] { $game } necesita un dispositivo por persona, así que los últimos { $count } solo mirarán.
       *[named]
            { $count ->
                [1] { $game } necesita un dispositivo por persona, así que { $names } solo mirará.
               *[other] { $game } necesita un dispositivo por persona, así que { $names } solo mirarán.
            }
    }
lobby-out-extra =
    { $who ->
        [last] { $game } admite { $max } jugadores, así que los últimos { $count } solo mirarán.
       *[named]
            { $count ->
                [1] { $game } admite { $max } jugadores, así que { $names } solo mirará.
               *[other] { $game } admite { $max } jugadores, así que { $names } solo mirarán.
            }
    }

lobby-invitation = Invitación
lobby-code = Código de sala
lobby-qr = Código QR del enlace para unirse
lobby-how-to-join = En la misma red Wi-Fi, escanea esto o escribe el código.
lobby-locked = Bloqueada: no entra nadie más.
lobby-link-coming = Preparando el enlace…
lobby-copied = Enlace copiado.
lobby-not-copied = Este navegador no pudo copiar. Selecciona el enlace y cópialo.
lobby-share = Compartir enlace
lobby-share-text = Únete a mi sala { $code } de Parlour
lobby-pair-title = Invitar sin internet
lobby-pair-how = Conéctense a la misma red Wi-Fi o punto de acceso. Los demás tocan «Unirse a una sala» y ponen su pantalla frente a esta.
lobby-host-offline = El dispositivo del anfitrión no accede al servidor de códigos de sala.
lobby-code-fails = Por eso el código { $code } no sirve por ahora.
lobby-alone-title = Jugar en este dispositivo
lobby-alone-how = Pásalo de mano en mano en Spyfall, o compite con los bots en Tecleo.
lobby-add-people = Añadir personas
lobby-nobody-joins = Hasta entonces, nadie puede unirse a la sala { $code }.

lobby-wifi = Mostrar la red Wi-Fi
lobby-wifi-about = El vestíbulo muestra un código QR para conectarse a tu red Wi-Fi. Estos datos no se guardan ni se envían.
lobby-wifi-name = Nombre de la red
lobby-wifi-password = Contraseña de la red
lobby-wifi-password-hint = Si no tiene, déjala en blanco.
lobby-wifi-no-name = Escribe antes su nombre
lobby-wifi-show = Mostrar el código
lobby-wifi-hide = Ocultar el código
lobby-wifi-qr = Código QR de la red Wi-Fi
lobby-wifi-first = Primero, la red: { $name }
