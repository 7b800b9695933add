## Typing

# Said by a screen reader as the countdown starts and ends.
typing-get-ready = Get ready to type
typing-go = Go
typing-space-hint = Press { $space } after each word.
typing-hidden = The words are hidden until play goes on.
typing-confirming = Done. Waiting for the host to confirm your run.
# In the empty field, which holds about 24 letters.
typing-field = Type here
typing-field-space = Type here, then Space
typing-field-enter = Type here, then Enter
# Under a word that is about to be covered.
typing-look = Look…
typing-now-type = Now type it, and press { $enter }.
# These four are for a screen reader.
typing-delete = Delete a letter
typing-area = Words to type
typing-bar = Time left for this word
typing-seconds-left = Seconds left

## Labels over figures during a run. Keep them very short.

typing-status-words = Words
# Which word this is, over "3/20".
typing-status-word = Word
# Words a minute.
typing-status-wpm = WPM
# Words in a row.
typing-status-streak = Streak
typing-status-level = Level
# Over a friend's time.
typing-status-rival = To beat
# Over the player's best time.
typing-status-best = Best
# In place of a best time.
typing-status-none = None yet

## Alone

typing-paused = Paused
typing-restart = Restart
typing-another = Another mode
# A button to the home screen.
typing-home = Home
typing-going-on = Get ready to go on.
# Who is ahead: the player, or the ghost. Very short.
typing-you-lead = You lead
typing-ghost-leads = It leads

## A race

typing-start-now = Go without waiting
typing-finish = Finish now
typing-finish-title = Finish the race now?
typing-finish-body = Everyone is ranked by how far they have come. If nobody has typed yet, there is no result.
typing-finish-action = Finish race
typing-race-again = Race again
typing-to-lobby = Back to lobby
# An attempt is what a player typed for a word.
typing-save-attempts = Save attempts as CSV
typing-next-race = You are in the next race.
# $time is a clock, such as 0:42.
typing-ends-in = Ends in { $time }
# $place is such as "2nd", and $count the number of racers.
typing-place = { $place } of { $count }
typing-place-so-far = { $place } of { $count } so far
typing-waiting-ready =
    { $who ->
        [you] Waiting for you to be ready
       *[others] Waiting for { $names } to be ready
    }
typing-waiting-finish =
    { $who ->
        [you] Waiting for you to finish
       *[others] Waiting for { $names } to finish
    }
typing-nobody-typed = No result: nobody typed
typing-wins = { $name } wins
# $names is two or more people.
typing-share-first =
    { $count ->
       *[other] { $names } share first place
    }
# For a screen reader: the whole picture, and its list of one track for each racer.
typing-race = The race
typing-lanes = Lanes

## Beside a racer's name. Keep them short.

typing-lane-ready = Ready
typing-lane-not-ready = Not ready
# Has lost the connection.
typing-lane-away = Away
# Has left the room.
typing-lane-left = Left
typing-lane-absent = Did not race
# A slow connection.
typing-lane-slow = Slow link
# Words that were attempted, and words that were spelt correctly.
typing-lane-done = { $count } of { $total }
typing-right = { $count } of { $total } right
typing-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
# Letters, spaces and punctuation.
typing-characters =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }
