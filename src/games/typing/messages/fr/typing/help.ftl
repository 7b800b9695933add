typing-key-space = Espace
typing-key-enter = Entrée
typing-key-esc = Échap

typing-lesson-goal = Élimine les mots
typing-lesson-goal-text = Ton écran se remplit de mots, et tout le monde part en même temps.
typing-lesson-keys = Tape, puis Espace
typing-lesson-keys-text = Tape un mot, appuie sur Espace, et il disparaît. Si une lettre devient rouge, efface-la et continue.
typing-lesson-end = Fonce
typing-lesson-end-text = Finis avant les autres, ou tape le plus de mots dans le temps donné.

typing-how-start = Commence à taper n’importe quel mot affiché. Tous ceux qui débutent ainsi s’allument.
typing-how-clear = Appuie sur { $space } ou { $enter } pour éliminer le mot tapé.
typing-how-wrong = Une lettre fausse devient rouge. Efface-la avant de continuer.
typing-detail-countdown = D’autres mots arrivent au fur et à mesure.
typing-detail-speed-run = Le chrono s’arrête à ta dernière frappe.
typing-detail-rhythm = Tous les dix mots, la barre raccourcit, et un seul retard met fin à l’essai.
typing-detail-classic = Ton record est ta vitesse en mots par minute.
typing-detail-sentence = C’est fini quand chaque caractère est juste.
typing-how-memory = Une option du mode Classique. { $goal } Rien n’est corrigé avant la fin, et qui a le plus de mots justes gagne.
typing-how-own = Tes propres mots
typing-how-own-text = Tous les modes acceptent une liste de mots. Les majuscules n’y comptent pas, mais il faut taper les apostrophes et les chiffres.
typing-how-race = La course
typing-how-race-text = Tout le monde a les mêmes mots et part en même temps. Dans les modes « Contre-la-montre » et « En rythme », le nombre de mots décide, puis celui des lettres. Ailleurs, le premier à finir gagne, et les autres ont encore une minute.
typing-how-alone = En solo
typing-how-alone-text = { $esc } met en pause, et { $enter } relance. Tes meilleurs essais, en solo ou en course, sont gardés dans Palmarès.
typing-how-accents = Langues et accents
typing-how-accents-text = Une lettre accentuée compte pour une, quelle que soit la façon de la taper. Si ton clavier ne l’a pas, active « Ignorer les accents ». Chaque langue a ses records.
