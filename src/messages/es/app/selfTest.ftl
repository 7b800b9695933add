test-title = Probar este dispositivo
test-intro = Descubre en dos minutos si este dispositivo está listo para la fiesta.
test-intro-more = Tú pruebas la cámara, el movimiento, el sonido, la voz y el teclado. Mientras, Parlour prueba una conexión interna, el almacenamiento y que la pantalla siga encendida. Al final hay un informe para copiar.
test-start = Empezar la prueba
test-step = Paso { $step } de { $steps }
test-skipped = Te saltaste este paso.
test-problems = Mira abajo cómo resolver: { $titles }.
test-result = El resultado
test-tried-good = Todo lo que se probó funciona.
test-all-good = Todo funciona. ¡A disfrutar de la fiesta!
test-skip = Saltar este paso
test-last-checks = Las últimas pruebas tardan hasta medio minuto…
test-again = Probar otra vez
test-broke-off = Esta prueba se interrumpió. Recarga Parlour y reintenta.

test-motion = Movimiento
test-sound = Sonido
test-keyboard = Teclado
test-link = Conexión interna
test-hosting = Llevar una sala
test-awake = Pantalla encendida
test-storage = Almacenamiento

test-camera-hint = Al vincular, esta cámara lee un código. Para la prueba completa, muéstrale cualquier código QR.
test-camera-allow = Permite la cámara si se te pide.
test-camera-question = ¿Ves una imagen en movimiento?
test-camera-read = La cámara leyó un código QR.
test-camera-good = La cámara da imagen y Parlour puede leer códigos en ella.
test-camera-dark = La cámara no da imagen. Cierra otras apps que la usen o pega los códigos.
test-camera-scrambled = Este navegador altera las imágenes. Desactiva aquí su protección contra huellas digitales.

test-motion-hint = Justa detecta cómo te mueves. Da permiso al sensor si se te pide.
test-motion-try = Probar el sensor
test-motion-asking = Buscando el sensor de movimiento…
test-motion-shake = Sujeta bien el teléfono y agítalo con ganas.
test-motion-nothing = Lo agité y no pasa nada
test-motion-good = El sensor notó la sacudida.
test-motion-weak = El sensor responde, pero apenas notó la sacudida.
test-motion-slow = El sensor es muy lento para competir en igualdad. Desactiva el ahorro de batería.
test-motion-missing = No responde ningún sensor de movimiento: en Justa, este dispositivo solo puede mirar.
test-motion-denied = Falta el permiso de movimiento. En iPhone, cierra la app del todo, vuelve a abrirla y toca Permitir.
test-motion-insecure = El sensor de movimiento necesita una dirección que empiece por https.

test-switched-off = Esta opción está desactivada en Ajustes.
test-effects-hint = Sube el volumen. En iPhone no importa el modo silencio.
test-effects-play = Tocar tres notas
test-effects-question = ¿Oíste tres notas?
test-effects-heard = Los tonos y la música suenan.
test-effects-unheard = No se oyó nada. Revisa el volumen y el modo silencio. Todos los avisos salen también en pantalla.
test-speech-hint = Parlour lee sus anuncios en voz alta, con la voz de este dispositivo.
test-speech-play = Decir algo
test-speech-sample = Que empiece la fiesta.
test-speech-question = ¿Oíste «Que empiece la fiesta»?
test-speech-heard = Los anuncios se leen en voz alta.
test-speech-unheard = No se oyó ninguna voz. Añade una en español en los ajustes del dispositivo. Todos los avisos salen también en pantalla.

test-keyboard-words = mesa verde
test-keyboard-type = Escribe «{ $words }»
test-keyboard-hint = Escribe como siempre. Puedes deslizar y usar sugerencias.
test-keyboard-give-up = No sale bien
test-keyboard-good = Lo que escribes llega tal cual y queda a la vista.
test-keyboard-zooms = La página se amplía al abrirse el teclado.
test-keyboard-covers = El teclado tapa lo que escribes.
test-keyboard-failed = No se pudieron escribir las palabras. Prueba otro teclado.

test-link-good = Este dispositivo se vincula y puede llevar la sala si el anfitrión se va.
test-link-no-spare = Este dispositivo se vincula, pero no puede relevar al anfitrión. Sin internet, que otro lleve la sala.
test-link-failed = Este dispositivo no pudo vincularse consigo mismo. Conéctate a una red Wi-Fi, permite la cámara y desactiva cualquier VPN.
test-hosting-good = Este dispositivo puede llevar una sala.
test-hosting-failed = Este navegador no puede llevar una partida, solo unirse a una.
test-awake-good = El navegador aceptó mantener la pantalla encendida en una sala.
test-awake-failed = La pantalla puede bloquearse sola en plena partida. Para jugar, desactiva el bloqueo automático y el ahorro de batería.
test-storage-failed = Quizá no tenga espacio o esté en una pestaña privada.
test-storage-good =
    { $state ->
        [preparing] Los asientos, los paquetes y el historial se guardan. { $offline }
       *[other] Los asientos, los paquetes y el historial se guardan. { $offline }.
    }

test-copy = Copiar informe
test-copied = Informe copiado.
test-not-copied = Este navegador no pudo copiar. Selecciona el informe y cópialo.
test-report-private = El informe no incluye nombres ni direcciones
test-report-title = Diagnóstico de Parlour { $version }
test-report-window = Ventana de { $size }
test-report-line = { $title }: { $verdict }.
test-report-browser =
    { $browser ->
        [unknown]
            { $system ->
                [unknown] Un navegador desconocido en otro sistema
               *[other] Un navegador desconocido en { $system }
            }
       *[other]
            { $system ->
                [unknown] { $browser } en otro sistema
               *[other] { $browser } en { $system }
            }
    }
test-report-place =
    { $place ->
        [installed] { $device }, app instalada
        [app] { $device }, dentro de otra app
       *[tab] { $device }, en una pestaña
    }
test-report-samsung = Samsung Internet
