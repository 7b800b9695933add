room-lobby = Hall
room-finale = Le final
room-watching = Public
room-title = Salon { $code }
room-invite = Inviter
room-invite-title = Inviter quelqu’un
room-full-screen = Plein écran
room-leave-full-screen = Quitter le plein écran
room-menu = Menu

room-one-moment = Un instant
room-finding-seat = On cherche ta place…
room-at-door = On attend que l’hôte t’ouvre…
room-locked-out = L’hôte a verrouillé ce salon. Seuls ceux qui ont déjà une place peuvent entrer.
room-loading-game = On sort { $game } de sa boîte…

room-pause = Pause
room-resume = Reprendre
room-paused = En pause.
room-clock-waits = Le chrono t’attend.
room-waiting-resume =
    { $who ->
        [host] À l’hôte de relancer le jeu.
       *[player] À { $name } de relancer le jeu.
    }
room-playing-in = Reprise dans { $seconds }

room-end-game = Arrêter le jeu
room-end-game-title = Arrêter ce jeu ?
room-end-game-body = Tout le monde retourne au hall et garde sa place.
room-end-evening = Terminer la soirée
room-end-evening-title = Déjà terminer la soirée ?
room-end-evening-body = La partie en cours s’arrête, et compte telle quelle.
room-sit-out = Rester sur le banc
room-sit-out-hint = Dès la prochaine manche. Tu gardes ta place et tes points.
room-your-name = Ton nom
room-change-name = Changer de nom
room-name-asked = Le nouveau nom s’affiche dès l’accord de l’hôte.
room-programme = Programme
room-share = Partager un pack ou une liste
room-on-device = Sur cet appareil
room-switch-effects = Effets sonores
room-switch-music = Musique
room-switch-speech = Voix
room-switch-vibration = Vibrations
room-close = Fermer le salon
room-leave = Quitter le salon

room-deal-title = Inclure tout le monde ?
room-deal-dropped =
    { $count ->
        [1] { $names } est hors ligne : un téléphone est peut-être en veille ou sans Wi-Fi. Tout joueur inclus pourra jouer dès son retour.
       *[other] { $names } sont hors ligne : un téléphone est peut-être en veille ou sans Wi-Fi. Tout joueur inclus pourra jouer dès son retour.
    }
room-deal-all-back = Tout le monde est de retour.
room-deal-in = Inclure tout le monde
room-deal-without = Jouer sans les absents

room-pair-once = Le code du salon ne marche pas. Une seule association avec { $names }, et tout le monde revient.
room-pair-each =
    { $count ->
        [1] Le code du salon ne marche pas : pour revenir, { $names } doit s’associer à un appareil du salon.
       *[other] Le code du salon ne marche pas : pour revenir, { $names } doivent s’associer à un appareil du salon.
    }
room-pair-again = Réassocier
room-others-went-on = Les autres ont continué sans cet appareil ?
room-join-theirs = Rejoindre leur salon

room-update-host = L’hôte a une ancienne version de { $game }. Demande-lui de mettre Parlour à jour. Tu gardes ta place.
room-update-here = Mets Parlour à jour pour jouer à { $game }. Tu gardes ta place.
room-update-part = Mets Parlour à jour pour jouer à { $game } avec « { $part } ». Tu gardes ta place.
room-update-both = Cet écran ne peut pas lire le dernier message de l’hôte. Si ça dure, mets Parlour à jour sur les deux appareils.
room-update = Mettre à jour
room-update-failed = Impossible d’obtenir la mise à jour. Connecte-toi à Internet et réessaie.

room-said-lobby = De retour dans le hall.
room-said-playing = Le jeu reprend.
room-said-remote =
    { $who ->
        [host] L’hôte a la télécommande.
       *[player] { $name } a la télécommande.
    }
room-said-joined =
    { $count ->
        [1] { $names } a rejoint le salon.
       *[other] { $names } ont rejoint le salon.
    }

room-refusal-host-only = C’est réservé à l’hôte.
room-refusal-not-steering = C’est réservé à l’hôte, ou à qui a la télécommande.
room-refusal-unanswered = Ta dernière action est restée sans réponse.
room-refusal-missing-content = Il manque au salon une partie de ces réglages. Refais ton choix.
room-refusal-bad-action = Le salon n’a pas pu accepter cette action. Réessaie.
room-refusal-bad-settings = Impossible de jouer avec ces réglages : les précédents sont conservés.
room-refusal-unknown-game = Ce salon n’a pas ce jeu. Choisis-en un autre.
room-refusal-no-game = Choisis d’abord un jeu.
room-refusal-in-match = Il faut attendre la fin de cette partie.
room-refusal-too-few-players = Pas assez de joueurs pour ce jeu. Attends du monde, ou choisis-en un autre.
room-refusal-room-full = Les { $seats } places sont prises. Retire quelqu’un pour en libérer une.
room-refusal-programme-full = Un programme compte { $matches } parties au plus. Passes-en une pour faire de la place.
room-refusal-name-empty = Écris d’abord un nom.
room-refusal-name-too-long = Un nom compte { $characters } caractères au plus. Raccourcis celui-ci.
room-refusal-name-set = L’hôte a choisi ce nom : personne d’autre ne peut le changer.
room-refusal-locked = Le salon est verrouillé. Demande à l’hôte de le déverrouiller.
room-refusal-holds-card = Cette personne a une carte dans cette manche. Déplace-la après.
room-refusal-no-such-seat = Cette personne n’est plus dans le salon.
room-refusal-seat-not-dropped = Ce joueur est de retour : il garde sa place.
room-refusal-not-their-seat = Cette personne était là avant la déconnexion : ça ne peut pas être sa place.
room-refusal-knows-secret = Cette personne vient de recevoir sa carte : céder la place oblige à redistribuer.
room-refusal-cannot-host = Cet appareil-là ne peut pas reprendre le salon pour l’instant. Choisis-en un autre.
room-refusal-moving = Le salon est en cours de transfert. Réessaie dans un instant.
room-refusal-game-error = Cette action a échoué, et le jeu n’a pas changé. Réessaie.
room-refused = C’est impossible pour l’instant.
