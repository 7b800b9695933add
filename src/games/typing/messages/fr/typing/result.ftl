typing-end-finished = Terminé
typing-end-time-up = Temps écoulé
typing-end-aborted = Perdu
typing-end-cut = La course est finie
typing-end-quit = Tu as quitté la course
typing-late = Ta liaison avec l’hôte a ralenti : certaines frappes ont été comptées avec jusqu’à { $seconds } s de retard.
typing-result-said = { $score }. { $verdict }

typing-first-record = Ton tout premier record !
typing-still-no-record = Pas encore de record.
typing-record-ahead = Nouveau record ! { $gap } de mieux que { $score }.
typing-record-ahead-words =
    { $gap ->
        [one] Nouveau record ! { $gap } mot de plus que l’ancien ({ $score }).
       *[other] Nouveau record ! { $gap } mots de plus que l’ancien ({ $score }).
    }
typing-record-level = Tu égales ton record de { $score }.
typing-record-level-words =
    { $score ->
        [one] Tu égales ton record de { $score } mot.
       *[other] Tu égales ton record de { $score } mots.
    }
typing-record-behind = À { $gap } de ton record de { $score }.
typing-record-behind-words =
    { $gap ->
        [one]
            { $score ->
                [one] À { $gap } mot de ton record de { $score } mot.
               *[other] À { $gap } mot de ton record de { $score } mots.
            }
       *[other]
            { $score ->
                [one] À { $gap } mots de ton record de { $score } mot.
               *[other] À { $gap } mots de ton record de { $score } mots.
            }
    }
typing-rival-ahead = Tu bats son score ({ $score }) de { $gap } !
typing-rival-ahead-words =
    { $gap ->
        [one] Tu bats son score ({ $score }) de { $gap } mot !
       *[other] Tu bats son score ({ $score }) de { $gap } mots !
    }
typing-rival-level = Tu égales son score de { $score }.
typing-rival-level-words =
    { $score ->
        [one] Tu égales son score de { $score } mot.
       *[other] Tu égales son score de { $score } mots.
    }
typing-rival-behind = À { $gap } de son score de { $score }.
typing-rival-behind-words =
    { $gap ->
        [one]
            { $score ->
                [one] À { $gap } mot de son score de { $score } mot.
               *[other] À { $gap } mot de son score de { $score } mots.
            }
       *[other]
            { $score ->
                [one] À { $gap } mots de son score de { $score } mot.
               *[other] À { $gap } mots de son score de { $score } mots.
            }
    }
typing-unkept-empty = Rien n’a été tapé : l’essai n’est pas gardé.
typing-unkept-unfinished = Pas de record pour un essai inachevé.
typing-unkept-easier = Pas de record en « Plus facile ».
typing-unkept-practice = Pas de record à l’entraînement.
typing-unkept-shared = Pas de record pour un défi partagé.
typing-unkept-unsaved = Cet appareil n’a pas pu enregistrer l’essai : pas de record.

typing-share = Partager ce défi
typing-dare = Feras-tu mieux que { $score } ?
typing-dare-words =
    { $count ->
        [one] Feras-tu mieux que { $count } mot ?
       *[other] Feras-tu mieux que { $count } mots ?
    }
typing-dare-right = Feras-tu mieux que { $count } sur { $total } ?

typing-figure-wpm = Mots par minute
typing-figure-accuracy = Précision
typing-figure-removed = Mots éliminés
typing-figure-wps = Mots par seconde
typing-figure-lps = Lettres par seconde
typing-figure-total = Frappes en tout
typing-figure-valid = Frappes valides
typing-figure-correct = Frappes justes

typing-chart = { $unit } : { $summary }
typing-chart-speed =
    { $count ->
        [one] { $top } au maximum, avec { $count } faute
       *[other] { $top } au maximum, avec { $count } fautes
    }
typing-chart-start = Départ
typing-mark-error = faute
typing-mark-record = record

typing-weak-mistyped = Mal tapés
typing-weak-slowest = Les plus lents
typing-to-learn = À apprendre
typing-misspelt = { $word }, et non { $typed }
typing-skipped = { $word }, sans réponse
typing-practise = Revoir ces mots
