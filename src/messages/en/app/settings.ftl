## Settings: the user

# The heading over the user’s name and theme.
settings-you = You
settings-name-hint = Filled in for you when you next host or join.
settings-name-too-long =
    { $count ->
        [one] This name is too long to save. Keep it to { $count } character.
       *[other] This name is too long to save. Keep it to { $count } characters.
    }
settings-theme = Theme
# The three themes share one row of a small phone. "Auto" follows the device.
settings-theme-system = Auto
settings-theme-dark = Dark
settings-theme-light = Light
# A switch for large text.
settings-large = Large
settings-large-hint = Bigger text, and a card that can be read to you.

## Sound and touch

settings-sound = Sound and touch
settings-effects-hint = Chimes for turns, votes and results.
settings-music-hint = Sets the pace in Joust.
settings-speech-hint = Announcements, read aloud.
# Spoken aloud.
settings-speech-on = Speech is on.
settings-vibration-hint = A buzz when a game needs you.
settings-no-vibration = This browser can’t vibrate.

## The way to the self-test

settings-test = Self-test
settings-test-hint = Two minutes to try the camera, motion, sound and all else that the games use.

## What is stored on this device

settings-storage = On this device
settings-kept = Storage is persistent: the browser keeps your data until you delete it.
settings-may-clear = Storage is not persistent: the browser may clear your data when space runs low, or after a week without a visit.
# Asks the browser to keep the user’s data.
settings-ask-to-keep = Ask to keep it
settings-declined = The browser didn’t agree to keep your data for good. Installing Parlour usually settles that. Until then, save a backup.
settings-delete = Delete my data
settings-leave-first = Leave the room first
settings-delete-title = Delete your data?
settings-delete-body = Your name, settings, packs, records and any saved room or seat will be gone from this device. Only a backup can bring them back.
settings-delete-all = Delete everything
settings-deleted = Your data is deleted.

## Servers. STUN, TURN and PeerJS are names, and are not translated

settings-connection = Connection
servers-of-site = Room codes use this site’s server. Most people never change that.
servers-own = Room codes use your own server.
# $host is a server's address, such as example.org.
servers-own-at = Room codes use your own server, { $host }.
servers-title = Your own servers
servers-reset = Go back to this site’s server
servers-address = Room-code server
servers-address-hint = A PeerJS server. Everyone in a room must use the same one.
# A kind of password for that server.
servers-key = Key, if it has one
servers-relays = STUN and TURN servers
# Of the example, translate only "user" and "password".
servers-relays-hint = One to a line. For TURN: turn:example.org:3478 user password
# A button: a verb.
servers-test = Test
servers-testing = Waiting for the servers…
servers-bad-address = Give an address like https://example.org:9000/parlour.
servers-needs-https = Parlour is open with https, so the server needs it too.
servers-too-many = That is too many servers.
servers-too-long = That is too long.
# $problem is a whole sentence.
servers-line = Line { $line }: { $problem }
servers-all-answer = Every STUN and TURN server answers.
# $servers is a list of addresses.
servers-silent = No usable answer from { $servers }: check the address and any password.
