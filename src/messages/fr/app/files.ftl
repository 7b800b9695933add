file-note-at = { $places } : { $note }
file-place-first =
    { $kind ->
        [row] Ligne { $at }
        [column] Colonne { $at }
        [location] Lieu { $at }
        [entry] Entrée { $at }
       *[line] Ligne { $at }
    }
file-place-next =
    { $kind ->
        [row] ligne { $at }
        [column] colonne { $at }
        [location] lieu { $at }
        [entry] entrée { $at }
       *[line] ligne { $at }
    }
file-places-more =
    { $count ->
        [one] { $digits } autre
       *[other] { $digits } autres
    }
file-more-warnings = Avertissements non affichés : { $digits }.

file-is-xls = C’est un ancien classeur .xls, ou un fichier Office avec mot de passe. Enregistre-le en .xlsx ou en CSV, puis importe-le.
file-is-zip = C’est un classeur Numbers ou .ods, ou un autre fichier zippé. Enregistre-le en .xlsx ou en CSV.
file-is-pdf = C’est un PDF. Copie plutôt son texte et colle-le.
file-is-rtf = C’est du texte enrichi. Copie plutôt son contenu et colle-le.
file-is-picture = C’est une image, pas un fichier texte.
file-is-markup = C’est une page web ou un fichier XML, que Parlour ne lit pas. Utilise un CSV ou une simple liste.
file-is-yaml = C’est du YAML, que Parlour ne lit pas. Utilise un CSV ou une simple liste.
file-is-translations = Ce sont les traductions ou les réglages d’une appli, que Parlour ne lit pas. Utilise un CSV ou une simple liste.
file-is-program = C’est un programme, que Parlour ne lit pas. Utilise un CSV ou une simple liste.
file-is-backup = C’est une sauvegarde. Restaure-la dans Réglages.
file-is-pack = C’est un pack de lieux. Importe-le dans Packs de lieux.
file-is-word-list = C’est une liste de mots. Importe-la dans Listes de mots.
file-newer = Cela vient d’un Parlour plus récent. Mets l’appli à jour, puis refais l’import.

file-unopened = Impossible d’ouvrir ce fichier. Si c’est un dossier, choisis un fichier à l’intérieur.
file-too-large = C’est trop gros : la limite est de 4 Mo.
file-unpacks-large = Une fois décompressé, cela dépasse la limite de 4 Mo.
file-link-damaged = Ce lien est incomplet ou abîmé. Redemande-le, ou demande un fichier.
file-no-reader = Parlour ne s’est pas chargé en entier. Connecte-toi à Internet, recharge et réessaie.
file-one-at-a-time = Dépose un seul fichier à la fois.

file-json-mistake = Ce JSON est incomplet ou contient une erreur, comme une virgule, un crochet ou un guillemet droit manquant.
file-json-deep = Ce JSON a trop de niveaux imbriqués.
file-json-repeats = Une clé est répétée dans le JSON. Seule sa dernière valeur a été lue.

file-workbook-damaged = Ce classeur est abîmé ou incomplet. Réenregistre-le.
file-far-cells = Ce classeur a des cellules très éloignées des autres. Supprime-les, puis réenregistre-le.
file-cover-sheet = La première feuille est presque vide. Place « { $name } » en premier.
file-sheet-left = La feuille « { $name } » a été ignorée.
file-date-cell = Une cellule contient une date. Vérifie-la.

file-name-missing = Il faut un nom.
file-name-long = Ce nom dépasse { $count } caractères.
file-text-long = « { $text } » dépasse { $count } caractères.

file-is-utf32 = Ce fichier est en UTF-32. Réenregistre-le en « CSV UTF-8 » ou en texte UTF-8.
file-damaged = Ce fichier est abîmé ou incomplet : ce n’est pas du texte { $encoding } valide. Réenregistre-le en « CSV UTF-8 » ou en texte UTF-8.
file-not-text = Ce n’est pas un fichier texte, ou il n’est pas encodé en { $encoding }.
file-other-encoding = Ce fichier n’est pas encodé en { $encoding }.
file-choose-encoding = Choisis l’encodage qui affiche bien les lettres ci-dessous.
file-wrong-encoding = Le fichier est illisible avec cet encodage. Essaies-en un autre.
file-encoding-label = Encodage du texte
file-encoding =
    { $encoding ->
        [windows-1256] Arabe (Windows-1256)
        [windows-1257] Balte (Windows-1257)
        [iso-8859-2] Europe centrale (ISO 8859-2)
        [windows-1250] Europe centrale (Windows-1250)
        [gb18030] Chinois simplifié (GB 18030)
        [big5] Chinois traditionnel (Big5)
        [ibm866] Cyrillique (DOS 866)
        [koi8-r] Cyrillique (KOI8-R)
        [x-mac-cyrillic] Cyrillique (Mac)
        [windows-1251] Cyrillique (Windows-1251)
        [windows-1253] Grec (Windows-1253)
        [windows-1255] Hébreu (Windows-1255)
        [euc-jp] Japonais (EUC-JP)
        [shift_jis] Japonais (Shift JIS)
        [euc-kr] Coréen (EUC-KR)
        [windows-874] Thaï (Windows-874)
        [windows-1254] Turc (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] Vietnamien (Windows-1258)
        [iso-8859-15] Occidental (ISO 8859-15)
        [macintosh] Occidental (Mac)
       *[windows-1252] Occidental (Windows-1252)
    }
