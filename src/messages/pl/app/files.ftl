file-note-at = { $places }: { $note }
file-place-first =
    { $kind ->
        [row] Wiersz { $at }
        [column] Kolumna { $at }
        [location] Lokacja { $at }
        [entry] Wpis { $at }
       *[line] Linia { $at }
    }
file-place-next =
    { $kind ->
        [row] wiersz { $at }
        [column] kolumna { $at }
        [location] lokacja { $at }
        [entry] wpis { $at }
       *[line] linia { $at }
    }
file-places-more = jeszcze { $digits }
file-more-warnings = Ukryte ostrzeżenia: { $digits }.

file-is-xls = To stary skoroszyt .xls albo plik Office z hasłem. Zapisz go jako .xlsx lub CSV i zaimportuj.
file-is-zip = To skoroszyt Numbers lub .ods albo inny spakowany plik. Zapisz go jako .xlsx lub CSV.
file-is-pdf = To PDF. Skopiuj z niego tekst i wklej go tutaj.
file-is-rtf = To plik RTF. Skopiuj z niego tekst i wklej go tutaj.
file-is-picture = To obraz, a nie plik tekstowy.
file-is-markup = To strona WWW lub plik XML. Parlour ich nie czyta. Użyj CSV lub zwykłej listy.
file-is-yaml = To YAML. Parlour go nie czyta. Użyj CSV lub zwykłej listy.
file-is-translations = To tłumaczenia lub ustawienia aplikacji. Parlour ich nie czyta. Użyj CSV lub zwykłej listy.
file-is-program = To kod programu. Parlour go nie czyta. Użyj CSV lub zwykłej listy.
file-is-backup = To kopia zapasowa. Przywróć ją w Ustawieniach.
file-is-pack = To zestaw lokacji. Zaimportuj go na ekranie „Zestawy lokacji”.
file-is-word-list = To lista słów. Zaimportuj ją na ekranie „Listy słów”.
file-newer = To dane z nowszej wersji Parlour. Zaktualizuj aplikację i zaimportuj ponownie.

file-unopened = Nie udało się otworzyć pliku. Jeśli to folder, wybierz plik ze środka.
file-too-large = Za duży rozmiar: limit to 4 MB.
file-unpacks-large = Po rozpakowaniu plik przekracza limit 4 MB.
file-link-damaged = Link jest ucięty lub uszkodzony. Poproś o nowy albo o plik.
file-no-reader = Część Parlour się nie wczytała. Połącz się z internetem, odśwież i spróbuj ponownie.
file-one-at-a-time = Upuszczaj pliki po jednym.

file-json-mistake = Ten JSON jest ucięty lub ma błąd, np. brak przecinka, nawiasu albo prostego cudzysłowu.
file-json-deep = Ten JSON ma za dużo zagnieżdżeń.
file-json-repeats = W pliku JSON powtarza się klucz. Odczytano tylko jego ostatnią wartość.

file-workbook-damaged = Skoroszyt jest uszkodzony lub ucięty. Zapisz go ponownie.
file-far-cells = Skoroszyt ma komórki bardzo daleko od reszty. Usuń je i zapisz go ponownie.
file-cover-sheet = Pierwszy arkusz jest prawie pusty. Przenieś „{ $name }” na początek.
file-sheet-left = Pominięto arkusz „{ $name }”.
file-date-cell = W komórce jest data. Sprawdź ją.

file-name-missing = Wpisz nazwę.
file-name-long =
    { $count ->
        [one] Nazwa ma ponad { $count } znak.
        [few] Nazwa ma ponad { $count } znaki.
       *[many] Nazwa ma ponad { $count } znaków.
    }
file-text-long =
    { $count ->
        [one] „{ $text }” ma ponad { $count } znak.
        [few] „{ $text }” ma ponad { $count } znaki.
       *[many] „{ $text }” ma ponad { $count } znaków.
    }

file-is-utf32 = Plik jest w UTF-32. Zapisz go jako „CSV UTF-8” lub tekst UTF-8.
file-damaged = Plik jest uszkodzony lub ucięty: to nie jest poprawny tekst { $encoding }. Zapisz go jako „CSV UTF-8” lub tekst UTF-8.
file-not-text = To nie jest plik tekstowy albo ma inne kodowanie niż { $encoding }.
file-other-encoding = Plik ma inne kodowanie niż { $encoding }.
file-choose-encoding = Wybierz takie, przy którym litery poniżej wyglądają dobrze.
file-wrong-encoding = W tym kodowaniu nie da się odczytać pliku. Wybierz inne.
file-encoding-label = Kodowanie tekstu
file-encoding =
    { $encoding ->
        [windows-1256] Arabskie (Windows-1256)
        [windows-1257] Bałtyckie (Windows-1257)
        [iso-8859-2] Środkowoeuropejskie (ISO 8859-2)
        [windows-1250] Środkowoeuropejskie (Windows-1250)
        [gb18030] Chińskie uproszczone (GB 18030)
        [big5] Chińskie tradycyjne (Big5)
        [ibm866] Cyrylica (DOS 866)
        [koi8-r] Cyrylica (KOI8-R)
        [x-mac-cyrillic] Cyrylica (Mac)
        [windows-1251] Cyrylica (Windows-1251)
        [windows-1253] Greckie (Windows-1253)
        [windows-1255] Hebrajskie (Windows-1255)
        [euc-jp] Japońskie (EUC-JP)
        [shift_jis] Japońskie (Shift JIS)
        [euc-kr] Koreańskie (EUC-KR)
        [windows-874] Tajskie (Windows-874)
        [windows-1254] Tureckie (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] Wietnamskie (Windows-1258)
        [iso-8859-15] Zachodnie (ISO 8859-15)
        [macintosh] Zachodnie (Mac)
       *[windows-1252] Zachodnie (Windows-1252)
    }
