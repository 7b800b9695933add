## Opening a room

# Both are verbs.
hosting-play = Host and play
hosting-play-about = This device runs the room, and you get a seat like everyone else.
hosting-one-phone = Open a room, and add everyone by name. Then pass this phone round, or send each player their cards with one scan.
# A button. "Open" is a verb.
hosting-open = Open room
# "It" is this device, in the middle of the table.
hosting-table = Or put it in the middle
hosting-table-about = A tablet or laptop shows everyone the clock and the scores, and no secrets.
hosting-use-table = Use as table screen
# While the room opens, as before a meal or a card game.
hosting-opening = Setting the table…
hosting-no-links = You can still open a room, and pass this device round for Spyfall.

## A room that this device saved. $code is its code

hosting-running = Your room { $code } is open in another tab or window.
hosting-saved =
    { $count ->
        [one] Your room { $code } is saved, with { $count } player.
       *[other] Your room { $code } is saved, with { $count } players.
    }
# $age is such as "5 minutes ago".
hosting-saved-ago =
    { $count ->
        [one] Your room { $code } was saved { $age }, with { $count } player.
       *[other] Your room { $code } was saved { $age }, with { $count } players.
    }
# Follows either of those. "Its" is the saved room's.
hosting-replaces = A new room takes its place.
hosting-reopen = Reopen room
hosting-discard = Discard
hosting-discard-title = Discard the saved room?
hosting-discard-body = Its seats and scores are deleted.

## Why a room did not open

hosting-fault-other-tab = A room is already open in another tab or window. Carry on there, or close it first.
hosting-fault-none = That room is no longer saved on this device. Host a new one.
hosting-fault-damaged = The saved room is damaged and cannot be reopened. Host a new one.
hosting-fault-newer = A newer version of Parlour saved that room. Update Parlour to reopen it.
hosting-fault-no-worker = This browser could not start the room. Reload Parlour, or try another browser.
hosting-not-loaded = The room did not load. Check the connection, then reload Parlour.
