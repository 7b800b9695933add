typing-get-ready = Prépare-toi à taper
typing-go = Partez
typing-space-hint = Appuie sur { $space } après chaque mot.
typing-hidden = Les mots sont cachés jusqu’à la reprise.
typing-confirming = Fini. À l’hôte de confirmer ton résultat.
typing-field = Tape ici
typing-field-space = Tape ici, puis Espace
typing-field-enter = Tape ici, puis Entrée
typing-look = Regarde…
typing-now-type = Tape-le, puis appuie sur { $enter }.
typing-delete = Effacer une lettre
typing-area = Mots à taper
typing-bar = Temps restant pour ce mot
typing-seconds-left = Secondes restantes

typing-status-words = Mots
typing-status-word = Mot
typing-status-wpm = MPM
typing-status-streak = Série
typing-status-level = Niveau
typing-status-rival = À battre
typing-status-best = Record
typing-status-none = Aucun

typing-paused = En pause
typing-restart = Recommencer
typing-another = Autre mode
typing-home = Accueil
typing-going-on = Prépare-toi à reprendre.
typing-you-lead = Tu mènes
typing-ghost-leads = Il mène

typing-start-now = Partir sans attendre
typing-finish = Finir maintenant
typing-finish-title = Finir la course maintenant ?
typing-finish-body = Chacun est classé selon sa progression. Si personne n’a encore tapé, il n’y a pas de résultat.
typing-finish-action = Finir la course
typing-race-again = Rejouer
typing-to-lobby = Retour au hall
typing-save-attempts = Exporter les réponses en CSV
typing-next-race = Tu es dans la prochaine course.
typing-ends-in = Fin dans { $time }
typing-place = { $place } sur { $count }
typing-place-so-far = { $place } sur { $count } pour l’instant
typing-waiting-ready =
    { $who ->
        [you] On t’attend au départ
       *[others] On attend { $names } au départ
    }
typing-waiting-finish =
    { $who ->
        [you] On t’attend à l’arrivée
       *[others] On attend { $names } à l’arrivée
    }
typing-nobody-typed = Pas de résultat : personne n’a tapé
typing-wins = { $name } gagne
typing-share-first = { $names } gagnent ex æquo
typing-race = La course
typing-lanes = Couloirs

typing-lane-ready = OK
typing-lane-not-ready = Se prépare
typing-lane-away = Hors ligne
typing-lane-left = A quitté
typing-lane-absent = Forfait
typing-lane-slow = Réseau lent
typing-lane-done = { $count } sur { $total }
typing-right =
    { $count ->
        [one] { $count } juste sur { $total }
       *[other] { $count } justes sur { $total }
    }
typing-letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
typing-characters =
    { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    }
