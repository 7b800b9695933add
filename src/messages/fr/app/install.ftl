offline-preparing = Préparation du jeu hors ligne…
offline-ready = Jouable hors ligne
offline-insecure = Le jeu hors ligne demande une adresse https
offline-refused = Ici, ce navigateur ne garde pas Parlour pour jouer hors ligne
offline-interrupted = Pas encore jouable hors ligne. Recharge pour réessayer
offline-in-app = Pour jouer hors ligne, ouvre Parlour dans ton navigateur
offline-a-week = Jouable hors ligne une semaine, ou pour de bon une fois installé

pwa-update-ready = Une nouvelle version est prête.
pwa-update-keeps = Tu gardes tes packs et ton palmarès.
pwa-update-failed = La mise à jour n’a pas démarré. Ferme tous les onglets de Parlour, puis rouvre-le.

install-title = Installer Parlour
install-starts-empty = L’appli installée est vide au départ. Pour y retrouver tes packs et ton palmarès, fais une sauvegarde ici dans Réglages, puis restaure-la là-bas.
install-ios-share = Touche Partager : le carré avec une flèche, parfois dans le menu •••.
install-ios-add = Fais défiler, et touche « Sur l’écran d’accueil ».
install-ios-open = Ouvre une fois Parlour depuis l’écran d’accueil, avec Internet.
install-mac-menu = Ouvre le menu Fichier de Safari.
install-mac-add = Choisis « Ajouter au Dock ».
install-mac-open = Ouvre une fois Parlour depuis le Dock, avec Internet.
install-android-menu = Ouvre le menu ⋮ de Firefox.
install-android-add = Touche « Ajouter l’application à l’écran d’accueil », parfois sous « Plus ».
install-firefox-add = Sous Windows, cherche « Ajouter l’onglet à la barre des tâches » dans la barre d’adresse.
install-firefox-bookmark = Si Firefox n’a pas ce bouton, ajoute cette page aux marque-pages. Elle s’ouvrira quand même hors ligne.
