joust-lesson-still = Halt dein Handy ruhig
joust-lesson-still-text = Dein Handy ist dein Leben. Halt es gut fest und beweg dich sanft: Jeder Ruck kostet Energie.
joust-lesson-jostle = Stups die anderen an
joust-lesson-jostle-text = Stups sie sacht am Arm, damit ihr Handy wackelt. Ist die Musik schnell, darfst du dich schneller bewegen.
joust-lesson-outlast = Halt länger durch
joust-lesson-outlast-text = Ist deine Energie weg, hat es dich erwischt. Halte bis zuletzt durch oder lass dich am seltensten erwischen.

joust-how-aim =
    Dein Handy ist dein Leben. Bewegst du es zu ruckartig, { $level ->
        [one-shot] stirbst du sofort.
       *[other] verlierst du Energie.
    } Also beweg dich sanft, schütze dein Handy und stups die anderen am Arm.
joust-how-music = Hör auf die Musik
joust-how-music-text = Solange sie langsam ist, schleich. Wird sie doppelt so schnell, darfst du dich doppelt so stark bewegen: Zeit für den Angriff. Wird sie wieder langsam, hast du eine Sekunde zum Abbremsen. Vor jeder Runde kannst du das Limit mit der Anzeige auf deinem Handy ausprobieren.
joust-how-modes = Die Modi
joust-how-standoff = Gibt es nur ein Leben und keine Uhr, verlieren nach zwei Minuten alle nach und nach Energie.
joust-how-points = Pro Runde bekommst du einen Punkt für jeden, der schlechter war als du. Die höchste Summe gewinnt die Partie. In Teams zählen nur Gegner, und ein Team bekommt einen Punkt für jedes besiegte Team. Diese Punkte entscheiden die Partie, bei Gleichstand die der Mitglieder. Wo Seiten wechseln oder geheim sind, bekommt jeder Sieger einen Punkt pro Verlierer.
joust-how-roles = Die Rollen
joust-how-roles-text = Sieh dir deine vor der Runde an. Im Spiel zeigen nur ein Vibrieren und ein Pünktchen, dass eine Kraft wirkt.
joust-how-notes = Gut zu wissen
joust-how-away = Das Handy zu sperren oder die App zu wechseln zählt als Tod. Eine schlechte Verbindung wird pro Runde 10 Sekunden lang verziehen.
joust-how-sound = Stell den Ton laut: Du wirst auf die anderen schauen, nicht auf dein Handy.
joust-how-undo = Fragt ein iPhone nach „Eingabe widerrufen“, schalte „Zum Widerrufen schütteln“ aus: unter Einstellungen, Bedienungshilfen, Tippen.
joust-how-credits = Die Idee stammt aus Johann Sebastian Joust von Die Gute Fabrik, viele Modi und Rollen aus JoustMania und Extended Joust. Die Melodie ist Edvard Griegs „In der Halle des Bergkönigs“.
