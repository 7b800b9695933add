page-title = Parlour
needs-javascript = Parlour a besoin de JavaScript. Active-le pour ce site, puis recharge la page.
old-browser-title = Ce navigateur est trop ancien pour Parlour
old-browser-advice = Mets cet appareil à jour, ou change de navigateur.
old-browser-needs = Il faut au moins Safari { $safari } (iPhone ou iPad avec iOS { $safari }), Chrome { $chrome }, Firefox { $firefox } ou Samsung Internet { $samsung }.
old-browser-no-phone = Tu peux quand même jouer à Spyfall : demande à l’hôte de t’ajouter comme joueur sans téléphone.
not-started-title = Parlour n’a pas démarré
not-started-advice = Vérifie la connexion et recharge. Si rien ne change, ce navigateur est peut-être trop ancien.

home-tagline = Des jeux d’ambiance, à jouer dans la même pièce.
home-games = Les jeux
home-player-range = { $min }–{ $max } joueurs
home-host = Créer un salon
home-join = Rejoindre un salon
home-one-phone = Spyfall sur un téléphone
home-one-phone-hint = On se le passe. Pas besoin de Wi-Fi
home-demo = Découvrir
home-demo-hint = Avec des robots
home-solo = Jouer en solo
home-solo-game = { $game } en solo
home-solo-hint = { $game }, au chrono
home-more = Plus
home-records = Palmarès
home-settings = Réglages

language = Langue
language-now = Langue : { $name }
language-honesty = Les traductions ont été écrites par un modèle d’IA. Aucun locuteur natif ne les a relues.
language-not-loaded = Cette langue ne s’est pas chargée. Connecte-toi à Internet et réessaie.

fault-title = Il y a eu un problème
fault-crash = Cet écran a rencontré une erreur. Réessaie ou recharge : places et scores sont conservés.
fault-load = Cette partie de Parlour ne s’est pas chargée. Vérifie la connexion. Réessaie ou recharge : places et scores sont conservés.
storage-trouble-missing = Ce navigateur empêche Parlour d’enregistrer. Tu peux jouer, mais tout sera oublié à la fermeture.
storage-trouble-full = Cet appareil est plein : l’enregistrement a échoué. Tu peux toujours jouer. Libère de l’espace pour enregistrer.
storage-trouble-failed = Parlour n’a pas pu accéder à ses données. Tu peux toujours jouer. Si ça continue, rouvre l’appli.

button-cancel = Annuler
button-close = Fermer
button-dismiss = Masquer
button-go-home = Accueil
button-reload = Recharger
button-try-again = Réessayer
