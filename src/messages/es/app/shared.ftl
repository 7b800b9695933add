button-back = Atrás
button-delete = Eliminar
button-done = Listo
button-next = Siguiente
button-no = No
button-not-now = Ahora no
button-remove = Quitar
button-save = Guardar
button-undo = Deshacer
button-yes = Sí

number-decrease = Reducir { $label }
number-increase = Aumentar { $label }
number-range = Va de { $min } a { $max }, así que queda en { $value }.
number-range-steps = Va de { $min } a { $max }, de { $step } en { $step }, así que queda en { $value }.

presence-dropped = sin conexión
presence-gone = se fue
someone = Alguien
names-others = { $count } más
waiting-for =
    { $who ->
        [you] Te estamos esperando
       *[others] Esperando a { $names }
    }

ordinal = { $place }.º
moment-ago = hace un momento

link-copied = Enlace copiado. Pégalo en un mensaje.
link-not-copied = Este navegador no pudo copiar el enlace.

whisper-warning = Acércate el teléfono al oído.
