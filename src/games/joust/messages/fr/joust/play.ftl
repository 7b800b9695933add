joust-round-of = Manche { $round } sur { $total }
joust-next-mode = À suivre : { $mode }
joust-safety-space = Faites de la place
joust-safety-grip = Tenez bien
joust-safety-hand = Mobile toujours en main
joust-your-team = Ton équipe : { $team }
joust-easier = Plus facile : tu peux bouger 50 % plus vite.
joust-auto-lock = Coupe le verrouillage auto : un téléphone verrouillé est éliminé.
joust-you-ready = C’est bon pour toi
joust-or-shake = ou secoue bien ton téléphone
joust-shake = Secoue ton téléphone quand c’est bon pour la manche { $round }.
joust-sitting-out = Tu es sur le banc
joust-need-ready =
    { $count ->
        [one] Il faut au moins { $count } joueur prêt.
       *[other] Il faut au moins { $count } joueurs prêts.
    }
joust-deal-teams = Refaire les équipes
joust-draw-mode = Tirer un autre mode
joust-to-lobby = Retour au hall
joust-finish-early = Finir plus tôt
joust-finish-title = Finir la partie maintenant ?
joust-finish-body = Les points actuels décident du résultat.
joust-finish-now = Finir

joust-players = Joueurs
joust-status-waiting = Se prépare
joust-status-ready = OK
joust-status-watching = Regarde
joust-status-away = Ailleurs
joust-away-for = Ailleurs · { $seconds } s
joust-dropped = Hors ligne
joust-gone = A quitté
joust-dead = K.-O.
joust-deaths-label = Morts :

joust-base-this = Voici la base { $number }. Pose-la à portée des joueurs.
joust-bases-so-far =
    { $count ->
        [one] { $count } base pour l’instant.
       *[other] { $count } bases pour l’instant.
    }
joust-base-none = Il n’y a pas encore de base.
joust-base-wanted = Avec une base, d’autres modes peuvent sortir.
joust-base-stop = Ne plus servir de base
joust-base-screen = Faire de cet écran une base
joust-base-phone = Prêter ce téléphone comme base

joust-meter-try = Essayer la jauge
joust-meter-move = Bouge un peu
joust-meter = La force de tes mouvements
joust-meter-good = Sans risque
joust-meter-warning = Tempo rapide seulement
joust-meter-danger = Trop vite !
joust-limit-slow = Limite lente
joust-limit-fast = Limite rapide

joust-sensor-asking = Recherche du capteur de mouvement…
joust-sensor-on = Activer le capteur de mouvement
joust-sensor-missing =
    { $as ->
        [player] Aucun capteur de mouvement ne répond sur cet appareil : cette manche compte comme une absence.
       *[watcher] Aucun capteur de mouvement ne répond sur cet appareil : tu ne peux que regarder.
    }
joust-sensor-denied =
    { $as ->
        [player] Parlour n’a pas le droit d’utiliser le capteur de mouvement : cette manche compte comme une absence.
       *[watcher] Parlour n’a pas le droit d’utiliser le capteur de mouvement : tu ne peux que regarder.
    }
joust-sensor-insecure =
    { $as ->
        [player] Les navigateurs réservent le capteur de mouvement aux adresses https, et celle-ci est en http : cette manche compte comme une absence.
       *[watcher] Les navigateurs réservent le capteur de mouvement aux adresses https, et celle-ci est en http : tu ne peux que regarder.
    }
joust-cure-missing = Pour jouer, prends un téléphone, ou autorise les capteurs de mouvement dans les réglages du site.
joust-cure-denied = Sur iPhone, ferme complètement le navigateur ou l’appli, relance, rejoins le salon et touche Autoriser. Ailleurs, autorise les capteurs de mouvement dans les réglages du site.
joust-cure-insecure = Demande un lien https à l’hôte.
joust-cure-in-app = Ouvre le lien du salon dans ton navigateur, et rejoins-le de là.

joust-get-set = À vos marques
joust-fight-in = Combat dans { $seconds }
joust-fast = Rapide
joust-slow = Lent
joust-standing = { $count } debout
joust-health = Santé { $health }
joust-death-count =
    { $count ->
        [one] { $count } mort
       *[other] { $count } morts
    }
joust-player-label = Joueur
joust-wait-turn = Attends ton tour
joust-watching = Tu regardes cette manche.
joust-unfelt = Le salon ne capte plus ton téléphone. Laisse Parlour ouvert.
joust-round-over = Manche finie !
joust-time-up = Temps écoulé !
joust-half-minute = Plus que 30 secondes
joust-standoff = Ça traîne ! Tout le monde perd de la santé.

joust-walk-away = Écarte-toi !
joust-out = Hors jeu
joust-beaten = Perdu !
joust-respawn-in = Retour dans { $seconds }
joust-respawn-call = retour dans 3, 2, 1
joust-step-aside = Reste à l’écart jusqu’à la fin de la manche.
joust-still-standing =
    { $count ->
        [one] { $count } joueur encore debout
       *[other] { $count } joueurs encore debout
    }

joust-round-begins = La manche { $round } sur { $total } va commencer
joust-round-scored = La manche est finie. Les scores sont affichés.
joust-died = Tu meurs. Écarte-toi !
joust-back-in = Te revoilà en jeu

joust-demo-move = Du calme : bouger ton téléphone te blesse
joust-demo-drag = Du calme : déplacer ce téléphone te blesse
joust-demo-jolt = Secouer
