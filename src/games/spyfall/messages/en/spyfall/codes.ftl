## With no network, each player scans a QR code that holds their cards for many rounds

spyfall-send-cards = Send cards to phones
spyfall-send-cards-hint = One scan each, and no network needed
# $count is of players.
spyfall-add-more =
    { $count ->
       *[other] Add { $count } more first
    }
spyfall-drop-codes = Play without codes
spyfall-new-codes = New codes
spyfall-renew-title = Make new codes?
spyfall-renew-body = The cards on the phones stop counting, and everyone scans again.
spyfall-renew = Make new codes
spyfall-scan-cards = Scan your cards
spyfall-codes-left =
    { $count ->
        [one] { $count } code to go
       *[other] { $count } codes to go
    }
spyfall-scan-this = { $name }, scan this
spyfall-qr = QR code of your cards
# "Scan", "Join a room" and "My card" are buttons.
spyfall-scan-hint =
    { $count ->
       *[other] Use your camera, or Scan under “Join a room”. It holds your cards for { $count } rounds, and shows only once. With no phone, look under “My card” here.
    }

## Each round has an English word with a number, the same on every screen. Where English is little read, speak of the number

spyfall-tap-word = Tap the word on your phone
# A label before the word.
spyfall-word-label = On your phone, tap
spyfall-last-of-codes = The last round of these codes
spyfall-words = Each round, tap the word on the host’s screen
spyfall-words-hint = If it is not here, there are new codes. Scan yours.

## On the phone that scanned

spyfall-cards-of = { $name }’s cards
spyfall-your-cards = Your cards
spyfall-cards-kept = Your cards are on this phone. Tap Next on the host’s device.
# Under the heading "Locations".
spyfall-cross-one = Tap one to cross it off.
spyfall-code-damaged = These cards are cut short or damaged. Scan the code on the host’s device again.
spyfall-code-other-version = These cards are from another version of Parlour. Update both devices when you are online. Until then, see your card under “My card” on the host’s device.
