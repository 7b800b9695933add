lobby-game = Jeu
lobby-up-next = À suivre
lobby-choose = Choisir un jeu
lobby-plan = Préparer la soirée
lobby-about = À propos du jeu
lobby-setting-out = On installe { $game }…
lobby-not-loaded = Impossible de charger { $game }. Vérifie la connexion, et touche à nouveau le jeu.
lobby-unknown-game = Un jeu que cet appareil n’a pas encore.
lobby-no-game = Aucun jeu n’est encore choisi.

lobby-watchers = Dans le public : { $names }
lobby-watcher-count =
    { $count ->
        [one] Dans le public : { $count } spectateur
       *[other] Dans le public : { $count } spectateurs
    }
lobby-you-watch = Tu regardes, et tu vois ce que montre la table.
lobby-no-phone = Sans téléphone ?
lobby-add-bot = Ajouter un robot
lobby-free-seat = Place libre
lobby-bot-names = Domino, Belote, Tarot, Valet, Bille, Toupie, Atout, Joker, Pion, Quille, Jeton, Loto, Rami, Mikado, Bingo, Dada, Marelle, Osselet, Yoyo, Mistigri

lobby-start = Commencer
lobby-needs-more =
    { $count ->
        [one] Il manque { $count } joueur pour { $game }.
       *[other] Il manque { $count } joueurs pour { $game }.
    }
lobby-carries-on =
    { $count ->
        [1] On garde les scores de la manche déjà jouée.
       *[other] On garde les scores des { $count } manches déjà jouées.
    }
lobby-awake-host = Coupe le verrouillage auto pendant le jeu.
lobby-awake-play = Coupe le verrouillage auto pendant le jeu.
lobby-waiting-update = On attend ta mise à jour.
lobby-waiting-choose =
    { $who ->
        [host] À l’hôte de choisir un jeu.
       *[player] À { $name } de choisir un jeu.
    }
lobby-waiting-start =
    { $who ->
        [host] À l’hôte de lancer la partie.
       *[player] À { $name } de lancer la partie.
    }
lobby-waiting-end =
    { $who ->
        [host] À l’hôte de terminer la soirée.
       *[player] À { $name } de terminer la soirée.
    }

lobby-out-outdated =
    { $who ->
        [last] { $game } demande la même version que l’hôte : les { $count } derniers vont regarder.
       *[named]
            { $count ->
                [1] { $game } demande la même version que l’hôte : { $names } va regarder.
               *[other] { $game } demande la même version que l’hôte : { $names } vont regarder.
            }
    }
lobby-out-phoneless =
    { $who ->
        [last] { $game } demande un appareil par joueur : les { $count } derniers vont regarder.
       *[named]
            { $count ->
                [1] { $game } demande un appareil par joueur : { $names } va regarder.
               *[other] { $game } demande un appareil par joueur : { $names } vont regarder.
            }
    }
lobby-out-extra =
    { $who ->
        [last] { $game } se joue à { $max } au plus : les { $count } derniers vont regarder.
       *[named]
            { $count ->
                [1] { $game } se joue à { $max } au plus : { $names } va regarder.
               *[other] { $game } se joue à { $max } au plus : { $names } vont regarder.
            }
    }

lobby-invitation = Invitation
lobby-code = Code du salon
lobby-qr = QR code du lien d’invitation
lobby-how-to-join = Rejoins le même Wi-Fi, puis scanne ou tape le code.
lobby-locked = Verrouillé : plus personne ne peut entrer.
lobby-link-coming = Préparation du lien…
lobby-copied = Lien copié.
lobby-not-copied = Ce navigateur refuse de copier. Sélectionne le lien et copie-le.
lobby-share = Partager le lien
lobby-share-text = Rejoins mon salon Parlour { $code }
lobby-pair-title = Inviter sans Internet
lobby-pair-how = Mettez-vous sur le même Wi-Fi ou partage de connexion. Chacun touche « Rejoindre un salon » et tient son écran face à celui-ci.
lobby-host-offline = L’appareil de l’hôte ne peut pas joindre le serveur des codes de salon.
lobby-code-fails = Le code { $code } ne marche donc pas pour l’instant.
lobby-alone-title = Jouer sur cet appareil
lobby-alone-how = Fais-le tourner pour Spyfall, ou défie les robots à Dactylo.
lobby-add-people = Ajouter des joueurs
lobby-nobody-joins = D’ici là, personne ne peut rejoindre le salon { $code }.

lobby-wifi = Afficher le Wi-Fi
lobby-wifi-about = Le hall affiche un QR code pour rejoindre ton Wi-Fi. Le nom et le mot de passe ne sont ni enregistrés ni envoyés.
lobby-wifi-name = Nom du Wi-Fi
lobby-wifi-password = Mot de passe du Wi-Fi
lobby-wifi-password-hint = Laisse vide s’il n’y en a pas.
lobby-wifi-no-name = Tape d’abord son nom
lobby-wifi-show = Afficher le code
lobby-wifi-hide = Masquer le code
lobby-wifi-qr = QR code du Wi-Fi
lobby-wifi-first = D’abord le Wi-Fi : { $name }
