## The vote

# Starts a vote on who the spy is. Up to three buttons share a phone’s width.
spyfall-call-vote = Call a vote
spyfall-call-again = You can call again in { $count } s
spyfall-called = { $name } called a vote
spyfall-voted-count =
    { $count ->
       *[other] { $count } of { $players } have voted
    }
# $detail is a statement with no full stop, such as "Ann called a vote".
spyfall-vote-detail = { $detail }. A majority is { $count }.
spyfall-who-guess = Who is the spy?
spyfall-abstain = Abstain
spyfall-cast = Cast vote
spyfall-pick-player = Pick a player
spyfall-you-voted = You voted for { $name }
spyfall-you-abstained = You abstained
spyfall-point = Count to three, and point at the spy
spyfall-who-majority = Who got a majority?
# Answers "Who got a majority?"
spyfall-nobody = Nobody
spyfall-waiting-hands =
    { $who ->
        [host] Waiting for the host to count the hands
       *[player] Waiting for { $name } to count the hands
    }
spyfall-votes = Votes
spyfall-no-votes = Nobody got a vote.
# After a list of those who got votes.
spyfall-rest-none = The rest got none.
spyfall-majority = A majority is { $count } of { $players }.
spyfall-no-majority = No majority
spyfall-back-to-questions = Back to the questions
# Closes the count of the votes.
spyfall-hide-count = Hide the count
spyfall-accused = { $name } is accused

## Those who watch

spyfall-hunch = Name the spy
spyfall-hunch-hint = Nobody sees this until the result, and it scores nothing. You can change your mind until the first vote ends.

## The guess, in which the spy names the location

spyfall-early = Guess early
spyfall-early-title = End the questions and guess?
spyfall-early-body = Only a spy can. For anyone else, nothing happens.
spyfall-early-action = Go to the guess
spyfall-guessing =
    { $spies ->
        [1] The spy is guessing
       *[other] The spies are guessing
    }
# Why the guess has begun.
spyfall-why-time-up = Time is up
spyfall-why-wrong-accusation = { $name } is not a spy
spyfall-why-early-guess = A spy ended the questions
spyfall-why-last-chance = { $name } is caught, with one last chance
spyfall-pick-place = Pick the location
spyfall-pick-place-spy = You are the spy! Pick the location
spyfall-waiting-spies =
    { $spies ->
        [1] Waiting for the other spy
       *[other] Waiting for the other spies
    }
spyfall-confirm = Confirm: { $place }

## The result. $spies is how many the round has

spyfall-spies-win =
    { $spies ->
        [1] The spy wins
       *[other] The spies win
    }
spyfall-others-win = The non-spies win
spyfall-nobody-wins = Nobody wins
spyfall-ended-caught =
    { $spies ->
        [1] The vote caught the spy.
       *[other] The vote caught a spy.
    }
# [caught] is the one of several spies whom the vote caught.
spyfall-ended-wrong-guess =
    { $who ->
        [caught] The caught spy guessed wrong.
        [spies] The spies guessed wrong.
       *[spy] The spy guessed wrong.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] The caught spy made no guess.
        [spies] The spies made no guess.
       *[spy] The spy made no guess.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] The spy guessed the location.
       *[other] A spy guessed the location.
    }
spyfall-ended-wrong-accusation = The vote fell on { $name }, who is not a spy.
spyfall-ended-all-spies = Every one of you was a spy.
spyfall-ended-spy-left =
    { $spies ->
        [1] The spy left the room.
       *[other] A spy left the room.
    }
spyfall-ended-too-few = Fewer than three players are left.
spyfall-ended-ended-by-host = The round was ended early.
spyfall-not-scored = This round is not scored.
# $headline says who wins.
spyfall-circle-result = Circle { $number }: { $headline }
spyfall-the-spy =
    { $spies ->
        [1] The spy
       *[other] The spies
    }
spyfall-the-place = The location
# Under "The spies" and "The location", after a round in which all were spies.
spyfall-everyone = Everyone!
spyfall-nowhere = There was none
# The false location that a spy was shown.
spyfall-decoy =
    { $spies ->
        [1] Their card said { $place }.
       *[other] Their cards said { $place }.
    }
# The guess may be right or wrong. The first is a line by itself, and the second stands among sentences.
spyfall-guessed = { $name } guessed { $place }
spyfall-guessed-sentence = { $name } guessed { $place }.
# Labels before lists of those who voted so.
spyfall-voted-for = For { $name }:
spyfall-abstained = Abstained:
# Such a list, with its full stop.
spyfall-voters = { $names }.
# A label before whom the spectators took for the spy.
spyfall-watchers = Watching:
spyfall-hunch-right =
    { $count ->
       *[other] { $names } rightly named { $name }.
    }
spyfall-hunch-wrong =
    { $count ->
       *[other] { $names } wrongly named { $name }.
    }
spyfall-waiting-circles = Waiting for the other circles to finish

## Scores

spyfall-roles-scores = Roles and scores
spyfall-played-roles = Roles
# In place of a player’s role.
spyfall-was-spy = Spy
spyfall-was-not-spy = Not a spy
spyfall-sat-out = Sat out
spyfall-still-playing = Still playing
spyfall-bonus = Voted for the spy: +1
spyfall-another-round = Play another round
# A button that starts the next round, in a match of $count.
spyfall-next-round =
    { $count ->
       *[other] Next of { $count } rounds
    }
spyfall-round-needs =
    { $count ->
       *[other] A round needs { $count } players
    }
spyfall-change-game = Change game

## The evening

spyfall-award-spy = Best spy
spyfall-award-spy-figure =
    { $count ->
        [one] Won { $won } of { $count } round as the spy
       *[other] Won { $won } of { $count } rounds as the spy
    }
spyfall-award-accuser = Sharpest accuser
spyfall-award-accuser-figure =
    { $count ->
        [one] Caught the spy in { $won } of { $count } round
       *[other] Caught the spy in { $won } of { $count } rounds
    }
spyfall-rounds-label = Number of rounds
spyfall-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }

## Why a tap did nothing

spyfall-refusal-not-in-round = You are not in this round. You play from the next one.
spyfall-refusal-paused = The game is paused. Try again when play resumes.
spyfall-refusal-not-your-turn = It is not your turn.
spyfall-refusal-not-another-player = Pick another player who is still in the round.
spyfall-refusal-line-blank = Type something first.
spyfall-refusal-line-too-long =
    { $characters ->
       *[other] That is too long. Keep it to { $characters } characters.
    }
spyfall-refusal-line-too-heavy = That has too many emoji or accents to send. Take some out.
spyfall-refusal-call-too-soon = Your last vote failed, so you must wait a minute to call another.
spyfall-refusal-already-voted = You have already voted.
spyfall-refusal-not-the-spy = The guess is not yours to make.
spyfall-refusal-no-such-location = That location is not in play. Pick one from the list.
# "In the dark" is the title of a house rule.
spyfall-refusal-too-few-locations =
    { $locations ->
       *[other] In the dark needs { $locations } locations. Add some, or switch it off.
    }
spyfall-refusal-rule-off = That is switched off for this game.
spyfall-refusal-clock-full = The clock cannot hold more than an hour.
spyfall-refusal-not-watching = Only someone who is watching this round can do that.
spyfall-refusal-all-linked = Everyone here has a linked phone, so nobody needs a code.
spyfall-refusal-code-too-long = These locations do not fit in a QR code, because a pack of your own must go into it whole. Leave some of them out, shorten the longest role, or choose built-in packs.
