spyfall-pack-intro = Juega a Spyfall en tus propios lugares. Solo el anfitrión necesita el paquete.
spyfall-pack-none-yet = Aún no hay. Crea uno, duplica uno incluido o importa una hoja de cálculo, una nota o un archivo de otra app de Spyfall.
spyfall-pack-mine = Mi paquete
spyfall-pack-size =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }
spyfall-pack-built-in =
    { $count ->
        [one] Paquete incluido, con { $count } lugar. Duplícalo para modificarlo.
       *[other] Paquete incluido, con { $count } lugares. Duplícalo para modificarlo.
    }
spyfall-pack-yours = Tus paquetes
spyfall-pack-reading = Leyendo tus paquetes
spyfall-pack-new = Nuevo paquete
spyfall-pack-edit = Editar paquete
spyfall-pack-name = Nombre del paquete
spyfall-pack-see-all = Ver todos los paquetes
spyfall-pack-missing = Este paquete no está en este dispositivo. Para traerlo, expórtalo e importa el archivo.
spyfall-pack-damaged = Este paquete está dañado y no se puede leer.
spyfall-pack-some-damaged =
    { $count ->
        [one] No se puede leer { $count } paquete de este dispositivo: está dañado o es de un Parlour más reciente.
       *[other] No se pueden leer { $count } paquetes de este dispositivo: están dañados o son de un Parlour más reciente.
    }
spyfall-pack-delete-damaged = Eliminar paquetes dañados
spyfall-pack-unsaved = Este dispositivo no pudo guardar los últimos cambios. Durarán hasta que se cierre Parlour: exporta el paquete para conservarlos.
spyfall-pack-row = paquete de lugares

spyfall-pack-drop = O suelta uno aquí: un libro de Excel, CSV, JSON o una lista simple.
spyfall-pack-example = Faro: Farero, Turista
spyfall-pack-found =
    { $count ->
        [one] { $count } lugar encontrado
       *[other] { $count } lugares encontrados
    }
spyfall-pack-empty = Está vacío
spyfall-pack-csv = Para Excel, Numbers u Hojas de cálculo de Google. Se puede volver a importar.
spyfall-pack-import = Importar un paquete
spyfall-pack-save = Guardar paquete
spyfall-pack-unnamed = Paquete importado
spyfall-pack-in-link = Todo el paquete va en el enlace, y ningún servidor lo ve.
spyfall-pack-not-in-link = Este paquete no cabe en un enlace, así que va como archivo.
spyfall-pack-kept = «{ $name }» ya está entre tus paquetes de lugares.
spyfall-pack-gift =
    { $count ->
        [one] Paquete de lugares · { $count } lugar
       *[other] Paquete de lugares · { $count } lugares
    }
spyfall-pack-offered =
    { $who ->
        [host]
            { $count ->
                [one] El anfitrión ofrece el paquete «{ $name }», con { $count } lugar.
               *[other] El anfitrión ofrece el paquete «{ $name }», con { $count } lugares.
            }
       *[player]
            { $count ->
                [one] { $from } ofrece el paquete «{ $name }», con { $count } lugar.
               *[other] { $from } ofrece el paquete «{ $name }», con { $count } lugares.
            }
    }

spyfall-edit-ideas = Piensa en lugares que tu grupo conozca bien: la oficina, la escuela, las últimas vacaciones. Añádelos uno a uno o escribe toda la lista como texto. Todo se guarda sobre la marcha.
spyfall-edit-find = Buscar un lugar
spyfall-edit-no-match = Ningún lugar tiene eso en su nombre.
spyfall-edit-row = Editar
spyfall-edit-add = Añadir lugar
spyfall-edit-most = Un paquete admite { $count }
spyfall-edit-removed = Se quitó. Recupéralo con «Deshacer».
spyfall-edit-as-text = Editar como texto
spyfall-edit-text = Un lugar por línea
spyfall-edit-text-hint = Por ejemplo, «🌊 Faro: Farero, Turista». Si un nombre o un rol lleva dos puntos o una coma, ponlo entre comillas rectas (").

spyfall-edit-new = Nuevo lugar
spyfall-edit-location = Editar lugar
spyfall-edit-name = Nombre del lugar
spyfall-edit-icon = Emoji
spyfall-edit-roles = Roles
spyfall-edit-roles-hint = Uno por línea, hasta { $most }. Unos siete suelen bastar.
spyfall-edit-another = Añadir otro
spyfall-edit-finish = Termina antes este
spyfall-edit-full = El paquete está lleno
spyfall-edit-bad-icon = El icono es un solo emoji.
spyfall-edit-twin = Ya hay «{ $name }» en este paquete.
spyfall-edit-crowded = Un lugar admite hasta { $count } roles.

spyfall-read-empty = Aquí no hay ningún lugar.
spyfall-read-huge = Es demasiado largo. Un paquete admite hasta { $count } lugares.
spyfall-read-too-many = Un paquete admite hasta { $count } lugares. Divídelo en dos.
spyfall-read-crowded = «{ $name }» tiene más de { $count } roles.
spyfall-read-again = «{ $name }» se repite, y se unió con el anterior.
spyfall-read-role-again = Un rol repetido se dejó una sola vez.
spyfall-read-no-name = Tiene roles, pero el lugar no tiene nombre.
spyfall-read-blank = No nombra ningún lugar, y se omitió.
spyfall-read-garbled = Parece que algunas letras se estropearon al guardarlo antes.
spyfall-read-icon-cut = El icono es un solo emoji, así que se omitió el resto.
spyfall-read-icon-left = El icono debe ser un solo emoji, así que se omitió.
spyfall-read-spy = Un rol llamado «Espía» confundiría a todos, así que se omite.
spyfall-read-mixed = Sus roles están separados de varias formas. Revísalos.
spyfall-read-title = «{ $text }» se leyó como nombre del paquete.
spyfall-read-left = Se omitió «{ $text }».
spyfall-read-no-roles = «{ $name }» no tiene roles, y se leyó como lugar.

spyfall-read-odd-roles = Tiene roles, a diferencia de la mayoría. Revísala.
spyfall-read-every-line = Cada línea se leyó como un lugar. Para darle roles, escribe «Banco: Cajero, Guardia».
spyfall-read-same-line = Pon los roles en la línea de su lugar, como en «Banco: Cajero, Guardia».
spyfall-read-above = Se leyó como roles del lugar de arriba.
spyfall-read-under = Las líneas de debajo se leyeron como sus roles.
spyfall-read-heading = Se omitió el encabezado «{ $text }».
spyfall-read-colons = El nombre se leyó hasta los primeros dos puntos.
spyfall-read-dash = Al no haber dos puntos, lo que sigue al guion o tabulador se leyó como roles.
spyfall-read-brackets = Al no haber dos puntos, lo que va entre paréntesis se leyó como roles.
spyfall-read-one-name = Al no haber dos puntos, toda la línea se leyó como un nombre.

spyfall-read-open-quote = Unas comillas abren una celda y no la cierran. Ciérralas o quítalas.
spyfall-read-one-line = Es una sola línea sin dos puntos, así que se leyó como lista de lugares.
spyfall-read-header = Se leyó como fila de encabezados.
spyfall-read-header-again = Repite los encabezados, y se omitió.
spyfall-read-sideways = Los encabezados están en la primera columna, así que cada columna se leyó como un lugar.
spyfall-read-comment = Se omitió el comentario «{ $text }».
spyfall-read-orphans = Tiene roles, pero no lugar. Escribe uno o elimina la fila.
spyfall-read-orphans-unheaded = Tiene roles, pero no lugar. Escribe uno o pon el encabezado «Lugar» en la columna correcta.
spyfall-read-unsplit = Cada fila se leyó como un solo rol, aunque tenga comas.
spyfall-read-split = Se dividieron las celdas con varios roles.
spyfall-read-wide = Tiene más de { $digits } columnas.
spyfall-read-column-left = Se omitió la columna { $letter } («{ $text }»).
spyfall-read-no-column = Ninguna columna tiene lugares. Encabeza una con «Lugar».
spyfall-read-column-guessed = Ninguna columna se titula «Lugar», así que los lugares se tomaron de la columna { $letter } («{ $text }»).
spyfall-read-roles-guessed = Ningún encabezado dice que tenga roles, pero se leyó así.

spyfall-read-not-pack = Este JSON no tiene lugares y no es un paquete. Quizá sean las traducciones de una app.
spyfall-read-keys = El JSON no tiene «locations», así que cada clave se leyó como un lugar.
spyfall-read-name-long = El nombre del paquete tiene más de { $count } caracteres.
spyfall-read-not-list = Los lugares de este JSON no son una lista.
spyfall-read-bad-name = Su nombre no es texto.
spyfall-read-bad-role = Uno de sus roles no es texto.
spyfall-read-all-spies = «{ $name }» hace espías a todos, y se omitió.
spyfall-read-other-list = Su lista «{ $name }» no se llama «roles», y se omitió.
