button-back = Retour
button-delete = Supprimer
button-done = Terminé
button-next = Suivant
button-no = Non
button-not-now = Plus tard
button-remove = Retirer
button-save = Enregistrer
button-undo = Annuler
button-yes = Oui

number-decrease = Diminuer : { $label }
number-increase = Augmenter : { $label }
number-range = La valeur va de { $min } à { $max } : elle passe à { $value }.
number-range-steps = La valeur va de { $min } à { $max }, par pas de { $step } : elle passe à { $value }.

presence-dropped = hors ligne
presence-gone = a quitté
someone = Quelqu’un
names-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
waiting-for =
    { $who ->
        [you] On t’attend
       *[others] On attend { $names }
    }

ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
moment-ago = il y a un instant

link-copied = Le lien est copié. Colle-le dans un message.
link-not-copied = Ce navigateur refuse de copier le lien.

whisper-warning = Mets le téléphone à ton oreille.
