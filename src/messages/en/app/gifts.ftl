### Passing a location pack or a word list to others in a room. "It" is a pack or a list.

## Offering

gift-to-all = Everyone in the room sees its name and size, and keeps it or not. This needs no internet.
gift-to-host = The host sees its name and size, and keeps it or not. This needs no internet.
gift-reading = Reading what this device has
gift-none = This device has no packs or lists of its own yet.
# A state, as in "Location pack · 12 locations · on offer".
gift-on-offer = on offer
# Small buttons, each with its name for a screen reader, which must hold the button's own words.
gift-offer = Offer
gift-offer-named = Offer { $name }
gift-take-back = Take back
gift-take-back-named = Take back { $name }

## Being offered one

gift-keep = Keep it
gift-decline = No thanks
# Why "Keep it" cannot be pressed again: it is being fetched.
gift-coming = On its way
gift-lost = “{ $name }” did not arrive. Try again.
gift-damaged = “{ $name }” is damaged, and was not kept.
