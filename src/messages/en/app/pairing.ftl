### Pairing links two devices with no internet: each scans a QR code on the other’s screen.

## The newcomer’s side. Each step has a heading, and a line of guidance

pairing-guest-title = Pair with the room
pairing-preparing = Getting ready
pairing-preparing-how = Allow the camera if you are asked. It only reads a code.
pairing-show = Show this to anyone in the room
pairing-show-how = They tap “Pair without internet”. Hold the screens face to face, a hand apart, until you hear a chime.
pairing-got-code = Got their code
pairing-linking = Connecting to the room…
pairing-linked = Paired
pairing-wifi-first = Join the Wi-Fi first
pairing-wifi-first-how = Then come back here.
# It follows the advice to put both devices on the same Wi-Fi.
pairing-show-new = Then show them this new code.
pairing-no-network = No network was found. Put both devices on one Wi-Fi or hotspot, which needs no internet, and allow the camera.

## The side of someone who is in the room

pairing-host-title = Pair with guests
pairing-scan = Scan a guest’s phone
pairing-scan-how = On the same Wi-Fi, they tap “Join a room”, then “Pair without internet”, and hold their screen up to this camera.
pairing-answering = Keep the phone where it is…
pairing-answer = Now let them scan this
pairing-answer-how = Keep the screens face to face until you hear a chime. Then the next guest can step up.
pairing-count =
    { $count ->
        [one] { $count } device paired.
       *[other] { $count } devices paired.
    }
pairing-host-unheard = The host’s device did not answer, or found no network. Try again, or pair at that device and allow its camera.
# "They" is the one newcomer who was just scanned. "People" is a sheet in the room's menu.
pairing-refused =
    { $reason ->
        [locked] The room is locked, so they did not get in. The host can unlock it under People.
        [declined] The host did not let them in.
        [room-full] The room is full, so they did not get in.
        [removed] They were removed from this room. The host can let them back under People.
       *[other] They did not get in. Their screen says why.
    }

## Both sides

pairing-qr = QR code for the other device to scan
pairing-copy = Copy code
pairing-copied = Copied. Send it to the other device.
pairing-paste = Paste a code
pairing-help = Get help
pairing-mobile-title = Turn off mobile data
pairing-show-anyway = Show the code anyway
pairing-mobile-own = This device seems to be on mobile data or a VPN, where the others cannot reach it.
pairing-mobile-host = The host’s device seems to be on mobile data or a VPN, where the others cannot reach it.
pairing-not-copied = Copying did not work here. Select this and copy it: { $code }
pairing-code = Pairing code
pairing-use = Use code
pairing-paste-first = Paste the other device’s code here first.

## What is wrong with a code that was scanned or pasted

scanned-foreign = That is not a Parlour code. Use the one on the other device’s pairing screen.
scanned-damaged = That code is damaged or cut short. Copy the whole of it, or scan it again.
scanned-newer = That code is from a newer Parlour. Go online and update this device.
scanned-older = That code is from an older Parlour. The other device must go online and update.
scanned-join-link = That is a room’s link, which needs internet. Tap “Pair without internet” on both devices.
scanned-guests-code = That phone is looking for the room too. Show your code to someone who is in it, and use the one that comes back.
scanned-hosts-code = That is a code from inside the room. Use the one on the newcomer’s phone.
scanned-not-mine = That code is for another guest. Have yours scanned first.
scanned-other-room = That device is in a different room. To play there, leave this one first.
scanned-used = That code has been used. Ask the guest for a new one.

## The camera

camera-try = Try the camera
# Changes between the front and the back camera.
camera-flip = Flip camera
camera-refused = The camera is not allowed. Allow it in this site’s settings, or paste the code.
camera-missing = No camera was found. Paste the code instead.
camera-busy = Another app is using the camera. Close it and try again, or paste the code.
camera-withheld = This browser gives Parlour no camera. Open the link in your usual browser, or paste the code.
camera-insecure = The camera needs an address that begins with https. Paste the code instead.
