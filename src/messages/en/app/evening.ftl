## An evening is all the matches that one room plays. A match is one play of one game, of one or more rounds.

# A heading. This "table" is the ranking by points, as in a league.
evening-table = The evening’s table
# A small button that opens the points for changing.
evening-change = Change
evening-all-points = All points
# $names is a list of $count people, who each have $points points.
evening-lead =
    { $count ->
        [one] { $names } leads with { $points }
       *[other] { $names } lead with { $points }
    }
# A short note beside a name: they have climbed so many places in the ranking.
evening-climb =
    { $count ->
        [one] up { $count }
       *[other] up { $count }
    }
# It stands alone, on a narrow step of the podium.
evening-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
evening-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
# A match in a list, such as "2. Joust". $game is a title.
evening-match =
    { $weight ->
        [none] { $number }. { $game } (not counted)
        [double] { $number }. { $game } (double)
       *[once] { $number }. { $game }
    }
# In place of the title of a game that this version lacks.
evening-unknown-game = A match
# Ends a whole line, which elsewhere stands as a heading, with a full stop.
evening-full-stop = { $line }.

## Changing the points by hand

evening-scoring = Each match gives you a point for every player you finish above.
# A short note beside a name. $points is a signed number, such as +2, which the host gave or took.
evening-by-hand = { $points } by hand
evening-take-point = Take a point from { $name }
evening-give-point = Give { $name } a point
evening-weights = How each match counts
# Three choices side by side: a match’s points count not at all, once or twice.
evening-weight-none = Zero
evening-weight-once = Once
evening-weight-double = Double
evening-reset = Reset the totals
evening-no-points = Nobody has any points
evening-changes-seen = Everyone sees any change that is made by hand.
evening-was-reset = The totals were reset.
evening-point-given = { $name } was given a point.
evening-point-taken = A point was taken from { $name }.
evening-weighed =
    { $weight ->
        [none] Match { $number }, { $game }, does not count.
        [double] Match { $number }, { $game }, counts double.
       *[once] Match { $number }, { $game }, counts once.
    }
evening-weighed-unknown =
    { $weight ->
        [none] A match does not count.
        [double] A match counts double.
       *[once] A match counts once.
    }
# $change is one of the five whole sentences above.
evening-undone = Undone: { $change }

## Who won

evening-winner = { $name } wins the evening
# $names is two people, who are joint winners.
evening-two-winners = { $names } share the evening
# Three or more joint winners.
evening-winners =
    { $count ->
        [one] { $count } player shares the evening
       *[other] { $count } players share the evening
    }

## The finale, which ends an evening with a podium and awards

# These four name parts of the screen for a screen reader.
finale-result = The evening’s result
finale-podium = The podium
finale-rest = The other places
finale-awards = Awards
# $place is an ordinal, such as "2nd".
finale-own =
    { $count ->
        [one] You came { $place }, with { $count } point
       *[other] You came { $place }, with { $count } points
    }
finale-own-joint =
    { $count ->
        [one] You came joint { $place }, with { $count } point
       *[other] You came joint { $place }, with { $count } points
    }
finale-empty = No match has counted yet
finale-empty-hint = Play one to its end, and the evening will have a winner.
# An award, for the longest climb in the ranking.
finale-comeback = Best comeback
# Both are places, as ordinals.
finale-climb = From { $from } to { $to }
finale-save-picture = Save picture
finale-save-csv = Save CSV
finale-no-picture = This browser could not draw the picture. Take a screenshot instead.
# A button: carry on with this evening after all.
finale-play-on = Play on
finale-new = New evening
finale-new-title = Start a new evening?
finale-new-body = Everyone keeps their seat and starts from no points. This one stays under Records.

## Past evenings, under Records

records-evenings = Evenings
records-none = Each evening that this device takes part in is kept here, with its matches and standings.
records-damaged =
    { $count ->
        [one] { $count } evening on this device could not be read.
       *[other] { $count } evenings on this device could not be read.
    }
records-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# The last of a row of facts: "3 matches · 4 players · you came 2nd". $place is an ordinal.
records-own = you came { $place }
records-save-csv = Save as CSV
records-deleted = Deleted the evening of { $date }.
# Names a kind of entry in a backup.
evening-row = evening
