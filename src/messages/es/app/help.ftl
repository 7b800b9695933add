help-title = Cómo se juega
help-host = Sala de { $game }
help-host-hint = Con amigos
help-demo-hint = Con bots
help-no-game = Parlour no tiene ese juego. Vuelve atrás para ver los que hay.
