## Records, which are best results

typing-records-damaged =
    { $count ->
        [one] { $count } record on this device could not be read. The rest are here.
       *[other] { $count } records on this device could not be read. The rest are here.
    }
typing-records-none = No records yet
typing-records-invite = Finish a run of Typing, alone or in a race, and it is kept here.
typing-untried = Still to try: { $modes }.
# In place of one mode's best result.
typing-no-record = No record yet
typing-imported = Imported. Your runs will draw a line here.
# $score is a time, a speed or "12 words". $accuracy is such as "97%".
typing-last-run = Last run: { $score }, { $accuracy } accuracy
typing-last-run-speed = Last run: { $score }, { $speed } wpm, { $accuracy } accuracy
typing-runs =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
# For a screen reader. $latest is a chart's last few values.
typing-chart-runs =
    { $count ->
        [one] { $count } run, ending with { $latest }
       *[other] { $count } runs, ending with { $latest }
    }
typing-chart-days =
    { $count ->
        [one] { $count } day, ending with { $latest }
       *[other] { $count } days, ending with { $latest }
    }
# What a chart measures.
typing-chart-seconds = Seconds
typing-chart-accuracy = Accuracy, %
typing-by-day = By day
typing-day =
    { $count ->
        [one] { $date }: { $count } run, { $speed } wpm, { $accuracy } accuracy.
       *[other] { $date }: { $count } runs, { $speed } wpm, { $accuracy } accuracy.
    }

## Letters that were mistyped

typing-missed = Letters you miss
typing-missed-none = No letter has been missed yet.
# $letters is a list of up to three of the message below.
typing-missed-most = Missed most often: { $letters }.
typing-missed-letter =
    { $count ->
        [one] { $letter } ({ $count } time)
       *[other] { $letter } ({ $count } times)
    }

## Importing a record from an older, command-line Typing. $file is a file's name. "best_time" is never translated.

typing-terminal = A Typing record from the terminal version
typing-terminal-text = Its { $file } holds your best Speed Run of 25 words. It replaces the record here only if it is faster.
typing-terminal-import = Import a record
typing-terminal-none = { $file } holds no record yet, so nothing changed.
typing-terminal-unsaved = This device could not save the record in { $file }.
typing-terminal-slower = { $time } does not beat your record of { $record }, which stays.
typing-terminal-kept = { $time } is now your Speed Run record for 25 words.
# $problem is one of the sentences below.
typing-terminal-refused = { $problem } Your records are unchanged.
typing-bad-record-unreadable = { $file } could not be read.
typing-bad-record-large = { $file } is too large to be a record file.
typing-bad-record-encoding = { $file } is not valid { $encoding } text. Save it with UTF-8 as its encoding.
typing-bad-record-empty = { $file } is empty.
typing-bad-record-json = { $file } is not valid JSON. A record file looks like { $example }.
typing-bad-record-missing = { $file } is missing its "best_time". A record file looks like { $example }.
typing-bad-record-type = { $file } has a "best_time" that is not a number: { $value }.
typing-bad-record-negative = { $file } has a "best_time" that is negative: { $value }.
typing-bad-record-range = { $file } has a "best_time" that cannot be a run’s time in seconds: { $value }.
