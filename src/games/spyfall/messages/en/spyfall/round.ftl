## Around the clock

spyfall-round = Round { $number }
# One of the groups that a large party is split into. Each plays by itself.
spyfall-circle = Circle { $number }
# How many there are in the round. It stands alone.
spyfall-spies =
    { $count ->
        [1] One spy
        [2] Two spies
       *[other] Three spies
    }
spyfall-round-and-spies =
    { $count ->
        [1] Round { $number } · one spy
        [2] Round { $number } · two spies
       *[other] Round { $number } · three spies
    }
# For a screen reader. $time is such as "1:30".
spyfall-time-left = { $time } left in the round
spyfall-time-to-guess = { $time } left to guess
# The headline of a banner and its detail, read aloud.
spyfall-announce = { $headline }. { $detail }

## The card

spyfall-show-card = Show card
spyfall-hide-card = Hide card
spyfall-your-role = Your role: { $role }
# These two stand as the role above: where the location has no roles, and for the spy.
spyfall-role-none = yourself
spyfall-role-spy = undercover
# The two goals must be about as long as each other, so that a glance tells a neighbour nothing.
spyfall-goal = Find the spy without giving the place away.
spyfall-goal-spy = Work out the place without being found out.
spyfall-read-card = Read it to me
# Whispered. The three must take about as long to say.
spyfall-say-card = The place is { $place }. Your role: { $role }.
spyfall-say-no-role = The place is { $place }. Your role: yourself.
spyfall-say-spy = The place is a secret. Your role: the spy.

## Before the questions. A banner has a headline of about 30 letters, over a detail of about 60

spyfall-look = Look at your card
spyfall-look-round = Round { $number }: look at your card
spyfall-you-are-ready = You are ready
spyfall-ready-count =
    { $count ->
       *[other] { $count } of { $players } are ready
    }
# A sentence by itself, before the next.
spyfall-your-circle = Circle { $number }.
spyfall-sit-with = Sit with { $names }.
# $rules is a list of their titles.
spyfall-rules-in-force = House rules: { $rules }.
spyfall-keep-secret = Keep it to yourself. The clock starts when everyone is ready.

## The list of locations

spyfall-places = Locations
# The label of a search field.
spyfall-filter = Filter
spyfall-filter-none = No location has “{ $text }” in its name.
spyfall-cross-off = Tap a location or a player to cross it off. Only you see your marks.
# For a screen reader, after a location that cannot be guessed.
spyfall-struck = (on your card, and wrong)
# Where a pack of the players’ own has a location of the same name.
spyfall-built-in-place = { $name } (built in)
# A switch. $language is a language’s name in that language, such as "Deutsch".
spyfall-table-language = Also in the table’s language: { $language }

## Players

spyfall-players = Players
spyfall-circle-players = Players in Circle { $number }
# Beside a name, with room for one short word. "Away" has lost the connection, and "Left" has left the room.
spyfall-seat-ready = Ready
spyfall-seat-voted = Voted
spyfall-seat-away = Away
spyfall-seat-left = Left
spyfall-seat-deciding = Deciding…
# The same as "Away", in small type after a name.
spyfall-away = away
spyfall-watching = You are watching this round.

## Questions

spyfall-questions-begin = The questions begin
spyfall-clock-running = The clock is running
spyfall-your-turn = Your turn
spyfall-turn = { $name }’s turn
spyfall-your-turn-ask = Your turn to ask
spyfall-your-turn-answer = Your turn to answer
spyfall-answers = { $name } answers
# These two stand under "Your turn" or "Ann’s turn".
spyfall-ask-first = To ask anyone a question
spyfall-ask-next = To ask the next question
spyfall-asking = { $asker } is asking { $name }
spyfall-you-asking = You are asking { $name }
spyfall-asking-you = { $asker } is asking you
spyfall-answer-then-ask = Answer { $name }, then ask someone
spyfall-ask-whom = Whom do you ask?
spyfall-cross-trusted = Cross off those you trust
spyfall-pick-whom = Pick whom you ask first.
spyfall-your-question = Your question
spyfall-your-answer = Your answer
# A typed question, in your language’s quotation marks.
spyfall-quoted = “{ $text }”
spyfall-send = Send
spyfall-log = Questions and answers
spyfall-circle-log = Questions in Circle { $number }
spyfall-log-empty = Questions and answers will appear here.
# In place of an answer.
spyfall-log-skipped = Skipped
spyfall-log-thinking = Thinking…
spyfall-skipped = { $name }’s turn was skipped.
spyfall-skipped-you = Your turn was skipped.

## The host’s controls. Five buttons share one row of a phone, so keep them very short

spyfall-controls = Host’s controls
# Starts the round.
spyfall-start = Start
spyfall-begin = Begin without waiting
spyfall-skip-turn = Skip turn
# Ends the vote, and counts it.
spyfall-close-vote = Close vote
spyfall-count-hands = Count hands
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } s
       *[minutes] +{ $count } min
    }
spyfall-time-added =
    { $unit ->
        [seconds] { $count } s added to the clock.
       *[minutes] { $count } min added to the clock.
    }
spyfall-stop-waiting = Stop waiting
spyfall-stop-title = Stop waiting for the guess?
spyfall-stop-body = A spy with no guess loses.
spyfall-stop = Stop
spyfall-end-this-round = End this round
spyfall-end-title = End this round?
spyfall-end-body = The cards are shown, and nobody scores.
spyfall-end = End round

## On a device that is passed round

spyfall-pass-to = Pass to { $name }
spyfall-look-away = Everyone else, look away.
spyfall-i-am = I am { $name }
# Skips that player for now.
spyfall-pass-later = Come back to them later
spyfall-hand-back = Hand it back
spyfall-my-card = My card
spyfall-i-am-spy = I am the spy
spyfall-on-this-device = On this device
spyfall-who-card = Who wants their card?
spyfall-who-vote = Who calls the vote?
spyfall-spy-take = If the spy plays on this device: take it now.
# Buttons, for the player whose turn it is.
spyfall-ask-as = Ask as { $name }
spyfall-answer-as = Answer as { $name }
