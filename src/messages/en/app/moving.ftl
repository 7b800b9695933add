## Moving the room: another device becomes the host, and the game goes on

moving-move = Move the room
# A title over a list of people's names.
moving-title = Move the room to…
moving-about = The game goes on from where it is, with the same seats and scores. Once it has moved, this device can stay or go.
moving-nobody = No other device can take the room just now. It must be connected and up to date, and not run Firefox.
moving-battery = This device runs the room, and its battery is nearly empty.
moving-waiting = Waiting for { $name } to accept the room…
# "It" is the room.
moving-keep = Keep it here
moving-stayed = The room did not move to { $name }, and stays here.
moving-moved =
    { $where ->
        [here] The room now runs on this device.
       *[elsewhere] The room now runs on { $name }’s device.
    }

## On the device that is asked

moving-ask-title = Run the room from here?
moving-ask-body = The host asks this device to take over. It will hold everyone’s secrets, as a dealer holds the deck, though your screen shows no more than now.
# "It" is this device.
moving-ask-awake = It must stay awake, with Parlour open.
moving-accept = Accept
moving-fetching = Fetching the room…

## When the host's device is lost

moving-offer = Is the host gone? Seats and scores are safe here. A round in play would be dealt again.
moving-carry-on = Carry on from this phone
# $names is a list of $count people, any one of whom can do it.
moving-others-can =
    { $count ->
        [1] Is the host gone? { $names } can carry on from their phone, and you will follow.
       *[other] Is the host gone? { $names } can carry on from their phone, and you will follow.
    }
moving-alone = If the host is gone, this device can run the room once another guest has reached it.
# Scan the QR code on a guest's screen.
moving-scan = Scan a guest
# "Start" is lobby-start.
moving-carried-on =
    { $where ->
        [here] The host was lost, and the room carries on from this device. The scores are kept. A round that was in play is void, and is dealt again on Start.
       *[elsewhere] The host was lost, and the room carries on from { $name }’s device. The scores are kept. A round that was in play is void, and is dealt again on Start.
    }

## When a room has split in two

moving-two-rooms = This room is also running on another device, with most of its own players.
moving-join-that = Join that room
moving-join-title = Join the other room?
moving-join-body = Everyone here moves there. What was played here since the two parted does not count.
moving-join-them = Join them
moving-rejoined =
    { $where ->
        [here] The room had split, and is one again on this device. What you played apart does not count.
       *[elsewhere] The room had split, and is one again on { $name }’s device. What you played apart does not count.
    }
moving-got-it = Got it
