connection-pair = Associer sans Internet
connection-check-mine = Tester ma connexion
connection-cannot-link = Ce navigateur ne peut pas se connecter à d’autres appareils. Sur iPhone, cela vient du mode Isolement. Désactive-le pour ce site, ou change de navigateur.
connection-no-network-cure = Spyfall se joue aussi sans réseau : l’hôte ajoute tout le monde dans Participants, puis touche « Envoyer les cartes ».
connection-mobile-cure = Connecte-toi au Wi-Fi, et coupe les données mobiles et tout VPN.
connection-unreachable = Les deux appareils n’arrivent pas à se joindre. Mets-les sur le même Wi-Fi. Les Wi-Fi invités ou d’hôtel isolent souvent les appareils : passe alors par un partage de connexion.

connection-not-set-up = Les codes de salon ne sont pas configurés ici.
connection-no-internet = Pas d’Internet, ou le serveur des codes de salon est en panne.
connection-slow = Le serveur des codes de salon tarde à répondre, ou ce Wi-Fi n’a pas Internet.
connection-own-slow = Ton serveur indiqué dans Réglages, { $host }, tarde à répondre.
connection-own-silent = Ton serveur indiqué dans Réglages, { $host }, ne répond pas.
connection-site-fault = Sur ce site, { $fault }

config-not-json = config.json n’est pas du JSON valide : { $reason }.
config-not-object = config.json doit contenir un seul objet, entre accolades.
config-missing = config.json n’a pas de champ « { $field } ».
config-impossible = config.json a un champ « { $field } » invalide.

config-bad-path = Le chemin doit ressembler à /parlour.
config-bad-key = La clé ne contient que des lettres et des chiffres.
config-bad-port = Le port est un nombre entier de 1 à 65535.
config-bad-host = Le nom du serveur s’écrit comme example.org, sans https://.
config-bad-scheme = Une adresse de serveur commence par stun:, turn: ou turns:.
config-no-login = Un serveur TURN demande un identifiant et un mot de passe.

connection-tap-held = On attend l’hôte… Ton action sera envoyée à son retour.
connection-lost = On attend toujours l’hôte, qui a peut-être fermé le salon. Si l’hôte est de retour, refais l’association.
connection-moving = Transfert du salon… Tu gardes ta place.
connection-waiting = On attend l’hôte… Tu gardes ta place.
connection-help = Aide
connection-leave = Quitter

connection-browser-lacks =
    { $lacks ->
        [camera] Ce navigateur n’a pas de caméra pour scanner les codes.
        [storage] Ce navigateur ne peut pas enregistrer ta place et ton palmarès.
       *[both] Ce navigateur n’a pas de caméra pour scanner les codes et ne peut pas enregistrer ta place et ton palmarès.
    }
connection-browser-cure = Les codes de salon marchent quand même. Si tu viens d’une messagerie, ouvre le lien dans ton navigateur.
connection-app-lacks =
    { $lacks ->
        [camera] Le navigateur de cette appli n’a pas de caméra pour scanner les codes et peut oublier ta place une fois fermé.
        [storage] Le navigateur de cette appli ne peut pas enregistrer ta place et ton palmarès.
        [both] Le navigateur de cette appli n’a pas de caméra pour scanner les codes et ne peut pas enregistrer ta place et ton palmarès.
       *[nothing] Le navigateur de cette appli peut oublier ta place une fois fermé.
    }
connection-app-cure = Les codes de salon marchent ici, mais mieux vaut ouvrir le lien dans ton navigateur.
connection-copy-link = Copier le lien
connection-copied = Lien copié. Colle-le dans ton navigateur.
connection-not-copied = La copie a échoué. Cherche « Ouvrir dans le navigateur » dans le menu.

check-title = Test de connexion
check-again = Retester
check-running = Test en cours…
check-works = OK
check-problem = Problème
check-untried = Non testé
check-wifi = Wi-Fi
check-codes = Codes de salon
check-camera = Caméra
check-address = Adresse
check-wifi-local = Cet appareil est sur un réseau.
check-wifi-mobile = Cet appareil semble utiliser les données mobiles ou un VPN.
check-wifi-none = Aucun réseau trouvé. Rejoins le Wi-Fi ou le partage de connexion de l’hôte, et autorise la caméra.
check-wifi-blocked = Ce navigateur bloque les liaisons directes. Essaies-en un autre, ou désactive ses extensions de confidentialité.
check-codes-good = Le service des codes de salon répond.
check-codes-slow = Le service des codes de salon répond, mais lentement.
check-codes-silent = Le service des codes de salon ne répond pas. Vérifie l’accès à Internet, ou associe les appareils sans Internet.
check-codes-no-links = Les codes de salon demandent un navigateur capable de joindre d’autres appareils.
check-tell-owner = Préviens la personne qui gère le site.
check-pair-instead = Associe plutôt les appareils sans Internet.
check-camera-good = Il y a une caméra pour scanner les codes.
check-camera-missing = Aucune caméra trouvée. Tu peux associer les appareils en copiant-collant les codes.
check-camera-blocked = La caméra est bloquée. Autorise-la dans les réglages du site pour scanner les codes.
check-address-good = Parlour est ouvert à une adresse sécurisée.
check-address-plain = Cette adresse commence par http : le navigateur bloque donc la caméra. Ouvre-la en https.
check-tips = Si les appareils ne se trouvent pas
check-tip-same-wifi = Mets tous les appareils sur le même Wi-Fi ou partage de connexion, et laisse Parlour ouvert sur celui de l’hôte.
check-tip-hotel = Les Wi-Fi invités ou d’hôtel isolent souvent les appareils. Utilise un partage de connexion.
check-tip-mobile = Sur un Wi-Fi sans Internet, coupe les données mobiles. Coupe aussi tout VPN.
check-tip-iphone = Un iPhone qui partage sa connexion ne pourra sans doute pas jouer. Partage celle d’un autre appareil.
check-tip-allow = Si le navigateur demande l’accès aux appareils à proximité ou au réseau local, accepte.
check-tip-turn = Pour jouer sur des réseaux différents, ajoute un serveur TURN dans Réglages.
