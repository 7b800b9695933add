spyfall-send-cards = Enviar cartas a los teléfonos
spyfall-send-cards-hint = Un escaneo por persona, sin red
spyfall-add-more = Añade antes a { $count } más
spyfall-drop-codes = Jugar sin códigos
spyfall-new-codes = Nuevos códigos
spyfall-renew-title = ¿Crear códigos nuevos?
spyfall-renew-body = Las cartas de los teléfonos dejan de valer y todos escanean de nuevo.
spyfall-renew = Crear códigos
spyfall-scan-cards = Escanea tus cartas
spyfall-codes-left =
    { $count ->
        [one] Falta { $count } código
       *[other] Faltan { $count } códigos
    }
spyfall-scan-this = { $name }, escanea esto
spyfall-qr = Código QR de tus cartas
spyfall-scan-hint = Usa tu cámara, o «Escanear» en «Unirse a una sala». Trae tus cartas de { $count } rondas y solo se muestra una vez. Sin teléfono, usa aquí «Mi carta».

spyfall-tap-word = Toca el número en tu teléfono
spyfall-word-label = En tu teléfono, toca
spyfall-last-of-codes = Última ronda de estos códigos
spyfall-words = En cada ronda, toca el número que muestra el anfitrión
spyfall-words-hint = Si no está aquí con la misma palabra, hay códigos nuevos. Escanea el tuyo.

spyfall-cards-of = Cartas de { $name }
spyfall-your-cards = Tus cartas
spyfall-cards-kept = Tus cartas están en este teléfono. Toca «Siguiente» en el dispositivo del anfitrión.
spyfall-cross-one = Toca uno para tacharlo.
spyfall-code-damaged = Estas cartas están incompletas o dañadas. Vuelve a escanear el código del dispositivo del anfitrión.
spyfall-code-other-version = Estas cartas son de otra versión de Parlour. Actualiza ambos dispositivos cuando haya internet. Mientras, usa «Mi carta» en el dispositivo del anfitrión.
