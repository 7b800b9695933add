people-title = Pessoas
people-none = Ninguém tem lugar ainda.
people-players = Jogadores
people-spectators = Espectadores
people-removed = Removidos
people-options = Opções de { $name }
people-rename = Renomear { $name }
people-new-name = Novo nome
people-remove = Remover { $name }
people-remove-title = Remover { $name }?
people-remove-body = A pessoa perde o lugar. Os pontos ficam na classificação da noite.
people-remove-body-device = A pessoa perde o lugar e só volta quando você liberar. Os pontos ficam na classificação da noite.
people-let-back = Liberar
people-let-back-name = Liberar a volta de { $name }
people-can-rejoin = { $name } pode entrar de novo.
people-table = Mesa

people-note-dropped = Caiu
people-note-outdated = Precisa atualizar
people-note-sitting-out = De fora
people-note-you = Você
people-note-host = Anfitrião
people-note-remote = Com o controle
people-note-easier = Mais fácil
people-note-carried = No celular de { $name }
people-note-no-phone = Sem celular
people-note-bot = Robô
people-note-watching = Só assistindo
people-note-waiting = Esperando lugar

people-give-remote = Dar o controle a { $name }
people-take-remote = Tirar o controle de { $name }
people-remote-hint = Dê o controle a alguém, e essa pessoa comanda a noite pelo celular.

people-add-title = Alguém sem celular?
people-add-here = Dá para jogar { $games } neste aparelho, de mão em mão.
people-add-elsewhere = Dá para jogar { $games } no celular de outra pessoa, de mão em mão.
people-add-name = Nome da pessoa
people-add = Adicionar jogador
people-add-asked = { $name } entra quando o anfitrião permitir.
people-bring-here = Pôr { $name } neste aparelho
people-bring-elsewhere = Pôr { $name } em outro aparelho

people-sits-out = { $name } fica de fora
people-large = Ampliado para { $name }
people-large-hint = Texto maior enquanto a pessoa está com o aparelho.
people-language = Idioma de { $name }
people-language-same = O idioma do aparelho
people-plays-on = Onde { $name } joga
people-phone = Celular de { $name }
people-easier = Mais fácil para { $name }
people-easier-hint = Limite maior no Joust e palavras curtas na Digitação. Todos ficam sabendo.

people-lock = Trancar a sala
people-lock-hint = Ninguém mais entra. Quem já tem lugar ainda pode voltar.
people-ask-first = Aprovar quem entra
people-ask-first-hint = Ninguém mais vê um nome novo até você permitir.
people-turned-away =
    { $who ->
        [unnamed] Alguém não conseguiu entrar porque a sala está trancada. Destranque em Pessoas.
       *[named] { $name } não conseguiu entrar porque a sala está trancada. Destranque em Pessoas.
    }
people-wants-in = { $name } quer entrar.
people-wants-name = { $was } quer se chamar { $name }.
people-more-requests = Mais { $count } para responder.
people-allow = Permitir
people-let-in = Deixar entrar
people-refuse = Recusar
people-name-waits =
    { $who ->
        [host] Um nome espera resposta no celular do anfitrião.
       *[player] Um nome espera resposta no celular de { $name }.
    }

people-hand-seat = Repassar este lugar
people-hand-hint = Peça a { $seat } que entre por outro aparelho, com qualquer nome. Esse nome vai aparecer aqui.
people-hand-to = Para { $name }
people-hand-title = Repassar o lugar de { $seat } para { $name }?
people-hand-body = Esse aparelho segue como { $seat }, com os pontos dos dois, e o antigo não pode voltar.
people-hand-secrets = Os dois receberam um segredo, então esta rodada é refeita.
people-hand = Repassar
people-hand-and-deal = Repassar e refazer a rodada
people-are-you = Você é { $seat }?
people-that-dropped = Esse celular perdeu a conexão.
people-are-you-one = Você é uma destas pessoas?
people-those-dropped = Os celulares delas perderam a conexão.
people-i-am = Sim, sou { $seat }
people-i-am-new = Não, cheguei agora
people-not-me = Não sou eu
people-waiting-seat =
    { $who ->
        [host] Esperando o anfitrião dar a você o lugar de { $seat }…
       *[player] Esperando { $name } dar a você o lugar de { $seat }…
    }
people-claims = { $name } diz que é { $seat }.
people-claim-secrets = Os dois receberam um segredo, então é preciso refazer esta rodada.
people-give-seat = Dar o lugar
people-give-and-deal = Dar o lugar e refazer a rodada
