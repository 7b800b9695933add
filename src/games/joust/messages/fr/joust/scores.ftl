joust-round-tie = Égalité sur cette manche
joust-round-players =
    { $count ->
        [one] { $names } gagne la manche
       *[other] { $names } gagnent la manche
    }
joust-round-team = L’équipe { $team } gagne la manche
joust-round-side =
    { $side ->
        [wolves] Les loups gagnent la manche
        [traitors] Les traîtres gagnent la manche
        [zombies] Les premiers zombies gagnent la manche
       *[humans] Les humains gagnent la manche
    }
joust-round-loser = { $name } perd la manche

joust-match-player = { $name } gagne !
joust-match-team = L’équipe { $team } gagne !
joust-match-shared =
    { $count ->
        [one] { $names } partage la victoire
       *[other] { $names } se partagent la victoire
    }
joust-match-all = Tout le monde gagne ex æquo
joust-match-none = Aucune manche n’a été jouée

joust-scores-after = Scores après la manche { $round }
joust-deaths = Morts
joust-all-deaths = Total morts
joust-round = Manche { $round }
joust-team-points = À chaque manche, une équipe marque un point par équipe battue.
joust-teams-level = À égalité, les points des joueurs départagent les équipes : { $scores }.

joust-from-bases = { $count } grâce aux bases
joust-champion = Vainqueur
joust-finalist = Finaliste
joust-semi-finalist = Demi-finaliste
joust-out-in-stage = A perdu au tour { $number }

joust-award-steady = Main la plus sûre
joust-award-figure =
    { $deaths ->
        [0]
            { $count ->
                [one] Aucune mort en { $count } manche
               *[other] Aucune mort en { $count } manches
            }
        [one]
            { $count ->
                [one] { $deaths } mort en { $count } manche
               *[other] { $deaths } mort en { $count } manches
            }
       *[other]
            { $count ->
                [one] { $deaths } morts en { $count } manche
               *[other] { $deaths } morts en { $count } manches
            }
    }
