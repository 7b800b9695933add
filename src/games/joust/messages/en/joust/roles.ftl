## Roles: a title, and the power as its holder reads it on a secret card

joust-role-beast = Beast
joust-power-beast = You take a third less damage than the others. Someone may be hunting you.
joust-role-beastHunter = Beast Hunter
joust-power-beastHunter = You know who the Beast is. Be alive when it dies, and gain 3 points.
joust-role-angel = Angel
joust-power-angel = The first blow that would kill you leaves you 10 health, and safe for 3 seconds.
# A knight in armour.
joust-role-ironclad = Ironclad
# "Power" is the button joust-power.
joust-power-ironclad = Once a round, tap Power to take half damage for 5 seconds.
joust-role-berserker = Berserker
joust-power-berserker = When you stop taking damage, you are three times as tough for 3 seconds. It cannot start again until those are over.
joust-role-ninja = Ninja
joust-power-ninja = You may move twice as fast as the others. Go over that, and you die at once.
joust-role-vampire = Vampire
joust-power-vampire = Every 30 seconds comes a 5-second bloodlust, marked by a buzz and a small dot. If someone dies meanwhile you gain 3 points. If nobody does, you die.
joust-role-zombie = Zombie
joust-power-zombie = Five seconds after your first death you rise again, with half your health.
joust-role-villager = Villager
joust-power-villager = You have no power at all. Be the last one standing, and gain 2 points more.
# The creature of folk tales, whose wounds heal.
joust-role-troll = Troll
joust-power-troll = Eight seconds after you are hurt, that wound heals. Be hurt again before then, and it never does.
# Two players hold it together.
joust-role-siblings = Siblings
joust-power-siblings = You and your sibling take a third less damage, but each feels the other’s too. You can win together.
joust-role-bodyguard = Bodyguard
# The ward is the player whom they guard.
joust-power-bodyguard = Keep your ward alive. You gain 4 points if they are among the last three, or the last two when fewer than six play.
joust-role-executioner = Executioner
# "Power" is the button joust-power.
joust-power-executioner = Be alive when your target dies, and gain 2 points. A buzz then brings a new target, whose number is on your Power button, very small.
joust-role-survivor = Survivor
joust-power-survivor = You gain a point for every 30 seconds that you stay alive. Keep out of trouble.
joust-role-masochist = Masochist
joust-power-masochist = You gain a point for every 15 seconds alive with under half your health. Get hurt, but not too much.
joust-role-vulture = Vulture
joust-power-vulture = You gain 2 points for each death that comes within 5 seconds of the one before. You must be alive to see it.
joust-role-none = No role
joust-power-none = The deck ran out, so you have no power this round.

## Under the power. $name is a player's name tag

joust-hunt = Hunt { $name }
joust-sibling = Your sibling is { $name }
# An order. It is also what a king's team-mate reads in play.
joust-guard = Guard { $name }
joust-target = Your target is { $name }
# Here $name is one name tag or several: those on the same secret side.
joust-allies = You are with { $name }

## What a mode makes of one player: a title, and the aim on their secret card

joust-part-king = King
joust-part-human = Human
joust-part-wolf = Wolf
joust-part-zombie = Zombie
# A player who is not their team's traitor.
joust-part-loyal = Loyal
joust-part-traitor = Traitor
joust-aim-human = You win with the other humans, when every wolf is out.
joust-aim-wolf = You may move a quarter faster. You win when every human is out.
joust-aim-loyal = You win with your team, once its traitor and all others are out.
joust-aim-traitor = You win when only traitors are left. Do not let your team see it.

## The secret card

# Buttons. A side is whom a player secretly plays for, such as the wolves.
joust-show-role = Show role
joust-hide-role = Hide role
joust-show-side = Show side
joust-hide-side = Hide side
joust-card-secret = Keep it to yourself.
joust-card-remember = Remember it: in play your phone does not show it.
joust-card-new-side = The sides were dealt again. Look again.
joust-card-new-role = Your role has changed. Look again.

## Powers in play

# The button that uses a role's special power.
joust-power = Power
# For a screen reader.
joust-power-on = Your power is on
# For a screen reader. A player's number follows.
joust-target-label = Your target:
