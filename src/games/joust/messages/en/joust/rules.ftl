## The three cards that teach the game. They are spoken too

joust-lesson-still = Keep your phone still
joust-lesson-still-text = Your phone is your life. Hold it tight and glide: a sharp move hurts you.
joust-lesson-jostle = Jostle the others
joust-lesson-jostle-text = Nudge their arms, gently, so that their phones shake. When the music is fast, you may move faster.
joust-lesson-outlast = Outlast them
joust-lesson-outlast-text = With no health left, you are down. Be the last one standing, or fall the fewest times.

## How to play

joust-how-aim =
    { $level ->
        [one-shot] Your phone is your life. Move it too sharply and you die at once, so glide about, guard your own, and nudge the other players’ arms.
       *[other] Your phone is your life. Move it too sharply and you lose health, so glide about, guard your own, and nudge the other players’ arms.
    }
joust-how-music = Listen to the music
joust-how-music-text = While it is slow, creep. When it doubles its speed, you may move twice as hard: that is the time to attack. When it drops again, you have one second to calm down. Before each round, the meter on your phone lets you feel the limit.
joust-how-modes = Ways to play
joust-how-standoff = Where there is one life and no clock, everyone starts to lose health after two minutes.
joust-how-points = Each round, you get a point for every player who did worse than you. The highest total wins the match. In teams only opponents count, and a team gets a point for each team that it beats. Those decide the match, and then the members’ points. Where sides change or are secret, each winner gets a point for every loser.
joust-how-roles = The roles
joust-how-roles-text = Look at yours before the round. In play, a buzz and a small dot are all that show a power is on.
joust-how-notes = Good to know
joust-how-away = Locking your phone or switching to another app counts as dying. A bad connection is forgiven for 10 seconds in each round.
joust-how-sound = Turn your sound up: you will be watching the others, not your screen.
# Use the iPhone's own words for its question and its settings.
joust-how-undo = If an iPhone asks about “Undo Typing”, turn off Shake to Undo under Settings, Accessibility, Touch.
# The names of the three games and of the studio stay as they are. The tune has a name in most languages.
joust-how-credits = The idea comes from Johann Sebastian Joust, by Die Gute Fabrik, and many modes and roles from JoustMania and Extended Joust. The tune is Edvard Grieg’s “In the Hall of the Mountain King”.
