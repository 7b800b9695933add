## The settings

# Names the stored settings, in a backup.
spyfall-last-setup = Spyfall setup
spyfall-round-length = Round length
spyfall-min = { $count } min
# Another length than those on offer.
spyfall-other-length = Other
spyfall-minutes = Minutes
# The label of a choice between the next two.
spyfall-questions = Questions
spyfall-questions-spoken = Spoken
spyfall-questions-typed = Typed
spyfall-may-add-time = Host may add time
spyfall-no-added-time = No added time
spyfall-keep-score = Keep score
spyfall-no-score = No score
spyfall-short-list = Short list
spyfall-short-list-hint = Draws a few of the locations for the match, which gives a small group’s spy a chance.
spyfall-short-list-size = Locations on the short list
spyfall-short-list-of = Short list of { $count }
spyfall-roles-repeat =
    { $count ->
       *[other] With more than { $count } players, roles may repeat.
    }

## How many spies

spyfall-spies-label = Spies
spyfall-spies-option =
    { $count ->
        [1] One
        [2] Two
       *[other] Three
    }
spyfall-spies-from =
    { $two ->
       *[other] Two from { $two } players, and three from { $three }.
    }
spyfall-spies-suggested =
    { $spies ->
        [1]
            { $count ->
               *[other] For { $count } players, we suggest one spy.
            }
        [2]
            { $count ->
               *[other] For { $count } players, we suggest two spies.
            }
       *[other]
            { $count ->
               *[other] For { $count } players, we suggest three spies.
            }
    }
spyfall-spies-need =
    { $spies ->
        [2]
            { $count ->
               *[other] Two spies need { $count } players.
            }
       *[other]
            { $count ->
               *[other] Three spies need { $count } players.
            }
    }
# It follows the sentence above.
spyfall-spies-until =
    { $spies ->
        [1] Until then, a round has one spy.
       *[other] Until then, a round has two spies.
    }

## Circles, the groups that a large party is split into

spyfall-circles = Circles
spyfall-circles-off = One circle
spyfall-circles-fresh = New circles each round
spyfall-circles-kept = The same circles
spyfall-circles-from =
    { $count ->
       *[other] From { $count } players, the group can split up.
    }
spyfall-circles-hint =
    { $count ->
       *[other] In { $count } circles, each with its own spy, everyone gets more turns.
    }

## House rules: each has a title and a hint

spyfall-house-rules = House rules
spyfall-rule-wrongAccusationLoses = Wrong accusation loses
spyfall-hint-wrongAccusationLoses = Vote out the wrong player, and the spy wins on the spot.
spyfall-rule-earlyGuess = Early guess
spyfall-hint-earlyGuess = A spy may stop the questions and guess.
spyfall-rule-lastChance = Last chance
spyfall-hint-lastChance = A spy who is caught can still win by naming the location.
spyfall-rule-inTheDark = In the dark
spyfall-hint-inTheDark = The spy is not told. Their card shows another location, and they find out only at the guess.
spyfall-rule-allSpies = All spies
spyfall-hint-allSpies = About one round in 20, everyone is a spy, and nobody scores.
spyfall-rule-showOfHands = Show of hands
spyfall-hint-showOfHands = To vote, everyone points on a count of three, and the host taps who got a majority. There is no bonus point.
spyfall-hands-quicker = Quicker on one device: you all point, and the host taps who got a majority.
# After a rule’s hint. $rule is another rule’s title.
spyfall-switches-off = It switches off “{ $rule }”.
# Beside the card, while that rule is on.
spyfall-warning-inTheDark = Your card may be the wrong one: a spy is not told.
spyfall-warning-allSpies = Now and then, everyone is a spy.

## The settings as guests see them. Each value stands beside its label

spyfall-length =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
spyfall-length-extendable =
    { $count ->
        [one] { $count } minute, extendable
       *[other] { $count } minutes, extendable
    }
# $count locations. $packs is a list of the next message.
spyfall-places-from = { $count } from { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] One
        [2]
            { $count ->
               *[other] Two, from { $count } players
            }
       *[other]
            { $count ->
               *[other] Three, from { $count } players
            }
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }, kept
       *[fresh] { $count }, new each round
    }
spyfall-score = Score
spyfall-score-kept = Kept
spyfall-score-not-kept = Not kept
# No house rules.
spyfall-no-rules = None

## Choosing packs and locations

spyfall-chooser-elsewhere =
    { $count ->
        [one] { $count } location, from another device
       *[other] { $count } locations, from another device
    }
spyfall-chooser-edit = Edit { $name }
spyfall-chooser-import = Import
spyfall-choose = Choose locations
spyfall-choose-count = Choose locations ({ $count } of { $total })
# Why "Choose locations" cannot be tapped.
spyfall-choose-elsewhere = Only on the device that has the pack
spyfall-choose-empty = Tick a pack that has some
spyfall-ticked = { $count } of { $total } ticked
spyfall-tick-all = Tick all
spyfall-untick-all = Untick all
spyfall-label-no-roles = No roles
spyfall-mix-damaged = A pack that you chose is damaged, and cannot be played.
spyfall-mix-gone = A pack that you chose is no longer on this device.
spyfall-mix-too-few =
    { $count ->
       *[other] A game needs at least { $count } locations, so { $pack } stands in for now.
    }
spyfall-mix-too-many =
    { $extra ->
        [one] These packs have { $count } locations, and a game takes { $max }. The last one stays out, unless you leave out others.
       *[other] These packs have { $count } locations, and a game takes { $max }. The last { $extra } stay out, unless you leave out others.
    }
spyfall-mix-crowded =
    { $count ->
       *[other] Where packs share a location, such as “{ $place }”, only its first { $count } roles are dealt.
    }
