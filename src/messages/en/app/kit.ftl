## Parts that every game uses

# Any player may tap it, so it should suit any gender.
kit-ready = I'm ready
# Stop waiting for the players who are late.
kit-go-on = Go on without them
# A button that unfolds more settings.
kit-more = More
kit-rules = How to play { $game }

## After a result

kit-show-totals = Show the totals
kit-play-again = Play again
kit-end-match = End this match
kit-to-lobby = Back to the lobby
kit-waiting-next =
    { $who ->
        [host] Waiting for the host to choose what is next
       *[player] Waiting for { $name } to choose what is next
    }

## The scoreboard

# These three are for a screen reader. $label is the name of a list of scores, whose second half this is.
kit-scoreboard = Scoreboard
kit-scores = Scores
kit-continued = { $label }, continued
kit-player = Player
# These two head columns that hold about seven letters. "Points" are those of the latest round.
kit-points = Points
kit-total = Total
# Under the name of a player who has left the room.
kit-left = Left
