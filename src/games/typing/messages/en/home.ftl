# One short word, on a narrow card.
typing-title = Typing
typing-tagline = Words fill the screen. Clear them first.
# A small link under an icon.
typing-lists-link = Word lists
