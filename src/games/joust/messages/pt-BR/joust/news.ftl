joust-kings =
    { $count ->
        [one] { $names } tem a coroa
       *[other] { $names } têm a coroa
    }
joust-kings-lost =
    { $count ->
        [one] { $teams } perdeu o rei
       *[other] { $teams } perderam o rei
    }
joust-king-you = A coroa é sua
joust-king-fallen = Seu rei caiu
joust-king-you-fell = Seu time cai com você

joust-take-base = Tome uma base!
joust-holds-base = { $team } domina a base
joust-holds-bases =
    { $count ->
        [0] { $team } domina { $count } bases
        [one] { $team } domina { $count } base
       *[other] { $team } domina { $count } bases
    }
joust-points = Pontos
joust-bases = Bases
joust-points-of = { $points } de { $goal }
joust-base = Base { $number }:
joust-base-here = Base { $number }, aqui:
joust-base-cut-off = sem conexão
joust-base-free = livre
joust-patches = Toque na cor do seu time para tomar esta base
joust-patch-held = domina
joust-patch-take = toque e tome

joust-wolves-hidden = Quem é lobo? Espere o uivo
joust-wolves-shown =
    { $count ->
        [one] { $names } é o lobo
       *[other] { $names } são lobos
    }
joust-traitors-hidden = Cada time esconde um traidor
joust-humans-left =
    { $count ->
        [0] Não resta nenhum humano
        [one] Resta { $count } humano
       *[other] Restam { $count } humanos
    }
joust-zombie-you = Zumbi! Cace os humanos
joust-cross-to = Passe para o time de { $team }
joust-fight-for = Lute pelo time de { $team }

joust-duel = Duelo { $number } de { $total }: { $name } contra { $rival }
joust-duel-last = Esse foi o último duelo
joust-fight = Enfrente { $name }
joust-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
joust-queue-you = A próxima luta é sua
joust-queue-place = { $place }º na fila
joust-queue = Vitórias, na ordem da fila
joust-queue-next = A seguir
joust-wins-label = Vitórias:

joust-final = A final
joust-semi-finals = Semifinais
joust-quarter-finals = Quartas de final
joust-stage = Fase { $number }
joust-bye-you = Você avança sem lutar
joust-through = Você passou de fase
joust-bye = não luta
joust-bout-lost = perdeu
