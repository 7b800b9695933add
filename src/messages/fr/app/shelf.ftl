shelf-built-in = Inclus
shelf-others-fine = Le reste est intact. Si tu as le fichier, réimporte-le.
shelf-delete-damaged = Supprimer ce qui est illisible ?
shelf-no-undo = C’est définitif.

shelf-copy = Copier
shelf-copied = Voici ta copie de « { $name } ».
shelf-deleted = Tu as supprimé « { $name } ».
shelf-redo = Rétablir
shelf-both-kept = « { $name } » a aussi changé dans un autre onglet. Les deux modifications sont gardées.
shelf-unsaved = Tout n’est pas enregistré
shelf-close-anyway = Fermer quand même

shelf-choose-file = Choisir un fichier
shelf-preview-first = Tu verras ce qui a été lu avant d’enregistrer.
shelf-paste = Ou colle une liste ou un tableau
shelf-preview = Aperçu
shelf-reading = Lecture…
shelf-go-back = Retour
shelf-paste-first = Colle d’abord un texte
shelf-still-reading = Lecture en cours
shelf-nothing-read = Rien n’a été lu
shelf-mend-name = Corrige d’abord son nom

shelf-export = Exporter
shelf-link = Lien
shelf-share-link = Partager un lien
shelf-share-file = Partager un fichier
shelf-own-file = Fichier Parlour
shelf-own-file-use = Pour un ami, ou un autre appareil.
shelf-spreadsheet = Tableur
shelf-download = Télécharger le { $form }
shelf-share = Partager le { $form }
