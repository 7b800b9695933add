## The list of who is in the room. Nobody's gender is known, and "they" is always one person

people-title = People
people-none = Nobody has a seat yet.
people-players = Players
people-spectators = Spectators
# A heading over the people whom the host has removed.
people-removed = Removed
people-options = Options for { $name }
people-rename = Rename { $name }
people-new-name = New name
people-remove = Remove { $name }
people-remove-title = Remove { $name }?
people-remove-body = They lose their place. Any points stay on the evening’s table.
people-remove-body-device = They lose their place, and stay out until you let them back. Any points stay on the evening’s table.
# A button: allow someone who was removed to join again.
people-let-back = Let back
people-let-back-name = Let { $name } back
people-can-rejoin = { $name } can join again.
# Stands as the name of the shared screen in the middle of the table, wherever a player's name could.
people-table = Table

## Notes under a name, in a word or two

# Has lost the connection.
people-note-dropped = Dropped
people-note-outdated = Needs an update
people-note-sitting-out = Sitting out
# Also the name of the one player in a solo game.
people-note-you = You
# A noun.
people-note-host = Host
people-note-remote = Has the remote
# The games are made easier for this player.
people-note-easier = Easier
people-note-carried = On { $name }’s phone
people-note-no-phone = No phone
people-note-bot = Bot
people-note-watching = Just watching
people-note-waiting = Waiting for a seat

## The remote, as for a TV, lets one player run the evening in the host's place

people-give-remote = Give the remote to { $name }
people-take-remote = Take the remote from { $name }
people-remote-hint = Give someone the remote, and they run the evening from their phone.

## Players with no phone

people-add-title = Someone with no phone?
# $games is a list of titles.
people-add-here = They can play { $games } on this device, passed round.
people-add-elsewhere = They can play { $games } on another player’s phone, passed round.
people-add-name = Their name
people-add = Add player
people-add-asked = { $name } is seated once the host allows it.
# Buttons. "Seat" is a verb.
people-bring-here = Seat { $name } on this device
people-bring-elsewhere = Seat { $name } on another device

## One player's options

people-sits-out = { $name } sits out
# "Large" is the setting that makes text and buttons bigger.
people-large = Large for { $name }
people-large-hint = Bigger text while they hold the device.
# For a player on a device that is passed round, and the first choice under it.
people-language = Language for { $name }
people-language-same = The device’s language
# The label of a list of phones.
people-plays-on = { $name } plays on
people-phone = { $name }’s phone
people-easier = Easier for { $name }
# Joust and Typing are the games' titles. The limit is on how fast a phone may be moved.
people-easier-hint = A higher limit in Joust, and short words in Typing. Everyone sees it.

## Who may come in

people-lock = Lock the room
people-lock-hint = Nobody new gets in. Those with a seat can still come back.
people-ask-first = Ask before seating
people-ask-first-hint = Nobody else sees a new name until you allow it.
# "People" is people-title.
people-turned-away =
    { $who ->
        [unnamed] Someone was turned away, because the room is locked. Unlock it under People.
       *[named] { $name } was turned away, because the room is locked. Unlock it under People.
    }
people-wants-in = { $name } wants to come in.
# A player asks to change their name from $was to $name.
people-wants-name = { $was } wants to be { $name }.
# How many more requests are waiting.
people-more-requests =
    { $count ->
       *[other] { $count } more to answer.
    }
people-allow = Allow
people-let-in = Let in
people-refuse = Refuse
people-name-waits =
    { $who ->
        [host] A name is waiting for an answer on the host’s phone.
       *[player] A name is waiting for an answer on { $name }’s phone.
    }

## Giving a seat to another device. $seat is the name of the player whose phone has lost its connection

people-hand-seat = Hand over this seat
people-hand-hint = Let { $seat } join on another device, under any name. That name then shows here.
# A button: hand the seat to this person.
people-hand-to = To { $name }
people-hand-title = Hand { $seat }’s seat to { $name }?
people-hand-body = That device plays on as { $seat }, with the points of both, and the old one cannot come back.
# "Both" are the two seats.
people-hand-secrets = Both were dealt a secret, so this round is dealt again.
people-hand = Hand over
people-hand-and-deal = Hand over and deal again
people-are-you = Are you { $seat }?
people-that-dropped = That phone has dropped out.
people-are-you-one = Are you one of these players?
people-those-dropped = Their phones have dropped out.
people-i-am = Yes, I am { $seat }
people-i-am-new = No, I am new
people-not-me = That is not me
people-waiting-seat =
    { $who ->
        [host] Waiting for the host to give you { $seat }’s seat…
       *[player] Waiting for { $name } to give you { $seat }’s seat…
    }
people-claims = { $name } says they are { $seat }.
people-claim-secrets = Both were dealt a secret, so this round must be dealt again.
people-give-seat = Give them the seat
people-give-and-deal = Give the seat and deal again
