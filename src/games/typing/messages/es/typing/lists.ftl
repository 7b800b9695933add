typing-list-intro = Escribe tus propias palabras en cualquier modo, a solas o en carrera. Solo el anfitrión necesita la lista.
typing-list-none-yet = Aún no hay. Crea una, o importa las palabras del dictado de esta semana desde una nota o una hoja de cálculo.
typing-list-mine = Mis palabras
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } frase
               *[other] { $digits } frases
            }
       *[words]
            { $count ->
                [one] { $digits } palabra
               *[other] { $digits } palabras
            }
    }
typing-list-sample = { $size }: { $entries }
typing-list-yours = Tus listas
typing-list-reading = Leyendo tus listas
typing-list-new = Nueva lista
typing-list-edit = Editar lista
typing-list-name = Nombre de la lista
typing-list-see-all = Ver todas las listas
typing-list-missing = Esta lista no está en este dispositivo. Para traerla, expórtala e importa el archivo.
typing-list-damaged = Esta lista está dañada y no se puede leer.
typing-list-some-damaged =
    { $count ->
        [one] No se puede leer { $count } lista de este dispositivo: está dañada o es de un Parlour más reciente.
       *[other] No se pueden leer { $count } listas de este dispositivo: están dañadas o son de un Parlour más reciente.
    }
typing-list-delete-damaged = Eliminar listas dañadas
typing-list-unsaved = Este dispositivo no pudo guardar los últimos cambios. Durarán hasta que se cierre Parlour: exporta la lista para conservarlos.
typing-list-row = lista de palabras

typing-list-of = Tipo de lista
typing-list-of-words = Palabras
typing-list-of-sentences = Frases
typing-list-entries =
    { $kind ->
        [sentences] Las frases
       *[words] Las palabras
    }
typing-list-hint =
    { $kind ->
        [sentences] Una por línea.
       *[words] Una por línea, o separadas por espacios o comas.
    }
typing-list-saved = Se guarda mientras escribes.
typing-list-to-play =
    { $kind ->
        [sentences] Para jugar necesita una frase.
       *[words] Para jugar necesita al menos { $least } palabras.
    }
typing-list-needs =
    { $kind ->
        [sentences] Necesita una frase
       *[words] Necesita al menos { $least } palabras
    }

typing-list-drop = O suelta uno aquí: una lista simple, un CSV o un libro de Excel.
typing-list-example = ahora, hubo, pingüino, miércoles, zanahoria
typing-list-found =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } frase encontrada
               *[other] { $digits } frases encontradas
            }
       *[words]
            { $count ->
                [one] { $digits } palabra encontrada
               *[other] { $digits } palabras encontradas
            }
    }
typing-list-more = Y { $digits } más.
typing-list-csv = Para Excel, Numbers u Hojas de cálculo de Google, una por fila.
typing-list-save = Guardar lista
typing-list-unnamed = Lista importada
typing-list-in-link = Toda la lista va en el enlace, y ningún servidor la ve.
typing-list-not-in-link = Esta lista no cabe en un enlace, así que va como archivo.
typing-list-kept = «{ $name }» ya está entre tus listas de palabras.
typing-list-gift =
    { $count ->
        [one] Lista de palabras · { $digits } línea
       *[other] Lista de palabras · { $digits } líneas
    }
typing-list-offered =
    { $who ->
        [host]
            { $count ->
                [one] El anfitrión ofrece la lista de palabras «{ $name }», con { $digits } línea.
               *[other] El anfitrión ofrece la lista de palabras «{ $name }», con { $digits } líneas.
            }
       *[player]
            { $count ->
                [one] { $from } ofrece la lista de palabras «{ $name }», con { $digits } línea.
               *[other] { $from } ofrece la lista de palabras «{ $name }», con { $digits } líneas.
            }
    }

typing-list-not-list = Este JSON no es una lista de palabras: necesita una lista de textos llamada «entries».
typing-list-too-few =
    { $kind ->
        [sentences] Para jugar, la lista necesita una frase, y tiene { $has }.
       *[words] Para jugar, la lista necesita al menos { $least } palabras, y tiene { $has }.
    }
typing-list-too-many =
    { $kind ->
        [sentences] Una lista admite hasta { $digits } frases.
       *[words] Una lista admite hasta { $digits } palabras.
    }
typing-list-repeated =
    { $kind ->
        [sentences] Las frases repetidas se guardan una sola vez.
       *[words] Las palabras repetidas se guardan una sola vez.
    }
typing-list-no-letter = Se omitió lo que no tiene letras ni números.
typing-list-phrase = Tiene varias palabras, y se tomaron por separado.
typing-list-composed = Ese idioma no se teclea letra a letra, así que los errores pueden contarse mal.
typing-list-heading = «{ $text }» se leyó como encabezado.
typing-list-only-under = Solo se leyó lo que hay debajo de «{ $text }».
