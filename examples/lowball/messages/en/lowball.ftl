## Setting up

lowball-rules = Everyone picks a number in secret. The lowest number that only one player picked wins.
# A switch. With it on, there is a time limit.
lowball-timed = Against the clock
lowball-is-timed = Against the clock.
lowball-is-untimed = Take your time.
# Names a kind of entry in a backup.
lowball-setup-row = Lowball setup

## Playing

lowball-pick = Pick a number
lowball-picked = You picked { $number }.
lowball-no-pick = You have no pick left in this round.
lowball-reveal = Reveal now

## The result

lowball-winner = { $name } wins
lowball-no-winner = Nobody wins
# Heads a narrow column: the number that each player picked.
lowball-pick-column = Pick
