## A programme is a list of matches that are lined up for the evening. $game is always a game’s title.

programme-title = The programme
programme-intro = Line up the matches, and one tap leads from each to the next.
programme-none = Games are picked one at a time.
programme-own = Or make your own
programme-add = Add { $game }
programme-not-loaded = A game did not load. Check the connection, and try again.
programme-rest =
    { $count ->
        [one] { $count } match to go
       *[other] { $count } matches to go
    }
programme-rest-timed =
    { $count ->
        [one]
            { $minutes ->
                [one] { $count } match to go, about { $minutes } minute
               *[other] { $count } match to go, about { $minutes } minutes
            }
       *[other]
            { $minutes ->
                [one] { $count } matches to go, about { $minutes } minute
               *[other] { $count } matches to go, about { $minutes } minutes
            }
    }
# To drop it is to give it up.
programme-drop = Drop the programme
programme-drop-title = Drop this programme?
programme-drop-body = The points stay, and you pick games one at a time again.
programme-drop-action = Drop it

## One match in the list

# In place of the title of a game that this version lacks.
programme-unknown-game = A newer game
# Beside a match’s title: it is being played, has been played, or was skipped.
programme-status-playing = Playing
programme-status-played = Played
programme-status-skipped = Skipped
# So many of its rounds or races are over: "3 rounds · 1 played".
programme-done =
    { $count ->
        [one] { $count } played
       *[other] { $count } played
    }
# A screen reader’s names for its buttons. $number is its place in the list.
programme-earlier = Move match { $number }, { $game }, earlier
programme-later = Move match { $number }, { $game }, later
programme-set-up = Set up match { $number }, { $game }
programme-skip = Skip match { $number }, { $game }
programme-put-back = Put back match { $number }, { $game }
# Under the number of rounds or races.
programme-rounds-hint = Together they count as one match.

## Ready-made programmes

programme-ready-made = Ready-made
# The names of a short, a medium and a long programme.
programme-name-quick = A quick one
programme-name-good = A good evening
programme-name-long = A long night
programme-minutes =
    { $count ->
        [one] About { $count } minute
       *[other] About { $count } minutes
    }
# $games is a list of titles.
programme-fit = For those who are here now: { $games }.
programme-fit-nobody = These fit themselves to the players, so let them join first.
programme-too-many =
    { $count ->
        [one] { $game } takes { $count } player at most.
       *[other] { $game } takes { $count } players at most.
    }
programme-needs-sensors =
    { $count ->
        [one] { $game } needs { $count } phone with a motion sensor.
       *[other] { $game } needs { $count } phones with motion sensors.
    }
programme-needs-players =
    { $count ->
        [one] { $game } needs a player.
       *[other] { $game } needs { $count } players.
    }
programme-needs-devices =
    { $count ->
        [one] { $game } needs a player with a device each.
       *[other] { $game } needs { $count } players with a device each.
    }

## Saved programmes. $name is a programme’s name.

programme-save = Save for another day
# Why the programme cannot be saved.
programme-empty = It has no matches
programme-save-title = Save this programme
programme-save-name = Programme name
programme-save-hint = It is kept on this device, and in its backups.
programme-unnamed = Name it first
programme-replace-title = Replace “{ $name }”?
programme-replace = Replace
programme-saved = Saved “{ $name }”.
# A heading over the list of them.
programme-saved-here = Saved on this device
# $games is a list of titles.
programme-contents =
    { $count ->
        [one] { $count } match of { $games }
       *[other] { $count } matches of { $games }
    }
programme-delete = Delete { $name }
programme-deleted = Deleted “{ $name }”.
programme-damaged =
    { $count ->
        [one] { $count } saved programme could not be read.
       *[other] { $count } saved programmes could not be read.
    }
# Names a kind of entry in a backup.
programme-row = programme

## Between matches

programme-so-far = The evening so far
# A small button that goes back to the last match’s result.
programme-result = Result
programme-no-points = Nobody has any points yet.
# A small label over the next game’s title, or over "The finale".
programme-up-next = Up next
programme-finale = The finale
programme-over = That was the last match.
# What comes after the next match: nothing, one match, or one and $count more matches.
programme-last = The last match
programme-then = Then { $game }
programme-then-more =
    { $count ->
        [one] Then { $game }, and { $count } more
       *[other] Then { $game }, and { $count } more
    }
# A small button: skip the next match.
programme-skip-next = Skip it
