## Three cards that teach a game before its first match. $game is its title

lesson-progress = { $game } in three cards · { $card } of { $cards }
# Before an example of what a player might say. $who is a label such as "Question".
lesson-speaker = { $who }:
# The example, in your language's quotation marks.
lesson-quote = “{ $says }”
# A card as it is read aloud. The full stop makes the voice pause.
lesson-spoken = { $title }. { $text }
lesson-skip = Skip
# A verb, on the last card's button. It starts the game.
lesson-play = Play
lesson-waiting =
    { $who ->
        [host] Waiting for the host to turn the card
       *[player] Waiting for { $name } to turn the card
    }
