lesson-progress = { $game } en trois cartes · { $card } sur { $cards }
lesson-speaker = { $who } :
lesson-quote = « { $says } »
lesson-spoken = { $title }. { $text }
lesson-skip = Passer
lesson-play = Jouer
lesson-waiting =
    { $who ->
        [host] À l’hôte de tourner la carte
       *[player] À { $name } de tourner la carte
    }
