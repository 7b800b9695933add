solo-opening = Der Tisch wird für dich gedeckt …
solo-quit-title = Diesen Lauf aufgeben?
solo-quit-body = Er ist nicht zu Ende und wird daher nicht gespeichert.
solo-quit = Aufgeben
