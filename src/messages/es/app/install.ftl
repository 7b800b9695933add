offline-preparing = Guardando para jugar sin internet…
offline-ready = Ya puedes jugar sin internet
offline-insecure = Jugar sin internet requiere una dirección https
offline-refused = Aquí, este navegador no guarda Parlour para jugar sin internet
offline-interrupted = No se guardó para jugar sin internet. Recarga para reintentar
offline-in-app = Para jugar sin internet, abre Parlour en tu navegador
offline-a-week = Puedes jugar sin internet una semana, o siempre si lo instalas

pwa-update-ready = Hay una versión nueva.
pwa-update-keeps = Conservas tus paquetes y tu historial.
pwa-update-failed = La actualización no empezó. Cierra todas las pestañas de Parlour y vuelve a abrirlo.

install-title = Instalar Parlour
install-starts-empty = La app instalada empieza vacía. Para llevarte tus paquetes y tu historial, guarda aquí una copia en Ajustes y restáurala allí.
install-ios-share = Toca Compartir: el cuadrado con una flecha. Puede estar en el menú •••.
install-ios-add = Baja y toca «Añadir a pantalla de inicio» o «Agregar a Inicio».
install-ios-open = Abre Parlour una vez desde la pantalla de inicio, con internet.
install-mac-menu = Abre el menú Archivo de Safari.
install-mac-add = Elige «Añadir al Dock» o «Agregar al Dock».
install-mac-open = Abre Parlour una vez desde el Dock, con internet.
install-android-menu = Abre el menú ⋮ de Firefox.
install-android-add = Toca «Añadir aplicación a la pantalla de inicio». Puede estar en «Más».
install-firefox-add = En Windows, busca «Añadir pestaña a la barra de tareas» en la barra de direcciones.
install-firefox-bookmark = Si Firefox no tiene ese botón, guarda esta página en marcadores. También se abrirá sin internet.
