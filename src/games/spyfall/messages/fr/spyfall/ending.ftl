spyfall-call-vote = Lancer un vote
spyfall-call-again = Tu pourras relancer dans { $count } s
spyfall-called = { $name } a lancé un vote
spyfall-voted-count =
    { $count ->
        [one] { $count } vote sur { $players }
       *[other] { $count } votes sur { $players }
    }
spyfall-vote-detail = { $detail }. Majorité : { $count } voix.
spyfall-who-guess = Qui est l’espion ?
spyfall-abstain = S’abstenir
spyfall-cast = Voter
spyfall-pick-player = Choisis un joueur
spyfall-you-voted = Tu as désigné { $name }
spyfall-you-abstained = Tu t’abstiens
spyfall-point = À trois, montrez l’espion du doigt
spyfall-who-majority = Qui a la majorité ?
spyfall-nobody = Personne
spyfall-waiting-hands =
    { $who ->
        [host] À l’hôte de compter les mains
       *[player] À { $name } de compter les mains
    }
spyfall-votes = Votes
spyfall-no-votes = Personne n’a eu de voix.
spyfall-rest-none = Aucune voix pour les autres.
spyfall-majority = Majorité : { $count } voix sur { $players }.
spyfall-no-majority = Pas de majorité
spyfall-back-to-questions = Retour aux questions
spyfall-hide-count = Masquer le décompte
spyfall-accused = Le vote accuse { $name }

spyfall-hunch = Désigner l’espion
spyfall-hunch-hint = Personne ne le voit avant le résultat, et ça ne rapporte rien. Tu peux changer d’avis jusqu’à la fin du premier vote.

spyfall-early = Deviner le lieu
spyfall-early-title = Arrêter les questions et deviner ?
spyfall-early-body = Seul un espion le peut. Pour les autres, rien ne se passe.
spyfall-early-action = Deviner
spyfall-guessing =
    { $spies ->
        [1] L’espion cherche le lieu
       *[other] Les espions cherchent le lieu
    }
spyfall-why-time-up = Temps écoulé
spyfall-why-wrong-accusation = { $name } n’est pas un espion
spyfall-why-early-guess = Un espion a arrêté les questions
spyfall-why-last-chance = Le vote démasque { $name }, qui a une dernière chance
spyfall-pick-place = Choisis le lieu
spyfall-pick-place-spy = Tu es l’espion ! Choisis le lieu
spyfall-waiting-spies =
    { $spies ->
        [1] On attend l’autre espion
       *[other] On attend les autres espions
    }
spyfall-confirm = Valider : { $place }

spyfall-spies-win =
    { $spies ->
        [1] L’espion gagne
       *[other] Les espions gagnent
    }
spyfall-others-win = Les innocents gagnent
spyfall-nobody-wins = Personne ne gagne
spyfall-ended-caught =
    { $spies ->
        [1] Le vote a démasqué l’espion.
       *[other] Le vote a démasqué un espion.
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] L’espion démasqué s’est trompé de lieu.
        [spies] Les espions se sont trompés de lieu.
       *[spy] L’espion s’est trompé de lieu.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] L’espion démasqué n’a rien proposé.
        [spies] Les espions n’ont rien proposé.
       *[spy] L’espion n’a rien proposé.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] L’espion a deviné le lieu.
       *[other] Un espion a deviné le lieu.
    }
spyfall-ended-wrong-accusation = Le vote a désigné { $name }, qui n’est pas un espion.
spyfall-ended-all-spies = Vous étiez tous des espions.
spyfall-ended-spy-left =
    { $spies ->
        [1] L’espion a quitté le salon.
       *[other] Un espion a quitté le salon.
    }
spyfall-ended-too-few = Il reste moins de trois joueurs.
spyfall-ended-ended-by-host = On a arrêté avant la fin.
spyfall-not-scored = Cette manche ne compte pas.
spyfall-circle-result = Cercle { $number } : { $headline }
spyfall-the-spy =
    { $spies ->
        [1] L’espion
       *[other] Les espions
    }
spyfall-the-place = Le lieu
spyfall-everyone = Tout le monde !
spyfall-nowhere = Il n’y en avait pas
spyfall-decoy =
    { $spies ->
        [1] Sa carte indiquait : { $place }.
       *[other] Leurs cartes indiquaient : { $place }.
    }
spyfall-guessed = { $name } a proposé : { $place }
spyfall-guessed-sentence = { $name } a proposé : { $place }.
spyfall-voted-for = Contre { $name } :
spyfall-abstained = Abstention :
spyfall-voters = { $names }.
spyfall-watchers = Dans le public :
spyfall-hunch-right =
    { $count ->
        [one] { $names } a désigné { $name } à raison.
       *[other] { $names } ont désigné { $name } à raison.
    }
spyfall-hunch-wrong =
    { $count ->
        [one] { $names } a désigné { $name } à tort.
       *[other] { $names } ont désigné { $name } à tort.
    }
spyfall-waiting-circles = On attend que les autres cercles finissent

spyfall-roles-scores = Rôles et scores
spyfall-played-roles = Rôles
spyfall-was-spy = Espion
spyfall-was-not-spy = Pas un espion
spyfall-sat-out = Sur le banc
spyfall-still-playing = Joue encore
spyfall-bonus = A désigné l’espion : +1
spyfall-another-round = Encore une manche
spyfall-next-round = Manche suivante (sur { $count })
spyfall-round-needs = Il faut { $count } joueurs par manche
spyfall-change-game = Changer de jeu

spyfall-award-spy = As de l’espionnage
spyfall-award-spy-figure =
    { $won ->
        [one] A gagné { $won } manche sur { $count } comme espion
       *[other] A gagné { $won } manches sur { $count } comme espion
    }
spyfall-award-accuser = Meilleur flair
spyfall-award-accuser-figure = A démasqué l’espion { $won } fois sur { $count }
spyfall-rounds-label = Nombre de manches
spyfall-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }

spyfall-refusal-not-in-round = Tu n’es pas dans cette manche. Tu joueras à la prochaine.
spyfall-refusal-paused = Le jeu est en pause. Réessaie à la reprise.
spyfall-refusal-not-your-turn = Ce n’est pas ton tour.
spyfall-refusal-not-another-player = Choisis un autre joueur encore dans la manche.
spyfall-refusal-line-blank = Écris d’abord quelque chose.
spyfall-refusal-line-too-long = C’est trop long : { $characters } caractères au plus.
spyfall-refusal-line-too-heavy = Il y a trop d’émojis ou d’accents pour l’envoyer. Enlèves-en.
spyfall-refusal-call-too-soon = Ton dernier vote a échoué : attends une minute pour en relancer un.
spyfall-refusal-already-voted = Tu as déjà voté.
spyfall-refusal-not-the-spy = Ce n’est pas à toi de deviner.
spyfall-refusal-no-such-location = Ce lieu n’est pas en jeu. Choisis-en un dans la liste.
spyfall-refusal-too-few-locations = « À l’aveugle » demande { $locations } lieux. Ajoutes-en, ou désactive cette règle.
spyfall-refusal-rule-off = C’est désactivé pour cette partie.
spyfall-refusal-clock-full = Le chrono ne peut pas dépasser une heure.
spyfall-refusal-not-watching = C’est réservé à ceux qui regardent cette manche.
spyfall-refusal-all-linked = Tout le monde a un téléphone connecté : personne n’a besoin de code.
spyfall-refusal-code-too-long = Ces lieux ne tiennent pas dans un QR code, car un pack personnel doit y entrer en entier. Retire des lieux, raccourcis le rôle le plus long, ou choisis des packs inclus.
