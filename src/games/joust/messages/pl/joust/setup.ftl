joust-setup = ustawienia Kuksańca
joust-mode = Tryb
joust-from-players =
    { $count ->
        [1] Od { $count } gracza.
       *[other] Od { $count } graczy.
    }
joust-from-players-base =
    { $count ->
        [1] Od { $count } gracza, plus wolny ekran.
       *[other] Od { $count } graczy, plus wolny ekran.
    }
joust-needs-players =
    { $count ->
        [1] Tryb „{ $mode }” wymaga { $count } gracza, a jest was { $players }.
       *[other] Tryb „{ $mode }” wymaga { $count } graczy, a jest was { $players }.
    }
joust-pool = Tryby do losowania
joust-pool-last = Musi zostać choć jeden tryb.
joust-pool-larger = W większym gronie: { $modes }.
joust-rounds = Rundy
joust-duration = Czas rundy
joust-duration-unit = s
joust-sensitivity = Czułość
joust-sensitivity-hint = Ile zdrowia kosztuje gwałtowny ruch. Przy zabójczej giniesz od razu.
joust-level-low = Niska
joust-level-medium = Średnia
joust-level-high = Wysoka
joust-level-extreme = Skrajna
joust-level-one-shot = Zabójcza

joust-teams = Drużyny
joust-teams-off = Brak
joust-lineup = Kto w której drużynie
joust-team-of = Drużyna: { $name }
joust-shuffle-teams = Losuj drużyny
joust-uneven =
    { $teams ->
        [2] Drużyny są nierówne: { $a } na { $b }.
        [3] Drużyny są nierówne: { $a } na { $b } na { $c }.
       *[other] Drużyny są nierówne: { $a } na { $b } na { $c } na { $d }.
    }

joust-deck = Role w talii
joust-deck-last = W talii musi być choć jedna rola.
joust-deck-hunter = Łowca Bestii wchodzi do gry tylko z Bestią.
joust-deck-siblings =
    { $count ->
        [1] Rodzeństwo wchodzi do gry od { $count } gracza.
       *[other] Rodzeństwo wchodzi do gry od { $count } graczy.
    }
joust-deck-frail = Przy zabójczej czułości wytrzymałość i zdrowie nic nie znaczą, więc tych ról nie rozdajemy: { $roles }.

joust-round-count =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[many] { $count } rund
    }
joust-timed-rounds =
    { $count ->
        [one] { $count } runda, { $seconds } s
        [few] { $count } rundy po { $seconds } s
       *[many] { $count } rund po { $seconds } s
    }
joust-team-count =
    { $count ->
        [one] { $count } drużyna
        [few] { $count } drużyny
       *[many] { $count } drużyn
    }
joust-sensitivity-is =
    { $level ->
        [low] Niska czułość
        [high] Wysoka czułość
        [extreme] Skrajna czułość
        [one-shot] Zabójcza czułość
       *[medium] Średnia czułość
    }

joust-refusal-too-few-ready = Za mało gotowych graczy do tego trybu.
joust-refusal-too-few-for-mode = Ten tryb wymaga więcej graczy. Dodaj kogoś lub wybierz inny.
joust-refusal-one-team = Runda wymaga graczy z co najmniej dwóch drużyn.
joust-refusal-not-playing = Odpoczywasz. Aby grać, wyłącz to w menu.
joust-refusal-no-roles = Żadnej roli z tej talii nie da się rozdać. Dodaj inną.
joust-refusal-no-base = Ten tryb wymaga bazy: odłożonego ekranu, w który stukają gracze.
joust-refusal-bases-full = Są już trzy bazy.
joust-refusal-no-other-mode = Żaden inny zaznaczony tryb nie pasuje do tylu graczy.
