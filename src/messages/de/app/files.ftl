file-note-at = { $places }: { $note }
file-place-first =
    { $kind ->
        [row] Zeile { $at }
        [column] Spalte { $at }
        [location] Ort { $at }
        [entry] Eintrag { $at }
       *[line] Zeile { $at }
    }
file-place-next =
    { $kind ->
        [row] Zeile { $at }
        [column] Spalte { $at }
        [location] Ort { $at }
        [entry] Eintrag { $at }
       *[line] Zeile { $at }
    }
file-places-more = { $digits } weitere
file-more-warnings = Nicht gezeigte Warnungen: { $digits }.

file-is-xls = Das ist eine alte .xls-Mappe oder eine Office-Datei mit Passwort. Speichere sie als .xlsx oder CSV und importiere sie dann.
file-is-zip = Das ist eine Numbers- oder .ods-Mappe oder eine andere Zip-Datei. Speichere sie als .xlsx oder CSV.
file-is-pdf = Das ist ein PDF. Kopiere den Text und füge ihn ein.
file-is-rtf = Das ist eine RTF-Datei. Kopiere den Text und füge ihn ein.
file-is-picture = Das ist ein Bild, keine Textdatei.
file-is-markup = Das ist eine Webseite oder XML-Datei. Die liest Parlour nicht. Nimm CSV oder eine einfache Liste.
file-is-yaml = Das ist YAML. Das liest Parlour nicht. Nimm CSV oder eine einfache Liste.
file-is-translations = Das sind Übersetzungen oder Einstellungen einer App. Die liest Parlour nicht. Nimm CSV oder eine einfache Liste.
file-is-program = Das ist Programmcode. Den liest Parlour nicht. Nimm CSV oder eine einfache Liste.
file-is-backup = Das ist ein Backup. Spiel es unter „Optionen“ ein.
file-is-pack = Das ist ein Ortspaket. Importiere es unter „Orte“.
file-is-word-list = Das ist eine Wortliste. Importiere sie unter „Wortlisten“.
file-newer = Das stammt aus einem neueren Parlour. Aktualisiere die App und importiere es erneut.

file-unopened = Die Datei ließ sich nicht öffnen. Falls es ein Ordner ist, wähle eine Datei darin.
file-too-large = Das ist zu groß: Die Grenze liegt bei 4 MB.
file-unpacks-large = Entpackt ist das größer als die erlaubten 4 MB.
file-link-damaged = Der Link ist unvollständig oder beschädigt. Lass ihn dir neu schicken, oder eine Datei.
file-no-reader = Ein Teil von Parlour wurde nicht geladen. Geh online, lade neu und versuch es noch mal.
file-one-at-a-time = Leg immer nur eine Datei ab.

file-json-mistake = Das JSON ist unvollständig oder fehlerhaft: Vielleicht fehlt ein Komma, eine Klammer oder ein gerades Anführungszeichen.
file-json-deep = Das JSON ist zu tief verschachtelt.
file-json-repeats = Ein Schlüssel kommt im JSON mehrfach vor. Nur sein letzter Wert wurde gelesen.

file-workbook-damaged = Die Mappe ist beschädigt oder unvollständig. Speichere sie neu.
file-far-cells = Einige Zellen der Mappe liegen weit abseits. Lösche sie und speichere neu.
file-cover-sheet = Das erste Blatt ist fast leer. Verschiebe „{ $name }“ nach vorn.
file-sheet-left = Das Blatt „{ $name }“ wurde ausgelassen.
file-date-cell = Eine Zelle enthält ein Datum. Bitte prüfen.

file-name-missing = Der Name fehlt.
file-name-long = Der Name hat mehr als { $count } Zeichen.
file-text-long = „{ $text }“ hat mehr als { $count } Zeichen.

file-is-utf32 = Die Datei ist in UTF-32 codiert. Speichere sie neu als „CSV UTF-8“ oder als UTF-8-Text.
file-damaged = Die Datei ist beschädigt oder unvollständig: Sie ist kein gültiger Text in { $encoding }. Speichere sie neu als „CSV UTF-8“ oder als UTF-8-Text.
file-not-text = Das ist keine Textdatei, oder ihre Codierung ist nicht { $encoding }.
file-other-encoding = Die Textcodierung der Datei ist nicht { $encoding }.
file-choose-encoding = Wähle die, mit der die Buchstaben unten richtig aussehen.
file-wrong-encoding = Mit dieser Codierung ist die Datei nicht lesbar. Probier eine andere.
file-encoding-label = Textcodierung
file-encoding =
    { $encoding ->
        [windows-1256] Arabisch (Windows-1256)
        [windows-1257] Baltisch (Windows-1257)
        [iso-8859-2] Mitteleuropäisch (ISO 8859-2)
        [windows-1250] Mitteleuropäisch (Windows-1250)
        [gb18030] Chinesisch, vereinfacht (GB 18030)
        [big5] Chinesisch, traditionell (Big5)
        [ibm866] Kyrillisch (DOS 866)
        [koi8-r] Kyrillisch (KOI8-R)
        [x-mac-cyrillic] Kyrillisch (Mac)
        [windows-1251] Kyrillisch (Windows-1251)
        [windows-1253] Griechisch (Windows-1253)
        [windows-1255] Hebräisch (Windows-1255)
        [euc-jp] Japanisch (EUC-JP)
        [shift_jis] Japanisch (Shift JIS)
        [euc-kr] Koreanisch (EUC-KR)
        [windows-874] Thai (Windows-874)
        [windows-1254] Türkisch (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] Vietnamesisch (Windows-1258)
        [iso-8859-15] Westlich (ISO 8859-15)
        [macintosh] Westlich (Mac)
       *[windows-1252] Westlich (Windows-1252)
    }
