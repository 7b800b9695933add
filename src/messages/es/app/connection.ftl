connection-pair = Vincular sin internet
connection-check-mine = Revisar mi conexión
connection-cannot-link = Este navegador no puede conectarse con otros dispositivos. En iPhone, lo causa el modo de aislamiento (o hermético). Desactívalo para este sitio o usa otro navegador.
connection-no-network-cure = Spyfall no necesita red: el anfitrión añade a todos en «Personas» y toca «Enviar cartas a los teléfonos».
connection-mobile-cure = Conéctate a la red Wi-Fi y desactiva los datos móviles y cualquier VPN.
connection-unreachable = Los dos dispositivos no logran comunicarse. Conéctalos a la misma red Wi-Fi. Las de invitados y hoteles suelen aislarlos: el punto de acceso de un teléfono lo resuelve.

connection-not-set-up = Aquí no están configurados los códigos de sala.
connection-no-internet = No hay internet, o el servidor de códigos de sala no funciona.
connection-slow = El servidor de códigos de sala tarda en responder, o esta red no tiene internet.
connection-own-slow = El servidor que pusiste en Ajustes, { $host }, tarda en responder.
connection-own-silent = El servidor que pusiste en Ajustes, { $host }, no responde.
connection-site-fault = En este sitio, { $fault }

config-not-json = config.json no es un JSON válido: { $reason }.
config-not-object = config.json debe contener un solo objeto, entre llaves.
config-missing = config.json no tiene «{ $field }».
config-impossible = config.json tiene un valor no válido en «{ $field }».

config-bad-path = La ruta debe ser como /parlour.
config-bad-key = La clave solo lleva letras y números.
config-bad-port = El puerto es un número entero de 1 a 65535.
config-bad-host = El host es un nombre como example.org, sin https://.
config-bad-scheme = La dirección del servidor empieza por stun:, turn: o turns:.
config-no-login = Un servidor TURN necesita usuario y contraseña.

connection-tap-held = Esperando al anfitrión… Tu toque se enviará cuando vuelva.
connection-lost = El anfitrión sigue sin responder: quizá cerró la sala. Si ya volvió, vincula de nuevo.
connection-moving = La sala se está trasladando… Conservas tu asiento.
connection-waiting = Esperando al anfitrión… Conservas tu asiento.
connection-help = Ayuda
connection-leave = Salir

connection-browser-lacks =
    { $lacks ->
        [camera] Este navegador no tiene cámara para escanear códigos.
        [storage] Este navegador no tiene dónde guardar tu asiento y tu historial.
       *[both] Este navegador no tiene cámara para escanear códigos ni dónde guardar tu asiento y tu historial.
    }
connection-browser-cure = Los códigos de sala sí funcionan. Si llegaste desde una app de chat, abre el enlace en tu navegador.
connection-app-lacks =
    { $lacks ->
        [camera] El navegador de esta app no tiene cámara para escanear códigos y puede olvidar tu asiento al cerrarse.
        [storage] El navegador de esta app no tiene dónde guardar tu asiento y tu historial.
        [both] El navegador de esta app no tiene cámara para escanear códigos ni dónde guardar tu asiento y tu historial.
       *[nothing] El navegador de esta app puede olvidar tu asiento al cerrarse.
    }
connection-app-cure = Los códigos de sala funcionan aquí, pero es mejor abrir el enlace en tu navegador.
connection-copy-link = Copiar enlace
connection-copied = Enlace copiado. Pégalo en tu navegador.
connection-not-copied = No se pudo copiar. Busca «Abrir en el navegador» en el menú.

check-title = Revisar la conexión
check-again = Revisar otra vez
check-running = Revisando…
check-works = Funciona
check-problem = Problema
check-untried = Sin probar
check-wifi = Wi-Fi
check-codes = Códigos de sala
check-camera = Cámara
check-address = Dirección
check-wifi-local = Este dispositivo está en una red.
check-wifi-mobile = Parece que este dispositivo usa datos móviles o una VPN.
check-wifi-none = No se encontró ninguna red. Conéctate a la red Wi-Fi o al punto de acceso del anfitrión y permite la cámara.
check-wifi-blocked = Este navegador bloquea las conexiones directas. Prueba otro o desactiva sus extensiones de privacidad.
check-codes-good = El servicio que busca los códigos de sala responde.
check-codes-slow = El servicio que busca los códigos de sala responde, pero tarda.
check-codes-silent = El servicio que busca los códigos de sala no responde. Revisa la conexión a internet o vincula sin internet.
check-codes-no-links = Los códigos de sala necesitan un navegador que pueda conectarse con otros dispositivos.
check-tell-owner = Avisa a quien lo administra.
check-pair-instead = Mejor vincula sin internet.
check-camera-good = Hay una cámara para escanear códigos.
check-camera-missing = No se encontró ninguna cámara. Aún puedes vincular copiando y pegando los códigos.
check-camera-blocked = La cámara está bloqueada. Permítela en los ajustes de este sitio para escanear códigos.
check-address-good = Parlour está abierto en una dirección segura.
check-address-plain = Esta dirección empieza por http, así que el navegador no activa la cámara. Ábrela con https.
check-tips = Si los dispositivos no se comunican
check-tip-same-wifi = Conéctalos todos a la misma red Wi-Fi o punto de acceso, y deja Parlour abierto en el del anfitrión.
check-tip-hotel = Las redes de invitados y hoteles suelen aislar los dispositivos. Usa el punto de acceso de un teléfono.
check-tip-mobile = En una red Wi-Fi sin internet, desactiva los datos móviles. La VPN también.
check-tip-iphone = Es probable que un iPhone que hace de punto de acceso no pueda jugar. Usa otro dispositivo para eso.
check-tip-allow = Si el navegador pregunta por dispositivos cercanos o por la red local, dale permiso.
check-tip-turn = Para jugar desde redes distintas, añade un servidor TURN en Ajustes.
