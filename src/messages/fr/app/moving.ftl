moving-move = Transférer le salon
moving-title = Transférer le salon à…
moving-about = Le jeu reprend où il en est, avec les mêmes places et scores. Après le transfert, cet appareil peut rester ou partir.
moving-nobody = Aucun autre appareil ne peut reprendre le salon pour l’instant. Il doit être connecté, à jour, et ne pas utiliser Firefox.
moving-battery = Cet appareil héberge le salon, et sa batterie est presque vide.
moving-waiting = À { $name } d’accepter le salon…
moving-keep = Le garder ici
moving-stayed = Le salon n’a pas été transféré à { $name } et reste ici.
moving-moved =
    { $where ->
        [here] C’est maintenant cet appareil qui héberge le salon.
       *[elsewhere] C’est maintenant { $name } qui héberge le salon.
    }

moving-ask-title = Héberger le salon ici ?
moving-ask-body = L’hôte demande à cet appareil de prendre le relais. Il gardera les secrets de tous, comme un croupier tient les cartes, mais ton écran n’en montrera pas plus qu’avant.
moving-ask-awake = Il doit rester allumé, avec Parlour ouvert.
moving-accept = Accepter
moving-fetching = Réception du salon…

moving-offer = L’hôte n’est plus là ? Places et scores sont à l’abri ici. Une manche en cours serait redistribuée.
moving-carry-on = Continuer sur ce téléphone
moving-others-can =
    { $count ->
        [1] L’hôte n’est plus là ? { $names } peut prendre le relais sur son téléphone, et tu suivras.
       *[other] L’hôte n’est plus là ? { $names } peuvent prendre le relais sur leur téléphone, et tu suivras.
    }
moving-alone = Si l’hôte n’est plus là, cet appareil pourra héberger le salon dès qu’un autre invité s’y connectera.
moving-scan = Scanner un invité
moving-carried-on =
    { $where ->
        [here] L’hôte ne répond plus : cet appareil a pris le relais. Les scores sont conservés. Toute manche en cours est annulée, et « Commencer » la redistribue.
       *[elsewhere] L’hôte ne répond plus : { $name } a pris le relais. Les scores sont conservés. Toute manche en cours est annulée, et « Commencer » la redistribue.
    }

moving-two-rooms = Ce salon tourne aussi sur un autre appareil, avec la plupart de ses joueurs.
moving-join-that = Rejoindre ce salon-là
moving-join-title = Rejoindre l’autre salon ?
moving-join-body = Tout le monde ici passe là-bas. Ce qui a été joué ici depuis la séparation ne compte pas.
moving-join-them = Les rejoindre
moving-rejoined =
    { $where ->
        [here] Le salon, coupé en deux, est réuni sur cet appareil. Ce que vous avez joué à part ne compte pas.
       *[elsewhere] Le salon, coupé en deux, est réuni chez { $name }. Ce que vous avez joué à part ne compte pas.
    }
moving-got-it = Compris
