spyfall-lesson-1 = Trouvez l’espion
spyfall-lesson-1-text = Ta carte secrète dit où vous êtes. Une seule carte dit juste « espion », et l’espion doit deviner le lieu.
spyfall-lesson-2 = Interrogez-vous
spyfall-lesson-2-text = Chacun son tour. Montre que tu connais le lieu, sans le dévoiler.
spyfall-lesson-asker = Question
spyfall-lesson-question = Qu’est-ce que tu as apporté ?
spyfall-lesson-asked = Réponse
spyfall-lesson-answer = Une serviette et un bon livre.
spyfall-lesson-3-text = Si la majorité désigne l’espion, vous gagnez. Si vous accusez un innocent, ou si le temps est écoulé, l’espion peut deviner le lieu.

spyfall-how-card = Regarde ta carte.
spyfall-how-card-text =
    { $rule ->
        [dark] Elle indique un lieu et ton rôle. Celle de l’espion indique un autre lieu, et rien ne te dit si c’est la tienne.
       *[usual] Elle indique un lieu et ton rôle. Une seule carte dit juste que tu es l’espion.
    }
spyfall-how-ask = Posez-vous des questions.
spyfall-how-ask-text = Tu réponds, puis tu interroges. Montre que tu connais le lieu, mais trop de détails le livrent à l’espion.
spyfall-how-vote = Lancez un vote.
spyfall-how-vote-text =
    { $rule ->
        [last-chance] Si plus de la moitié d’entre vous désigne l’espion, il a une dernière chance de deviner. Sans majorité, les questions reprennent.
       *[usual] Si plus de la moitié d’entre vous désigne l’espion, les innocents gagnent. Sans majorité, les questions reprennent.
    }
spyfall-how-guess = L’espion tente de deviner
spyfall-how-guess-text =
    { $when ->
        [clock] à la fin du chrono. S’il trouve le lieu, il gagne la manche.
        [clock-or-choice] à la fin du chrono, ou plus tôt s’il le veut. S’il trouve le lieu, il gagne la manche.
        [vote-or-choice] si vous accusez un innocent, à la fin du chrono, ou plus tôt s’il le veut. S’il trouve le lieu, il gagne la manche.
       *[vote] si vous accusez un innocent, ou à la fin du chrono. S’il trouve le lieu, il gagne la manche.
    }
spyfall-how-score = Les points.
spyfall-how-score-text =
    { $rule ->
        [off] On ne les compte pas dans cette partie.
       *[usual] Un espion qui gagne marque un point par joueur. Sinon, les autres marquent un point chacun, ou deux si leur dernier vote visait l’espion.
    }
spyfall-how-spies = Plusieurs espions.
spyfall-how-spies-text =
    { $spies ->
        [2] Dès { $count } joueurs, ils sont deux. Ils ne se connaissent pas, et gagnent ou perdent ensemble.
       *[other] Dès { $count } joueurs, ils sont trois. Ils ne se connaissent pas, et gagnent ou perdent ensemble.
    }
spyfall-how-short = Liste courte.
spyfall-how-short-text = { $count } lieux au plus sont tirés pour la partie, et eux seuls sont affichés.
spyfall-how-rule = Règle maison : { $rule }.
spyfall-how-losing = L’espion perd toujours ?
spyfall-how-losing-text = Active les règles maison « Erreur fatale » et « Deviner plus tôt ».
spyfall-how-circles = Les cercles.
spyfall-how-circles-text = Dès { $count } joueurs, vous vous séparez. Chaque cercle a son lieu, son espion et son vote.
spyfall-how-phones = Pas assez de téléphones ?
spyfall-how-phones-text = Dans Participants, chacun peut ajouter des joueurs qui partagent son téléphone.
spyfall-how-offline = Pas de réseau ?
spyfall-how-offline-text = L’hôte ajoute tout le monde dans Participants, puis touche « Envoyer les cartes ».
spyfall-credit = Spyfall est un jeu de cartes d’Alexandr Ushan. Parlour n’a aucun lien avec lui ni avec ses éditeurs.
