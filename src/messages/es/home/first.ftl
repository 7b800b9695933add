page-title = Parlour
needs-javascript = Parlour necesita JavaScript. Actívalo para este sitio y recarga.
old-browser-title = Este navegador es muy antiguo para Parlour
old-browser-advice = Actualiza este dispositivo o prueba otro navegador.
old-browser-needs = Parlour necesita Safari { $safari } (un iPhone o iPad con iOS { $safari }), Chrome { $chrome }, Firefox { $firefox } o Samsung Internet { $samsung }, o posteriores.
old-browser-no-phone = Aún puedes jugar a Spyfall: pide al anfitrión que te añada como jugador sin teléfono.
not-started-title = Parlour no pudo iniciarse
not-started-advice = Revisa la conexión y recarga. Si no sirve, puede que este navegador sea muy antiguo.

home-tagline = Juegos de fiesta, cara a cara.
home-games = Los juegos
home-player-range = { $min }–{ $max } jugadores
home-host = Crear una sala
home-join = Unirse a una sala
home-one-phone = Spyfall en un teléfono
home-one-phone-hint = De mano en mano, sin Wi-Fi
home-demo = Probar
home-demo-hint = Tú contra bots
home-solo = Jugar a solas
home-solo-game = { $game } a solas
home-solo-hint = { $game } contrarreloj
home-more = Más
home-records = Historial
home-settings = Ajustes

language = Idioma
language-now = Idioma: { $name }
language-honesty = Las traducciones las escribió un modelo de IA. Ningún hablante nativo las ha revisado.
language-not-loaded = Ese idioma no se cargó. Conéctate a internet y reintenta.

fault-title = Algo salió mal
fault-crash = Hubo un error en esta pantalla. Reintenta o recarga: los asientos y los puntos se conservan.
fault-load = Esta parte de Parlour no se cargó. Revisa la conexión. Reintenta o recarga: los asientos y los puntos se conservan.
storage-trouble-missing = Este navegador no deja que Parlour guarde nada. Puedes jugar, pero todo se pierde al cerrar.
storage-trouble-full = No se guardó: no queda espacio en este dispositivo. Puedes seguir jugando. Libera espacio para guardar.
storage-trouble-failed = Parlour no pudo acceder a sus datos guardados. Puedes seguir jugando. Si se repite, vuelve a abrir la app.

button-cancel = Cancelar
button-close = Cerrar
button-dismiss = Ocultar
button-go-home = Ir al inicio
button-reload = Recargar
button-try-again = Reintentar
