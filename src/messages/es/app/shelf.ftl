shelf-built-in = Incluidos
shelf-others-fine = El resto está bien. Si tienes el archivo, vuelve a importarlo.
shelf-delete-damaged = ¿Eliminar lo que no se puede leer?
shelf-no-undo = Esto no se puede deshacer.

shelf-copy = Duplicar
shelf-copied = Esta es tu copia de «{ $name }».
shelf-deleted = Se eliminó «{ $name }».
shelf-redo = Rehacer
shelf-both-kept = «{ $name }» también se modificó en otra pestaña. Se conservan ambos cambios.
shelf-unsaved = Hay cambios sin guardar
shelf-close-anyway = Cerrar sin guardarlos

shelf-choose-file = Elegir un archivo
shelf-preview-first = Verás lo que se leyó antes de guardarlo.
shelf-paste = O pega una lista o una tabla
shelf-preview = Vista previa
shelf-reading = Leyendo…
shelf-go-back = Volver
shelf-paste-first = Primero pega algo
shelf-still-reading = Aún se está leyendo
shelf-nothing-read = No se leyó nada
shelf-mend-name = Corrige antes el nombre

shelf-export = Exportar
shelf-link = Enlace
shelf-share-link = Compartir enlace
shelf-share-file = Compartir archivo
shelf-own-file = Archivo de Parlour
shelf-own-file-use = Para un amigo u otro dispositivo.
shelf-spreadsheet = Hoja de cálculo
shelf-download = Descargar { $form }
shelf-share = Compartir { $form }
