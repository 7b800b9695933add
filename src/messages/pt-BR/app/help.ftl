help-title = Como jogar
help-host = Sala de { $game }
help-host-hint = Com amigos
help-demo-hint = Com robôs
help-no-game = O Parlour não tem esse jogo. Volte para ver os que ele tem.
