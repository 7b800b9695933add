## The page

# The browser tab's title. The name "Parlour" is never translated.
page-title = Parlour
needs-javascript = Parlour needs JavaScript. Turn it on for this site, then reload.
old-browser-title = This browser is too old for Parlour
old-browser-advice = Update this device, or try another browser.
old-browser-needs = Parlour needs Safari { $safari } (an iPhone or iPad with iOS { $safari }), Chrome { $chrome }, Firefox { $firefox } or Samsung Internet { $samsung }, or later.
old-browser-no-phone = You can still play Spyfall: ask the host to add you as a player with no phone.
not-started-title = Parlour did not start
not-started-advice = Check the connection, and reload. If that does not help, this browser may be too old.

## The home screen

home-tagline = Party games for people in one room.
# Names the list of games for a screen reader.
home-games = The games
home-player-range = { $min }–{ $max } players
home-host = Host a room
home-join = Join a room
home-one-phone = Spyfall on one phone
home-one-phone-hint = Pass it round. No Wi-Fi needed
# These two buttons each have half of a small phone's width.
home-demo = Try it alone
home-demo-hint = Any game, with bots
home-solo = Play solo
home-solo-game = { $game } solo
# "On the clock" is against the clock.
home-solo-hint = { $game }, on the clock
# Names the row of links for a screen reader.
home-more = More
# Small links under icons. "Records" holds past evenings and best results.
home-records = Records
home-settings = Settings

## Languages

language = Language
# A button. $name is a language's name in that language.
language-now = Language: { $name }
language-honesty = The translations were written by an AI model. No native speaker has checked them.
language-not-loaded = That language didn’t load. Go online, and try again.

## Faults

fault-title = Something went wrong
fault-crash = This screen ran into a fault. Try again, or reload: seats and scores are kept.
fault-load = This part of Parlour did not load. Check the connection. Try again, or reload: seats and scores are kept.
storage-trouble-missing = This browser lets Parlour keep nothing. You can play, but all is forgotten on closing.
storage-trouble-full = This device is out of space, so that wasn’t saved. You can still play. Free some space to save.
storage-trouble-failed = Parlour couldn’t reach its saved data. You can still play. If it goes on, reopen the app.

## Buttons that many screens have

button-cancel = Cancel
button-close = Close
button-dismiss = Dismiss
button-go-home = Go home
button-reload = Reload
button-try-again = Try again
