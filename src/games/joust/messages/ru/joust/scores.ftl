joust-round-tie = В раунде ничья
joust-round-players =
    Раунд { $count ->
        [1] выигрывает
       *[other] выигрывают
    } { $names }
joust-round-team = Раунд выигрывают { $team }
joust-round-side =
    Раунд выигрывают { $side ->
        [wolves] волки
        [traitors] предатели
        [zombies] первые зомби
       *[humans] люди
    }
joust-round-loser = Раунд проигрывает { $name }

joust-match-player = Побеждает { $name }!
joust-match-team = Побеждают { $team }!
joust-match-shared =
    { $names } { $count ->
        [1] делит
       *[other] делят
    } победу
joust-match-all = Победили все
joust-match-none = Не сыграно ни раунда

joust-scores-after = Счёт после раунда { $round }
joust-deaths = Смерти
joust-all-deaths = Все смерти
joust-round = Раунд { $round }
joust-team-points = Команда получает по очку за каждую команду, которую обошла в раунде.
joust-teams-level = При равенстве решают очки игроков: { $scores }.

joust-from-bases = { $count } за базы
joust-champion = Чемпион
joust-finalist = Финалист
joust-semi-finalist = Полуфиналист
joust-out-in-stage = Вылет на этапе { $number }

joust-award-steady = Самая твёрдая рука
joust-award-figure =
    { $deaths ->
        [0] Ни одной смерти
        [one] { $deaths } смерть
        [few] { $deaths } смерти
       *[many] { $deaths } смертей
    } за { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
