help-title = So geht’s
help-host = { $game } starten
help-host-hint = Mit Freunden
help-demo-hint = Mit Bots
help-no-game = Dieses Spiel hat Parlour nicht. Geh zurück und sieh nach, welche es gibt.
