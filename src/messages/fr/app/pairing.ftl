pairing-guest-title = S’associer au salon
pairing-preparing = Préparation
pairing-preparing-how = Autorise la caméra si on te le demande. Elle ne fait que lire un code.
pairing-show = Montre ceci à quelqu’un du salon
pairing-show-how = Cette personne touche « Associer sans Internet ». Tenez les écrans face à face, à une main d’écart, jusqu’au bip.
pairing-got-code = Code reçu
pairing-linking = Connexion au salon…
pairing-linked = Association réussie
pairing-wifi-first = Rejoins d’abord le Wi-Fi
pairing-wifi-first-how = Puis reviens ici.
pairing-show-new = Puis montre-lui ce nouveau code.
pairing-no-network = Aucun réseau trouvé. Mets les deux appareils sur le même Wi-Fi ou partage de connexion, même sans Internet, et autorise la caméra.

pairing-host-title = Associer des invités
pairing-scan = Scanne le téléphone d’un invité
pairing-scan-how = Sur le même Wi-Fi, l’invité touche « Rejoindre un salon », puis « Associer sans Internet », et montre son écran à cette caméra.
pairing-answering = Ne bouge pas le téléphone…
pairing-answer = À l’invité de scanner ceci
pairing-answer-how = Gardez les écrans face à face jusqu’au bip. Ensuite, au suivant !
pairing-count =
    { $count ->
        [one] { $count } appareil associé.
       *[other] { $count } appareils associés.
    }
pairing-host-unheard = L’appareil de l’hôte n’a pas répondu, ou ne trouve aucun réseau. Réessaie, ou fais l’association sur cet appareil-là en autorisant sa caméra.
pairing-refused =
    { $reason ->
        [locked] Entrée refusée : le salon est verrouillé. L’hôte peut le déverrouiller dans Participants.
        [declined] L’hôte n’a pas laissé entrer cette personne.
        [room-full] Entrée refusée : le salon est complet.
        [removed] Cette personne a été retirée du salon. L’hôte peut la réadmettre dans Participants.
       *[other] Cette personne n’a pas pu entrer. Son écran dit pourquoi.
    }

pairing-qr = QR code à scanner avec l’autre appareil
pairing-copy = Copier le code
pairing-copied = Copié. Envoie-le à l’autre appareil.
pairing-paste = Coller un code
pairing-help = Aide
pairing-mobile-title = Coupe les données mobiles
pairing-show-anyway = Afficher quand même le code
pairing-mobile-own = Cet appareil semble utiliser les données mobiles ou un VPN : les autres ne peuvent pas le joindre.
pairing-mobile-host = L’appareil de l’hôte semble utiliser les données mobiles ou un VPN : les autres ne peuvent pas le joindre.
pairing-not-copied = La copie a échoué. Sélectionne ceci et copie-le : { $code }
pairing-code = Code d’association
pairing-use = Valider le code
pairing-paste-first = Colle d’abord ici le code de l’autre appareil.

scanned-foreign = Ce n’est pas un code Parlour. Prends celui de l’écran d’association de l’autre appareil.
scanned-damaged = Ce code est abîmé ou incomplet. Copie-le en entier, ou rescanne-le.
scanned-newer = Ce code vient d’un Parlour plus récent. Connecte cet appareil à Internet et mets-le à jour.
scanned-older = Ce code vient d’un Parlour plus ancien. L’autre appareil doit se mettre à jour par Internet.
scanned-join-link = C’est le lien d’un salon, qui demande Internet. Touche « Associer sans Internet » sur les deux appareils.
scanned-guests-code = Ce téléphone cherche lui aussi le salon. Montre ton code à quelqu’un qui y est, et utilise celui que tu reçois en retour.
scanned-hosts-code = Ce code vient de quelqu’un du salon. Prends celui de la personne qui arrive.
scanned-not-mine = Ce code est pour un autre invité. Fais d’abord scanner le tien.
scanned-other-room = Cet appareil est dans un autre salon. Pour y jouer, quitte d’abord celui-ci.
scanned-used = Ce code a déjà servi. Demandes-en un nouveau à l’invité.

camera-try = Essayer la caméra
camera-flip = Changer de caméra
camera-refused = La caméra n’est pas autorisée. Autorise-la dans les réglages du site, ou colle le code.
camera-missing = Aucune caméra trouvée. Colle plutôt le code.
camera-busy = Une autre appli utilise la caméra. Ferme-la et réessaie, ou colle le code.
camera-withheld = Ce navigateur refuse la caméra à Parlour. Ouvre le lien dans ton navigateur habituel, ou colle le code.
camera-insecure = La caméra demande une adresse en https. Colle plutôt le code.
