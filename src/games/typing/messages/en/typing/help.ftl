## Keys, as a keyboard labels them. They are the parts $space, $enter and $esc.

typing-key-space = Space
typing-key-enter = Enter
typing-key-esc = Esc

## The lesson's three cards, which are read aloud too

typing-lesson-goal = Clear the words
typing-lesson-goal-text = Words fill your screen, and everyone starts at once.
typing-lesson-keys = Type, then Space
typing-lesson-keys-text = Type a word and press Space, and it is gone. If a letter turns red, delete it and go on.
typing-lesson-end = Be the fastest
typing-lesson-end-text = Finish first, or have the most words when time is up.

## How to play

typing-how-start = Start typing any word you see. Every word that begins that way lights up.
typing-how-clear = Press { $space } or { $enter } to clear the word you have typed.
typing-how-wrong = A wrong letter turns red. Delete it before you go on.
# Each of these five follows its mode's goal.
typing-detail-countdown = More words arrive as you go.
typing-detail-speed-run = The clock stops on your last key.
typing-detail-rhythm = Every tenth word shortens the bar, and one late word ends the run.
typing-detail-classic = Your record is your speed in words a minute.
typing-detail-sentence = It is done when every character is right.
# $goal is the sentences of typing-goal-memory.
typing-how-memory = A switch for Classic. { $goal } Nothing is marked until the end, and most words right wins.
typing-how-own = Your own words
typing-how-own-text = Any mode can use a word list. Capitals do not matter in its words, but apostrophes and digits are typed.
typing-how-race = Racing
typing-how-race-text = Everyone gets the same words and starts together. Most words, and then most letters, wins Countdown and Rhythm Master. In the other modes the first to finish wins, and the rest have one more minute.
typing-how-alone = Playing alone
typing-how-alone-text = { $esc } pauses, and { $enter } plays again. Your best runs, alone or in a race, are kept under Records.
typing-how-accents = Languages and accents
typing-how-accents-text = A letter with an accent counts as one, however your keyboard makes it. If it cannot, turn on “Ignore accents”. Each language has its own records.
