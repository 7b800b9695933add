## The modes. Their names are titles.

# A mode that is played against a timer.
typing-mode-countdown = Countdown
typing-mode-speed-run = Speed Run
typing-mode-rhythm = Rhythm Master
typing-mode-classic = Classic
typing-mode-sentence = Sentence
# A word is shown, covered, and then typed.
typing-mode-memory = From memory
# To "clear" a word is to remove it from the screen by typing it.
typing-goal-countdown = Clear as many words as you can before time is up.
typing-goal-speed-run = Clear every word in the shortest time.
typing-goal-rhythm = Type each word in turn before its bar runs out.
typing-goal-classic = Clear the words at your own pace.
typing-goal-sentence = Copy one sentence, capitals, commas and all.
typing-goal-memory = Each word shows for 2 seconds. Then type it, and press Enter.

## Amounts

typing-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
# Seconds, abbreviated. $seconds may have decimals.
typing-seconds = { $seconds } s
# Words a minute, abbreviated.
typing-wpm = { $speed } wpm
typing-percent = { $percent }%
# Rhythm Master's two paces: the seconds that are allowed for each word.
typing-pace-normal = Normal, { $seconds } s a word
typing-pace-relaxed = Relaxed, { $seconds } s a word

## Kinds of run. A run is one go at typing. These are labels, as in "Practice · Classic · 20 words".

typing-given-practice = Practice
# The same words for everyone, on one day.
typing-given-daily = Today’s run
typing-given-challenge = A shared run
# The host has given this player short words only.
typing-easier = Easier

## Choosing

typing-choose = Choose a mode
typing-mode = Mode
# How long a run lasts, or took.
typing-time = Time
# How many words a run has.
typing-length = Length
typing-pace = Pace
typing-pick-list = Word list
# The built-in words, as the first choice among word lists. $language is that of the words.
typing-everyday =
    { $language ->
        [en] Everyday English
       *[other] Everyday words
    }
# The language of the words that are typed, which may differ from the screen's.
typing-language = Typing language
# A switch, and a label in a run's name. It covers every mark on a letter, as in é, ñ, ł and ё.
typing-plain = Ignore accents
typing-plain-hint = Type e for é, and n for ñ. These runs have their own records.
# $size is such as "12 words".
typing-pick-sized = { $name } ({ $size })
# A list with too few words to play.
typing-pick-short = { $name } (too short)
typing-pick-import = Import a list
typing-pick-edit = Edit lists
typing-memory-hint = Each word shows for 2 seconds, and nothing is marked until the end.
# The ghost is a marker to race against. The first is a switch, and the second says that it is on.
typing-ghost = Race a ghost
typing-ghost-on = A ghost
typing-ghost-hint = It runs at the pace of your record.
# A record is a best result. $score is a time, a speed or "12 words".
typing-your-record = Your record: { $score }
typing-no-record-here = No record here yet

## Today’s run, and shared runs

typing-streak-none = The same words for everyone, new each day.
typing-streak-done =
    { $days ->
        [one] Done, a streak of { $days } day.
       *[other] Done, { $days } days in a row.
    }
typing-streak-due =
    { $days ->
        [one] Not done yet, after a streak of { $days } day.
       *[other] Not done yet, after { $days } days in a row.
    }
# $streak is one of the two sentences above.
typing-streak-line = Today’s run: { $streak }
typing-shared-title = A run was shared with you
# $run is such as "Speed Run · 25 words".
typing-shared-same = { $run }, with the same words.
typing-shared-score = To beat: { $score }
# A button: accept the challenge.
typing-shared-take = Take it on
typing-link-newer = This link is from a newer Parlour. Update the app, and open it again.
typing-link-no-run = This link does not hold a run of Typing.

## Refusals

typing-refusal-no-dictionaries = The dictionaries are missing, so there is nothing to type. Open Parlour again while you are online.
typing-refusal-empty-list = That list has nothing that can be typed. Choose another.
typing-refusal-not-racing = This race began without you. You are in the next one.

## In an evening of games

# The label of how many races to play.
typing-races = Number of races
typing-race-count =
    { $count ->
        [one] { $count } race
       *[other] { $count } races
    }
# An award. $speed has a decimal.
typing-award = Fastest fingers
typing-award-speed = { $speed } words a minute

## What a backup holds

typing-row-record = typing record
typing-row-setup = Typing setup
