## Backups, in Settings

backup-title = Backup
backup-intro = One file holds your settings, packs, lists, programmes and records, and carries them to another device or into the installed app. Restoring adds to what is here. TURN servers and their passwords stay out of the file.
backup-save = Save a backup
backup-share = Share a backup
backup-restore = Restore a backup
backup-working = Going through your data…

## What came of making one. An "item" is one stored thing, such as a pack or a record

backup-not-shared = The backup was not shared.
# $file is a file's name.
backup-made = Your backup is { $file }.
backup-left-out =
    { $count ->
        [one] It leaves out { $count } item that couldn’t be read.
       *[other] It leaves out { $count } items that couldn’t be read.
    }
# It follows the reason.
backup-not-made = No backup was made.

## Questions before restoring one

backup-settings-title = Use the backup’s settings?
backup-settings-body = Its name, theme, sounds or game setups differ from those on this device. Packs and records are restored either way.
# A button: use the backup’s settings.
backup-use-settings = Use the backup’s
# A button: keep this device’s settings, or its servers.
backup-keep-mine = Keep mine
backup-servers-title = Use the backup’s servers?
# $servers is a list of addresses, and $count is how many.
backup-servers-body =
    { $count ->
        [0] Your rooms would then go through no server.
       *[other] Your rooms would then go through { $servers }. Take them only if you trust whoever runs them.
    }
backup-use-servers = Use its servers

## What came of restoring one

backup-added =
    { $added ->
        [one] Backup restored: { $added } item added.
       *[other] Backup restored: { $added } items added.
    }
backup-updated =
    { $updated ->
        [one] Backup restored: { $updated } item updated.
       *[other] Backup restored: { $updated } items updated.
    }
backup-added-updated =
    { $added ->
        [one]
            { $updated ->
                [one] Backup restored: { $added } item added and { $updated } item updated.
               *[other] Backup restored: { $added } item added and { $updated } items updated.
            }
       *[other]
            { $updated ->
                [one] Backup restored: { $added } items added and { $updated } item updated.
               *[other] Backup restored: { $added } items added and { $updated } items updated.
            }
    }
backup-none-added = Nothing was added.
backup-nothing-new = Nothing new: this device has it all already.
backup-empty = This backup is empty.
backup-kept-own = This device kept its own settings.
# "It" is what was restored.
backup-not-lasting = It lasts only until Parlour closes.
# It follows the reason.
backup-not-restored = Nothing was changed.

## Why a backup was not made, or not restored

backup-not-loaded = Part of Parlour didn’t load. Go online, reload and try again.
backup-fault-unread = Your data couldn’t be read. Reopen Parlour and try again.
backup-fault-too-much = Your data is over { $megabytes } MB, the limit for a backup. Export your largest packs and delete them, then try again.
backup-fault-too-large = This file is over { $megabytes } MB, the limit for a backup.
backup-fault-no-space = This device has no space for the backup. Free some, and try again.
backup-fault-not-stored = The backup couldn’t be stored. Reopen Parlour and try again.
backup-fault-unopened = This file couldn’t be opened. Save it on this device, and try again.
backup-fault-empty = This file is empty. Choose another.
# “parlour-backup” is the start of a file's name, and is not translated.
backup-fault-foreign = This file isn’t a Parlour backup. Look for one named “parlour-backup”.
backup-fault-pack = This is a location pack, not a backup. Import it on the packs screen.
# $encoding is a name such as UTF-8.
backup-fault-encoding = This file isn’t a Parlour backup, or it is damaged: its text encoding is not valid { $encoding }. If you edited it, save it as UTF-8.
backup-fault-newer = This backup comes from a newer Parlour. Update the app, then restore it.
backup-fault-broken = This backup is damaged: it is cut short, or an edit has broken its JSON.
backup-fault-broken-at = This backup is damaged: it is cut short, or an edit has broken its JSON, at line { $line }.
# Here and below, $field and $kind are quoted from the file, $entry is an entry's number, and $label says what it is, such as "location pack".
backup-fault-bad-file = This backup is damaged: it has a missing or impossible “{ $field }”.
backup-fault-bad-entry = This backup is damaged: entry { $entry } has a missing or impossible “{ $field }”.
backup-fault-bad-value = This backup is damaged: entry { $entry } ({ $label }) has a missing or impossible “{ $field }”.
backup-fault-twice = This backup is damaged: entry { $entry } ({ $label }) is in it twice.
backup-fault-unknown = Entry { $entry } of this backup is a “{ $kind }”, which this Parlour doesn’t know. Unless the file was edited, update the app, then restore it.
# A $label for the messages above.
backup-label-settings = settings
