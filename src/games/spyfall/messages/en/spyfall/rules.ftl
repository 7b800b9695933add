## The lesson: three cards, which are read aloud too

spyfall-lesson-1 = Find the spy
spyfall-lesson-1-text = Your secret card says where you all are. One card says only “spy”, and the spy must work out the place.
spyfall-lesson-2 = Ask each other
spyfall-lesson-2-text = Take turns. Show that you know the place, without giving it away.
# An example, at a beach. The two nouns label its lines.
spyfall-lesson-asker = Question
spyfall-lesson-question = What did you bring with you?
spyfall-lesson-asked = Answer
spyfall-lesson-answer = A towel, and a good book.
spyfall-lesson-3-text = If most of you name the spy, you win. If you accuse the wrong one, or time runs out, the spy may guess the place.

## How to play. Each paragraph is a bold heading, and then its text on the same line

spyfall-how-card = Look at your card.
spyfall-how-card-text =
    { $rule ->
        [dark] It names a location and your role there. The spy’s names another, and you cannot tell if it is yours.
       *[usual] It names a location and your role there. One card says only that you are the spy.
    }
spyfall-how-ask = Ask each other questions.
spyfall-how-ask-text = Whoever answers asks next. Show that you know the place, but too much detail hands it to the spy.
spyfall-how-vote = Call a vote.
spyfall-how-vote-text =
    { $rule ->
        [last-chance] If more than half of you name the spy, the spy has one last guess. With no majority, the questions go on.
       *[usual] If more than half of you name the spy, the non-spies win. With no majority, the questions go on.
    }
# In English this heading runs on into its text. In yours, each may be a sentence by itself.
spyfall-how-guess = The spy guesses
spyfall-how-guess-text =
    { $when ->
        [clock] if the clock runs out. Naming the location wins the round.
        [clock-or-choice] if the clock runs out, or sooner by choice. Naming the location wins the round.
        [vote-or-choice] if you accuse the wrong player or the clock runs out, or sooner by choice. Naming the location wins the round.
       *[vote] if you accuse the wrong player or the clock runs out. Naming the location wins the round.
    }
spyfall-how-score = Score.
spyfall-how-score-text =
    { $rule ->
        [off] None is kept in this game.
       *[usual] A winning spy takes a point for every player. Otherwise the rest take one each, or two if their last vote was for the spy.
    }
spyfall-how-spies = More spies.
spyfall-how-spies-text =
    { $spies ->
        [2]
            { $count ->
               *[other] From { $count } players, there are two. They do not know each other, and win or lose together.
            }
       *[other]
            { $count ->
               *[other] From { $count } players, there are three. They do not know each other, and win or lose together.
            }
    }
spyfall-how-short = Short list.
spyfall-how-short-text =
    { $count ->
       *[other] At most { $count } locations are drawn for the match, and only they are listed.
    }
spyfall-how-rule = House rule: { $rule }.
spyfall-how-losing = Spy always losing?
spyfall-how-losing-text = Switch on the house rules “Wrong accusation loses” and “Early guess”.
spyfall-how-circles = Circles.
spyfall-how-circles-text =
    { $count ->
       *[other] From { $count } players, you split up. Each circle has its own location, spy and vote.
    }
spyfall-how-phones = Short of phones?
# "People" is the lobby’s list of those in the room.
spyfall-how-phones-text = Under People, anyone can add players who share their phone.
spyfall-how-offline = No network?
spyfall-how-offline-text = The host adds everyone under People, and taps “Send cards to phones”.
spyfall-credit = Spyfall is a card game by Alexandr Ushan. Parlour is not affiliated with him or its publishers.
