backup-title = Copia de seguridad
backup-intro = Un solo archivo guarda tus ajustes, paquetes, listas, programas e historial, y los lleva a otro dispositivo o a la app instalada. Al restaurar, se suman a lo que ya hay. Los servidores TURN y sus contraseñas no se incluyen.
backup-save = Guardar una copia
backup-share = Compartir una copia
backup-restore = Restaurar una copia
backup-working = Revisando tus datos…

backup-not-shared = La copia no se compartió.
backup-made = Tu copia es { $file }.
backup-left-out =
    { $count ->
        [one] No incluye { $count } elemento que no se pudo leer.
       *[other] No incluye { $count } elementos que no se pudieron leer.
    }
backup-not-made = No se hizo ninguna copia.

backup-settings-title = ¿Usar los ajustes de la copia?
backup-settings-body = Su nombre, tema, sonidos o ajustes de juego no coinciden con los de este dispositivo. Los paquetes y el historial se restauran de todos modos.
backup-use-settings = Usar los de la copia
backup-keep-mine = Dejar los míos
backup-servers-title = ¿Usar los servidores de la copia?
backup-servers-body =
    { $count ->
        [0] Tus salas no pasarían por ningún servidor.
       *[other] Tus salas pasarían por { $servers }. Acepta solo si confías en quien los administra.
    }
backup-use-servers = Usar sus servidores

backup-added =
    { $added ->
        [one] Copia restaurada: { $added } elemento añadido.
       *[other] Copia restaurada: { $added } elementos añadidos.
    }
backup-updated =
    { $updated ->
        [one] Copia restaurada: { $updated } elemento actualizado.
       *[other] Copia restaurada: { $updated } elementos actualizados.
    }
backup-added-updated =
    { $added ->
        [one]
            { $updated ->
                [one] Copia restaurada: { $added } elemento añadido y { $updated } actualizado.
               *[other] Copia restaurada: { $added } elemento añadido y { $updated } actualizados.
            }
       *[other]
            { $updated ->
                [one] Copia restaurada: { $added } elementos añadidos y { $updated } actualizado.
               *[other] Copia restaurada: { $added } elementos añadidos y { $updated } actualizados.
            }
    }
backup-none-added = No se añadió nada.
backup-nothing-new = Nada nuevo: este dispositivo ya lo tiene todo.
backup-empty = Esta copia está vacía.
backup-kept-own = Este dispositivo conservó sus ajustes.
backup-not-lasting = Solo durará hasta que se cierre Parlour.
backup-not-restored = No se cambió nada.

backup-not-loaded = Una parte de Parlour no se cargó. Conéctate a internet, recarga y reintenta.
backup-fault-unread = No se pudieron leer tus datos. Vuelve a abrir Parlour y reintenta.
backup-fault-too-much = Tus datos superan los { $megabytes } MB, el límite de una copia. Exporta tus paquetes más grandes, elimínalos y reintenta.
backup-fault-too-large = Este archivo supera los { $megabytes } MB, el límite de una copia.
backup-fault-no-space = No hay espacio para la copia en este dispositivo. Libera un poco y reintenta.
backup-fault-not-stored = No se pudo guardar la copia. Vuelve a abrir Parlour y reintenta.
backup-fault-unopened = No se pudo abrir este archivo. Guárdalo en este dispositivo y reintenta.
backup-fault-empty = Este archivo está vacío. Elige otro.
backup-fault-foreign = Este archivo no es una copia de Parlour. Busca uno llamado «parlour-backup».
backup-fault-pack = Esto es un paquete de lugares, no una copia. Impórtalo en «Paquetes de lugares».
backup-fault-encoding = Este archivo no es una copia de Parlour o está dañado: su codificación no es { $encoding } válido. Si lo editaste, guárdalo como UTF-8.
backup-fault-newer = Esta copia es de un Parlour más reciente. Actualiza la app y luego restáurala.
backup-fault-broken = Esta copia está dañada: está incompleta o su JSON se estropeó al editarla.
backup-fault-broken-at = Esta copia está dañada: está incompleta o su JSON se estropeó al editarla, en la línea { $line }.
backup-fault-bad-file = Esta copia está dañada: «{ $field }» falta o no es válido.
backup-fault-bad-entry = Esta copia está dañada: en la entrada { $entry }, «{ $field }» falta o no es válido.
backup-fault-bad-value = Esta copia está dañada: en la entrada { $entry } ({ $label }), «{ $field }» falta o no es válido.
backup-fault-twice = Esta copia está dañada: la entrada { $entry } ({ $label }) aparece dos veces.
backup-fault-unknown = La entrada { $entry } de esta copia es de tipo «{ $kind }», que este Parlour no conoce. Si nadie editó el archivo, actualiza la app y luego restáuralo.
backup-label-settings = ajustes
