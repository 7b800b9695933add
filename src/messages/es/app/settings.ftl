settings-you = Tú
settings-name-hint = Se usará al crear una sala o unirte a una.
settings-name-too-long =
    { $count ->
        [one] Este nombre es muy largo para guardarlo. El máximo es de { $count } carácter.
       *[other] Este nombre es muy largo para guardarlo. El máximo es de { $count } caracteres.
    }
settings-theme = Tema
settings-theme-system = Auto
settings-theme-dark = Oscuro
settings-theme-light = Claro
settings-large = Letra grande
settings-large-hint = Texto más grande, y la opción de escuchar tu carta.

settings-sound = Sonido y vibración
settings-effects-hint = Tonos para turnos, votos y resultados.
settings-music-hint = Marca el ritmo en Justa.
settings-speech-hint = Anuncios en voz alta.
settings-speech-on = La voz está activada.
settings-vibration-hint = Vibra cuando un juego te necesita.
settings-no-vibration = Este navegador no puede vibrar.

settings-test = Diagnóstico
settings-test-hint = Dos minutos para probar la cámara, el movimiento, el sonido y todo lo que usan los juegos.

settings-storage = En este dispositivo
settings-kept = El almacenamiento es permanente: el navegador conserva tus datos hasta que los elimines.
settings-may-clear = El almacenamiento no es permanente: el navegador puede borrar tus datos si falta espacio o tras una semana sin entrar.
settings-ask-to-keep = Pedir que los conserve
settings-declined = El navegador no aceptó conservar tus datos para siempre. Instalar Parlour suele resolverlo. Mientras tanto, guarda una copia.
settings-delete = Eliminar mis datos
settings-leave-first = Sal antes de la sala
settings-delete-title = ¿Eliminar tus datos?
settings-delete-body = Se borrarán de este dispositivo tu nombre, ajustes, paquetes, historial y cualquier sala o asiento guardado. Solo podrás recuperarlos con una copia de seguridad.
settings-delete-all = Eliminar todo
settings-deleted = Tus datos se eliminaron.

settings-connection = Conexión
servers-of-site = Los códigos de sala usan el servidor de este sitio. Casi nadie lo cambia.
servers-own = Los códigos de sala usan tu propio servidor.
servers-own-at = Los códigos de sala usan tu propio servidor, { $host }.
servers-title = Tus propios servidores
servers-reset = Volver al servidor de este sitio
servers-address = Servidor de códigos de sala
servers-address-hint = Un servidor PeerJS. Todos en la sala deben usar el mismo.
servers-key = Clave, si tiene
servers-relays = Servidores STUN y TURN
servers-relays-hint = Uno por línea. Para TURN: turn:example.org:3478 usuario contraseña
servers-test = Probar
servers-testing = Esperando a los servidores…
servers-bad-address = Escribe una dirección como https://example.org:9000/parlour.
servers-needs-https = Parlour está abierto con https, así que el servidor también lo necesita.
servers-too-many = Son demasiados servidores.
servers-too-long = Es demasiado largo.
servers-line = Línea { $line }: { $problem }
servers-all-answer = Todos los servidores STUN y TURN responden.
servers-silent = No hay respuesta válida de { $servers }: revisa la dirección y la contraseña, si tiene.
