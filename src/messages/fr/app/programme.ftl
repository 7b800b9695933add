programme-title = Le programme
programme-intro = Prévois les parties, puis enchaîne-les d’un geste.
programme-none = Les jeux se choisissent un par un.
programme-own = Ou crée le tien
programme-add = Ajouter { $game }
programme-not-loaded = Un jeu ne s’est pas chargé. Vérifie la connexion et réessaie.
programme-rest =
    { $count ->
        [one] Encore { $count } partie
       *[other] Encore { $count } parties
    }
programme-rest-timed =
    { $count ->
        [one] Encore { $count } partie, environ { $minutes } min
       *[other] Encore { $count } parties, environ { $minutes } min
    }
programme-drop = Abandonner le programme
programme-drop-title = Abandonner ce programme ?
programme-drop-body = Les points restent, et tu choisis à nouveau les jeux un par un.
programme-drop-action = Abandonner

programme-unknown-game = Un jeu plus récent
programme-status-playing = En cours
programme-status-played = Jouée
programme-status-skipped = Passée
programme-done =
    { $count ->
        [one] { $count } jouée
       *[other] { $count } jouées
    }
programme-earlier = Avancer la partie { $number }, { $game }
programme-later = Reculer la partie { $number }, { $game }
programme-set-up = Régler la partie { $number }, { $game }
programme-skip = Passer la partie { $number }, { $game }
programme-put-back = Remettre la partie { $number }, { $game }
programme-rounds-hint = Ensemble, elles comptent pour une partie.

programme-ready-made = Clés en main
programme-name-quick = Vite fait
programme-name-good = Une bonne soirée
programme-name-long = Une longue soirée
programme-minutes =
    { $count ->
        [one] Environ { $count } minute
       *[other] Environ { $count } minutes
    }
programme-fit = Pour ceux qui sont là : { $games }.
programme-fit-nobody = Ils s’adaptent aux joueurs : laisse d’abord tout le monde arriver.
programme-too-many = { $game } se joue à { $count } au plus.
programme-needs-sensors =
    { $count ->
        [one] { $game } demande { $count } téléphone avec capteur de mouvement.
       *[other] { $game } demande { $count } téléphones avec capteur de mouvement.
    }
programme-needs-players =
    { $count ->
        [one] { $game } demande { $count } joueur.
       *[other] { $game } demande { $count } joueurs.
    }
programme-needs-devices =
    { $count ->
        [one] { $game } demande { $count } joueur avec son appareil.
       *[other] { $game } demande { $count } joueurs, chacun avec son appareil.
    }

programme-save = Garder pour plus tard
programme-empty = Il n’a aucune partie
programme-save-title = Enregistrer ce programme
programme-save-name = Nom du programme
programme-save-hint = Il est gardé sur cet appareil et dans ses sauvegardes.
programme-unnamed = Donne-lui un nom
programme-replace-title = Remplacer « { $name } » ?
programme-replace = Remplacer
programme-saved = Programme « { $name } » enregistré.
programme-saved-here = Enregistrés sur cet appareil
programme-contents =
    { $count ->
        [one] { $count } partie : { $games }
       *[other] { $count } parties : { $games }
    }
programme-delete = Supprimer { $name }
programme-deleted = Programme « { $name } » supprimé.
programme-damaged =
    { $count ->
        [one] Impossible de lire { $count } programme enregistré.
       *[other] Impossible de lire { $count } programmes enregistrés.
    }
programme-row = programme

programme-so-far = Où en est la soirée
programme-result = Résultat
programme-no-points = Personne n’a encore de points.
programme-up-next = À suivre
programme-finale = Le final
programme-over = C’était la dernière partie.
programme-last = La dernière partie
programme-then = Puis { $game }
programme-then-more =
    { $count ->
        [one] Puis { $game }, et { $count } autre
       *[other] Puis { $game }, et { $count } autres
    }
programme-skip-next = Passer
