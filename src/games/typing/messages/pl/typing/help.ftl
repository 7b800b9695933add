typing-key-space = Spacja
typing-key-enter = Enter
typing-key-esc = Esc

typing-lesson-goal = Wyczyść ekran
typing-lesson-goal-text = Ekran wypełnia się słowami i wszyscy ruszają naraz.
typing-lesson-keys = Słowo, potem spacja
typing-lesson-keys-text = Wpisz słowo i naciśnij spację, a zniknie. Jeśli litera zrobi się czerwona, skasuj ją i pisz dalej.
typing-lesson-end = Pisz najszybciej
typing-lesson-end-text = Skończ przed innymi albo miej najwięcej słów, gdy minie czas.

typing-how-start = Zacznij pisać dowolne słowo z ekranu. Podświetlą się wszystkie, które tak się zaczynają.
typing-how-clear = { $space } lub { $enter } usuwa wpisane słowo z ekranu.
typing-how-wrong = Błędna litera robi się czerwona. Skasuj ją i pisz dalej.
typing-detail-countdown = W trakcie dochodzą nowe.
typing-detail-speed-run = Zegar staje po ostatnim znaku.
typing-detail-rhythm = Co dziesiąte słowo skraca pasek, a jedno spóźnienie kończy próbę.
typing-detail-classic = Rekordem jest szybkość w słowach na minutę.
typing-detail-sentence = Kończysz, gdy zgadza się każdy znak.
typing-how-memory = Opcja trybu klasycznego. { $goal } Błędy widać dopiero na końcu, a wygrywa ten, kto ma najwięcej poprawnych słów.
typing-how-own = Własne słowa
typing-how-own-text = Listy słów działają w każdym trybie. Wielkość liter w słowach nie ma znaczenia, ale apostrofy i cyfry trzeba wpisać.
typing-how-race = Wyścig
typing-how-race-text = Wszyscy dostają te same słowa i ruszają razem. W Odliczaniu i Mistrzu rytmu decyduje liczba słów, a potem liter. W innych trybach wygrywa najszybszy, a reszta ma jeszcze minutę.
typing-how-alone = Gra solo
typing-how-alone-text = { $esc } to pauza, a { $enter } to nowa próba. Najlepsze wyniki, solo i z wyścigów, trafiają do Kroniki.
typing-how-accents = Języki i ogonki
typing-how-accents-text = Litera z ogonkiem lub akcentem liczy się jako jedna, jakkolwiek ją wpiszesz. Jeśli klawiatura jej nie ma, włącz „Bez ogonków”. Każdy język ma własne rekordy.
