people-title = Participants
people-none = Personne n’a encore de place.
people-players = Joueurs
people-spectators = Spectateurs
people-removed = Retirés
people-options = Options pour { $name }
people-rename = Renommer { $name }
people-new-name = Nouveau nom
people-remove = Retirer { $name }
people-remove-title = Retirer { $name } ?
people-remove-body = Cette personne perd sa place. Ses points restent au classement de la soirée.
people-remove-body-device = Cette personne perd sa place, et ne reviendra que si tu la réadmets. Ses points restent au classement de la soirée.
people-let-back = Réadmettre
people-let-back-name = Réadmettre { $name }
people-can-rejoin = { $name } peut revenir.
people-table = Table

people-note-dropped = Hors ligne
people-note-outdated = Pas à jour
people-note-sitting-out = Sur le banc
people-note-you = Toi
people-note-host = Hôte
people-note-remote = Télécommande
people-note-easier = Plus facile
people-note-carried = Partage avec { $name }
people-note-no-phone = Sans téléphone
people-note-bot = Robot
people-note-watching = Regarde
people-note-waiting = Attend une place

people-give-remote = Donner la télécommande à { $name }
people-take-remote = Reprendre la télécommande à { $name }
people-remote-hint = Avec la télécommande, on mène la soirée depuis son téléphone.

people-add-title = Quelqu’un sans téléphone ?
people-add-here = Cette personne peut jouer à { $games } en partageant cet appareil.
people-add-elsewhere = Cette personne peut jouer à { $games } en partageant le téléphone d’un autre joueur.
people-add-name = Son nom
people-add = Ajouter le joueur
people-add-asked = { $name } aura sa place dès l’accord de l’hôte.
people-bring-here = Placer { $name } sur cet appareil
people-bring-elsewhere = Placer { $name } sur un autre appareil

people-sits-out = { $name } reste sur le banc
people-large = Grand texte pour { $name }
people-large-hint = Le texte grossit quand l’appareil est entre ses mains.
people-language = Langue pour { $name }
people-language-same = Celle de l’appareil
people-plays-on = { $name } joue sur
people-phone = Téléphone : { $name }
people-easier = Plus facile pour { $name }
people-easier-hint = Une limite plus haute à Joute, et des mots courts à Dactylo. Tout le monde le voit.

people-lock = Verrouiller le salon
people-lock-hint = Plus personne n’entre. Ceux qui ont une place peuvent revenir.
people-ask-first = Valider les arrivées
people-ask-first-hint = Personne d’autre ne voit un nouveau nom avant ton accord.
people-turned-away =
    { $who ->
        [unnamed] Quelqu’un n’a pas pu entrer : le salon est verrouillé. Déverrouille-le dans Participants.
       *[named] { $name } n’a pas pu entrer : le salon est verrouillé. Déverrouille-le dans Participants.
    }
people-wants-in = { $name } veut entrer.
people-wants-name = { $was } veut s’appeler { $name }.
people-more-requests = Encore { $count } en attente.
people-allow = Accepter
people-let-in = Faire entrer
people-refuse = Refuser
people-name-waits =
    { $who ->
        [host] Un nom attend une réponse : à l’hôte de voir sur son téléphone.
       *[player] Un nom attend une réponse : à { $name } de voir sur son téléphone.
    }

people-hand-seat = Céder cette place
people-hand-hint = Laisse { $seat } entrer avec un autre appareil, sous n’importe quel nom. Ce nom s’affichera ici.
people-hand-to = À { $name }
people-hand-title = Céder la place « { $seat } » à { $name } ?
people-hand-body = Cet appareil-là devient { $seat }, avec les points des deux places, et l’ancien ne pourra plus revenir.
people-hand-secrets = Les deux ont reçu un secret : cette manche sera redistribuée.
people-hand = Céder
people-hand-and-deal = Céder et redistribuer
people-are-you = C’est toi, { $seat } ?
people-that-dropped = Ce téléphone s’est déconnecté.
people-are-you-one = Es-tu l’un de ces joueurs ?
people-those-dropped = Leurs téléphones se sont déconnectés.
people-i-am = Oui, je suis { $seat }
people-i-am-new = Non, je viens d’arriver
people-not-me = Ce n’est pas moi
people-waiting-seat =
    { $who ->
        [host] À l’hôte de te donner la place « { $seat } »…
       *[player] À { $name } de te donner la place « { $seat } »…
    }
people-claims = { $name } dit être { $seat }.
people-claim-secrets = Les deux ont reçu un secret : il faut redistribuer cette manche.
people-give-seat = Lui donner la place
people-give-and-deal = Donner la place et redistribuer
