shelf-built-in = Wbudowane
shelf-others-fine = Reszta jest w porządku. Jeśli masz plik, zaimportuj go ponownie.
shelf-delete-damaged = Usunąć to, czego nie da się odczytać?
shelf-no-undo = Tego nie można cofnąć.

shelf-copy = Powiel
shelf-copied = To twoja kopia „{ $name }”.
shelf-deleted = Usunięto „{ $name }”.
shelf-redo = Ponów
shelf-both-kept = „{ $name }” zmieniono też w innej karcie. Zachowano obie zmiany.
shelf-unsaved = Nie wszystko jest zapisane
shelf-close-anyway = Zamknij mimo to

shelf-choose-file = Wybierz plik
shelf-preview-first = Przed zapisaniem zobaczysz, co odczytano.
shelf-paste = Albo wklej listę lub tabelę
shelf-preview = Podgląd
shelf-reading = Odczytujemy…
shelf-go-back = Wróć
shelf-paste-first = Najpierw coś wklej
shelf-still-reading = Trwa odczyt
shelf-nothing-read = Nic nie odczytano
shelf-mend-name = Najpierw popraw nazwę

shelf-export = Eksport
shelf-link = Link
shelf-share-link = Udostępnij link
shelf-share-file = Udostępnij plik
shelf-own-file = Plik Parlour
shelf-own-file-use = Dla znajomych lub na inne urządzenie.
shelf-spreadsheet = Arkusz
shelf-download = Pobierz { $form }
shelf-share = Udostępnij { $form }
