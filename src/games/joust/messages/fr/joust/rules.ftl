joust-lesson-still = Ne secoue pas ton téléphone
joust-lesson-still-text = Ton téléphone, c’est ta vie. Tiens-le bien et bouge en douceur : un geste brusque te blesse.
joust-lesson-jostle = Bouscule les autres
joust-lesson-jostle-text = Pousse doucement leur bras pour secouer leur téléphone. Quand la musique accélère, tu peux bouger plus vite.
joust-lesson-outlast = Tiens jusqu’au bout
joust-lesson-outlast-text = Quand ta santé est à zéro, tu tombes. Survis à tous les autres, ou tombe le moins souvent.

joust-how-aim =
    { $level ->
        [one-shot] Ton téléphone, c’est ta vie. Un geste trop brusque, et tu meurs sur le coup : déplace-toi en douceur, protège ton téléphone, et pousse un peu le bras des autres.
       *[other] Ton téléphone, c’est ta vie. Un geste trop brusque, et tu perds de la santé : déplace-toi en douceur, protège ton téléphone, et pousse un peu le bras des autres.
    }
joust-how-music = Écoute la musique
joust-how-music-text = Tant qu’elle est lente, avance à pas de loup. Quand le tempo double, tu peux bouger deux fois plus vite : c’est le moment d’attaquer. Quand il retombe, tu as une seconde pour te calmer. Avant chaque manche, la jauge de ton téléphone te fait sentir la limite.
joust-how-modes = Les modes de jeu
joust-how-standoff = Avec une seule vie et sans chrono, tout le monde commence à perdre de la santé après deux minutes.
joust-how-points = À chaque manche, tu marques un point par joueur qui a fait moins bien que toi. Le meilleur total gagne la partie. En équipes, seuls les adversaires comptent, et une équipe marque un point par équipe battue. Ces points décident de la partie, puis ceux des joueurs départagent. Quand les camps changent ou sont secrets, chaque gagnant marque un point par perdant.
joust-how-roles = Les rôles
joust-how-roles-text = Regarde le tien avant la manche. En jeu, seuls une vibration et un petit point signalent un pouvoir actif.
joust-how-notes = Bon à savoir
joust-how-away = Verrouiller ton téléphone ou changer d’appli compte comme une mort. Une mauvaise connexion est tolérée 10 secondes par manche.
joust-how-sound = Monte le son : tu regarderas les autres, pas ton écran.
joust-how-undo = Si un iPhone propose « Annuler la saisie », désactive « Secouer pour annuler » dans Réglages, Accessibilité, Toucher.
joust-how-credits = L’idée vient de Johann Sebastian Joust, de Die Gute Fabrik, et bien des modes et des rôles de JoustMania et d’Extended Joust. La musique est « Dans l’antre du roi de la montagne », d’Edvard Grieg.
