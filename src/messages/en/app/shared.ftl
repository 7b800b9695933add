## Buttons that many screens have

button-back = Back
button-delete = Delete
button-done = Done
button-next = Next
button-no = No
button-not-now = Not now
button-remove = Remove
button-save = Save
button-undo = Undo
button-yes = Yes

## Fields

# A screen reader's names for the − and + buttons of a number. $label is the number's label.
number-decrease = Decrease { $label }
number-increase = Increase { $label }
number-range = This goes from { $min } to { $max }, so it is now { $value }.
number-range-steps = This goes from { $min } to { $max }, in steps of { $step }, so it is now { $value }.

## People

# Beside a player's name.
presence-dropped = lost connection
presence-gone = left
# In place of the name of a player whom the room has forgotten.
someone = Someone
# The last item of a list of names, as in "Ann, Bo and 3 others".
names-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
# $names is a list of people.
waiting-for =
    { $who ->
        [you] Waiting for you
       *[others] Waiting for { $names }
    }

## Numbers and times

# A place in a ranking. It stands alone, and inside sentences.
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
moment-ago = a moment ago

## Sharing the app

link-copied = The link is copied. Paste it into a message.
link-not-copied = This browser would not copy the link.

## Spoken

whisper-warning = Hold the phone to your ear.
