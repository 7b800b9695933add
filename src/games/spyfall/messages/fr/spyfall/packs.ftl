spyfall-pack-intro = Joue à Spyfall dans tes propres lieux. Il suffit que l’hôte ait le pack.
spyfall-pack-none-yet = Aucun pour l’instant. Crées-en un, copie un pack inclus, ou importe un tableau, une note ou un fichier d’une autre appli Spyfall.
spyfall-pack-mine = Mon pack
spyfall-pack-size =
    { $count ->
        [one] { $count } lieu
       *[other] { $count } lieux
    }
spyfall-pack-built-in =
    { $count ->
        [one] Pack inclus, { $count } lieu. Copie-le pour le modifier.
       *[other] Pack inclus, { $count } lieux. Copie-le pour le modifier.
    }
spyfall-pack-yours = Tes packs
spyfall-pack-reading = Lecture de tes packs
spyfall-pack-new = Nouveau pack
spyfall-pack-edit = Modifier le pack
spyfall-pack-name = Nom du pack
spyfall-pack-see-all = Voir tous les packs
spyfall-pack-missing = Ce pack n’est pas sur cet appareil. Pour l’y mettre, exporte-le, puis importe le fichier.
spyfall-pack-damaged = Ce pack est abîmé et illisible.
spyfall-pack-some-damaged =
    { $count ->
        [one] { $count } pack de cet appareil est illisible : abîmé, ou enregistré par un Parlour plus récent.
       *[other] { $count } packs de cet appareil sont illisibles : abîmés, ou enregistrés par un Parlour plus récent.
    }
spyfall-pack-delete-damaged = Supprimer les packs abîmés
spyfall-pack-unsaved = Cet appareil n’a pas pu enregistrer les derniers changements. Ils seront perdus à la fermeture de Parlour : exporte le pack pour les garder.
spyfall-pack-row = pack de lieux

spyfall-pack-drop = Ou dépose-le ici : classeur Excel, CSV, JSON ou simple liste.
spyfall-pack-example = Phare : Gardien, Touriste
spyfall-pack-found =
    { $count ->
        [one] { $count } lieu trouvé
       *[other] { $count } lieux trouvés
    }
spyfall-pack-empty = Il est vide
spyfall-pack-csv = Pour Excel, Numbers ou Google Sheets. Se réimporte à l’identique.
spyfall-pack-import = Importer un pack
spyfall-pack-save = Enregistrer le pack
spyfall-pack-unnamed = Pack importé
spyfall-pack-in-link = Tout le pack est dans le lien, et aucun serveur ne le voit.
spyfall-pack-not-in-link = Ce pack est trop long pour un lien : il part en fichier.
spyfall-pack-kept = « { $name } » fait maintenant partie de tes packs de lieux.
spyfall-pack-gift =
    { $count ->
        [one] Pack de lieux · { $count } lieu
       *[other] Pack de lieux · { $count } lieux
    }
spyfall-pack-offered =
    { $who ->
        [host]
            { $count ->
                [one] L’hôte offre le pack de lieux « { $name } » ({ $count } lieu).
               *[other] L’hôte offre le pack de lieux « { $name } » ({ $count } lieux).
            }
       *[player]
            { $count ->
                [one] { $from } offre le pack de lieux « { $name } » ({ $count } lieu).
               *[other] { $from } offre le pack de lieux « { $name } » ({ $count } lieux).
            }
    }

spyfall-edit-ideas = Pense à des lieux que ton groupe connaît bien : le bureau, l’école, les dernières vacances. Ajoute-les un par un, ou tape toute la liste en texte. Tout s’enregistre au fur et à mesure.
spyfall-edit-find = Chercher un lieu
spyfall-edit-no-match = Aucun nom de lieu ne correspond.
spyfall-edit-row = Modifier
spyfall-edit-add = Ajouter un lieu
spyfall-edit-most = { $count } au plus par pack
spyfall-edit-removed = Lieu retiré. « Annuler » le rétablit.
spyfall-edit-as-text = Modifier en texte
spyfall-edit-text = Un lieu par ligne
spyfall-edit-text-hint = Par exemple « 🌊 Phare : Gardien, Touriste ». Mets entre guillemets droits (") tout nom ou rôle avec un deux-points ou une virgule.

spyfall-edit-new = Nouveau lieu
spyfall-edit-location = Modifier le lieu
spyfall-edit-name = Nom du lieu
spyfall-edit-icon = Émoji
spyfall-edit-roles = Rôles
spyfall-edit-roles-hint = Un par ligne, { $most } au plus. Sept environ suffisent en général.
spyfall-edit-another = Lieu suivant
spyfall-edit-finish = Finis d’abord celui-ci
spyfall-edit-full = Le pack est plein
spyfall-edit-bad-icon = Une icône, c’est un seul émoji.
spyfall-edit-twin = Ce pack a déjà « { $name } ».
spyfall-edit-crowded = Un lieu a { $count } rôles au plus.

spyfall-read-empty = Il n’y a aucun lieu là-dedans.
spyfall-read-huge = C’est beaucoup trop long. Un pack contient { $count } lieux au plus.
spyfall-read-too-many = Un pack contient { $count } lieux au plus. Coupe-le en deux.
spyfall-read-crowded = « { $name } » a plus de { $count } rôles.
spyfall-read-again = Le lieu « { $name } », en double, a été fusionné.
spyfall-read-role-again = Un rôle en double a été fusionné.
spyfall-read-no-name = Il y a des rôles, mais le lieu n’a pas de nom.
spyfall-read-blank = Ce passage ne nomme aucun lieu, et a été ignoré.
spyfall-read-garbled = Des lettres semblent abîmées par un enregistrement précédent.
spyfall-read-icon-cut = Une icône, c’est un seul émoji : le reste a été ignoré.
spyfall-read-icon-left = Une icône, c’est un seul émoji : celle-ci a été ignorée.
spyfall-read-spy = Un rôle nommé « Espion » embrouillerait les joueurs : il est ignoré.
spyfall-read-mixed = Les rôles sont séparés de plusieurs façons. Vérifie-les.
spyfall-read-title = « { $text } » a été lu comme le nom du pack.
spyfall-read-left = « { $text } » a été ignoré.
spyfall-read-no-roles = « { $name } » n’a pas de rôles, et a été lu comme un lieu.

spyfall-read-odd-roles = Il y a des rôles, contrairement à la plupart des lignes. À vérifier.
spyfall-read-every-line = Chaque ligne a été lue comme un lieu. Pour donner des rôles, écris « Banque : Caissier, Vigile ».
spyfall-read-same-line = Mets les rôles sur la ligne de leur lieu, comme dans « Banque : Caissier, Vigile ».
spyfall-read-above = Ce texte a été lu comme les rôles du lieu au-dessus.
spyfall-read-under = Les lignes en dessous ont été lues comme ses rôles.
spyfall-read-heading = Le titre « { $text } » a été ignoré.
spyfall-read-colons = Le nom a été lu jusqu’au premier deux-points.
spyfall-read-dash = Sans deux-points, ce qui suit le tiret ou la tabulation a été lu comme des rôles.
spyfall-read-brackets = Sans deux-points, ce qui est entre parenthèses a été lu comme des rôles.
spyfall-read-one-name = Sans deux-points, toute la ligne a été lue comme un seul nom.

spyfall-read-open-quote = Un guillemet ouvre une cellule sans la fermer. Ferme-le ou retire-le.
spyfall-read-one-line = Le texte tient sur une ligne sans deux-points : il a été lu comme une liste de lieux.
spyfall-read-header = Ce texte a été lu comme l’en-tête.
spyfall-read-header-again = Ce texte répète l’en-tête, et a été ignoré.
spyfall-read-sideways = Les titres sont dans la première colonne : chaque colonne a donc été lue comme un lieu.
spyfall-read-comment = Le commentaire « { $text } » a été ignoré.
spyfall-read-orphans = Il y a des rôles, mais pas de lieu. Indiques-en un, ou supprime la ligne.
spyfall-read-orphans-unheaded = Il y a des rôles, mais pas de lieu. Indiques-en un, ou ajoute un en-tête avec « Lieu » sur la bonne colonne.
spyfall-read-unsplit = Chaque ligne a été lue comme un seul rôle, même avec une virgule.
spyfall-read-split = Les cellules à plusieurs rôles ont été découpées.
spyfall-read-wide = Il y a plus de { $digits } colonnes.
spyfall-read-column-left = La colonne { $letter } (« { $text } ») a été ignorée.
spyfall-read-no-column = Aucune colonne ne contient de lieux. Intitules-en une « Lieu ».
spyfall-read-column-guessed = Aucune colonne ne s’intitule « Lieu » : les lieux viennent donc de la colonne { $letter } (« { $text } »).
spyfall-read-roles-guessed = Aucun titre n’annonce des rôles, mais le contenu a été lu ainsi.

spyfall-read-not-pack = Ce JSON n’a pas de lieux et n’est pas un pack. Ce sont peut-être les traductions d’une appli.
spyfall-read-keys = Le JSON n’a pas de « locations » : chacune de ses clés a été lue comme un lieu.
spyfall-read-name-long = Le nom du pack dépasse { $count } caractères.
spyfall-read-not-list = Les lieux de ce JSON ne forment pas une liste.
spyfall-read-bad-name = Son nom n’est pas du texte.
spyfall-read-bad-role = Un de ses rôles n’est pas du texte.
spyfall-read-all-spies = Le lieu « { $name } » fait de tous des espions, et a été ignoré.
spyfall-read-other-list = Sa liste « { $name } » ne s’appelle pas « roles », et a été ignorée.
