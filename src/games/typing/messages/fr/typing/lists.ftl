typing-list-intro = Tape tes propres mots dans tous les modes, en solo ou en course. Il suffit que l’hôte ait la liste.
typing-list-none-yet = Aucune pour l’instant. Crées-en une, ou importe les mots de la dictée depuis une note ou un tableau.
typing-list-mine = Mes mots
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } phrase
               *[other] { $digits } phrases
            }
       *[words]
            { $count ->
                [one] { $digits } mot
               *[other] { $digits } mots
            }
    }
typing-list-sample = { $size } : { $entries }
typing-list-yours = Tes listes
typing-list-reading = Lecture de tes listes
typing-list-new = Nouvelle liste
typing-list-edit = Modifier la liste
typing-list-name = Nom de la liste
typing-list-see-all = Voir toutes les listes
typing-list-missing = Cette liste n’est pas sur cet appareil. Pour l’y mettre, exporte-la, puis importe le fichier.
typing-list-damaged = Cette liste est abîmée et illisible.
typing-list-some-damaged =
    { $count ->
        [one] { $count } liste de cet appareil est illisible : abîmée, ou enregistrée par un Parlour plus récent.
       *[other] { $count } listes de cet appareil sont illisibles : abîmées, ou enregistrées par un Parlour plus récent.
    }
typing-list-delete-damaged = Supprimer les listes abîmées
typing-list-unsaved = Cet appareil n’a pas pu enregistrer les derniers changements. Ils seront perdus à la fermeture de Parlour : exporte la liste pour les garder.
typing-list-row = liste de mots

typing-list-of = Type de liste
typing-list-of-words = Mots
typing-list-of-sentences = Phrases
typing-list-entries =
    { $kind ->
        [sentences] Les phrases
       *[words] Les mots
    }
typing-list-hint =
    { $kind ->
        [sentences] Une par ligne.
       *[words] Un par ligne, ou séparés par des espaces ou des virgules.
    }
typing-list-saved = Tout s’enregistre au fur et à mesure.
typing-list-to-play =
    { $kind ->
        [sentences] Il faut une phrase pour y jouer.
       *[words] Il faut au moins { $least } mots pour y jouer.
    }
typing-list-needs =
    { $kind ->
        [sentences] Il faut une phrase
       *[words] Il faut au moins { $least } mots
    }

typing-list-drop = Ou dépose-le ici : simple liste, CSV ou classeur Excel.
typing-list-example = toujours, monsieur, aujourd’hui, longtemps, oignon
typing-list-found =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } phrase trouvée
               *[other] { $digits } phrases trouvées
            }
       *[words]
            { $count ->
                [one] { $digits } mot trouvé
               *[other] { $digits } mots trouvés
            }
    }
typing-list-more = Et { $digits } de plus.
typing-list-csv = Pour Excel, Numbers ou Google Sheets, avec un élément par ligne.
typing-list-save = Enregistrer la liste
typing-list-unnamed = Liste importée
typing-list-in-link = Toute la liste est dans le lien, et aucun serveur ne la voit.
typing-list-not-in-link = Cette liste est trop longue pour un lien : elle part en fichier.
typing-list-kept = « { $name } » fait maintenant partie de tes listes de mots.
typing-list-gift =
    { $count ->
        [one] Liste de mots · { $digits } ligne
       *[other] Liste de mots · { $digits } lignes
    }
typing-list-offered =
    { $who ->
        [host]
            { $count ->
                [one] L’hôte offre la liste de mots « { $name } » ({ $digits } ligne).
               *[other] L’hôte offre la liste de mots « { $name } » ({ $digits } lignes).
            }
       *[player]
            { $count ->
                [one] { $from } offre la liste de mots « { $name } » ({ $digits } ligne).
               *[other] { $from } offre la liste de mots « { $name } » ({ $digits } lignes).
            }
    }

typing-list-not-list = Ce JSON n’est pas une liste de mots : il lui faut une liste de textes nommée « entries ».
typing-list-too-few =
    { $kind ->
        [sentences] Il faut une phrase pour y jouer, et la liste en a { $has }.
       *[words] Il faut au moins { $least } mots pour y jouer, et la liste en a { $has }.
    }
typing-list-too-many =
    { $kind ->
        [sentences] Une liste contient { $digits } phrases au plus.
       *[words] Une liste contient { $digits } mots au plus.
    }
typing-list-repeated =
    { $kind ->
        [sentences] Une phrase répétée n’est gardée qu’une fois.
       *[words] Un mot répété n’est gardé qu’une fois.
    }
typing-list-no-letter = Ce qui n’a ni lettre ni chiffre a été ignoré.
typing-list-phrase = Il y a plusieurs mots, et chacun a été pris à part.
typing-list-composed = Cette écriture ne se tape pas lettre par lettre : les fautes peuvent être mal comptées.
typing-list-heading = « { $text } » a été lu comme un titre.
typing-list-only-under = Seul ce qui est sous « { $text } » a été lu.
