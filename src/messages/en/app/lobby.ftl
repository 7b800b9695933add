## The game. $game is its title

lobby-game = Game
# A heading over the game that will be played next.
lobby-up-next = Up next
lobby-choose = Choose a game
lobby-plan = Plan the evening
lobby-about = About this game
# While its settings load, as if it were a board game.
lobby-setting-out = Setting out { $game }…
lobby-not-loaded = { $game } did not load. Check the connection, and tap it again.
lobby-unknown-game = A game that this device does not have yet.
lobby-no-game = No game is chosen yet.

## The players

# $names is one name or two.
lobby-watchers = Watching: { $names }
lobby-watcher-count =
    { $count ->
        [one] Watching: { $count } spectator
       *[other] Watching: { $count } spectators
    }
lobby-you-watch = You are watching, and see what the table sees.
# A small button that adds a player who has no phone.
lobby-no-phone = No phone?
lobby-add-bot = Add a bot
# A seat that nobody has taken.
lobby-free-seat = Free seat
# Twenty different names for bots, with commas between. Each is one short word from board, card or parlour games. Choose ones that make good nicknames in your language: they need not match these.
lobby-bot-names = Rook, Domino, Jack, Pip, Marble, Dice, Ace, Bishop, Knight, Joker, Meeple, Snap, Pawn, Skittle, Tiddly, Checker, Bingo, Ludo, Rummy, Whist

## Starting

# A verb, on the main button.
lobby-start = Start
lobby-needs-more =
    { $count ->
        [one] { $game } needs { $count } more player.
       *[other] { $game } needs { $count } more players.
    }
lobby-carries-on =
    { $count ->
        [one] The scores carry on from { $count } round so far.
       *[other] The scores carry on from { $count } rounds so far.
    }
# Auto-lock is the phone's setting that turns its screen off.
lobby-awake-host = Turn off auto-lock while you host.
lobby-awake-play = Turn off auto-lock while you play.
# This device must update Parlour before it can play.
lobby-waiting-update = Waiting for your update.
lobby-waiting-choose =
    { $who ->
        [host] Waiting for the host to choose a game.
       *[player] Waiting for { $name } to choose a game.
    }
lobby-waiting-start =
    { $who ->
        [host] Waiting for the host to start.
       *[player] Waiting for { $name } to start.
    }
lobby-waiting-end =
    { $who ->
        [host] Waiting for the host to end the evening.
       *[player] Waiting for { $name } to end the evening.
    }

## Why $count people cannot play. Up to three are listed in $names, and more are "the last 4" to have come

lobby-out-outdated =
    { $who ->
        [last]
            { $count ->
               *[other] { $game } needs the same version as the host, so the last { $count } will watch.
            }
       *[named]
            { $count ->
                [1] { $game } needs the same version as the host, so { $names } will watch.
               *[other] { $game } needs the same version as the host, so { $names } will watch.
            }
    }
lobby-out-phoneless =
    { $who ->
        [last]
            { $count ->
               *[other] { $game } needs a device each, so the last { $count } will watch.
            }
       *[named]
            { $count ->
                [1] { $game } needs a device each, so { $names } will watch.
               *[other] { $game } needs a device each, so { $names } will watch.
            }
    }
# $max is the most players that the game can have.
lobby-out-extra =
    { $max ->
       *[other]
            { $who ->
                [last]
                    { $count ->
                       *[other] { $game } takes { $max } players, so the last { $count } will watch.
                    }
               *[named]
                    { $count ->
                        [1] { $game } takes { $max } players, so { $names } will watch.
                       *[other] { $game } takes { $max } players, so { $names } will watch.
                    }
            }
    }

## The invitation. To pair is to link two devices by showing each other QR codes

lobby-invitation = Invitation
lobby-code = Room code
lobby-qr = QR code of the join link
lobby-how-to-join = Join the same Wi-Fi, then scan this or type the code.
lobby-locked = Locked: nobody new can join.
lobby-link-coming = Getting the link ready…
lobby-copied = Link copied.
lobby-not-copied = This browser would not copy. Select the link and copy it.
lobby-share = Share link
# Sent to a friend with the link.
lobby-share-text = Join my Parlour room { $code }
lobby-pair-title = Invite by pairing
# “Join a room” is home-join.
lobby-pair-how = Get everyone on one Wi-Fi or hotspot. They tap “Join a room”, and hold their screen to this one.
lobby-host-offline = The host’s device cannot reach the server for room codes.
# Follows a sentence that gives the reason.
lobby-code-fails = So the code { $code } won’t work for now.
lobby-alone-title = Play on this device
# "It" is the device. Spyfall and Typing are the games' titles.
lobby-alone-how = Pass it round for Spyfall, or race the bots in Typing.
lobby-add-people = Add people
# Follows the advice to change a setting, or to use another browser.
lobby-nobody-joins = Until then, nobody can join room { $code }.

## A QR code for the Wi-Fi

lobby-wifi = Show the Wi-Fi
# "These" are the name and the password.
lobby-wifi-about = The lobby shows a QR code that joins your Wi-Fi. Neither of these is stored or sent anywhere.
lobby-wifi-name = Wi-Fi name
lobby-wifi-password = Wi-Fi password
lobby-wifi-password-hint = Leave it empty if there is none.
# "Its" is the Wi-Fi's.
lobby-wifi-no-name = Type its name first
lobby-wifi-show = Show the code
lobby-wifi-hide = Hide the code
lobby-wifi-qr = QR code of the Wi-Fi
# Under the code: join this network before the room. $name is the network's.
lobby-wifi-first = Wi-Fi first: { $name }
