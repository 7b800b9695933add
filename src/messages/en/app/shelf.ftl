### The pages of Spyfall's location packs and of Typing's word lists. "It" is a pack or a list.

## All of them

# A heading over the packs that come with the app.
shelf-built-in = Built in
# Follows "2 packs on this device cannot be read…", or the same of lists.
shelf-others-fine = The others are fine. If you have the file, import it again.
shelf-delete-damaged = Delete what cannot be read?
shelf-no-undo = This cannot be undone.

## One of them

# A button that makes a duplicate. It shares a row with "Export" and "Delete".
shelf-copy = Copy
shelf-copied = This is your copy of “{ $name }”.
shelf-deleted = Deleted “{ $name }”.
# The opposite of "Undo".
shelf-redo = Redo
# A tab of the browser.
shelf-both-kept = “{ $name }” was changed in another tab too. Both changes are kept.
# The title of a question on leaving an editor, and its button.
shelf-unsaved = Some of this is not saved
shelf-close-anyway = Close without it

## Importing

shelf-choose-file = Choose a file
shelf-preview-first = You see what was read before it is saved.
shelf-paste = Or paste a list or a table
# A button.
shelf-preview = Preview
# The app is reading the file.
shelf-reading = Reading…
shelf-go-back = Go back
# Short reasons why a button cannot be pressed.
shelf-paste-first = Paste something first
shelf-still-reading = Still reading
shelf-nothing-read = Nothing was read
shelf-mend-name = Mend its name first

## Exporting

# A button, and the title of what it opens.
shelf-export = Export
# A heading: a web link.
shelf-link = Link
shelf-share-link = Share as a link
shelf-share-file = Share as a file
shelf-own-file = Parlour’s own file
shelf-own-file-use = For a friend, or another device.
shelf-spreadsheet = Spreadsheet
# $form is "JSON" or "CSV".
shelf-download = Download { $form }
shelf-share = Share { $form }
