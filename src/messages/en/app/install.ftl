## Whether Parlour will open with no internet. These stand alone, with no full stop

offline-preparing = Saving for offline play…
offline-ready = Ready to play offline
offline-insecure = Offline play needs an https address
offline-refused = This browser won’t keep Parlour for offline play here
offline-interrupted = Not saved for offline play. Reload to try again
offline-in-app = To keep Parlour for offline play, open it in your browser
offline-a-week = Ready to play offline for a week, or for good once installed

## Updates

pwa-update-ready = A new version is ready.
pwa-update-keeps = Your packs and records stay.
pwa-update-failed = The update didn’t start. Close every Parlour tab, then open it again.

## Installing. Words in quotes are the browser’s own: use those that it shows in your language

install-title = Install Parlour
install-starts-empty = The installed app starts empty. To bring your packs and records, save a backup in Settings here, and restore it there.
install-ios-share = Tap Share: the square with an arrow. It may be in the ••• menu.
install-ios-add = Scroll down, and tap “Add to Home Screen”.
install-ios-open = Open Parlour from your Home Screen once while you are online.
install-mac-menu = Open Safari’s File menu.
install-mac-add = Choose “Add to Dock”.
install-mac-open = Open Parlour from the Dock once while you are online.
install-android-menu = Open Firefox’s ⋮ menu.
install-android-add = Tap “Add app to Home screen”. It may be under “More”.
install-firefox-add = On Windows, look for “Add tab to taskbar” in the address bar.
install-firefox-bookmark = Where Firefox has no such button, bookmark this page. It opens offline all the same.
