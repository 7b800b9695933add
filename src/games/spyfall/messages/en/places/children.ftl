### The Children pack, for ages 5 and up. It has no roles, and shares seven more locations with the other packs.
### See packs.ftl for how to translate locations and roles.

# 🛁 At home, with a bath.
place-bathroom = Bathroom

# 🛏️
place-bedroom = Bedroom

# 🎂
place-birthday-party = Birthday Party

# 🚌
place-bus = Bus

# 🌳
place-forest = Forest

# 🍳
place-kitchen = Kitchen

# 🌙
place-moon = Moon

# 🏊
place-swimming-pool = Swimming Pool

# 🦁
place-zoo = Zoo
