spyfall-send-cards = Envoyer les cartes
spyfall-send-cards-hint = Un scan par téléphone, sans réseau
spyfall-add-more =
    { $count ->
        [one] Ajoute encore { $count } joueur
       *[other] Ajoute encore { $count } joueurs
    }
spyfall-drop-codes = Jouer sans codes
spyfall-new-codes = Nouveaux codes
spyfall-renew-title = Créer de nouveaux codes ?
spyfall-renew-body = Les cartes des téléphones ne comptent plus, et tout le monde rescanne.
spyfall-renew = Créer les codes
spyfall-scan-cards = Scannez vos cartes
spyfall-codes-left =
    { $count ->
        [one] Encore { $count } code
       *[other] Encore { $count } codes
    }
spyfall-scan-this = { $name }, scanne ceci
spyfall-qr = QR code de tes cartes
spyfall-scan-hint = Utilise ton appareil photo, ou « Scanner » dans « Rejoindre un salon ». Ce code contient tes cartes pour { $count } manches, et ne s’affiche qu’une fois. Sans téléphone, regarde ici dans « Ma carte ».

spyfall-tap-word = Touche ce numéro sur ton téléphone
spyfall-word-label = Sur ton téléphone, touche
spyfall-last-of-codes = Dernière manche avec ces codes
spyfall-words = À chaque manche, touche le numéro affiché par l’hôte
spyfall-words-hint = S’il n’y est pas, il y a de nouveaux codes. Scanne le tien.

spyfall-cards-of = Cartes pour { $name }
spyfall-your-cards = Tes cartes
spyfall-cards-kept = Tes cartes sont sur ce téléphone. Touche « Suivant » sur l’appareil de l’hôte.
spyfall-cross-one = Touche un lieu pour le barrer.
spyfall-code-damaged = Ces cartes sont incomplètes ou abîmées. Rescanne le code sur l’appareil de l’hôte.
spyfall-code-other-version = Ces cartes viennent d’une autre version de Parlour. Mets les deux appareils à jour quand tu auras Internet. D’ici là, regarde dans « Ma carte » sur l’appareil de l’hôte.
