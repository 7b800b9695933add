## A game's own page

help-title = How to play
# A button with half of a small phone's width. "Host" is a verb, and $game is a title.
help-host = Host { $game }
help-host-hint = With friends
help-demo-hint = With bots
help-no-game = Parlour has no such game. Go back to see the ones it has.
