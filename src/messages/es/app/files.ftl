file-note-at = { $places }: { $note }
file-place-first =
    { $kind ->
        [row] Fila { $at }
        [column] Columna { $at }
        [location] Lugar { $at }
        [entry] Entrada { $at }
       *[line] Línea { $at }
    }
file-place-next =
    { $kind ->
        [row] fila { $at }
        [column] columna { $at }
        [location] lugar { $at }
        [entry] entrada { $at }
       *[line] línea { $at }
    }
file-places-more = { $digits } más
file-more-warnings = Avisos sin mostrar: { $digits }.

file-is-xls = Esto es un libro .xls antiguo o un archivo de Office con contraseña. Guárdalo como .xlsx o CSV e impórtalo.
file-is-zip = Esto es un libro de Numbers o .ods, u otro archivo comprimido. Guárdalo como .xlsx o CSV.
file-is-pdf = Esto es un PDF. Copia su texto y pégalo.
file-is-rtf = Esto es texto enriquecido. Copia el texto y pégalo.
file-is-picture = Esto es una imagen, no un archivo de texto.
file-is-markup = Esto es una página web o un archivo XML, y Parlour no los lee. Usa CSV o una lista simple.
file-is-yaml = Esto es YAML, y Parlour no lo lee. Usa CSV o una lista simple.
file-is-translations = Esto son traducciones o ajustes de una app, y Parlour no los lee. Usa CSV o una lista simple.
file-is-program = Esto es un programa, y Parlour no lo lee. Usa CSV o una lista simple.
file-is-backup = Esto es una copia de seguridad. Restáurala en Ajustes.
file-is-pack = Esto es un paquete de lugares. Impórtalo en «Paquetes de lugares».
file-is-word-list = Esto es una lista de palabras. Impórtala en «Listas de palabras».
file-newer = Esto es de un Parlour más reciente. Actualiza la app y vuelve a importarlo.

file-unopened = No se pudo abrir ese archivo. Si es una carpeta, elige un archivo de su interior.
file-too-large = Es demasiado grande: el límite es de 4 MB.
file-unpacks-large = Al descomprimirse supera el límite de 4 MB.
file-link-damaged = Este enlace está incompleto o dañado. Pídelo otra vez, o pide un archivo.
file-no-reader = Una parte de Parlour no se cargó. Conéctate a internet, recarga y reintenta.
file-one-at-a-time = Suelta los archivos de uno en uno.

file-json-mistake = Este JSON está incompleto o tiene un error: quizá falte una coma, un corchete, una llave o unas comillas rectas.
file-json-deep = Este JSON tiene demasiados niveles.
file-json-repeats = Hay una clave repetida en el JSON. Solo se leyó su último valor.

file-workbook-damaged = Este libro está dañado o incompleto. Vuelve a guardarlo.
file-far-cells = Este libro tiene celdas muy lejos del resto. Elimínalas y vuelve a guardarlo.
file-cover-sheet = La primera hoja está casi vacía. Mueve «{ $name }» al principio.
file-sheet-left = Se omitió la hoja «{ $name }».
file-date-cell = Una celda contiene una fecha. Revísala.

file-name-missing = Falta el nombre.
file-name-long = Este nombre tiene más de { $count } caracteres.
file-text-long = «{ $text }» tiene más de { $count } caracteres.

file-is-utf32 = Este archivo está en UTF-32. Vuelve a guardarlo como «CSV UTF-8» o como texto UTF-8.
file-damaged = Este archivo está dañado o incompleto: no es texto { $encoding } válido. Vuelve a guardarlo como «CSV UTF-8» o como texto UTF-8.
file-not-text = Esto no es un archivo de texto, o su codificación no es { $encoding }.
file-other-encoding = La codificación de este archivo no es { $encoding }.
file-choose-encoding = Elige la que muestre bien las letras de abajo.
file-wrong-encoding = El archivo no se puede leer con esta codificación. Prueba otra.
file-encoding-label = Codificación del texto
file-encoding =
    { $encoding ->
        [windows-1256] Árabe (Windows-1256)
        [windows-1257] Báltico (Windows-1257)
        [iso-8859-2] Centroeuropeo (ISO 8859-2)
        [windows-1250] Centroeuropeo (Windows-1250)
        [gb18030] Chino simplificado (GB 18030)
        [big5] Chino tradicional (Big5)
        [ibm866] Cirílico (DOS 866)
        [koi8-r] Cirílico (KOI8-R)
        [x-mac-cyrillic] Cirílico (Mac)
        [windows-1251] Cirílico (Windows-1251)
        [windows-1253] Griego (Windows-1253)
        [windows-1255] Hebreo (Windows-1255)
        [euc-jp] Japonés (EUC-JP)
        [shift_jis] Japonés (Shift JIS)
        [euc-kr] Coreano (EUC-KR)
        [windows-874] Tailandés (Windows-874)
        [windows-1254] Turco (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] Vietnamita (Windows-1258)
        [iso-8859-15] Occidental (ISO 8859-15)
        [macintosh] Occidental (Mac)
       *[windows-1252] Occidental (Windows-1252)
    }
