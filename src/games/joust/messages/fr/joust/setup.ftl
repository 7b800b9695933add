joust-setup = réglages de Joute
joust-mode = Mode
joust-from-players =
    { $count ->
        [one] Dès { $count } joueur.
       *[other] Dès { $count } joueurs.
    }
joust-from-players-base =
    { $count ->
        [one] Dès { $count } joueur, avec un écran en plus.
       *[other] Dès { $count } joueurs, avec un écran en plus.
    }
joust-needs-players =
    { $count ->
        [one] Le mode { $mode } demande { $count } joueur, et vous êtes { $players }.
       *[other] Le mode { $mode } demande { $count } joueurs, et vous êtes { $players }.
    }
joust-pool = Modes à tirer au sort
joust-pool-last = Il faut au moins un mode à tirer.
joust-pool-larger = Avec plus de joueurs : { $modes }.
joust-rounds = Manches
joust-duration = Durée de la manche
joust-duration-unit = s
joust-sensitivity = Sensibilité
joust-sensitivity-hint = La santé que coûte un geste trop vif. En sensibilité fatale, le moindre écart tue.
joust-level-low = Faible
joust-level-medium = Moyenne
joust-level-high = Forte
joust-level-extreme = Extrême
joust-level-one-shot = Fatale

joust-teams = Équipes
joust-teams-off = Sans
joust-lineup = Qui est dans quelle équipe
joust-team-of = Équipe pour { $name }
joust-shuffle-teams = Mélanger les équipes
joust-uneven =
    { $teams ->
        [2] Les équipes sont inégales : { $a } contre { $b }.
        [3] Les équipes sont inégales : { $a } contre { $b } contre { $c }.
       *[other] Les équipes sont inégales : { $a } contre { $b } contre { $c } contre { $d }.
    }

joust-deck = Rôles dans la pioche
joust-deck-last = Il faut au moins un rôle dans la pioche.
joust-deck-hunter = Le Chasseur n’est distribué qu’avec une Bête.
joust-deck-siblings =
    { $count ->
        [one] Les Jumeaux sont distribués dès { $count } joueur.
       *[other] Les Jumeaux sont distribués dès { $count } joueurs.
    }
joust-deck-frail = Non distribués en sensibilité fatale, où résistance et santé ne comptent pas : { $roles }.

joust-round-count =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
joust-timed-rounds =
    { $count ->
        [one] { $count } manche de { $seconds } secondes
       *[other] { $count } manches de { $seconds } secondes
    }
joust-team-count =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
joust-sensitivity-is =
    { $level ->
        [low] Sensibilité faible
        [high] Sensibilité forte
        [extreme] Sensibilité extrême
        [one-shot] Sensibilité fatale
       *[medium] Sensibilité moyenne
    }

joust-refusal-too-few-ready = Pas assez de joueurs prêts pour ce mode.
joust-refusal-too-few-for-mode = Ce mode demande plus de joueurs. Ajoutes-en, ou change de mode.
joust-refusal-one-team = Il faut des joueurs d’au moins deux équipes.
joust-refusal-not-playing = Tu es sur le banc. Passe par le menu pour revenir jouer.
joust-refusal-no-roles = Aucun rôle de cette pioche ne peut être distribué. Ajoutes-en un autre.
joust-refusal-no-base = Ce mode demande une base : un écran posé que les joueurs viennent toucher.
joust-refusal-bases-full = Il y a déjà trois bases.
joust-refusal-no-other-mode = Aucun autre mode coché ne convient à ce nombre de joueurs.
