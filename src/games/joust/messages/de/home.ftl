joust-title = Joust
joust-tagline = Halt dein Handy ruhig und stups die anderen an.
