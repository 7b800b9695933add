## Buttons and advice that several screens share

# Pairing links two devices by letting each scan a QR code on the other's screen. Other messages quote this button.
connection-pair = Pair without internet
connection-check-mine = Check my connection
# "Lockdown Mode" is Apple's name for an iPhone setting.
connection-cannot-link = This browser cannot connect to other devices. On an iPhone, Lockdown Mode does that. Turn it off for this site, or use another browser.
# "People" is a sheet in the room's menu, and “Send cards to phones” is a button of Spyfall's.
connection-no-network-cure = Spyfall needs no network at all: the host adds everyone under People, and taps “Send cards to phones”.
connection-mobile-cure = Join the Wi-Fi, and turn off mobile data and any VPN.
connection-unreachable = The two devices cannot reach each other. Put both on the same Wi-Fi. Guest and hotel Wi-Fi often keep devices apart: a phone’s hotspot gets round that.

## Why a room code cannot be looked up

connection-not-set-up = Room codes are not set up here.
connection-no-internet = No internet, or the server for room codes is down.
connection-slow = The server for room codes is slow to answer, or this Wi-Fi is offline.
# $host is a server's address, such as example.org.
connection-own-slow = Your own server in Settings, { $host }, is slow to answer.
connection-own-silent = Your own server in Settings, { $host }, does not answer.
# $fault is one of the config-… sentences below. If it cannot follow on, write "On this site: { $fault }".
connection-site-fault = This site’s { $fault }

## Faults in a site's config.json. The file's name and $field, a name in the file, are never translated

# $reason is the browser's own explanation.
config-not-json = config.json is not valid JSON: { $reason }.
config-not-object = config.json must hold one object, in curly brackets.
config-missing = config.json has no “{ $field }”.
config-impossible = config.json has an impossible “{ $field }”.

## Rules for a server's address, which follow such a fault or stand under a field in Settings

config-bad-path = The path should look like /parlour.
config-bad-key = The key holds letters and digits only.
config-bad-port = The port is a whole number from 1 to 65535.
# This "host" is a server's name, and not the person who hosts a room.
config-bad-host = The host is a name like example.org, with no https://.
config-bad-scheme = A server address begins with stun:, turn: or turns:.
config-no-login = A TURN server needs a user name and a password.

## The banner over a room whose host cannot be heard

connection-tap-held = Waiting for the host… Your tap is sent when they are back.
connection-lost = Still waiting for the host, who may have closed the room. If they are back, pair again.
# The room is passing to another device, which will host it.
connection-moving = The room is moving… Your seat is kept.
connection-waiting = Waiting for the host… Your seat is kept.
# Small buttons. "Leave" leaves the room.
connection-help = Help
connection-leave = Leave

## A browser that lacks something

connection-browser-lacks =
    { $lacks ->
        [camera] This browser has no camera for scanning codes.
        [storage] This browser has no storage for your seat and records.
       *[both] This browser has no camera for scanning codes and has no storage for your seat and records.
    }
connection-browser-cure = Room codes still work. If a chat app opened this, open the link in your browser.
# Parlour is open inside another app, such as a chat app.
connection-app-lacks =
    { $lacks ->
        [camera] This app’s own browser has no camera for scanning codes and may forget your seat once it is closed.
        [storage] This app’s own browser has no storage for your seat and records.
        [both] This app’s own browser has no camera for scanning codes and has no storage for your seat and records.
       *[nothing] This app’s own browser may forget your seat once it is closed.
    }
connection-app-cure = Room codes work here, but it is better to open the link in your browser.
connection-copy-link = Copy link
connection-copied = Link copied. Paste it into your browser.
connection-not-copied = Copying did not work. Look for “Open in browser” in the menu.

## The connection check

check-title = Connection check
check-again = Check again
check-running = Checking…
# The verdict beside each thing that is checked.
check-works = Works
check-problem = Problem
check-untried = Not tried
# The things that are checked. "Address" is the page's web address.
check-wifi = Wi-Fi
check-codes = Room codes
check-camera = Camera
check-address = Address
check-wifi-local = This device is on a network.
check-wifi-mobile = This device seems to be on mobile data or a VPN.
check-wifi-none = No network was found. Join the host’s Wi-Fi or hotspot, and allow the camera.
check-wifi-blocked = This browser blocks direct links. Try another, or turn off its privacy add-ons.
check-codes-good = The service that looks up room codes answers.
check-codes-slow = The service that looks up room codes answers, but slowly.
check-codes-silent = The service that looks up room codes does not answer. Check the internet connection, or pair without internet.
check-codes-no-links = Room codes need a browser that can connect to other devices.
# After a fault in the site's config.json. "It" is the site.
check-tell-owner = Tell whoever runs it.
check-pair-instead = Pair without internet instead.
check-camera-good = There is a camera for scanning codes.
check-camera-missing = No camera was found. You can still pair by copying and pasting the codes.
check-camera-blocked = The camera is blocked. Allow it in this site’s settings, to scan codes.
check-address-good = Parlour is open at a secure address.
check-address-plain = This address begins with http, so the browser keeps the camera off. Open it with https.
# The heading of a list of tips.
check-tips = If devices cannot reach each other
check-tip-same-wifi = Put every device on the same Wi-Fi or hotspot, and keep Parlour open on the host’s.
check-tip-hotel = Guest and hotel Wi-Fi often keep devices apart. Use a phone’s hotspot.
check-tip-mobile = On Wi-Fi with no internet, turn mobile data off. Turn off a VPN too.
check-tip-iphone = An iPhone that is itself the hotspot probably cannot play. Let another device be the hotspot.
check-tip-allow = If the browser asks about nearby devices or the local network, allow it.
check-tip-turn = To play across different networks, add a TURN server in Settings.
