joust-lesson-still = Não balance o celular
joust-lesson-still-text = Seu celular é sua vida. Segure firme e ande de mansinho: movimento brusco tira vida.
joust-lesson-jostle = Esbarre nos outros
joust-lesson-jostle-text = Cutuque de leve o braço dos outros, para o celular deles balançar. Com música rápida, você pode se mexer mais rápido.
joust-lesson-outlast = Aguente até o fim
joust-lesson-outlast-text = Acabou a vida, você cai. Vence quem sobrar de pé, ou quem cair menos vezes.

joust-how-aim =
    { $level ->
        [one-shot] Seu celular é sua vida. Um movimento brusco e você morre na hora. Então ande de mansinho, proteja o seu e cutuque o braço dos outros.
       *[other] Seu celular é sua vida. Um movimento brusco e você perde vida. Então ande de mansinho, proteja o seu e cutuque o braço dos outros.
    }
joust-how-music = Ouça a música
joust-how-music-text = Com ela lenta, vá devagarinho. Quando o ritmo dobra, você pode se mexer com o dobro da força: é hora de atacar. Quando ele cai, você tem um segundo para se acalmar. Antes de cada rodada, o medidor no celular ajuda a sentir o limite.
joust-how-modes = Modos de jogo
joust-how-standoff = Nos modos com uma vida só e sem relógio, todos começam a perder vida depois de dois minutos.
joust-how-points = A cada rodada, você ganha um ponto por jogador que se saiu pior. O maior total vence a partida. Em times, só contam os adversários, e cada time ganha um ponto por time que derrotar. Esses pontos decidem a partida, e os dos jogadores desempatam. Quando os lados mudam ou são secretos, cada vencedor ganha um ponto por perdedor.
joust-how-roles = Os papéis
joust-how-roles-text = Veja o seu antes da rodada. No jogo, só uma vibração e um pontinho mostram que um poder está ativo.
joust-how-notes = É bom saber
joust-how-away = Bloquear o celular ou trocar de app conta como morrer. Conexão ruim tem tolerância de 10 segundos por rodada.
joust-how-sound = Aumente o som: você vai estar de olho nos outros, não na tela.
joust-how-undo = Se o iPhone mostrar “Desfazer Digitação”, desative Agitar para Desfazer em Ajustes, Acessibilidade, Toque.
joust-how-credits = A ideia vem de Johann Sebastian Joust, da Die Gute Fabrik, e muitos modos e papéis, de JoustMania e Extended Joust. A música é “Na Gruta do Rei da Montanha”, de Edvard Grieg.
