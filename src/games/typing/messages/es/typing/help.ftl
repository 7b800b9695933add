typing-key-space = Espacio
typing-key-enter = Enter
typing-key-esc = Esc

typing-lesson-goal = Elimina las palabras
typing-lesson-goal-text = Tu pantalla se llena de palabras y todos empiezan a la vez.
typing-lesson-keys = Escribe y pulsa Espacio
typing-lesson-keys-text = Escribe una palabra, pulsa Espacio y desaparece. Si una letra se pone roja, bórrala y sigue.
typing-lesson-end = Que nadie te alcance
typing-lesson-end-text = Termina antes que nadie, o lleva más palabras al acabar el tiempo.

typing-how-start = Empieza a escribir cualquier palabra que veas. Se iluminan todas las que empiezan así.
typing-how-clear = Pulsa { $space } o { $enter } para eliminar la palabra que escribiste.
typing-how-wrong = Una letra equivocada se pone roja. Bórrala antes de seguir.
typing-detail-countdown = Van llegando más palabras.
typing-detail-speed-run = El reloj se detiene con tu última tecla.
typing-detail-rhythm = Cada diez palabras la barra se acorta, y si se agota, se acaba la prueba.
typing-detail-classic = Tu récord es tu velocidad en palabras por minuto.
typing-detail-sentence = Terminas cuando todos los caracteres están bien.
typing-how-memory = Una opción del modo Clásico. { $goal } No se corrige hasta el final, y gana quien acierte más palabras.
typing-how-own = Tus propias palabras
typing-how-own-text = Cualquier modo admite una lista de palabras. En ellas no importan las mayúsculas, pero los apóstrofos y los números sí se escriben.
typing-how-race = Carreras
typing-how-race-text = Todos reciben las mismas palabras y empiezan a la vez. En Contrarreloj y Al compás gana quien logre más palabras y, si hay empate, más letras. En los demás modos gana quien termine primero, y el resto tiene un minuto más.
typing-how-alone = Jugar a solas
typing-how-alone-text = Con { $esc } pausas y con { $enter } juegas otra vez. Tus mejores pruebas, a solas o en carrera, se guardan en el Historial.
typing-how-accents = Idiomas y acentos
typing-how-accents-text = Una letra con acento cuenta como una sola, aunque lleve varias teclas. Si tu teclado no la tiene, activa «Ignorar acentos». Cada idioma tiene sus récords.
