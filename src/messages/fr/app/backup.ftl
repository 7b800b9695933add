backup-title = Sauvegarde
backup-intro = Un seul fichier emporte tes réglages, packs, listes, programmes et ton palmarès sur un autre appareil ou dans l’appli installée. Les serveurs TURN et leurs mots de passe n’y figurent pas. La restauration complète tes données.
backup-save = Sauvegarder
backup-share = Partager une sauvegarde
backup-restore = Restaurer une sauvegarde
backup-working = Lecture de tes données…

backup-not-shared = La sauvegarde n’a pas été partagée.
backup-made = Ta sauvegarde : { $file }.
backup-left-out =
    { $count ->
        [one] Il y manque { $count } élément illisible.
       *[other] Il y manque { $count } éléments illisibles.
    }
backup-not-made = Aucune sauvegarde n’a été créée.

backup-settings-title = Prendre les réglages de la sauvegarde ?
backup-settings-body = Le nom, le thème, les sons ou les réglages des jeux diffèrent de ceux de cet appareil. Packs et palmarès sont restaurés dans tous les cas.
backup-use-settings = Prendre ses réglages
backup-keep-mine = Garder les miens
backup-servers-title = Prendre les serveurs de la sauvegarde ?
backup-servers-body =
    { $count ->
        [0] Tes salons ne passeraient alors par aucun serveur.
       *[other] Tes salons passeraient alors par { $servers }. N’accepte que si tu fais confiance à qui gère ces serveurs.
    }
backup-use-servers = Prendre ses serveurs

backup-added =
    { $added ->
        [one] Sauvegarde restaurée : { $added } élément ajouté.
       *[other] Sauvegarde restaurée : { $added } éléments ajoutés.
    }
backup-updated =
    { $updated ->
        [one] Sauvegarde restaurée : { $updated } élément mis à jour.
       *[other] Sauvegarde restaurée : { $updated } éléments mis à jour.
    }
backup-added-updated =
    { $added ->
        [one] Sauvegarde restaurée : { $added } élément ajouté et { $updated } mis à jour.
       *[other] Sauvegarde restaurée : { $added } éléments ajoutés et { $updated } mis à jour.
    }
backup-none-added = Rien n’a été ajouté.
backup-nothing-new = Rien de nouveau : cet appareil a déjà tout.
backup-empty = Cette sauvegarde est vide.
backup-kept-own = Cet appareil a gardé ses réglages.
backup-not-lasting = Cela ne durera que jusqu’à la fermeture de Parlour.
backup-not-restored = Rien n’a été modifié.

backup-not-loaded = Parlour ne s’est pas chargé en entier. Connecte-toi à Internet, recharge et réessaie.
backup-fault-unread = Impossible de lire tes données. Rouvre Parlour et réessaie.
backup-fault-too-much = Tes données dépassent { $megabytes } Mo, la limite d’une sauvegarde. Exporte tes plus gros packs, supprime-les, puis réessaie.
backup-fault-too-large = Ce fichier dépasse { $megabytes } Mo, la limite d’une sauvegarde.
backup-fault-no-space = Cet appareil manque d’espace pour la sauvegarde. Libères-en et réessaie.
backup-fault-not-stored = Impossible d’enregistrer la sauvegarde. Rouvre Parlour et réessaie.
backup-fault-unopened = Impossible d’ouvrir ce fichier. Enregistre-le sur cet appareil et réessaie.
backup-fault-empty = Ce fichier est vide. Choisis-en un autre.
backup-fault-foreign = Ce n’est pas une sauvegarde Parlour. Cherche un fichier nommé « parlour-backup ».
backup-fault-pack = C’est un pack de lieux, pas une sauvegarde. Importe-le dans Packs de lieux.
backup-fault-encoding = Ce fichier n’est pas une sauvegarde Parlour, ou il est abîmé : son encodage { $encoding } n’est pas valide. Si tu l’as modifié, enregistre-le en UTF-8.
backup-fault-newer = Cette sauvegarde vient d’un Parlour plus récent. Mets l’appli à jour, puis restaure-la.
backup-fault-broken = Cette sauvegarde est abîmée : elle est incomplète, ou une modification a cassé son JSON.
backup-fault-broken-at = Cette sauvegarde est abîmée : elle est incomplète, ou une modification a cassé son JSON, ligne { $line }.
backup-fault-bad-file = Cette sauvegarde est abîmée : « { $field } » est absent ou invalide.
backup-fault-bad-entry = Cette sauvegarde est abîmée : dans l’entrée { $entry }, « { $field } » est absent ou invalide.
backup-fault-bad-value = Cette sauvegarde est abîmée : dans l’entrée { $entry } ({ $label }), « { $field } » est absent ou invalide.
backup-fault-twice = Cette sauvegarde est abîmée : l’entrée { $entry } ({ $label }) y figure deux fois.
backup-fault-unknown = L’entrée { $entry } de cette sauvegarde est de type « { $kind } », inconnu de ce Parlour. Si le fichier n’a pas été modifié, mets l’appli à jour, puis restaure-le.
backup-label-settings = réglages
