pairing-guest-title = Vincular con la sala
pairing-preparing = Preparando
pairing-preparing-how = Permite la cámara si se te pide. Solo lee un código.
pairing-show = Muestra esto a alguien de la sala
pairing-show-how = Esa persona toca «Vincular sin internet». Pongan las pantallas frente a frente, a un palmo, hasta oír un tono.
pairing-got-code = Código recibido
pairing-linking = Conectando con la sala…
pairing-linked = Vinculado
pairing-wifi-first = Conéctate antes a la red Wi-Fi
pairing-wifi-first-how = Luego vuelve aquí.
pairing-show-new = Luego muéstrale este código nuevo.
pairing-no-network = No se encontró ninguna red. Conecta ambos dispositivos a la misma red Wi-Fi o punto de acceso, aunque no tenga internet, y permite la cámara.

pairing-host-title = Vincular invitados
pairing-scan = Escanea el teléfono de un invitado
pairing-scan-how = En la misma red Wi-Fi, el invitado toca «Unirse a una sala», luego «Vincular sin internet», y muestra su pantalla a esta cámara.
pairing-answering = No muevas el teléfono…
pairing-answer = Ahora, que escanee esto
pairing-answer-how = Dejen las pantallas frente a frente hasta oír un tono. Luego puede pasar el siguiente invitado.
pairing-count =
    { $count ->
        [one] { $count } dispositivo vinculado.
       *[other] { $count } dispositivos vinculados.
    }
pairing-host-unheard = El dispositivo del anfitrión no respondió o no encontró red. Reintenta, o vincula desde ese dispositivo y permite su cámara.
pairing-refused =
    { $reason ->
        [locked] No entró porque la sala está bloqueada. El anfitrión puede desbloquearla en «Personas».
        [declined] El anfitrión no le permitió entrar.
        [room-full] No entró porque la sala está llena.
        [removed] A esa persona la sacaron de la sala. El anfitrión puede readmitirla en «Personas».
       *[other] No entró. Su pantalla dice por qué.
    }

pairing-qr = Código QR para que lo escanee el otro dispositivo
pairing-copy = Copiar código
pairing-copied = Copiado. Envíalo al otro dispositivo.
pairing-paste = Pegar un código
pairing-help = Ayuda
pairing-mobile-title = Desactiva los datos móviles
pairing-show-anyway = Mostrar el código igualmente
pairing-mobile-own = Parece que este dispositivo usa datos móviles o una VPN, y así los demás no pueden conectarse a él.
pairing-mobile-host = Parece que el dispositivo del anfitrión usa datos móviles o una VPN, y así los demás no pueden conectarse a él.
pairing-not-copied = Aquí no se pudo copiar. Selecciona esto y cópialo: { $code }
pairing-code = Código de vinculación
pairing-use = Usar código
pairing-paste-first = Primero pega aquí el código del otro dispositivo.

scanned-foreign = Ese código no es de Parlour. Usa el de la pantalla de vinculación del otro dispositivo.
scanned-damaged = Ese código está dañado o incompleto. Cópialo entero o vuelve a escanearlo.
scanned-newer = Ese código es de un Parlour más reciente. Conéctate a internet y actualiza la app aquí.
scanned-older = Ese código es de un Parlour anterior. El otro dispositivo debe conectarse a internet y actualizar la app.
scanned-join-link = Ese es el enlace de una sala, y necesita internet. Toca «Vincular sin internet» en ambos dispositivos.
scanned-guests-code = Ese teléfono también busca la sala. Muestra tu código a alguien que ya esté dentro y usa el que te devuelva.
scanned-hosts-code = Ese código es de alguien de la sala. Usa el del teléfono de quien acaba de llegar.
scanned-not-mine = Ese código es para otro invitado. Pide que escaneen antes el tuyo.
scanned-other-room = Ese dispositivo está en otra sala. Para jugar allí, sal primero de esta.
scanned-used = Ese código ya se usó. Pide uno nuevo al invitado.

camera-try = Probar la cámara
camera-flip = Cambiar cámara
camera-refused = La cámara no tiene permiso. Permítela en los ajustes de este sitio o pega el código.
camera-missing = No se encontró ninguna cámara. Pega el código.
camera-busy = Otra app está usando la cámara. Ciérrala y reintenta, o pega el código.
camera-withheld = Este navegador no deja a Parlour usar la cámara. Abre el enlace en tu navegador habitual o pega el código.
camera-insecure = La cámara necesita una dirección que empiece por https. Pega el código.
