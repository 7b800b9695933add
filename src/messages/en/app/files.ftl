### Reading a file, a pasted text or a link, as a Spyfall pack or a Typing list.

## Where in the file

# A warning or a refusal, after the places that it is about: "Line 1, line 2, line 3 and 6 more: A repeated role was merged."
# $places is a list made of the next three messages. $note is one or more whole sentences.
file-note-at = { $places }: { $note }
# The first place, which begins the line. $at is a number, or a column's letter.
# A text has lines, a table has rows and columns, and a JSON file has locations or entries.
file-place-first =
    { $kind ->
        [row] Row { $at }
        [column] Column { $at }
        [location] Location { $at }
        [entry] Entry { $at }
       *[line] Line { $at }
    }
# The same, later in the list.
file-place-next =
    { $kind ->
        [row] row { $at }
        [column] column { $at }
        [location] location { $at }
        [entry] entry { $at }
       *[line] line { $at }
    }
# The last item of that list. $digits is $count as it is shown.
file-places-more =
    { $count ->
       *[other] { $digits } more
    }
# $digits is a number.
file-more-warnings = Warnings not shown: { $digits }.

## Files of other kinds

file-is-xls = This is an old .xls workbook, or an Office file with a password. Save it as .xlsx or CSV, and import that.
# Numbers is Apple's spreadsheet program.
file-is-zip = This is a Numbers or .ods workbook, or another zipped file. Save it as .xlsx or CSV.
file-is-pdf = This is a PDF. Copy its text, and paste that instead.
# An RTF file.
file-is-rtf = This is rich text. Copy its text, and paste that instead.
file-is-picture = This is a picture, not a text file.
file-is-markup = This is a web page or an XML file, which Parlour does not read. Use CSV or a plain list.
file-is-yaml = This is YAML, which Parlour does not read. Use CSV or a plain list.
file-is-translations = This is an app’s translations or settings, which Parlour does not read. Use CSV or a plain list.
file-is-program = This is a program, which Parlour does not read. Use CSV or a plain list.
# "Settings", "Location packs" and "Word lists" are the links on the home screen.
file-is-backup = This is a backup. Restore it from Settings.
file-is-pack = This is a location pack. Import it under Location packs.
file-is-word-list = This is a word list. Import it under Word lists.
file-newer = This is from a newer Parlour. Update the app, and import it again.

## Files that cannot be read

file-unopened = That file could not be opened. If it is a folder, choose a file inside it.
file-too-large = This is too large: the limit is 4 MB.
file-unpacks-large = This unpacks to more than the limit of 4 MB.
file-link-damaged = This link is cut short or damaged. Ask for it again, or for a file.
file-no-reader = Part of Parlour didn’t load. Go online, reload and try again.
file-one-at-a-time = Drop one file at a time.

## JSON

file-json-mistake = This JSON is cut short, or has a mistake such as a missing comma, bracket or straight quote.
file-json-deep = This JSON is nested too deeply.
file-json-repeats = A key is repeated in the JSON. Only its last value was read.

## Excel workbooks

file-workbook-damaged = This workbook is damaged or cut short. Save it again.
file-far-cells = This workbook has cells very far from the rest. Delete them, and save it again.
# $name is another sheet's name.
file-cover-sheet = The first sheet is nearly empty. Move “{ $name }” to the front.
file-sheet-left = The sheet “{ $name }” was left out.
file-date-cell = A cell holds a date. Check it.

## Names and other texts

# Under the empty name field of a pack, a list or a location.
file-name-missing = It needs a name.
# $count is 60.
file-name-long =
    { $count ->
       *[other] This name is longer than { $count } characters.
    }
# $count is 40, 60 or 160.
file-text-long =
    { $count ->
       *[other] “{ $text }” is longer than { $count } characters.
    }

## Text encodings

# "CSV UTF-8" is a choice in Excel's Save dialog.
file-is-utf32 = This file is in UTF-32. Save it again as “CSV UTF-8”, or as UTF-8 text.
# Here and in the next two, $encoding is a name such as "UTF-8".
file-damaged = This file is damaged or cut short: it is not valid { $encoding } text. Save it again as “CSV UTF-8”, or as UTF-8 text.
file-not-text = This is not a text file, or its text encoding is not { $encoding }.
file-other-encoding = This file’s text encoding is not { $encoding }.
# Follows either of the last two, over a list of encodings.
file-choose-encoding = Choose the one that makes the letters below look right.
file-wrong-encoding = The file cannot be read in this encoding. Try another.
file-encoding-label = Text encoding
# The choices in that list. What is in brackets stays as it is.
file-encoding =
    { $encoding ->
        [windows-1256] Arabic (Windows-1256)
        [windows-1257] Baltic (Windows-1257)
        [iso-8859-2] Central European (ISO 8859-2)
        [windows-1250] Central European (Windows-1250)
        [gb18030] Chinese, simplified (GB 18030)
        [big5] Chinese, traditional (Big5)
        [ibm866] Cyrillic (DOS 866)
        [koi8-r] Cyrillic (KOI8-R)
        [x-mac-cyrillic] Cyrillic (Mac)
        [windows-1251] Cyrillic (Windows-1251)
        [windows-1253] Greek (Windows-1253)
        [windows-1255] Hebrew (Windows-1255)
        [euc-jp] Japanese (EUC-JP)
        [shift_jis] Japanese (Shift JIS)
        [euc-kr] Korean (EUC-KR)
        [windows-874] Thai (Windows-874)
        [windows-1254] Turkish (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] Vietnamese (Windows-1258)
        [iso-8859-15] Western (ISO 8859-15)
        [macintosh] Western (Mac)
       *[windows-1252] Western (Windows-1252)
    }
