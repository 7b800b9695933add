people-title = Personas
people-none = Nadie tiene asiento todavía.
people-players = Jugadores
people-spectators = Espectadores
people-removed = Fuera de la sala
people-options = Opciones de { $name }
people-rename = Renombrar a { $name }
people-new-name = Nuevo nombre
people-remove = Sacar a { $name }
people-remove-title = ¿Sacar a { $name }?
people-remove-body = Pierde su asiento. Sus puntos siguen en la clasificación.
people-remove-body-device = Pierde su asiento y no podrá volver hasta que lo permitas. Sus puntos siguen en la clasificación.
people-let-back = Readmitir
people-let-back-name = Readmitir a { $name }
people-can-rejoin = { $name } puede volver a unirse.
people-table = Mesa

people-note-dropped = Sin conexión
people-note-outdated = Debe actualizar
people-note-sitting-out = Descansa
people-note-you = Tú
people-note-host = Anfitrión
people-note-remote = Tiene el mando
people-note-easier = Más fácil
people-note-carried = En el teléfono de { $name }
people-note-no-phone = Sin teléfono
people-note-bot = Bot
people-note-watching = Solo mira
people-note-waiting = Espera asiento

people-give-remote = Dar el mando a { $name }
people-take-remote = Quitar el mando a { $name }
people-remote-hint = Dale el mando a alguien y dirigirá la velada desde su teléfono.

people-add-title = ¿Alguien sin teléfono?
people-add-here = Puede jugar a { $games } en este dispositivo, de mano en mano.
people-add-elsewhere = Puede jugar a { $games } en el teléfono de otro jugador, de mano en mano.
people-add-name = Su nombre
people-add = Añadir jugador
people-add-asked = { $name } tendrá asiento cuando el anfitrión lo permita.
people-bring-here = Pasar a { $name } a este dispositivo
people-bring-elsewhere = Pasar a { $name } a otro dispositivo

people-sits-out = { $name } descansa
people-large = Letra grande para { $name }
people-large-hint = Texto más grande mientras tenga el dispositivo.
people-language = Idioma de { $name }
people-language-same = El del dispositivo
people-plays-on = { $name } juega en
people-phone = Teléfono de { $name }
people-easier = Más fácil para { $name }
people-easier-hint = Un límite más alto en Justa y palabras cortas en Tecleo. Todos lo ven.

people-lock = Bloquear la sala
people-lock-hint = No entra nadie más. Quien ya tiene asiento puede volver.
people-ask-first = Preguntar antes de admitir
people-ask-first-hint = Nadie más ve un nombre nuevo hasta que lo permitas.
people-turned-away =
    { $who ->
        [unnamed] Alguien no pudo entrar porque la sala está bloqueada. Desbloquéala en «Personas».
       *[named] { $name } no pudo entrar porque la sala está bloqueada. Desbloquéala en «Personas».
    }
people-wants-in = { $name } quiere entrar.
people-wants-name = { $was } quiere llamarse { $name }.
people-more-requests = { $count } más por responder.
people-allow = Permitir
people-let-in = Admitir
people-refuse = Rechazar
people-name-waits =
    { $who ->
        [host] Un nombre espera respuesta en el teléfono del anfitrión.
       *[player] Un nombre espera respuesta en el teléfono de { $name }.
    }

people-hand-seat = Ceder este asiento
people-hand-hint = Pide a { $seat } que se una desde otro dispositivo, con cualquier nombre. Ese nombre aparecerá aquí.
people-hand-to = A { $name }
people-hand-title = ¿Ceder el asiento de { $seat } a { $name }?
people-hand-body = Ese dispositivo sigue como { $seat }, con los puntos de ambos, y el anterior no podrá volver.
people-hand-secrets = Ambos recibieron un secreto, así que esta ronda se reparte de nuevo.
people-hand = Ceder
people-hand-and-deal = Ceder y repartir de nuevo
people-are-you = ¿Eres { $seat }?
people-that-dropped = Su teléfono se desconectó.
people-are-you-one = ¿Eres una de estas personas?
people-those-dropped = Sus teléfonos se desconectaron.
people-i-am = Sí, soy { $seat }
people-i-am-new = No, acabo de llegar
people-not-me = No soy yo
people-waiting-seat =
    { $who ->
        [host] Esperando a que el anfitrión te dé el asiento de { $seat }…
       *[player] Esperando a que { $name } te dé el asiento de { $seat }…
    }
people-claims = { $name } dice que es { $seat }.
people-claim-secrets = Ambos recibieron un secreto, así que hay que repartir esta ronda de nuevo.
people-give-seat = Darle el asiento
people-give-and-deal = Darle el asiento y repartir de nuevo
