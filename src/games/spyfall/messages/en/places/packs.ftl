### Spyfall's built-in locations. In the other files, each is followed by the roles that players have there.
### Use the name that people would say, not a word-for-word rendering. Each stands alone, as a title.
### No two locations in any of the files may have the same name, nor two roles of one location.
### A location and any one of its roles have at most 60 letters together, or 30 Chinese or Japanese signs.
### No role may be called "Spy".

## The names of the packs

places-classic = Classic
# Classic, and 30 more locations.
places-expanded = Expanded
# Easy locations for children.
places-children = Children
places-history = Through history
places-legends = Myths and tales

## The card

# On the spy's card, where the others have the location.
places-spy = You are the spy
