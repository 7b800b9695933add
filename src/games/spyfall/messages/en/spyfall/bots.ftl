## What bots type. Each question fits any location, and its three answers give none away. Keep the dry humour

spyfall-bot-often = How often do you come here?
spyfall-bot-often-1 = More than is good for me.
spyfall-bot-often-2 = Whenever they need me.
spyfall-bot-often-3 = I have lost count.
spyfall-bot-wearing = What are you wearing today?
spyfall-bot-wearing-1 = What the place calls for.
spyfall-bot-wearing-2 = Nothing I mind getting dirty.
spyfall-bot-wearing-3 = My sensible shoes.
spyfall-bot-grandmother = Would you bring your grandmother here?
spyfall-bot-grandmother-1 = She would run the place.
spyfall-bot-grandmother-2 = Only on a quiet day.
spyfall-bot-grandmother-3 = She would never forgive me.
spyfall-bot-hear = What can you hear right now?
spyfall-bot-hear-1 = The usual racket.
spyfall-bot-hear-2 = Someone complaining.
spyfall-bot-hear-3 = You, mostly.
spyfall-bot-arrival = How did you get here this morning?
spyfall-bot-arrival-1 = The same way as you.
spyfall-bot-arrival-2 = Slowly.
spyfall-bot-arrival-3 = Who says I ever left?
spyfall-bot-worst = What is the worst thing about this place?
spyfall-bot-worst-1 = The waiting.
spyfall-bot-worst-2 = My feet, by the evening.
spyfall-bot-worst-3 = People who ask questions.
spyfall-bot-food = Is the food any good?
spyfall-bot-food-1 = I did not come for the food.
spyfall-bot-food-2 = I bring my own.
spyfall-bot-food-3 = You get used to it.
spyfall-bot-souvenir = What would you take home as a souvenir?
spyfall-bot-souvenir-1 = Nothing they would miss.
spyfall-bot-souvenir-2 = It would not fit in my bag.
spyfall-bot-souvenir-3 = Just the stories.
spyfall-bot-busy = When does it get busy?
spyfall-bot-busy-1 = Just as I sit down.
spyfall-bot-busy-2 = It comes in waves.
spyfall-bot-busy-3 = You of all people should know.
spyfall-bot-charge = Who is in charge around here?
spyfall-bot-charge-1 = Not me, sadly.
spyfall-bot-charge-2 = The one with the loudest voice.
spyfall-bot-charge-3 = Officially, or really?

## Answers to a person’s question, which a bot cannot understand

spyfall-bot-dodge-1 = That depends on the day.
spyfall-bot-dodge-2 = Less than you would think.
spyfall-bot-dodge-3 = Funny, I was about to ask you that.
spyfall-bot-dodge-4 = No more than anyone else here.
spyfall-bot-dodge-5 = I would rather not say with a spy listening.
# After an answer, as a clue. $role is the bot’s own, as on its card, so it cannot be inflected.
spyfall-bot-hint = Ask any { $role }.
