## Each mode has a title, a line under it in the list of modes, and a brief of two sentences.
## The brief is spoken too. To respawn is to come back to life.

# A mode's title, before its brief. Spoken too.
joust-mode-heading = { $mode }.

joust-mode-death-count = Death Count
joust-line-death-count = You respawn after each death. The fewest deaths win.
joust-brief-death-count = When you die, walk away: you are back in 5 seconds. The fewest deaths win.

joust-mode-classic = Classic
joust-line-classic = One life each. The last one standing wins.
joust-brief-classic = You have one life, so guard it. The last one standing wins.

joust-mode-roles = Roles
joust-line-roles = One life, one secret power.
joust-brief-roles = You have one life, and a secret role with a power. Be the last one standing.

joust-mode-king = King
joust-line-king = Guard your king, and topple theirs.
joust-brief-king = Each team has a king, whose phone wears a crown. When a king dies, the whole team is out.

# Holding ground.
joust-mode-domination = Domination
joust-line-domination = Take the bases, and hold them.
# A base is a spare screen that lies in the room, with a coloured patch for each team.
joust-brief-domination = Tap your team’s patch on a base to take it, and it scores every 5 seconds. The dead are back in 10 seconds, and the first team to { $points } wins.

joust-mode-werewolf = Werewolf
joust-line-werewolf = Secret wolves, until the howl.
joust-brief-werewolf = Some of you are secret wolves, who may move a little faster, until a howl shows them after 35 seconds. The last side standing wins.

joust-mode-traitors = Traitors
joust-line-traitors = Every team hides a traitor.
joust-brief-traitors = Every team hides one traitor, and the traitors are a side of their own. The last side standing wins.

joust-mode-zombies = Zombies
joust-line-zombies = Whoever dies joins the horde.
joust-brief-zombies = A human who dies rises as a zombie, and zombies always come back. Those who are still human when time is up win, or else the first zombies do.

# Players swap teams.
joust-mode-swapper = Swapper
joust-line-swapper = Die, and you change teams.
joust-brief-swapper = When you die, you come back in the other team. Whoever is the last one left in a team loses, and after 3 minutes the larger team wins.

joust-mode-duels = Duels
joust-line-duels = One against one. The winner stays on.
joust-brief-duels = Two fight for 20 seconds while the rest queue, and if both live, the healthier wins. The winner stays on, and the most wins take the round.

joust-mode-tournament = Tournament
joust-line-tournament = A knockout, with all pairs fighting at once.
joust-brief-tournament = Find the phone with your colour, and fight its player for 30 seconds. The survivor, or else the healthier, goes through to the next stage.

# As on a music player: the modes come in a random order.
joust-mode-shuffle = Shuffle
joust-line-shuffle = Another mode for every round.
joust-brief-shuffle = Each round is drawn from the modes that the host has ticked. Teams last one round, and your own points decide the match.

## Teams are named for the four suits of playing cards. Wherever a message has $team or $teams, it
## holds these titles just as they are: write "team { $team }" if they would have to be inflected.

joust-team-hearts = Hearts
joust-team-spades = Spades
joust-team-diamonds = Diamonds
joust-team-clubs = Clubs

## The sides of a round: small labels on players' cards

joust-humans = Humans
joust-wolves = Wolves
joust-zombies = Zombies
# Names the bar of teams or sides for a screen reader.
joust-sides = Sides
