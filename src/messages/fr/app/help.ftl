help-title = Comment jouer
help-host = Lancer { $game }
help-host-hint = Entre amis
help-demo-hint = Avec des robots
help-no-game = Parlour n’a pas ce jeu. Reviens en arrière pour voir les autres.
