## How a run ended

typing-end-finished = Finished
typing-end-time-up = Time’s up
typing-end-aborted = Game Over
typing-end-cut = The race ended
typing-end-quit = You left the race
typing-late = Your link to the host stalled, so some keys were timed up to { $seconds } s later than you typed them.
# For a screen reader: the score, and one of the verdicts below.
typing-result-said = { $score }. { $verdict }

## Verdicts. $gap and $score are times or speeds, such as "1.2 s" or "50.1 wpm". In an id that ends in -words, they are numbers of words.

typing-first-record = New record! Your first.
typing-still-no-record = No record yet.
typing-record-ahead = New record! { $gap } better than { $score }.
typing-record-ahead-words =
    { $gap ->
        [one]
            { $score ->
                [one] New record! { $gap } word better than { $score } word.
               *[other] New record! { $gap } word better than { $score } words.
            }
       *[other]
            { $score ->
                [one] New record! { $gap } words better than { $score } word.
               *[other] New record! { $gap } words better than { $score } words.
            }
    }
typing-record-level = Level with your record of { $score }.
typing-record-level-words =
    { $score ->
        [one] Level with your record of { $score } word.
       *[other] Level with your record of { $score } words.
    }
typing-record-behind = { $gap } behind your record of { $score }.
typing-record-behind-words =
    { $gap ->
        [one]
            { $score ->
                [one] { $gap } word behind your record of { $score } word.
               *[other] { $gap } word behind your record of { $score } words.
            }
       *[other]
            { $score ->
                [one] { $gap } words behind your record of { $score } word.
               *[other] { $gap } words behind your record of { $score } words.
            }
    }
# "Their" is the one person who shared the run.
typing-rival-ahead = You beat their { $score } by { $gap }!
typing-rival-ahead-words =
    { $gap ->
        [one]
            { $score ->
                [one] You beat their { $score } word by { $gap } word!
               *[other] You beat their { $score } words by { $gap } word!
            }
       *[other]
            { $score ->
                [one] You beat their { $score } word by { $gap } words!
               *[other] You beat their { $score } words by { $gap } words!
            }
    }
typing-rival-level = Level with their { $score }.
typing-rival-level-words =
    { $score ->
        [one] Level with their { $score } word.
       *[other] Level with their { $score } words.
    }
typing-rival-behind = { $gap } behind their { $score }.
typing-rival-behind-words =
    { $gap ->
        [one]
            { $score ->
                [one] { $gap } word behind their { $score } word.
               *[other] { $gap } word behind their { $score } words.
            }
       *[other]
            { $score ->
                [one] { $gap } words behind their { $score } word.
               *[other] { $gap } words behind their { $score } words.
            }
    }
typing-unkept-empty = Nothing was typed, so no run is kept.
typing-unkept-unfinished = An unfinished run sets no record.
typing-unkept-easier = An Easier run sets no record.
typing-unkept-practice = Practice sets no record.
typing-unkept-shared = A shared run sets no record.
typing-unkept-unsaved = This device could not save the run, so it sets no record.

## Sharing

typing-share = Share this run
# Sent with the link. $score is a time or a speed.
typing-dare = Can you beat { $score }?
typing-dare-words =
    { $count ->
        [one] Can you beat { $count } word?
       *[other] Can you beat { $count } words?
    }
# Words that were spelt correctly.
typing-dare-right = Can you beat { $count } of { $total } right?

## Labels of figures. "Keys" are key presses.

typing-figure-wpm = Words a minute
typing-figure-accuracy = Accuracy
typing-figure-removed = Words removed
typing-figure-wps = Words a second
typing-figure-lps = Letters a second
typing-figure-total = Total keys
# Letters that fitted a word.
typing-figure-valid = Valid keys
# Those, and each Space that removed a word.
typing-figure-correct = Correct keys

## Charts

# For a screen reader: what a chart measures, and what it shows.
typing-chart = { $unit }: { $summary }
# $top is the highest speed.
typing-chart-speed =
    { $count ->
        [one] at most { $top }, with { $count } error
       *[other] at most { $top }, with { $count } errors
    }
# The beginning of the time axis.
typing-chart-start = Start
# What a mark on a chart means: a typing mistake, or the best result.
typing-mark-error = error
typing-mark-record = record

## Headings over words to practise

typing-weak-mistyped = Mistyped
typing-weak-slowest = Slowest
typing-to-learn = To learn
# The right spelling, and then what was typed, or that nothing was.
typing-misspelt = { $word }, not { $typed }
typing-skipped = { $word }, skipped
typing-practise = Practise these
