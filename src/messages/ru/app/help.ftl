help-title = Как играть
help-host = { $game }: начать
help-host-hint = С друзьями
help-demo-hint = С ботами
help-no-game = В Parlour нет такой игры. Вернись и посмотри, какие есть.
