kit-ready = C’est bon !
kit-go-on = Ne plus attendre
kit-more = Plus
kit-rules = Comment jouer à { $game }

kit-show-totals = Voir les totaux
kit-play-again = Rejouer
kit-end-match = Finir la partie
kit-to-lobby = Retour au hall
kit-waiting-next =
    { $who ->
        [host] À l’hôte de choisir la suite
       *[player] À { $name } de choisir la suite
    }

kit-scoreboard = Tableau des scores
kit-scores = Scores
kit-continued = { $label }, suite
kit-player = Joueur
kit-points = Points
kit-total = Total
kit-left = A quitté
