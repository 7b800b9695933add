spyfall-last-setup = réglages de Spyfall
spyfall-round-length = Durée de la manche
spyfall-min = { $count } min
spyfall-other-length = Autre
spyfall-minutes = Minutes
spyfall-questions = Questions
spyfall-questions-spoken = À l’oral
spyfall-questions-typed = Par écrit
spyfall-may-add-time = L’hôte peut prolonger
spyfall-no-added-time = Sans prolongation
spyfall-keep-score = Compter les points
spyfall-no-score = Sans points
spyfall-short-list = Liste courte
spyfall-short-list-hint = Seuls quelques lieux sont tirés pour la partie : en petit groupe, l’espion a sa chance.
spyfall-short-list-size = Lieux de la liste courte
spyfall-short-list-of = Liste courte de { $count }
spyfall-roles-repeat =
    { $count ->
        [one] À plus de { $count } joueur, des rôles peuvent se répéter.
       *[other] À plus de { $count } joueurs, des rôles peuvent se répéter.
    }

spyfall-spies-label = Espions
spyfall-spies-option =
    { $count ->
        [1] Un
        [2] Deux
       *[other] Trois
    }
spyfall-spies-from = Deux dès { $two } joueurs, et trois dès { $three }.
spyfall-spies-suggested =
    { $spies ->
        [1] À { $count } joueurs, on conseille un espion.
        [2] À { $count } joueurs, on conseille deux espions.
       *[other] À { $count } joueurs, on conseille trois espions.
    }
spyfall-spies-need =
    { $spies ->
        [2] Pour deux espions, il faut { $count } joueurs.
       *[other] Pour trois espions, il faut { $count } joueurs.
    }
spyfall-spies-until =
    { $spies ->
        [1] D’ici là, chaque manche a un seul espion.
       *[other] D’ici là, chaque manche a deux espions.
    }

spyfall-circles = Cercles
spyfall-circles-off = Un seul cercle
spyfall-circles-fresh = Nouveaux à chaque manche
spyfall-circles-kept = Toujours les mêmes
spyfall-circles-from = Dès { $count } joueurs, le groupe peut se séparer.
spyfall-circles-hint = Avec { $count } cercles, chacun son espion, on parle plus souvent.

spyfall-house-rules = Règles maison
spyfall-rule-wrongAccusationLoses = Erreur fatale
spyfall-hint-wrongAccusationLoses = Si le vote accuse un innocent, l’espion gagne aussitôt.
spyfall-rule-earlyGuess = Deviner plus tôt
spyfall-hint-earlyGuess = Un espion peut arrêter les questions et deviner.
spyfall-rule-lastChance = Dernière chance
spyfall-hint-lastChance = Un espion démasqué peut encore gagner en trouvant le lieu.
spyfall-rule-inTheDark = À l’aveugle
spyfall-hint-inTheDark = L’espion ignore qu’il l’est. Sa carte montre un autre lieu, et il ne l’apprend qu’au moment de deviner.
spyfall-rule-allSpies = Tous espions
spyfall-hint-allSpies = Environ une manche sur 20, tout le monde est espion, et personne ne marque.
spyfall-rule-showOfHands = À main levée
spyfall-hint-showOfHands = Pour voter, on compte jusqu’à trois, chacun pointe du doigt, et l’hôte indique qui a la majorité. Pas de point bonus.
spyfall-hands-quicker = Plus rapide sur un seul appareil : chacun pointe du doigt, et l’hôte indique qui a la majorité.
spyfall-switches-off = Cela désactive « { $rule } ».
spyfall-warning-inTheDark = Ta carte est peut-être fausse : l’espion ignore qu’il l’est.
spyfall-warning-allSpies = Parfois, tout le monde est espion.

spyfall-length =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
spyfall-length-extendable =
    { $count ->
        [one] { $count } minute, prolongeable
       *[other] { $count } minutes, prolongeable
    }
spyfall-places-from = { $count } parmi { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] Un
        [2] Deux, dès { $count } joueurs
       *[other] Trois, dès { $count } joueurs
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }, toujours les mêmes
       *[fresh] { $count }, nouveaux à chaque manche
    }
spyfall-score = Points
spyfall-score-kept = Comptés
spyfall-score-not-kept = Non comptés
spyfall-no-rules = Aucune

spyfall-chooser-elsewhere =
    { $count ->
        [one] { $count } lieu, d’un autre appareil
       *[other] { $count } lieux, d’un autre appareil
    }
spyfall-chooser-edit = Modifier { $name }
spyfall-chooser-import = Importer
spyfall-choose = Choisir les lieux
spyfall-choose-count = Choisir les lieux ({ $count } sur { $total })
spyfall-choose-elsewhere = Seulement sur l’appareil qui a le pack
spyfall-choose-empty = Coche un pack qui en a
spyfall-ticked = Cochés : { $count } sur { $total }
spyfall-tick-all = Tout cocher
spyfall-untick-all = Tout décocher
spyfall-label-no-roles = Sans rôles
spyfall-mix-damaged = Un des packs choisis est abîmé et injouable.
spyfall-mix-gone = Un des packs choisis n’est plus sur cet appareil.
spyfall-mix-too-few = Il faut au moins { $count } lieux : le pack { $pack } sert en attendant.
spyfall-mix-too-many = Ces packs ont { $count } lieux, et une partie en prend { $max }. La fin de la liste ({ $extra }) est écartée, sauf si tu en retires d’autres.
spyfall-mix-crowded = Quand des packs ont un lieu en commun, comme « { $place } », seuls ses { $count } premiers rôles sont distribués.
