## Getting ready

joust-round-of = Round { $round } of { $total }
# $mode is the title of the next round's mode.
joust-next-mode = Next: { $mode }
# Three safety notes under icons. Each has a third of a phone's width.
joust-safety-space = Clear some space
joust-safety-grip = Hold on tight
joust-safety-hand = Phones stay in the hand
# $team is a coloured label with the team's title.
joust-your-team = Your team: { $team }
# The player has a handicap: their limit is one and a half times the others'.
joust-easier = Easier: you may move half as much again.
joust-auto-lock = Turn off auto-lock: a phone that locks is out.
joust-you-ready = You are ready
# Under the Ready button.
joust-or-shake = or give your phone a good shake
joust-shake = Shake your phone when you are ready for round { $round }.
joust-sitting-out = You are sitting out
joust-need-ready =
    { $count ->
        [one] At least { $count } player must be ready.
       *[other] At least { $count } players must be ready.
    }
joust-deal-teams = Deal teams again
# As in drawing lots.
joust-draw-mode = Draw another mode
joust-to-lobby = Back to the lobby
joust-finish-early = Finish early
joust-finish-title = Finish the match now?
joust-finish-body = The points so far decide it.
joust-finish-now = Finish now

## Small labels on a player's card, on the shared screen

# Names the cards for a screen reader.
joust-players = Players
joust-status-waiting = Not ready
joust-status-ready = Ready
joust-status-watching = Watching
# Their phone is locked, or shows another app.
joust-status-away = Away
# With the seconds that they have to come back.
joust-away-for = Away · { $seconds } s
joust-dropped = Lost connection
# They have left the room.
joust-gone = Left
# Names a skull for a screen reader.
joust-dead = Dead
# For a screen reader. A number follows.
joust-deaths-label = Deaths:

## Offering a base: a spare screen that lies in the room, for players to tap

joust-base-this = This is base { $number }. Lay it where players can reach it.
joust-bases-so-far =
    { $count ->
        [one] { $count } base so far.
       *[other] { $count } bases so far.
    }
joust-base-none = There is no base yet.
joust-base-wanted = With a base, more modes can be drawn.
joust-base-stop = Stop being a base
joust-base-screen = Use this screen as a base
joust-base-phone = Lend this phone as a base

## The motion meter

joust-meter-try = Try the motion meter
joust-meter-move = Try moving
joust-meter = How hard you are moving
# Three verdicts on how hard the phone moves. Each shares a phone's line with "Try moving".
joust-meter-good = Safe
joust-meter-warning = Only to fast music
joust-meter-danger = Too fast!
# Two marks on the meter: the limit while the music is slow, and while it is fast. About 15 letters.
joust-limit-slow = Slow limit
joust-limit-fast = Fast limit

## The motion sensor

joust-sensor-asking = Looking for the motion sensor…
joust-sensor-on = Switch the motion sensor on
joust-sensor-missing =
    { $as ->
        [player] No motion sensor is answering on this device, so this round counts you as away.
       *[watcher] No motion sensor is answering on this device, so you are watching.
    }
joust-sensor-denied =
    { $as ->
        [player] Parlour has no permission to use the motion sensor, so this round counts you as away.
       *[watcher] Parlour has no permission to use the motion sensor, so you are watching.
    }
joust-sensor-insecure =
    { $as ->
        [player] Browsers give the motion sensor only to https addresses, and this one is plain http, so this round counts you as away.
       *[watcher] Browsers give the motion sensor only to https addresses, and this one is plain http, so you are watching.
    }
joust-cure-missing = To play, join on a phone, or allow motion sensors in the browser’s site settings.
# "Allow" is the iPhone's own button.
joust-cure-denied = On an iPhone, close the browser or app fully, reopen it, rejoin and tap Allow. Elsewhere, allow motion sensors in the site settings.
joust-cure-insecure = Ask the host for an https link.
joust-cure-in-app = Open the room’s link in your browser, and join again there.

## In a round

# Above the countdown, as at the start of a race.
joust-get-set = Get set
# A countdown, in large letters.
joust-fight-in = Fight in { $seconds }
# The music's speed. One short word, in large letters.
joust-fast = Fast
joust-slow = Slow
# How many players are still in. In large letters, with little room.
joust-standing =
    { $count ->
        [one] { $count } standing
       *[other] { $count } standing
    }
# Out of 100.
joust-health = Health { $health }
joust-death-count =
    { $count ->
        [one] { $count } death
       *[other] { $count } deaths
    }
# For a screen reader. The player's own number follows.
joust-player-label = Player
joust-wait-turn = Wait for your turn
joust-watching = You are watching this round.
# No readings of its motion are arriving.
joust-unfelt = The room cannot feel your phone. Keep Parlour open.
joust-round-over = Round over!
# Spoken too.
joust-time-up = Time up!
# Spoken too.
joust-half-minute = 30 seconds left
# Spoken too. The round has gone on too long with nobody attacking.
joust-standoff = Stand-off! Everyone is losing health.

## After dying

# Three headings in very large letters: keep each word short.
joust-walk-away = Walk away!
joust-out = You are out
# The player has lost one fight, and may have another.
joust-beaten = Beaten!
# Coming back to life. $seconds is a very large number, on a line of its own.
joust-respawn-in = Respawning in { $seconds }
# Only spoken, in about three seconds.
joust-respawn-call = respawning in 3, 2, 1
joust-step-aside = Step aside until the round ends.
joust-still-standing =
    { $count ->
        [one] { $count } player still standing
       *[other] { $count } players still standing
    }

## Only for a screen reader

joust-round-begins = Round { $round } of { $total } is about to begin
joust-round-scored = The round is over. The scores are up.
joust-died = You died. Walk away!
joust-back-in = You are back in

## The demo

joust-demo-move = Keep still: moving your phone hurts
# The phone is a picture, which is dragged with a mouse or a finger.
joust-demo-drag = Keep still: dragging this phone hurts
# A small button that gives the phone a sudden shake.
joust-demo-jolt = Jolt
