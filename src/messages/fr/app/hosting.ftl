hosting-play = Héberger et jouer
hosting-play-about = Cet appareil héberge le salon, et tu as une place comme tout le monde.
hosting-one-phone = Ouvre un salon et ajoute chacun par son nom. Puis fais tourner ce téléphone, ou envoie à chaque joueur ses cartes en un scan.
hosting-open = Ouvrir le salon
hosting-table = Ou pose-le au milieu
hosting-table-about = Une tablette ou un ordinateur montre à tous le chrono et les scores, mais aucun secret.
hosting-use-table = Servir d’écran de table
hosting-opening = On dresse la table…
hosting-no-links = Tu peux quand même ouvrir un salon, et faire tourner cet appareil pour Spyfall.

hosting-running = Ton salon { $code } est ouvert dans un autre onglet ou une autre fenêtre.
hosting-saved =
    { $count ->
        [one] Ton salon { $code } est enregistré, avec { $count } joueur.
       *[other] Ton salon { $code } est enregistré, avec { $count } joueurs.
    }
hosting-saved-ago =
    { $count ->
        [one] Ton salon { $code } a été enregistré { $age }, avec { $count } joueur.
       *[other] Ton salon { $code } a été enregistré { $age }, avec { $count } joueurs.
    }
hosting-replaces = Un nouveau salon le remplacera.
hosting-reopen = Rouvrir le salon
hosting-discard = Supprimer
hosting-discard-title = Supprimer le salon enregistré ?
hosting-discard-body = Ses places et ses scores seront effacés.

hosting-fault-other-tab = Un salon est déjà ouvert dans un autre onglet ou une autre fenêtre. Continue là-bas, ou ferme-le d’abord.
hosting-fault-none = Ce salon n’est plus enregistré sur cet appareil. Crées-en un autre.
hosting-fault-damaged = Le salon enregistré est abîmé et ne peut pas être rouvert. Crées-en un autre.
hosting-fault-newer = Ce salon vient d’un Parlour plus récent. Mets Parlour à jour pour le rouvrir.
hosting-fault-no-worker = Ce navigateur n’a pas pu lancer le salon. Recharge Parlour, ou change de navigateur.
hosting-not-loaded = Le salon ne s’est pas chargé. Vérifie la connexion, puis recharge Parlour.
