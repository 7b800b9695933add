### Players' own word lists. A list is of words or of sentences, and $kind says which.
### $digits is $count as it is shown.

## The lists

typing-list-intro = Type words of your own in any mode, alone or in a race. Only the host needs the list.
# "Spellings" are the words that a child must learn for a spelling test.
typing-list-none-yet = None yet. Start a new one, or import this week’s spellings from a note or a spreadsheet.
# The name that a new list starts with.
typing-list-mine = My words
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } sentence
               *[other] { $digits } sentences
            }
       *[words]
            { $count ->
                [one] { $digits } word
               *[other] { $digits } words
            }
    }
# Under a list's name: "12 words: because, friend, island".
typing-list-sample = { $size }: { $entries }
typing-list-yours = Your lists
typing-list-reading = Reading your lists
typing-list-new = New list
typing-list-edit = Edit list
typing-list-name = List name
typing-list-see-all = See all lists
typing-list-missing = This list is not on this device. To move a list here, export it and import the file.
typing-list-damaged = This list is damaged, and cannot be read.
typing-list-some-damaged =
    { $count ->
        [one] { $count } list on this device cannot be read: damaged, or saved by a newer Parlour.
       *[other] { $count } lists on this device cannot be read: damaged, or saved by a newer Parlour.
    }
typing-list-delete-damaged = Delete damaged lists
typing-list-unsaved = This device could not store the latest changes. They last until Parlour is closed, so export the list to keep them.
# What kind of entry it is in a backup. It stands in brackets, in the middle of a sentence.
typing-list-row = word list

## Editing. "It" is the list.

# Over two choices, "Words" and "Sentences". Each must stand by itself, so "Kind of list" will do.
typing-list-of = It is a list of
typing-list-of-words = Words
typing-list-of-sentences = Sentences
# The label of the box that they are typed in, and the hint under it.
typing-list-entries =
    { $kind ->
        [sentences] The sentences
       *[words] The words
    }
typing-list-hint =
    { $kind ->
        [sentences] One to a line.
       *[words] One to a line, or parted by spaces or commas.
    }
typing-list-saved = It is saved as you go.
# $least is 5, wherever it stands.
typing-list-to-play =
    { $kind ->
        [sentences] It needs a sentence to be played.
       *[words]
            { $least ->
               *[other] It needs at least { $least } words to be played.
            }
    }
# Why it cannot be exported.
typing-list-needs =
    { $kind ->
        [sentences] It needs a sentence
       *[words]
            { $least ->
               *[other] It needs at least { $least } words
            }
    }

## Importing, exporting and sharing

# "One" is a file.
typing-list-drop = Or drop one here: a plain list, CSV or an Excel workbook.
# A sample of what to paste. Any five words that are hard to spell will do, in Latin or Cyrillic letters.
typing-list-example = because, friend, don’t, Wednesday, island
typing-list-found =
    { $kind ->
        [sentences]
            { $count ->
                [one] Found { $digits } sentence
               *[other] Found { $digits } sentences
            }
       *[words]
            { $count ->
                [one] Found { $digits } word
               *[other] Found { $digits } words
            }
    }
# Under the first 200 words or sentences.
typing-list-more =
    { $count ->
       *[other] And { $digits } more.
    }
# One word or sentence to a row. Numbers is Apple's spreadsheet program.
typing-list-csv = For Excel, Numbers or Google Sheets, with one to a row.
typing-list-save = Save list
# The name of one that is imported with none.
typing-list-unnamed = Imported list
typing-list-in-link = The whole list is in the link, and no server sees it.
typing-list-not-in-link = This list is too long for a link, so it goes as a file.
typing-list-kept = “{ $name }” is now among your word lists.
typing-list-gift =
    { $count ->
        [one] Word list · { $digits } line
       *[other] Word list · { $digits } lines
    }
# $from is a person, and $name is the list's name.
typing-list-offered =
    { $who ->
        [host]
            { $count ->
                [one] The host offers the word list “{ $name }”, with { $digits } line.
               *[other] The host offers the word list “{ $name }”, with { $digits } lines.
            }
       *[player]
            { $count ->
                [one] { $from } offers the word list “{ $name }”, with { $digits } line.
               *[other] { $from } offers the word list “{ $name }”, with { $digits } lines.
            }
    }

## Reading a file. Most of these follow a place, as in "Line 3: It has several words…".

# The key “entries” stays in English.
typing-list-not-list = This JSON is not a word list: it needs a list of texts called “entries”.
# "It" is the list, and $has is how many it has.
typing-list-too-few =
    { $kind ->
        [sentences] It needs a sentence to be played, and has { $has }.
       *[words]
            { $least ->
               *[other] It needs at least { $least } words to be played, and has { $has }.
            }
    }
# $count is 5000.
typing-list-too-many =
    { $kind ->
        [sentences]
            { $count ->
               *[other] A list holds at most { $digits } sentences.
            }
       *[words]
            { $count ->
               *[other] A list holds at most { $digits } words.
            }
    }
typing-list-repeated =
    { $kind ->
        [sentences] A repeated sentence is kept once.
       *[words] A repeated word is kept once.
    }
typing-list-no-letter = What has no letter or digit was left out.
typing-list-phrase = It has several words, and each was taken by itself.
# Said of a line in Chinese, Japanese or Korean. Slips are typing mistakes.
typing-list-composed = Its script is not typed letter by letter, so slips may be miscounted.
# $text is a column's heading.
typing-list-heading = “{ $text }” was read as a heading.
typing-list-only-under = Only what is under “{ $text }” was read.
