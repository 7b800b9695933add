## Trying a game alone, against bots

demo-about = Play a short game against bots. You get a phone of your own, and see the table screen that everyone would share.
demo-seating = Seating the bots…
# The player's name, if they have given none.
demo-visitor = Visitor
# The label of a list of ways to play the game.
demo-mode = Mode
demo-restart = Begin again
# Names the two tabs below for a screen reader.
demo-screens = Screens
# Two tabs, each with half of a small phone's width. The table is the screen that everyone shares.
demo-table = The table
demo-phone = Your phone
demo-end-title = It’s better with people
demo-end-body = Open a room, and your friends join from their own phones.
demo-another = Try another game
# "This one" is this game.
demo-again = Play this one again
