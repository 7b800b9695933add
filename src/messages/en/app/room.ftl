## The bar above a room

# The bar's title, with room for about 12 letters. The lobby is where players gather between games.
room-lobby = Lobby
# The bar's title during the show of results that ends the evening.
room-finale = The finale
# One short word in the bar of someone who has no seat and only watches.
room-watching = Watching
# $code is the room's code, a few letters and digits.
room-title = Room { $code }
# A verb: the button that shows the room's code.
room-invite = Invite
room-invite-title = Invite someone
room-full-screen = Full screen
room-leave-full-screen = Leave full screen
room-menu = Menu

## Coming in

room-one-moment = One moment
room-finding-seat = Finding your seat…
room-at-door = Waiting for the host to let you in…
room-locked-out = The host has locked this room. Only someone who already has a seat can come in.
# While a game loads, as if it were a board game. $game is its title.
room-loading-game = Getting { $game } out of the box…

## The pause

# Verbs, on a button.
room-pause = Pause
room-resume = Resume
room-paused = Paused.
room-clock-waits = The clock waits for you.
room-waiting-resume =
    { $who ->
        [host] Waiting for the host to resume.
       *[player] Waiting for { $name } to resume.
    }
# $seconds is a huge 3, 2 or 1 on a line of its own.
room-playing-in = Playing on in { $seconds }

## The menu

room-end-game = End game
room-end-game-title = End this game?
room-end-game-body = Everyone goes back to the lobby, and keeps their seat.
# The evening is all the games that are played in one room, with their points added up.
room-end-evening = End the evening
room-end-evening-title = End the evening now?
room-end-evening-body = The match in play stops, and counts as it stands.
# A switch: take no part in the next rounds, but stay in the room.
room-sit-out = Sit out
room-sit-out-hint = From the next deal. You keep your seat and your points.
room-your-name = Your name
room-change-name = Change name
room-name-asked = A new name shows once the host allows it.
# The list of matches that are planned for the evening.
room-programme = Programme
# A pack of Spyfall's locations, or a list of words to type.
room-share = Share a pack or a list
# Names the switches below for a screen reader.
room-on-device = On this device
room-switch-effects = Sound effects
room-switch-music = Music
# The voice that reads announcements aloud.
room-switch-speech = Speech
room-switch-vibration = Vibration
room-close = Close room
room-leave = Leave room

## Before a deal, when phones have lost their connection

room-deal-title = Deal everyone in?
# $names is a list of $count people.
room-deal-dropped =
    { $count ->
        [1] { $names } has dropped: a phone may be asleep or off the Wi-Fi. Anyone dealt in can play as soon as they are back.
       *[other] { $names } have dropped: a phone may be asleep or off the Wi-Fi. Anyone dealt in can play as soon as they are back.
    }
room-deal-all-back = Everyone is back.
# "Them" in these two is one person or several.
room-deal-in = Deal them in
room-deal-without = Play without them

## Getting guests back. To pair is to link two devices by showing each other QR codes

# $names is a list such as "Ann, Bo or Cy".
room-pair-once = The room code is not working. Pair once with { $names } and everyone comes back.
# $names is a list of $count people.
room-pair-each =
    { $count ->
        [1] The room code is not working, so { $names } must pair with any device in the room to come back.
       *[other] The room code is not working, so { $names } must pair with any device in the room to come back.
    }
room-pair-again = Pair again
room-others-went-on = Have the others carried on without this device?
room-join-theirs = Join their room

## Versions that differ. $game is a game's title

room-update-host = The host has an older { $game }. Ask them to update Parlour. You keep your seat.
room-update-here = Update Parlour to play { $game }. You keep your seat.
# $part is the English name of a mode or a setting.
room-update-part = Update Parlour to play { $game } with “{ $part }”. You keep your seat.
room-update-both = This screen cannot read the host’s last message. If this lasts, update Parlour on both devices.
# A verb, on a button.
room-update = Update
room-update-failed = No update could be fetched. Go online, and try again.

## For a screen reader

room-said-lobby = Back in the lobby.
# After a pause.
room-said-playing = Playing on.
# The remote, as for a TV, lets one player run the evening in the host's place.
room-said-remote =
    { $who ->
        [host] The remote is with the host.
       *[player] The remote is with { $name }.
    }
# $names is a list of $count people.
room-said-joined =
    { $count ->
        [1] { $names } joined.
       *[other] { $names } joined.
    }

## Why the room refused a tap

room-refusal-host-only = Only the host can do that.
room-refusal-not-steering = Only the host, or whoever has the remote, can do that.
room-refusal-unanswered = Your last tap got no answer.
room-refusal-missing-content = The room no longer has part of that setup. Choose it again.
room-refusal-bad-action = The room could not take that move. Try it again.
room-refusal-bad-settings = The game cannot be played with those settings, so the earlier ones stay.
room-refusal-unknown-game = This room does not have that game. Choose another.
room-refusal-no-game = Choose a game first.
room-refusal-in-match = That has to wait until this game is over.
room-refusal-too-few-players = There are too few players for this game. Wait for more, or choose another.
room-refusal-room-full =
    { $seats ->
       *[other] All { $seats } seats are taken. Remove someone to make room.
    }
room-refusal-programme-full =
    { $matches ->
        [one] A programme holds { $matches } match. Skip one to make room.
       *[other] A programme holds { $matches } matches. Skip one to make room.
    }
room-refusal-name-empty = Type a name first.
room-refusal-name-too-long =
    { $characters ->
        [one] A name has at most { $characters } character. Shorten this one.
       *[other] A name has at most { $characters } characters. Shorten this one.
    }
room-refusal-name-set = The host chose this name, so only the host can change it.
room-refusal-locked = The room is locked. Ask the host to unlock it.
# "They" is one player with no phone, who was to be moved to another's phone.
room-refusal-holds-card = They have a card in this round. Move them once it is over.
room-refusal-no-such-seat = That person is no longer in the room.
room-refusal-seat-not-dropped = That player is back, so their seat stays with them.
room-refusal-not-their-seat = That person was here before the seat dropped, so it cannot be theirs.
# "They" is one player, who was to be handed another's seat.
room-refusal-knows-secret = They have just been dealt in, so handing over now means dealing again.
room-refusal-cannot-host = That device cannot take the room just now. Choose another.
room-refusal-moving = The room is moving. Try that again in a moment.
room-refusal-game-error = That move went wrong, and the game is as it was before. Try it again.
room-refused = That cannot be done just now.
