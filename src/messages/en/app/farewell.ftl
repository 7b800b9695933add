## Why this device is out of a room: a title, and the text under it

farewell-locked-title = The room is locked
farewell-locked = The host has locked this room. Ask them to unlock it, then join again.
farewell-declined-title = Not let in
farewell-declined = The host did not let you in under that name. You can join again with another.
farewell-room-full-title = The room is full
farewell-room-full =
    A room holds { $players ->
        [one] { $players } player
       *[other] { $players } players
    } and { $spectators ->
        [one] { $spectators } spectator
       *[other] { $spectators } spectators
    }. Join again when someone has left.
farewell-removed-title = You are out of the room
# "People" is people-title.
farewell-removed = The host removed you from the room. If that was a slip, they can let you back in under People.
farewell-left-title = You left the room
farewell-left = You gave up your seat. Join again under the same name to go on with your points.
farewell-closed-title = That’s all for tonight
farewell-closed = The host closed the room. Thanks for playing.
farewell-lost-title = The room has stopped
# "It" is the room. This is also shown with no title.
farewell-lost = It stopped on this device, and there is no saved copy to go on from. Start a new one.
farewell-replaced-title = Playing somewhere else
farewell-replaced = Your seat is now open in another tab or window. Carry on there, and close this one.
farewell-seat-given-title = Your seat has moved
farewell-seat-given = The host handed your seat to another device while you were away. Join again for a new one.
farewell-wrong-room-title = A different room
farewell-wrong-room = The room that answered is not the one you were in. Ask the host for the code, and join again.
farewell-name-empty-title = A name is needed
farewell-name-empty = Type your name, then join again.
farewell-name-too-long-title = That name is too long
farewell-name-too-long =
    { $characters ->
        [one] A name has at most { $characters } character. Shorten it, then join again.
       *[other] A name has at most { $characters } characters. Shorten it, then join again.
    }
farewell-guest-outdated-title = This device needs an update
farewell-guest-outdated = The host has a newer version of Parlour. Go online, update Parlour here, and join again.
farewell-host-outdated-title = The host needs an update
farewell-host-outdated = The host has an older version of Parlour. Ask them to go online and update it.
# The title of the last three.
farewell-cut-off-title = Cut off from the room
farewell-malformed = The host could not read what this device sent. Reload Parlour and join again.
farewell-oversized = This device sent more at once than a room takes. Reload Parlour and join again.
farewell-flooding = This device sent faster than a room takes. Reload Parlour and join again.
