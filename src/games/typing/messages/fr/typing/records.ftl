typing-records-damaged =
    { $count ->
        [one] Impossible de lire { $count } record sur cet appareil. Voici les autres.
       *[other] Impossible de lire { $count } records sur cet appareil. Voici les autres.
    }
typing-records-none = Pas encore de record
typing-records-invite = Termine un essai de Dactylo, en solo ou en course, et il sera gardé ici.
typing-untried = Encore à essayer : { $modes }.
typing-no-record = Pas de record
typing-imported = Importé. Tes essais traceront une courbe ici.
typing-last-run = Dernier essai : { $score }, précision { $accuracy }
typing-last-run-speed = Dernier essai : { $score }, { $speed } mots/min, précision { $accuracy }
typing-runs =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
typing-chart-runs =
    { $count ->
        [one] { $count } essai, dernière valeur : { $latest }
       *[other] { $count } essais, dernières valeurs : { $latest }
    }
typing-chart-days =
    { $count ->
        [one] { $count } jour, dernière valeur : { $latest }
       *[other] { $count } jours, dernières valeurs : { $latest }
    }
typing-chart-seconds = Secondes
typing-chart-accuracy = Précision, %
typing-by-day = Par jour
typing-day =
    { $count ->
        [one] { $date } : { $count } essai, { $speed } mots/min, précision { $accuracy }.
       *[other] { $date } : { $count } essais, { $speed } mots/min, précision { $accuracy }.
    }

typing-missed = Les lettres que tu rates
typing-missed-none = Aucune lettre ratée pour l’instant.
typing-missed-most = Les plus ratées : { $letters }.
typing-missed-letter = { $letter } ({ $count } fois)

typing-terminal = Un record de Dactylo version terminal
typing-terminal-text = Son fichier { $file } contient ton meilleur Sprint de 25 mots. Il ne remplace ton record actuel que s’il est meilleur.
typing-terminal-import = Importer un record
typing-terminal-none = { $file } ne contient pas encore de record : rien n’a changé.
typing-terminal-unsaved = Cet appareil n’a pas pu enregistrer le record du fichier { $file }.
typing-terminal-slower = { $time } ne bat pas ton record de { $record }, qui est conservé.
typing-terminal-kept = { $time } est ton nouveau record au Sprint de 25 mots.
typing-terminal-refused = { $problem } Tes records n’ont pas changé.
typing-bad-record-unreadable = Impossible de lire { $file }.
typing-bad-record-large = { $file } est trop gros pour un fichier de record.
typing-bad-record-encoding = { $file } n’est pas du texte { $encoding } valide. Enregistre-le en UTF-8.
typing-bad-record-empty = { $file } est vide.
typing-bad-record-json = { $file } n’est pas du JSON valide. Un fichier de record ressemble à { $example }.
typing-bad-record-missing = { $file } n’a pas de "best_time". Un fichier de record ressemble à { $example }.
typing-bad-record-type = { $file } a un "best_time" qui n’est pas un nombre : { $value }.
typing-bad-record-negative = { $file } a un "best_time" négatif : { $value }.
typing-bad-record-range = { $file } a un "best_time" qui ne peut pas être la durée d’un essai en secondes : { $value }.
