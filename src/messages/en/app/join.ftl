## The form for joining a room

# A short button beside the code’s field. It opens the camera, to read a QR code.
join-scan = Scan
join-watch = Just watch
join-watch-hint = For a TV: it takes no seat.
# The button that joins the room.
join-submit = Join
join-offline = No internet?
join-offline-how = Get on the same Wi-Fi or hotspot, and hold your screen face to face with that of anyone in the room.
# The name that a watching device, such as a TV, gets if none is typed. Keep it to one short word.
join-watcher = Screen
join-code-empty = Type the code from the host’s screen, or scan it.
join-code-wrong =
    { $count ->
        [one] That is not a room code. It has { $count } letter or digit: check the host’s screen.
       *[other] That is not a room code. It has { $count } letters and digits: check the host’s screen.
    }

## Scanning a room’s QR code

join-scan-title = Scan the host’s screen
join-scan-hint = Point the camera at the QR code on the host’s screen.
join-scan-foreign = That is not a Parlour room. Scan the code on the host’s screen.
join-scan-pairing = That code is for pairing. Close this, and tap “Pair without internet”.

## While the room is looked for

join-looking = Looking for room { $code }…
join-still-trying = Still trying…
# A small button that stops looking.
join-stop = Stop
join-has-company = Paired. The others are waiting for the host too, and you will get in with them.
# Spyfall’s cards, which the host can send as a QR code.
join-scan-cards = Scan my cards
join-no-room = No room has the code { $code }. Check the code, and ask the host to keep Parlour open.
# These two follow a sentence that says that the server for room codes is down, or slow.
join-no-internet = So the code cannot be looked up. Join the host’s Wi-Fi, then tap “Pair without internet” on both devices.
join-slow = It can take half a minute. Or tap “Pair without internet” on both devices.

## A seat that this browser has held before

join-are-you = Are you { $name }?
join-seat-here = This browser has { $name }’s seat in room { $code }, with its secrets and points.
join-rejoin = Rejoin as { $name }
join-as-new = Be a new player
join-were-in = You were in room { $code }.
join-forget-seat = Forget { $name }’s seat
join-forget-title = Forget this seat?
join-forget-body = If you join that room again, you start as a new player.
# The button that forgets the seat.
join-forget = Forget
join-not-loaded = That did not load. Reload Parlour and try again.

## A browser that cannot connect to other devices

join-what-works = What works on this device
join-no-phone = To play Spyfall in someone’s room, ask the host to add you as a player with no phone.

## Leaving a room, and trouble with one’s own

session-not-saved = This device could not save the room. Play goes on, but do not reload.
session-restarted = The room stopped, and has been started again from its last save.
session-leave-title = Leave this room?
# "The evening’s table" is the standings.
session-leave-body = You give up your seat. Your points stay on the evening’s table. To miss just one round, sit out instead.
session-close-title = Close this room?
session-close-body = The game ends for everyone. Each device keeps the evening’s standings under Records.
session-move-body = Closing ends the game for everyone. The others can play on if you move the room to one of their devices.
