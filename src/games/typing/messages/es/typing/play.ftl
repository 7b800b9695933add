typing-get-ready = Prepárate para escribir
typing-go = ¡Ya!
typing-space-hint = Pulsa { $space } tras cada palabra.
typing-hidden = Las palabras se ocultan hasta que siga el juego.
typing-confirming = Listo. Falta que el anfitrión confirme tu prueba.
typing-field = Escribe aquí
typing-field-space = Escribe y pulsa Espacio
typing-field-enter = Escribe y pulsa Enter
typing-look = Mira…
typing-now-type = Ahora escríbela y pulsa { $enter }.
typing-delete = Borrar una letra
typing-area = Palabras por escribir
typing-bar = Tiempo restante para esta palabra
typing-seconds-left = Segundos restantes

typing-status-words = Palabras
typing-status-word = Palabra
typing-status-wpm = PPM
typing-status-streak = Racha
typing-status-level = Nivel
typing-status-rival = Reto
typing-status-best = Récord
typing-status-none = Ninguno

typing-paused = En pausa
typing-restart = Reiniciar
typing-another = Otro modo
typing-home = Inicio
typing-going-on = Prepárate para seguir.
typing-you-lead = Vas ganando
typing-ghost-leads = Te gana

typing-start-now = Empezar sin esperar
typing-finish = Terminar ya
typing-finish-title = ¿Terminar ya la carrera?
typing-finish-body = Cada uno se clasifica según lo que avanzó. Si nadie ha escrito aún, no hay resultado.
typing-finish-action = Terminar carrera
typing-race-again = Otra carrera
typing-to-lobby = Volver al vestíbulo
typing-save-attempts = Guardar intentos en CSV
typing-next-race = Entras en la próxima carrera.
typing-ends-in = Termina en { $time }
typing-place = { $place } de { $count }
typing-place-so-far = { $place } de { $count } por ahora
typing-waiting-ready =
    { $who ->
        [you] Falta que toques «Todo listo»
       *[others] Esperando a { $names } para empezar
    }
typing-waiting-finish =
    { $who ->
        [you] Esperando a que termines
       *[others] Aún sin terminar: { $names }
    }
typing-nobody-typed = Sin resultado: nadie escribió
typing-wins = Gana { $name }
typing-share-first = { $names } comparten el primer puesto
typing-race = La carrera
typing-lanes = Carriles

typing-lane-ready = Todo listo
typing-lane-not-ready = Aún no
typing-lane-away = Ausente
typing-lane-left = Se fue
typing-lane-absent = No corrió
typing-lane-slow = Red lenta
typing-lane-done = { $count } de { $total }
typing-right = { $count } de { $total } bien
typing-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
typing-characters =
    { $count ->
        [one] { $count } carácter
       *[other] { $count } caracteres
    }
