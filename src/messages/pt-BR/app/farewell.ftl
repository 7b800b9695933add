farewell-locked-title = A sala está trancada
farewell-locked = O anfitrião trancou a sala. Peça para destrancar e entre de novo.
farewell-declined-title = Entrada recusada
farewell-declined = O anfitrião não deixou você entrar com esse nome. Você pode tentar com outro.
farewell-room-full-title = A sala está cheia
farewell-room-full =
    { $players ->
        [one]
            { $spectators ->
                [one] Uma sala comporta { $players } jogador e { $spectators } espectador. Entre quando alguém sair.
               *[other] Uma sala comporta { $players } jogador e { $spectators } espectadores. Entre quando alguém sair.
            }
       *[other]
            { $spectators ->
                [one] Uma sala comporta { $players } jogadores e { $spectators } espectador. Entre quando alguém sair.
               *[other] Uma sala comporta { $players } jogadores e { $spectators } espectadores. Entre quando alguém sair.
            }
    }
farewell-removed-title = Você está fora da sala
farewell-removed = O anfitrião removeu você da sala. Se foi sem querer, pode liberar sua volta em Pessoas.
farewell-left-title = Você saiu da sala
farewell-left = Você deixou seu lugar. Entre de novo com o mesmo nome para continuar com seus pontos.
farewell-closed-title = Por hoje é só
farewell-closed = O anfitrião fechou a sala. Valeu por jogar!
farewell-lost-title = A sala parou
farewell-lost = A sala parou neste aparelho, e não há cópia salva para continuar. Crie uma nova.
farewell-replaced-title = Jogando em outra aba
farewell-replaced = Seu lugar agora está aberto em outra aba ou janela. Continue lá e feche esta.
farewell-seat-given-title = Seu lugar foi repassado
farewell-seat-given = O anfitrião passou seu lugar para outro aparelho enquanto você estava fora. Entre de novo para ter outro.
farewell-wrong-room-title = Outra sala
farewell-wrong-room = A sala que respondeu não é aquela em que você estava. Peça o código ao anfitrião e entre de novo.
farewell-name-empty-title = Falta o nome
farewell-name-empty = Digite seu nome e entre de novo.
farewell-name-too-long-title = Nome longo demais
farewell-name-too-long =
    { $characters ->
        [one] O nome pode ter até { $characters } caractere. Encurte e entre de novo.
       *[other] O nome pode ter até { $characters } caracteres. Encurte e entre de novo.
    }
farewell-guest-outdated-title = Atualize este aparelho
farewell-guest-outdated = O anfitrião tem um Parlour mais novo. Conecte-se, atualize o Parlour aqui e entre de novo.
farewell-host-outdated-title = O anfitrião precisa atualizar
farewell-host-outdated = O anfitrião tem um Parlour mais antigo. Peça que se conecte à internet e atualize.
farewell-cut-off-title = Conexão com a sala cortada
farewell-malformed = O anfitrião não conseguiu ler o que este aparelho enviou. Recarregue o Parlour e entre de novo.
farewell-oversized = Este aparelho enviou mais do que a sala aceita de uma vez. Recarregue o Parlour e entre de novo.
farewell-flooding = Este aparelho enviou dados rápido demais para a sala. Recarregue o Parlour e entre de novo.
