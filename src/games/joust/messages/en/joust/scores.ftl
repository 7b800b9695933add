### $team is a team's title (see modes.ftl), $name a player, and $names a list of $count players or teams.

## Who won a round

joust-round-tie = The round is a tie
joust-round-players =
    { $count ->
        [one] { $names } wins the round
       *[other] { $names } win the round
    }
joust-round-team = { $team } win the round
joust-round-side =
    { $side ->
        [wolves] The wolves win the round
        [traitors] The traitors win the round
        [zombies] The first zombies win the round
       *[humans] The humans win the round
    }
joust-round-loser = { $name } loses the round

## Who won the match

joust-match-player = { $name } wins!
joust-match-team = { $team } win!
joust-match-shared =
    { $count ->
        [one] { $names } shares the win
       *[other] { $names } share the win
    }
joust-match-all = Everyone shares the win
joust-match-none = No round was played

## The scoreboard

joust-scores-after = Scores after round { $round }
# Three headings of narrow columns.
joust-deaths = Deaths
joust-all-deaths = All deaths
joust-round = Round { $round }
joust-team-points = A team gets a point for each team that it beats in a round.
# "Level" is tied. $scores is like "Hearts 7, Spades 5".
joust-teams-level = Level teams go by their players’ points: { $scores }.

## Small notes under a player's name

# Points that their team got by holding bases.
joust-from-bases =
    { $count ->
        [one] { $count } from bases
       *[other] { $count } from bases
    }
joust-champion = Champion
joust-finalist = Finalist
joust-semi-finalist = Semi-finalist
# Knocked out of the tournament.
joust-out-in-stage = Out in stage { $number }

## The evening's award, for dying least

joust-award-steady = Steadiest hand
# How often the player died, in $count rounds.
joust-award-figure =
    { $deaths ->
        [0]
            { $count ->
                [one] Never out in { $count } round
               *[other] Never out in { $count } rounds
            }
        [one]
            { $count ->
                [one] Out once in { $count } round
               *[other] Out once in { $count } rounds
            }
       *[other]
            { $count ->
                [one] Out { $deaths } times in { $count } round
               *[other] Out { $deaths } times in { $count } rounds
            }
    }
