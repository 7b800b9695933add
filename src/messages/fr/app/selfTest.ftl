test-title = Tester cet appareil
test-intro = Découvre en deux minutes si cet appareil est prêt pour une soirée.
test-intro-more = Tu essaies la caméra, le mouvement, le son, la voix et le clavier. Pendant ce temps, Parlour teste une liaison interne, le stockage et le maintien de l’écran allumé. À la fin, tu peux copier le rapport.
test-start = Lancer le test
test-step = Étape { $step } sur { $steps }
test-skipped = Tu as passé cette étape.
test-problems = Voir les conseils ci-dessous pour : { $titles }.
test-result = Le résultat
test-tried-good = Tout ce qui a été testé marche.
test-all-good = Tout marche. Bonne soirée !
test-skip = Passer
test-last-checks = Les derniers tests prennent 30 secondes au plus…
test-again = Refaire le test
test-broke-off = Ce test s’est interrompu. Recharge Parlour et réessaie.

test-motion = Mouvement
test-sound = Son
test-keyboard = Clavier
test-link = Liaison interne
test-hosting = Hébergement
test-awake = Écran toujours allumé
test-storage = Stockage

test-camera-hint = L’association lit un code avec cette caméra. Pour un test complet, montre-lui n’importe quel QR code.
test-camera-allow = Autorise la caméra si on te le demande.
test-camera-question = Vois-tu une image qui bouge ?
test-camera-read = La caméra a lu un QR code.
test-camera-good = La caméra donne une image, et Parlour peut y lire des codes.
test-camera-dark = La caméra ne donne pas d’image. Ferme les autres applis qui l’utilisent, ou colle les codes.
test-camera-scrambled = Ce navigateur brouille les images. Désactive ici sa protection contre les empreintes numériques.

test-motion-hint = Joute capte tes mouvements. Autorise le capteur si on te le demande.
test-motion-try = Essayer le capteur
test-motion-asking = Recherche du capteur de mouvement…
test-motion-shake = Tiens bien le téléphone, et secoue-le franchement.
test-motion-nothing = J’ai secoué, rien ne se passe
test-motion-good = Le capteur a détecté la secousse.
test-motion-weak = Le capteur répond, mais a à peine détecté la secousse.
test-motion-slow = Le capteur est trop lent pour une joute équitable. Désactive l’économie d’énergie.
test-motion-missing = Aucun capteur de mouvement ne répond : à Joute, cet appareil ne peut que regarder.
test-motion-denied = Le mouvement n’est pas autorisé. Sur iPhone, ferme complètement l’appli, rouvre-la et touche Autoriser.
test-motion-insecure = Le capteur de mouvement demande une adresse en https.

test-switched-off = C’est désactivé dans Réglages.
test-effects-hint = Monte le volume. Un iPhone peut rester en mode silencieux.
test-effects-play = Jouer trois notes
test-effects-question = As-tu entendu trois notes ?
test-effects-heard = Les sons et la musique marchent.
test-effects-unheard = Pas de son. Vérifie le volume et le mode silencieux. Chaque signal s’affiche aussi.
test-speech-hint = Parlour lit ses annonces tout haut, avec la voix de cet appareil.
test-speech-play = Écouter
test-speech-sample = Bienvenue au salon.
test-speech-question = As-tu entendu « Bienvenue au salon » ?
test-speech-heard = Les annonces sont lues à voix haute.
test-speech-unheard = Pas de voix. Ajoute une voix française dans les réglages de l’appareil. Chaque signal s’affiche aussi.

test-keyboard-words = tapis vert
test-keyboard-type = Tape « { $words } »
test-keyboard-hint = Tape comme d’habitude. Saisie glissée et suggestions sont permises.
test-keyboard-give-up = Ça s’écrit de travers
test-keyboard-good = Ce que tu tapes arrive tel quel, et reste visible.
test-keyboard-zooms = La page zoome quand le clavier s’ouvre.
test-keyboard-covers = Le clavier cache ce que tu tapes.
test-keyboard-failed = Impossible de taper les mots. Essaie un autre clavier.

test-link-good = Cet appareil peut s’associer, et reprendre un salon si l’hôte s’en va.
test-link-no-spare = Cet appareil peut s’associer, mais pas reprendre un salon. Sans Internet, laisse un autre appareil héberger.
test-link-failed = Cet appareil n’a pas pu s’associer à lui-même. Rejoins un Wi-Fi, autorise la caméra et coupe tout VPN.
test-hosting-good = Cet appareil peut héberger un salon.
test-hosting-failed = Ce navigateur ne peut pas héberger de jeu, seulement en rejoindre un.
test-awake-good = Le navigateur accepte de garder l’écran allumé dans un salon.
test-awake-failed = L’écran risque de se verrouiller en plein jeu. Pour jouer, coupe le verrouillage auto et l’économie d’énergie.
test-storage-failed = L’espace manque peut-être, ou c’est un onglet privé.
test-storage-good =
    { $state ->
        [preparing] Places, packs et palmarès sont enregistrés. { $offline }
       *[other] Places, packs et palmarès sont enregistrés. { $offline }.
    }

test-copy = Copier le rapport
test-copied = Rapport copié.
test-not-copied = Ce navigateur refuse de copier. Sélectionne le rapport et copie-le.
test-report-private = Le rapport ne contient ni nom ni adresse
test-report-title = Autotest de Parlour { $version }
test-report-window = Fenêtre { $size }
test-report-line = { $title } : { $verdict }.
test-report-browser =
    { $browser ->
        [unknown]
            { $system ->
                [unknown] Navigateur inconnu sur un autre système
               *[other] Navigateur inconnu sur { $system }
            }
       *[other]
            { $system ->
                [unknown] { $browser } sur un autre système
               *[other] { $browser } sur { $system }
            }
    }
test-report-place =
    { $place ->
        [installed] { $device }, appli installée
        [app] { $device }, dans une autre appli
       *[tab] { $device }, dans un onglet
    }
test-report-samsung = Samsung Internet
