typing-mode-countdown = Contre-la-montre
typing-mode-speed-run = Sprint
typing-mode-rhythm = En rythme
typing-mode-classic = Classique
typing-mode-sentence = Phrase
typing-mode-memory = De mémoire
typing-goal-countdown = Élimine un maximum de mots avant la fin du chrono.
typing-goal-speed-run = Élimine tous les mots le plus vite possible.
typing-goal-rhythm = Tape chaque mot avant que sa barre se vide.
typing-goal-classic = Élimine les mots à ton rythme.
typing-goal-sentence = Recopie une phrase, majuscules et virgules comprises.
typing-goal-memory = Chaque mot s’affiche 2 secondes. Tape-le ensuite, puis appuie sur Entrée.

typing-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
typing-seconds = { $seconds } s
typing-wpm = { $speed } mots/min
typing-percent = { $percent } %
typing-pace-normal = Normal, { $seconds } s par mot
typing-pace-relaxed = Tranquille, { $seconds } s par mot

typing-given-practice = Entraînement
typing-given-daily = Défi du jour
typing-given-challenge = Défi partagé
typing-easier = Plus facile

typing-choose = Choisis un mode
typing-mode = Mode
typing-time = Temps
typing-length = Longueur
typing-pace = Rythme
typing-pick-list = Liste de mots
typing-everyday =
    { $language ->
        [en] Anglais courant
       *[other] Mots courants
    }
typing-language = Langue des mots
typing-plain = Ignorer les accents
typing-plain-hint = Tape e pour é, et c pour ç. Ces essais ont leurs propres records.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (trop courte)
typing-pick-import = Importer une liste
typing-pick-edit = Modifier les listes
typing-memory-hint = Chaque mot s’affiche 2 secondes, et rien n’est corrigé avant la fin.
typing-ghost = Défier un fantôme
typing-ghost-on = Un fantôme
typing-ghost-hint = Il avance au rythme de ton record.
typing-your-record = Ton record : { $score }
typing-no-record-here = Pas encore de record ici

typing-streak-none = Chaque jour d’autres mots, les mêmes pour tous.
typing-streak-done =
    { $days ->
        [one] Relevé ! Série : { $days } jour.
       *[other] Relevé ! Série : { $days } jours.
    }
typing-streak-due =
    { $days ->
        [one] À relever ! Série : { $days } jour.
       *[other] À relever ! Série : { $days } jours.
    }
typing-streak-line = Défi du jour : { $streak }
typing-shared-title = On te lance un défi
typing-shared-same = { $run }, avec les mêmes mots.
typing-shared-score = À battre : { $score }
typing-shared-take = Relever le défi
typing-link-newer = Ce lien vient d’un Parlour plus récent. Mets l’appli à jour, puis rouvre-le.
typing-link-no-run = Ce lien ne contient pas de défi de Dactylo.

typing-refusal-no-dictionaries = Les dictionnaires manquent : il n’y a rien à taper. Rouvre Parlour avec Internet.
typing-refusal-empty-list = Cette liste n’a rien qui puisse se taper. Choisis-en une autre.
typing-refusal-not-racing = Cette course a commencé sans toi. Tu es dans la prochaine.

typing-races = Nombre de courses
typing-race-count =
    { $count ->
        [one] { $count } course
       *[other] { $count } courses
    }
typing-award = Doigts les plus rapides
typing-award-speed = { $speed } mots par minute

typing-row-record = record de Dactylo
typing-row-setup = réglages de Dactylo
