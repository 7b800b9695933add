spyfall-round = Manche { $number }
spyfall-circle = Cercle { $number }
spyfall-spies =
    { $count ->
        [1] Un espion
        [2] Deux espions
       *[other] Trois espions
    }
spyfall-round-and-spies =
    { $count ->
        [1] Manche { $number } · un espion
        [2] Manche { $number } · deux espions
       *[other] Manche { $number } · trois espions
    }
spyfall-time-left = Encore { $time } dans la manche
spyfall-time-to-guess = Encore { $time } pour deviner
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = Voir la carte
spyfall-hide-card = Cacher la carte
spyfall-your-role = Ton rôle : { $role }
spyfall-role-none = toi-même
spyfall-role-spy = incognito
spyfall-goal = Trouve l’espion sans dévoiler le lieu.
spyfall-goal-spy = Trouve le lieu sans te faire repérer.
spyfall-read-card = Écouter
spyfall-say-card = Le lieu : { $place }. Ton rôle : { $role }.
spyfall-say-no-role = Le lieu : { $place }. Ton rôle : toi-même.
spyfall-say-spy = Le lieu : c’est un secret. Ton rôle : l’espion.

spyfall-look = Regarde ta carte
spyfall-look-round = Manche { $number } : regarde ta carte
spyfall-you-are-ready = C’est bon pour toi
spyfall-ready-count =
    { $count ->
        [one] { $count } joueur prêt sur { $players }
       *[other] { $count } joueurs prêts sur { $players }
    }
spyfall-your-circle = Cercle { $number }.
spyfall-sit-with = Assieds-toi avec { $names }.
spyfall-rules-in-force = Règles maison : { $rules }.
spyfall-keep-secret = Garde-la pour toi. Le chrono part quand tout le monde est prêt.

spyfall-places = Lieux
spyfall-filter = Filtrer
spyfall-filter-none = Aucun nom de lieu ne contient « { $text } ».
spyfall-cross-off = Touche un lieu ou un joueur pour le barrer. Les autres n’en voient rien.
spyfall-struck = (sur ta carte, mais faux)
spyfall-built-in-place = { $name } (inclus)
spyfall-table-language = Aussi dans la langue de la table : { $language }

spyfall-players = Joueurs
spyfall-circle-players = Joueurs du cercle { $number }
spyfall-seat-ready = OK
spyfall-seat-voted = A voté
spyfall-seat-away = Hors ligne
spyfall-seat-left = A quitté
spyfall-seat-deciding = Hésite…
spyfall-away = hors ligne
spyfall-watching = Tu regardes cette manche.

spyfall-questions-begin = Place aux questions
spyfall-clock-running = Le chrono tourne
spyfall-your-turn = À toi
spyfall-turn = C’est à { $name }
spyfall-your-turn-ask = À toi d’interroger
spyfall-your-turn-answer = À toi de répondre
spyfall-answers = { $name } répond
spyfall-ask-first = Première question, à n’importe qui
spyfall-ask-next = Question suivante
spyfall-asking = { $asker } interroge { $name }
spyfall-you-asking = Tu interroges { $name }
spyfall-asking-you = { $asker } t’interroge
spyfall-answer-then-ask = Réponds à { $name }, puis interroge quelqu’un
spyfall-ask-whom = Qui interroges-tu ?
spyfall-cross-trusted = Barre qui te semble innocent
spyfall-pick-whom = Choisis d’abord qui interroger.
spyfall-your-question = Ta question
spyfall-your-answer = Ta réponse
spyfall-quoted = « { $text } »
spyfall-send = Envoyer
spyfall-log = Questions et réponses
spyfall-circle-log = Questions du cercle { $number }
spyfall-log-empty = Les questions et réponses s’afficheront ici.
spyfall-log-skipped = Tour passé
spyfall-log-thinking = Réfléchit…
spyfall-skipped = Tour passé pour { $name }.
spyfall-skipped-you = Ton tour a été passé.

spyfall-controls = Commandes de l’hôte
spyfall-start = Lancer
spyfall-begin = Lancer sans attendre
spyfall-skip-turn = Passer
spyfall-close-vote = Clore le vote
spyfall-count-hands = Compter
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } s
       *[minutes] +{ $count } min
    }
spyfall-time-added =
    { $unit ->
        [seconds] { $count } s de plus au chrono.
       *[minutes] { $count } min de plus au chrono.
    }
spyfall-stop-waiting = Ne plus attendre
spyfall-stop-title = Ne plus attendre l’espion ?
spyfall-stop-body = Un espion qui ne propose rien perd.
spyfall-stop = Arrêter
spyfall-end-this-round = Finir la manche
spyfall-end-title = Finir cette manche ?
spyfall-end-body = Les cartes sont révélées, et personne ne marque.
spyfall-end = Finir

spyfall-pass-to = Passe à { $name }
spyfall-look-away = Les autres, regardez ailleurs.
spyfall-i-am = Je suis { $name }
spyfall-pass-later = Plus tard
spyfall-hand-back = Rendre l’appareil
spyfall-my-card = Ma carte
spyfall-i-am-spy = Je suis l’espion
spyfall-on-this-device = Sur cet appareil
spyfall-who-card = Qui veut sa carte ?
spyfall-who-vote = Qui lance le vote ?
spyfall-spy-take = Si l’espion joue sur cet appareil, à lui de le prendre.
spyfall-ask-as = { $name } : interroger
spyfall-answer-as = { $name } : répondre
