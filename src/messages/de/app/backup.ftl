backup-title = Backup
backup-intro = Eine Datei bringt deine Optionen, Pakete, Listen, Programme und die Chronik auf ein anderes Gerät oder in die installierte App. Beim Einspielen wird Vorhandenes ergänzt. TURN-Server und ihre Passwörter kommen nicht in die Datei.
backup-save = Backup speichern
backup-share = Backup teilen
backup-restore = Backup einspielen
backup-working = Deine Daten werden gelesen …

backup-not-shared = Das Backup wurde nicht geteilt.
backup-made = Dein Backup heißt { $file }.
backup-left-out =
    { $count ->
        [one] { $count } unlesbarer Eintrag fehlt darin.
       *[other] { $count } unlesbare Einträge fehlen darin.
    }
backup-not-made = Es wurde kein Backup erstellt.

backup-settings-title = Optionen aus dem Backup nehmen?
backup-settings-body = Name, Design, Töne oder Spieloptionen sind dort anders als auf diesem Gerät. Pakete und Chronik werden so oder so eingespielt.
backup-use-settings = Übernehmen
backup-keep-mine = Meine behalten
backup-servers-title = Server aus dem Backup nehmen?
backup-servers-body =
    { $count ->
        [0] Deine Räume laufen dann über keinen Server.
       *[other] Deine Räume laufen dann über { $servers }. Übernimm Server nur, wenn du dem Betreiber vertraust.
    }
backup-use-servers = Server übernehmen

backup-added =
    { $added ->
        [one] Backup eingespielt: { $added } Eintrag hinzugefügt.
       *[other] Backup eingespielt: { $added } Einträge hinzugefügt.
    }
backup-updated =
    { $updated ->
        [one] Backup eingespielt: { $updated } Eintrag aktualisiert.
       *[other] Backup eingespielt: { $updated } Einträge aktualisiert.
    }
backup-added-updated =
    { $added ->
        [one] Backup eingespielt: { $added } Eintrag hinzugefügt und { $updated } aktualisiert.
       *[other] Backup eingespielt: { $added } Einträge hinzugefügt und { $updated } aktualisiert.
    }
backup-none-added = Es wurde nichts hinzugefügt.
backup-nothing-new = Nichts Neues: Dieses Gerät hat schon alles.
backup-empty = Dieses Backup ist leer.
backup-kept-own = Dieses Gerät hat seine Optionen behalten.
backup-not-lasting = Das hält nur, bis Parlour geschlossen wird.
backup-not-restored = Es wurde nichts geändert.

backup-not-loaded = Ein Teil von Parlour wurde nicht geladen. Geh online, lade neu und versuch es noch mal.
backup-fault-unread = Deine Daten ließen sich nicht lesen. Öffne Parlour neu und versuch es noch mal.
backup-fault-too-much = Deine Daten übersteigen { $megabytes } MB, die Grenze für ein Backup. Exportiere deine größten Pakete, lösche sie und versuch es noch mal.
backup-fault-too-large = Die Datei übersteigt { $megabytes } MB, die Grenze für ein Backup.
backup-fault-no-space = Das Gerät ist zu voll für das Backup. Schaff Platz und versuch es noch mal.
backup-fault-not-stored = Das Backup ließ sich nicht speichern. Öffne Parlour neu und versuch es noch mal.
backup-fault-unopened = Die Datei ließ sich nicht öffnen. Speichere sie auf diesem Gerät und versuch es noch mal.
backup-fault-empty = Die Datei ist leer. Wähle eine andere.
backup-fault-foreign = Die Datei ist kein Parlour-Backup. Such nach einer namens „parlour-backup“.
backup-fault-pack = Das ist ein Ortspaket, kein Backup. Importiere es unter „Orte“.
backup-fault-encoding = Die Datei ist kein Parlour-Backup oder beschädigt: Ihre Textcodierung ist kein gültiges { $encoding }. Falls du sie bearbeitet hast, speichere sie als UTF-8.
backup-fault-newer = Das Backup stammt aus einem neueren Parlour. Aktualisiere die App und spiel es dann ein.
backup-fault-broken = Das Backup ist beschädigt: Es ist unvollständig, oder sein JSON ging beim Bearbeiten kaputt.
backup-fault-broken-at = Das Backup ist beschädigt: Es ist unvollständig, oder sein JSON ging beim Bearbeiten kaputt (Zeile { $line }).
backup-fault-bad-file = Das Backup ist beschädigt: „{ $field }“ fehlt oder ist ungültig.
backup-fault-bad-entry = Das Backup ist beschädigt: „{ $field }“ in Eintrag { $entry } fehlt oder ist ungültig.
backup-fault-bad-value = Das Backup ist beschädigt: „{ $field }“ in Eintrag { $entry } ({ $label }) fehlt oder ist ungültig.
backup-fault-twice = Das Backup ist beschädigt: Eintrag { $entry } ({ $label }) kommt doppelt vor.
backup-fault-unknown = Eintrag { $entry } im Backup hat den Typ „{ $kind }“, den dieses Parlour nicht kennt. Falls die Datei nicht bearbeitet wurde, aktualisiere die App und spiel das Backup dann ein.
backup-label-settings = Optionen
