typing-key-space = Leertaste
typing-key-enter = Enter
typing-key-esc = Esc

typing-lesson-goal = Tippe die Wörter weg
typing-lesson-goal-text = Wörter füllen deinen Bildschirm, und alle starten gleichzeitig.
typing-lesson-keys = Tippen, dann Leertaste
typing-lesson-keys-text = Tippe ein Wort und drück die Leertaste, schon ist es weg. Wird ein Buchstabe rot, lösche ihn und mach weiter.
typing-lesson-end = Sei am schnellsten
typing-lesson-end-text = Werde zuerst fertig oder schaff in der Zeit die meisten Wörter.

typing-how-start = Fang mit irgendeinem Wort an. Alle Wörter, die so beginnen, leuchten auf.
typing-how-clear = Mit { $space } oder { $enter } verschwindet das getippte Wort.
typing-how-wrong = Ein falscher Buchstabe wird rot. Lösche ihn, bevor du weitertippst.
typing-detail-countdown = Es kommen laufend neue dazu.
typing-detail-speed-run = Die Uhr stoppt mit deiner letzten Taste.
typing-detail-rhythm = Jedes zehnte Wort verkürzt den Balken. Einmal zu spät, und der Lauf ist vorbei.
typing-detail-classic = Als Rekord zählt dein Tempo in Wörtern pro Minute.
typing-detail-sentence = Er ist fertig, wenn jedes Zeichen stimmt.
typing-how-memory = Ein Schalter für „Klassisch“. { $goal } Korrigiert wird erst am Ende, und die meisten richtigen Wörter gewinnen.
typing-how-own = Eigene Wörter
typing-how-own-text = Jeder Modus geht auch mit einer Wortliste. Groß oder klein ist dabei egal, aber Apostrophe und Ziffern tippst du mit.
typing-how-race = Rennen
typing-how-race-text = Alle bekommen dieselben Wörter und starten zugleich. Bei „Countdown“ und „Im Takt“ gewinnen die meisten Wörter, bei Gleichstand die meisten Buchstaben. Sonst gewinnt, wer zuerst fertig ist, und die anderen haben noch eine Minute.
typing-how-alone = Allein spielen
typing-how-alone-text = { $esc } pausiert, { $enter } startet ein neues Spiel. Deine besten Läufe, allein oder im Rennen, stehen in der Chronik.
typing-how-accents = Sprachen und Akzente
typing-how-accents-text = Ein Umlaut oder Buchstabe mit Akzent zählt als einer, egal wie deine Tastatur ihn schreibt. Kann sie das nicht, schalte „Ohne Akzente“ ein. Jede Sprache hat eigene Rekorde.
