### One line on how a round stands, on the shared screen or on a player's phone.
### $team is a team's title (see modes.ftl), $name a player, and $names a list of players.

## King

# Spoken too.
joust-kings =
    { $count ->
        [one] { $names } is the king
       *[other] { $names } are the kings
    }
# Spoken too. $teams is a list of $count teams.
joust-kings-lost =
    { $count ->
        [one] { $teams } have lost their king
       *[other] { $teams } have lost their king
    }
joust-king-you = You are the king
joust-king-fallen = Your king has fallen
# To a king who has died.
joust-king-you-fell = Your team falls with you

## Domination. A base is a spare screen that lies in the room, which teams take by tapping it

joust-take-base = Take a base!
# Spoken too. There is only one base.
joust-holds-base = { $team } hold the base
# Spoken too. One for each team, with commas between.
joust-holds-bases =
    { $count ->
        [one] { $team } hold { $count } base
       *[other] { $team } hold { $count } bases
    }
# Names the teams' points for a screen reader, and is a heading in the rules.
joust-points = Points
# Names a list for a screen reader.
joust-bases = Bases
# A team's points, and how many win.
joust-points-of = { $points } of { $goal }
# The team that holds it follows, or one of the two words below.
joust-base = Base { $number }:
# The same, on the screen that is this base.
joust-base-here = Base { $number }, here:
# The base has lost its connection.
joust-base-cut-off = cut off
# No team holds the base.
joust-base-free = free
joust-patches = Tap your team’s patch to take this base
# Small, under a team's title on its patch. It reads on from the title: "Hearts hold it". Not an order.
joust-patch-held = hold it
joust-patch-take = tap to take

## Werewolf, Traitors, Zombies and Swapper

joust-wolves-hidden = Who is a wolf? Wait for the howl
# Spoken too.
joust-wolves-shown =
    { $count ->
        [one] { $names } is the wolf
       *[other] { $names } are wolves
    }
joust-traitors-hidden = Each team hides a traitor
# Spoken too.
joust-humans-left =
    { $count ->
        [0] No human is left
        [one] { $count } human left
       *[other] { $count } humans left
    }
joust-zombie-you = Zombie! Hunt the humans
# An order to go over to the other team.
joust-cross-to = Cross to { $team }
joust-fight-for = Fight for { $team }

## Duels

# Spoken too.
joust-duel = Duel { $number } of { $total }: { $name } against { $rival }
joust-duel-last = That was the last duel
# An order: $name is the opponent.
joust-fight = Fight { $name }
joust-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
joust-queue-you = You are next
joust-queue-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st in the queue
        [two] { $place }nd in the queue
        [few] { $place }rd in the queue
       *[other] { $place }th in the queue
    }
# Names a list for a screen reader.
joust-queue = Wins, in the order of the queue
# A small label on the player who fights next.
joust-queue-next = Next
# For a screen reader. A number follows.
joust-wins-label = Wins:

## Tournament

# These four are spoken too.
joust-final = The final
joust-semi-finals = Semi-finals
joust-quarter-finals = Quarter-finals
joust-stage = Stage { $number }
joust-bye-you = You go through without a fight
# To the next stage.
joust-through = You are through
# A small note beside the name of a player who has no opponent in this stage.
joust-bye = has no fight
# For a screen reader, after the name of a player who lost a fight, and a comma.
joust-bout-lost = beaten
