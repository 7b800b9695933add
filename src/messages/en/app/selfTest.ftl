## The self-test, which tries all that the games need of a device

test-title = Test this device
test-intro = Find out in two minutes whether this device is ready for a party.
test-intro-more = You try the camera, motion, sound, speech and the keyboard. Meanwhile Parlour tries a link to itself, storage, and keeping the screen on. At the end there is a report to copy.
test-start = Start the test
test-step = Step { $step } of { $steps }
test-skipped = You skipped this.
# $titles is a list of the things that were tried, such as "Camera and Motion".
test-problems = See below for what to do about: { $titles }.
test-result = The result
test-tried-good = All that was tried works.
test-all-good = Everything works. Enjoy the party!
test-skip = Skip this
test-last-checks = The last checks take up to half a minute…
test-again = Test again
test-broke-off = This check broke off. Reload Parlour, and try again.

## The things that are tried

# The motion sensor.
test-motion = Motion
test-sound = Sound
test-keyboard = Keyboard
# The device connects to itself, as it would to another.
test-link = A link to itself
# Running a room.
test-hosting = Hosting
test-awake = Keeping the screen on
test-storage = Storage

## Camera

test-camera-hint = Pairing reads a code with this camera. For the full test, hold any QR code up to it.
test-camera-allow = Allow the camera if you are asked.
test-camera-question = Do you see a moving picture?
test-camera-read = The camera read a QR code.
test-camera-good = The camera gives a picture, and Parlour can read codes in one.
test-camera-dark = The camera gives no picture. Close other apps that use it, or paste codes.
test-camera-scrambled = This browser scrambles pictures. Turn off its fingerprint protection here.

## Motion

test-motion-hint = Joust feels how you move. Allow motion if you are asked.
test-motion-try = Try the sensor
test-motion-asking = Looking for the motion sensor…
test-motion-shake = Hold on tight, and give the phone a good shake.
test-motion-nothing = I shook it, and nothing happens
test-motion-good = The sensor felt the shake.
test-motion-weak = The sensor answers, but hardly felt the shake.
test-motion-slow = The sensor is too slow for a fair joust. Turn off battery saving.
test-motion-missing = No motion sensor answers, so this device can only watch Joust.
test-motion-denied = Motion is not allowed. On an iPhone, close the app fully, reopen it and tap Allow.
test-motion-insecure = The motion sensor needs an address that begins with https.

## Sound and speech. A "cue" is a signal in a game

test-switched-off = It is switched off in Settings.
test-effects-hint = Turn the volume up. An iPhone’s silent switch may stay on.
test-effects-play = Play three notes
test-effects-question = Did you hear three notes?
test-effects-heard = Chimes and music play.
test-effects-unheard = No sound was heard. Check the volume and the silent switch. Every cue is shown too.
test-speech-hint = Parlour reads its announcements aloud, in this device’s own voice.
test-speech-play = Say something
# Spoken aloud. The next message quotes it.
test-speech-sample = Welcome to the parlour.
test-speech-question = Did you hear “Welcome to the parlour”?
test-speech-heard = Announcements are read aloud.
# In place of "English", name the language of this translation.
test-speech-unheard = No voice was heard. Add an English one in the device’s settings. Every cue is shown too.

## Keyboard

# Two easy words for the user to type, in lower case and with no accents. The typing game has only Latin and Cyrillic letters, so a language with another script keeps the English.
test-keyboard-words = green felt
test-keyboard-type = Type “{ $words }”
test-keyboard-hint = Type as you usually do. Swiping and suggestions are fine.
test-keyboard-give-up = It won’t come out right
test-keyboard-good = What you type arrives as you typed it, and stays in sight.
test-keyboard-zooms = The page zooms when the keyboard opens.
test-keyboard-covers = The keyboard covers what you type.
test-keyboard-failed = The words could not be typed. Try another keyboard.

## What the device finds out by itself

test-link-good = This device pairs, and can take a room over from a host who has gone.
test-link-no-spare = This device pairs, but cannot take a room over. With no internet, let another one host.
test-link-failed = This device could not pair with itself. Join a Wi-Fi, allow the camera, and turn off any VPN.
test-hosting-good = This device can run a room.
test-hosting-failed = This browser cannot run a game, so it can only join one.
test-awake-good = The browser has agreed to keep the screen on in a room.
test-awake-failed = The screen may lock by itself in a game. Turn off auto-lock and battery saving to play.
# It follows "This browser lets Parlour keep nothing."
test-storage-failed = It may be out of space, or in a private tab.
# $offline is one of the offline-… lines, which have no full stop. That of [preparing] ends in "…".
test-storage-good =
    { $state ->
        [preparing] Seats, packs and records are saved. { $offline }
       *[other] Seats, packs and records are saved. { $offline }.
    }

## The report, which the user can read, copy, and send to the developers

test-copy = Copy report
test-copied = Report copied.
test-not-copied = This browser would not copy. Select the report and copy it.
test-report-private = The report holds no name or address
test-report-title = Parlour { $version } self-test
# The size of the browser's window, such as "390 × 660".
test-report-window = Window { $size }
# As in "Camera: Works."
test-report-line = { $title }: { $verdict }.
# As in "Chrome 140 on Android".
test-report-browser =
    { $browser ->
        [unknown]
            { $system ->
                [unknown] An unnamed browser on another system
               *[other] An unnamed browser on { $system }
            }
       *[other]
            { $system ->
                [unknown] { $browser } on another system
               *[other] { $browser } on { $system }
            }
    }
# $device is the message above.
test-report-place =
    { $place ->
        [installed] { $device }, installed
        [app] { $device }, inside another app
       *[tab] { $device }, in a tab
    }
# The name of Samsung's browser.
test-report-samsung = Samsung Internet
