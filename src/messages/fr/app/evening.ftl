evening-table = Classement de la soirée
evening-change = Modifier
evening-all-points = Tous les points
evening-lead =
    { $count ->
        [one]
            { $points ->
                [one] { $names } mène avec { $points } point
               *[other] { $names } mène avec { $points } points
            }
       *[other]
            { $points ->
                [one] { $names } mènent avec { $points } point
               *[other] { $names } mènent avec { $points } points
            }
    }
evening-climb = monte de { $count }
evening-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
evening-matches =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (ne compte pas)
        [double] { $number }. { $game } (double)
       *[once] { $number }. { $game }
    }
evening-unknown-game = Une partie
evening-full-stop = { $line }.

evening-scoring = Chaque partie te rapporte un point par joueur que tu devances.
evening-by-hand = { $points } à la main
evening-take-point = Retirer un point à { $name }
evening-give-point = Donner un point à { $name }
evening-weights = Ce que vaut chaque partie
evening-weight-none = Zéro
evening-weight-once = Simple
evening-weight-double = Double
evening-reset = Remettre à zéro
evening-no-points = Personne n’a de points
evening-changes-seen = Tout le monde voit les changements faits à la main.
evening-was-reset = Les totaux ont été remis à zéro.
evening-point-given = { $name } a reçu un point.
evening-point-taken = Un point a été retiré à { $name }.
evening-weighed =
    { $weight ->
        [none] La partie { $number }, { $game }, ne compte pas.
        [double] La partie { $number }, { $game }, compte double.
       *[once] La partie { $number }, { $game }, compte simple.
    }
evening-weighed-unknown =
    { $weight ->
        [none] Une partie ne compte pas.
        [double] Une partie compte double.
       *[once] Une partie compte simple.
    }
evening-undone = Annulé : { $change }

evening-winner = { $name } remporte la soirée
evening-two-winners = { $names } se partagent la victoire
evening-winners =
    { $count ->
        [one] { $count } joueur remporte la soirée
       *[other] { $count } joueurs se partagent la victoire
    }

finale-result = Le résultat de la soirée
finale-podium = Le podium
finale-rest = La suite du classement
finale-awards = Prix
finale-own =
    { $count ->
        [one] Ton rang : { $place }, avec { $count } point
       *[other] Ton rang : { $place }, avec { $count } points
    }
finale-own-joint =
    { $count ->
        [one] Ton rang : { $place } ex æquo, avec { $count } point
       *[other] Ton rang : { $place } ex æquo, avec { $count } points
    }
finale-empty = Aucune partie n’a encore compté
finale-empty-hint = Jouez-en une jusqu’au bout, et la soirée aura son vainqueur.
finale-comeback = Plus belle remontée
finale-climb = Du { $from } au { $to } rang
finale-save-picture = Garder l’image
finale-save-csv = Exporter en CSV
finale-no-picture = Ce navigateur n’a pas pu créer l’image. Fais plutôt une capture d’écran.
finale-play-on = Continuer
finale-new = Nouvelle soirée
finale-new-title = Lancer une nouvelle soirée ?
finale-new-body = Chacun garde sa place et repart de zéro. Cette soirée reste dans le Palmarès.

records-evenings = Soirées
records-none = Chaque soirée jouée avec cet appareil est gardée ici, avec ses parties et son classement.
records-damaged =
    { $count ->
        [one] Impossible de lire { $count } soirée sur cet appareil.
       *[other] Impossible de lire { $count } soirées sur cet appareil.
    }
records-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
records-own = ton rang : { $place }
records-save-csv = Exporter en CSV
records-deleted = Soirée supprimée : { $date }.
evening-row = soirée
