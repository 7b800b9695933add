join-scan = Scanner
join-watch = Juste regarder
join-watch-hint = Pour une télé : elle ne compte pas comme joueur.
join-submit = Rejoindre
join-offline = Pas d’Internet ?
join-offline-how = Rejoins le même Wi-Fi ou partage de connexion, et mets ton écran face à celui d’un participant.
join-watcher = Écran
join-code-empty = Tape le code affiché par l’hôte, ou scanne-le.
join-code-wrong =
    { $count ->
        [one] Ce n’est pas un code de salon. Il faut { $count } lettre ou chiffre : regarde l’écran de l’hôte.
       *[other] Ce n’est pas un code de salon. Il faut { $count } lettres et chiffres : regarde l’écran de l’hôte.
    }

join-scan-title = Scanne l’écran de l’hôte
join-scan-hint = Vise le QR code sur l’écran de l’hôte.
join-scan-foreign = Ce n’est pas un salon Parlour. Scanne le code sur l’écran de l’hôte.
join-scan-pairing = C’est un code d’association. Ferme ceci, et touche « Associer sans Internet ».

join-looking = Recherche du salon { $code }…
join-still-trying = On cherche encore…
join-stop = Arrêter
join-has-company = Association réussie. Les autres attendent aussi l’hôte, et tu entreras avec eux.
join-scan-cards = Scanner mes cartes
join-no-room = Aucun salon n’a le code { $code }. Vérifie-le, et demande à l’hôte de laisser Parlour ouvert.
join-no-internet = Le code est donc inutilisable. Rejoins le Wi-Fi de l’hôte, puis touche « Associer sans Internet » sur les deux appareils.
join-slow = Cela peut prendre 30 secondes. Sinon, touche « Associer sans Internet » sur les deux appareils.

join-are-you = C’est toi, { $name } ?
join-seat-here = Sur ce navigateur, { $name } a une place dans le salon { $code }, avec ses secrets et ses points.
join-rejoin = Oui, je suis { $name }
join-as-new = Nouveau joueur
join-were-in = Tu étais dans le salon { $code }.
join-forget-seat = Oublier la place « { $name } »
join-forget-title = Oublier cette place ?
join-forget-body = Si tu reviens dans ce salon, ce sera comme nouveau joueur.
join-forget = Oublier
join-not-loaded = Le chargement a échoué. Recharge Parlour et réessaie.

join-what-works = Ce qui marche sur cet appareil
join-no-phone = Pour jouer à Spyfall dans un salon, demande à l’hôte de t’ajouter comme joueur sans téléphone.

session-not-saved = Cet appareil n’a pas pu enregistrer le salon. Le jeu continue, mais ne recharge pas la page.
session-restarted = Le salon s’est arrêté, puis a repris à son dernier enregistrement.
session-leave-title = Quitter ce salon ?
session-leave-body = Tu libères ta place. Tes points restent au classement de la soirée. Pour ne sauter qu’une manche, reste plutôt sur le banc.
session-close-title = Fermer ce salon ?
session-close-body = Le jeu s’arrête pour tout le monde. Chaque appareil garde le classement de la soirée dans Palmarès.
session-move-body = Fermer arrête le jeu pour tout le monde. Les autres peuvent continuer si tu transfères le salon sur un de leurs appareils.
