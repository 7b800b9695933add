## The form

# The game's stored settings, as an item of a backup.
joust-setup = Joust setup
joust-mode = Mode
# After a mode's line: the fewest who can play it.
joust-from-players =
    { $count ->
        [one] From { $count } player.
       *[other] From { $count } players.
    }
joust-from-players-base =
    { $count ->
        [one] From { $count } player, and a spare screen.
       *[other] From { $count } players, and a spare screen.
    }
# $mode is a mode's title. $players is how many are in the room, which is at least 2.
joust-needs-players =
    { $count ->
        [one] { $mode } needs { $count } player, and there are { $players }.
       *[other] { $mode } needs { $count } players, and there are { $players }.
    }
# As in drawing lots.
joust-pool = Modes to draw from
joust-pool-last = There must be a mode to draw.
# $modes is a list of the titles of modes that too few are here for.
joust-pool-larger = With more players: { $modes }.
joust-rounds = Rounds
joust-duration = Round duration
# Seconds, beside a number.
joust-duration-unit = s
joust-sensitivity = Sensitivity
joust-sensitivity-hint = How quickly moving too fast costs health. In one-shot, any slip kills.
# The levels of sensitivity, on small buttons.
joust-level-low = Low
joust-level-medium = Medium
joust-level-high = High
joust-level-extreme = Extreme
# One slip kills.
joust-level-one-shot = One-shot

## Teams

joust-teams = Teams
# No teams. It stands beside the choices 2, 3 and 4.
joust-teams-off = Off
joust-lineup = Who is in which team
joust-team-of = Team of { $name }
joust-shuffle-teams = Shuffle teams
# The sizes of two, three or four teams.
joust-uneven =
    { $teams ->
        [2] The teams are uneven: { $a } against { $b }.
        [3] The teams are uneven: { $a } against { $b } against { $c }.
       *[other] The teams are uneven: { $a } against { $b } against { $c } against { $d }.
    }

## The deck of roles, whose titles are in roles.ftl

joust-deck = Roles in the deck
joust-deck-last = The deck needs at least one role.
joust-deck-hunter = The Beast Hunter is dealt only with a Beast.
# Only when at least so many play.
joust-deck-siblings =
    { $count ->
        [one] Siblings are dealt from { $count } player.
       *[other] Siblings are dealt from { $count } players.
    }
# $roles is a list of titles. One-shot is a level of sensitivity.
joust-deck-frail = Not dealt in one-shot, where toughness and health mean nothing: { $roles }.

## The settings in short, with " · " between them

joust-round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
# $seconds is from 30 to 300, in fives.
joust-timed-rounds =
    { $count ->
        [one] { $count } round of { $seconds } seconds
       *[other] { $count } rounds of { $seconds } seconds
    }
joust-team-count =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
joust-sensitivity-is =
    { $level ->
        [low] Low sensitivity
        [high] High sensitivity
        [extreme] Extreme sensitivity
        [one-shot] One-shot sensitivity
       *[medium] Medium sensitivity
    }

## Why something cannot be done

joust-refusal-too-few-ready = Too few players are ready for this mode.
joust-refusal-too-few-for-mode = This mode needs more players. Add some, or choose another.
joust-refusal-one-team = A round needs players from at least two teams.
joust-refusal-not-playing = You are sitting out. Come back in from the menu to play.
joust-refusal-no-roles = No role in this deck can be dealt. Add another.
joust-refusal-no-base = This mode needs a base: a screen that lies about for players to tap.
joust-refusal-bases-full = There are three bases already.
joust-refusal-no-other-mode = No other ticked mode suits this many players.
