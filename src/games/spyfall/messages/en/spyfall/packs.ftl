## Location packs. A pack is a named list of locations, each with its roles.

spyfall-pack-intro = Play Spyfall in places of your own. Only the host needs the pack.
spyfall-pack-none-yet = None yet. Start a new one, copy a built-in one, or import a spreadsheet, a note or a file from another Spyfall app.
# The name that a new pack starts with.
spyfall-pack-mine = My pack
spyfall-pack-size =
    { $count ->
        [one] { $count } location
       *[other] { $count } locations
    }
spyfall-pack-built-in =
    { $count ->
        [one] { $count } location, built in. Copy the pack to change it.
       *[other] { $count } locations, built in. Copy the pack to change it.
    }
spyfall-pack-yours = Your packs
spyfall-pack-reading = Reading your packs
spyfall-pack-new = New pack
spyfall-pack-edit = Edit pack
spyfall-pack-name = Pack name
spyfall-pack-see-all = See all packs
spyfall-pack-missing = This pack is not on this device. To move a pack here, export it and import the file.
spyfall-pack-damaged = This pack is damaged, and cannot be read.
spyfall-pack-some-damaged =
    { $count ->
        [one] { $count } pack on this device cannot be read: damaged, or saved by a newer Parlour.
       *[other] { $count } packs on this device cannot be read: damaged, or saved by a newer Parlour.
    }
spyfall-pack-delete-damaged = Delete damaged packs
spyfall-pack-unsaved = This device could not store the latest changes. They last until Parlour is closed, so export the pack to keep them.
# What kind of entry it is in a backup. It stands in brackets, in the middle of a sentence.
spyfall-pack-row = location pack

## Importing, exporting and sharing

# "One" is a file.
spyfall-pack-drop = Or drop one here: an Excel workbook, CSV, JSON or a plain list.
# A sample of what to paste: a location, a colon, and two roles with a comma between them.
spyfall-pack-example = Lighthouse: Keeper, Tourist
spyfall-pack-found =
    { $count ->
        [one] Found { $count } location
       *[other] Found { $count } locations
    }
# Why a pack cannot be exported.
spyfall-pack-empty = It is empty
# Numbers is Apple's spreadsheet program.
spyfall-pack-csv = For Excel, Numbers or Google Sheets. It imports back the same.
spyfall-pack-import = Import a pack
spyfall-pack-save = Save pack
# The name of one that is imported with none.
spyfall-pack-unnamed = Imported pack
spyfall-pack-in-link = The whole pack is in the link, and no server sees it.
spyfall-pack-not-in-link = This pack is too long for a link, so it goes as a file.
spyfall-pack-kept = “{ $name }” is now among your location packs.
spyfall-pack-gift =
    { $count ->
        [one] Location pack · { $count } location
       *[other] Location pack · { $count } locations
    }
# $from is a person, and $name is the pack's name.
spyfall-pack-offered =
    { $who ->
        [host]
            { $count ->
                [one] The host offers the location pack “{ $name }”, with { $count } location.
               *[other] The host offers the location pack “{ $name }”, with { $count } locations.
            }
       *[player]
            { $count ->
                [one] { $from } offers the location pack “{ $name }”, with { $count } location.
               *[other] { $from } offers the location pack “{ $name }”, with { $count } locations.
            }
    }

## Editing a pack

spyfall-edit-ideas = Think of places that your group knows well: the office, the school, last summer’s holiday. Add them one by one, or type the whole list as text. Everything is saved as you go.
spyfall-edit-find = Find a location
spyfall-edit-no-match = No location has that in its name.
# A verb. A screen reader says it before each location's name.
spyfall-edit-row = Edit
spyfall-edit-add = Add location
# Why no more locations can be added. $count is 500.
spyfall-edit-most = A pack holds { $count }
# Said of a location. "Undo" is a button.
spyfall-edit-removed = Removed. Undo brings it back.
spyfall-edit-as-text = Edit as text
spyfall-edit-text = A location on each line
# Only straight double quotes (") protect a colon or a comma.
spyfall-edit-text-hint = Such as “🌊 Lighthouse: Keeper, Tourist”. Put quotes round a name or role that has a colon or a comma.

## Editing a location

spyfall-edit-new = New location
spyfall-edit-location = Edit location
spyfall-edit-name = Location name
# Over a field that is about eight letters wide.
spyfall-edit-icon = Emoji
spyfall-edit-roles = Roles
spyfall-edit-roles-hint = One on each line, up to { $most }. Seven or so suit most groups.
# Another location, and two reasons why the button cannot be pressed.
spyfall-edit-another = Add another
spyfall-edit-finish = Finish this one first
spyfall-edit-full = The pack is full
spyfall-edit-bad-icon = An icon is one emoji.
spyfall-edit-twin = This pack already has “{ $name }”.
# $count is 20.
spyfall-edit-crowded =
    { $count ->
       *[other] A location has at most { $count } roles.
    }

## Reading a file of any form.
## Most of these follow a place, as in "Line 3: It has roles…", and "it" is that line, row or column.
## The headings “Location” and “Roles” are understood in every language of the app, so translate them.

spyfall-read-empty = There are no locations in this.
# $count is 500, here and in the next.
spyfall-read-huge =
    { $count ->
       *[other] This is far too long. A pack holds at most { $count } locations.
    }
spyfall-read-too-many =
    { $count ->
       *[other] A pack holds at most { $count } locations. Split it in two.
    }
# $count is 20.
spyfall-read-crowded =
    { $count ->
       *[other] “{ $name }” has more than { $count } roles.
    }
spyfall-read-again = “{ $name }” is there again, and was merged.
spyfall-read-role-again = A repeated role was merged.
spyfall-read-no-name = It has roles, but the location has no name.
spyfall-read-blank = It names no location, and was left out.
spyfall-read-garbled = Some letters look garbled by an earlier save.
spyfall-read-icon-cut = An icon is one emoji, so the rest of it was left out.
spyfall-read-icon-left = An icon is one emoji, so its icon was left out.
# Also under the editor's field for roles. The words for it are listed in packs/pack.ts.
spyfall-read-spy = A role called “Spy” would confuse the table, and is left out.
# For instance, by both commas and semicolons.
spyfall-read-mixed = Its roles are parted in more than one way. Check them.
spyfall-read-title = “{ $text }” was read as the pack’s name.
spyfall-read-left = “{ $text }” was left out.
spyfall-read-no-roles = “{ $name }” has no roles, and was read as a location.

## Reading a plain list

spyfall-read-odd-roles = It has roles, unlike most lines. Check it.
# Translate the example too: a location, a colon, and two roles with a comma between them.
spyfall-read-every-line = Every line was read as a location. To give one roles, write “Bank: Teller, Guard”.
spyfall-read-same-line = Put its roles on their location’s line, as in “Bank: Teller, Guard”.
spyfall-read-above = It was read as roles of the location above.
spyfall-read-under = The lines under it were read as its roles.
spyfall-read-heading = The heading “{ $text }” was left out.
spyfall-read-colons = The name was taken to end at the first colon.
spyfall-read-dash = With no colon, what follows the dash or tab was read as roles.
spyfall-read-brackets = With no colon, what is in brackets was read as roles.
spyfall-read-one-name = With no colon, the whole line was read as one name.

## Reading a table

spyfall-read-open-quote = A quotation mark opens a cell and does not close it. Close or remove it.
# "It" is the whole text.
spyfall-read-one-line = It is one line with no colon, so it was read as a list of locations.
# The header is the row that holds the columns' headings.
spyfall-read-header = It was read as the header.
spyfall-read-header-again = It repeats the header, and was left out.
spyfall-read-sideways = The headings run down the first column, so each column was read as a location.
spyfall-read-comment = The comment “{ $text }” was left out.
spyfall-read-orphans = It has roles but no location. Name one, or delete the row.
# "The right column" is the correct one.
spyfall-read-orphans-unheaded = It has roles but no location. Name one, or add a header with “Location” over the right column.
spyfall-read-unsplit = Each row was read as one role, even where it has a comma.
spyfall-read-split = Cells that list several roles were split.
# $count is 1000, and $digits is that as it is shown.
spyfall-read-wide =
    { $count ->
       *[other] It has over { $digits } columns.
    }
# $letter is the column's letter in a spreadsheet, and $text is its first cell.
spyfall-read-column-left = Column { $letter } (“{ $text }”) was left out.
spyfall-read-no-column = No column holds locations. Head one with “Location”.
spyfall-read-column-guessed = No column is headed “Location”, so the locations were taken from column { $letter } (“{ $text }”).
spyfall-read-roles-guessed = No heading says that it holds roles, but it was read so.

## Reading JSON. The keys “locations” and “roles” stay in English.

spyfall-read-not-pack = This JSON has no locations, and is not a pack. It may be an app’s translations.
spyfall-read-keys = The JSON has no “locations”, so each of its keys was read as one.
# $count is 60.
spyfall-read-name-long =
    { $count ->
       *[other] The pack’s name is longer than { $count } characters.
    }
spyfall-read-not-list = The locations in this JSON are not a list.
# Here and below, "it" is a location.
spyfall-read-bad-name = Its name is not text.
spyfall-read-bad-role = One of its roles is not text.
spyfall-read-all-spies = “{ $name }” makes everyone a spy, and was left out.
spyfall-read-other-list = Its list “{ $name }” is not called “roles”, and was left out.
