spyfall-pack-intro = Jogue Spyfall nos seus próprios locais. Só o anfitrião precisa ter o pacote.
spyfall-pack-none-yet = Nenhum ainda. Crie um, duplique um do app ou importe uma planilha, uma nota ou um arquivo de outro app de Spyfall.
spyfall-pack-mine = Meu pacote
spyfall-pack-size =
    { $count ->
        [0] { $count } locais
        [one] { $count } local
       *[other] { $count } locais
    }
spyfall-pack-built-in =
    { $count ->
        [one] { $count } local do app. Duplique o pacote para alterá-lo.
       *[other] { $count } locais do app. Duplique o pacote para alterá-lo.
    }
spyfall-pack-yours = Seus pacotes
spyfall-pack-reading = Lendo seus pacotes
spyfall-pack-new = Novo pacote
spyfall-pack-edit = Editar pacote
spyfall-pack-name = Nome do pacote
spyfall-pack-see-all = Ver todos os pacotes
spyfall-pack-missing = Este pacote não está neste aparelho. Para trazê-lo, exporte-o e importe o arquivo aqui.
spyfall-pack-damaged = Este pacote está danificado e não pode ser lido.
spyfall-pack-some-damaged =
    { $count ->
        [one] Não dá para ler { $count } pacote neste aparelho: está danificado ou é de um Parlour mais novo.
       *[other] Não dá para ler { $count } pacotes neste aparelho: estão danificados ou são de um Parlour mais novo.
    }
spyfall-pack-delete-damaged = Excluir pacotes danificados
spyfall-pack-unsaved = O aparelho não conseguiu salvar as últimas alterações. Elas duram até o Parlour fechar: exporte o pacote para não perdê-las.
spyfall-pack-row = pacote de locais

spyfall-pack-drop = Ou solte um aqui: planilha do Excel, CSV, JSON ou lista simples.
spyfall-pack-example = Farol: Faroleiro, Turista
spyfall-pack-found =
    { $count ->
        [one] { $count } local encontrado
       *[other] { $count } locais encontrados
    }
spyfall-pack-empty = Está vazio
spyfall-pack-csv = Para Excel, Numbers ou Planilhas Google. Dá para importar de volta.
spyfall-pack-import = Importar pacote
spyfall-pack-save = Salvar pacote
spyfall-pack-unnamed = Pacote importado
spyfall-pack-in-link = O pacote inteiro vai no link, e nenhum servidor o vê.
spyfall-pack-not-in-link = Este pacote é longo demais para um link, então vai como arquivo.
spyfall-pack-kept = “{ $name }” agora está nos seus pacotes de locais.
spyfall-pack-gift =
    { $count ->
        [one] Pacote de locais · { $count } local
       *[other] Pacote de locais · { $count } locais
    }
spyfall-pack-offered =
    { $who ->
        [host]
            { $count ->
                [one] O anfitrião oferece o pacote “{ $name }”, com { $count } local.
               *[other] O anfitrião oferece o pacote “{ $name }”, com { $count } locais.
            }
       *[player]
            { $count ->
                [one] { $from } oferece o pacote “{ $name }”, com { $count } local.
               *[other] { $from } oferece o pacote “{ $name }”, com { $count } locais.
            }
    }

spyfall-edit-ideas = Pense em locais que sua turma conhece bem: o escritório, a escola, as últimas férias. Adicione um por um ou digite a lista toda como texto. Tudo é salvo automaticamente.
spyfall-edit-find = Buscar local
spyfall-edit-no-match = Nenhum local tem isso no nome.
spyfall-edit-row = Editar
spyfall-edit-add = Adicionar local
spyfall-edit-most = Cabem { $count } em um pacote
spyfall-edit-removed = Removido. “Desfazer” traz de volta.
spyfall-edit-as-text = Editar como texto
spyfall-edit-text = Um local por linha
spyfall-edit-text-hint = Exemplo: “🌊 Farol: Faroleiro, Turista”. Ponha entre aspas retas (") o nome ou papel que tiver dois-pontos ou vírgula.

spyfall-edit-new = Novo local
spyfall-edit-location = Editar local
spyfall-edit-name = Nome do local
spyfall-edit-icon = Emoji
spyfall-edit-roles = Papéis
spyfall-edit-roles-hint = Um por linha, até { $most }. Uns sete costumam bastar.
spyfall-edit-another = Adicionar outro
spyfall-edit-finish = Termine este primeiro
spyfall-edit-full = O pacote está cheio
spyfall-edit-bad-icon = O ícone é um emoji só.
spyfall-edit-twin = Este pacote já tem “{ $name }”.
spyfall-edit-crowded = Um local pode ter até { $count } papéis.

spyfall-read-empty = Não há nenhum local aqui.
spyfall-read-huge = Isto é longo demais. Um pacote comporta até { $count } locais.
spyfall-read-too-many = Um pacote comporta até { $count } locais. Divida-o em dois.
spyfall-read-crowded = “{ $name }” tem mais de { $count } papéis.
spyfall-read-again = “{ $name }” se repete, e virou um local só.
spyfall-read-role-again = Um papel repetido entrou uma vez só.
spyfall-read-no-name = Tem papéis, mas o local está sem nome.
spyfall-read-blank = Não traz nenhum local e ficou de fora.
spyfall-read-garbled = Algumas letras parecem ter se corrompido ao salvar.
spyfall-read-icon-cut = O ícone é um emoji só, então o resto ficou de fora.
spyfall-read-icon-left = O ícone deve ser um emoji, então este ficou de fora.
spyfall-read-spy = Um papel chamado “Espião” confundiria a turma e fica de fora.
spyfall-read-mixed = Os papéis estão separados de mais de um jeito. Confira.
spyfall-read-title = “{ $text }” foi lido como nome do pacote.
spyfall-read-left = “{ $text }” ficou de fora.
spyfall-read-no-roles = “{ $name }” não tem papéis e foi lido como local.

spyfall-read-odd-roles = Tem papéis, ao contrário da maioria das linhas. Confira.
spyfall-read-every-line = Cada linha foi lida como um local. Para incluir papéis, escreva “Banco: Caixa, Vigia”.
spyfall-read-same-line = Ponha os papéis na linha do local, como em “Banco: Caixa, Vigia”.
spyfall-read-above = Foi lida como papéis do local acima.
spyfall-read-under = As linhas abaixo foram lidas como papéis deste local.
spyfall-read-heading = O título “{ $text }” ficou de fora.
spyfall-read-colons = O nome foi lido até os primeiros dois-pontos.
spyfall-read-dash = Sem dois-pontos, o que vem após o traço ou a tabulação foi lido como papéis.
spyfall-read-brackets = Sem dois-pontos, o que está entre parênteses foi lido como papéis.
spyfall-read-one-name = Sem dois-pontos, a linha toda foi lida como um nome só.

spyfall-read-open-quote = Uma célula abre aspas e não fecha. Feche ou tire as aspas.
spyfall-read-one-line = O texto é uma linha só, sem dois-pontos, e foi lido como lista de locais.
spyfall-read-header = Foi lida como cabeçalho.
spyfall-read-header-again = Repete o cabeçalho e ficou de fora.
spyfall-read-sideways = Os títulos estão na primeira coluna, então cada coluna foi lida como um local.
spyfall-read-comment = O comentário “{ $text }” ficou de fora.
spyfall-read-orphans = Tem papéis, mas não tem local. Indique um ou exclua a linha.
spyfall-read-orphans-unheaded = Tem papéis, mas não tem local. Indique um ou crie um cabeçalho com “Local” na coluna certa.
spyfall-read-unsplit = Cada linha foi lida como um papel só, mesmo com vírgula.
spyfall-read-split = As células com vários papéis foram divididas.
spyfall-read-wide = Tem mais de { $digits } colunas.
spyfall-read-column-left = A coluna { $letter } (“{ $text }”) ficou de fora.
spyfall-read-no-column = Nenhuma coluna traz locais. Dê a uma delas o título “Local”.
spyfall-read-column-guessed = Nenhuma coluna tem o título “Local”, então os locais vieram da coluna { $letter } (“{ $text }”).
spyfall-read-roles-guessed = Nenhum título diz que são papéis, mas foram lidos assim.

spyfall-read-not-pack = Este JSON não tem locais e não é um pacote. Podem ser as traduções de um app.
spyfall-read-keys = O JSON não tem “locations”, então cada chave foi lida como um local.
spyfall-read-name-long = O nome do pacote passa de { $count } caracteres.
spyfall-read-not-list = Os locais deste JSON não são uma lista.
spyfall-read-bad-name = O nome não é um texto.
spyfall-read-bad-role = Um dos papéis não é um texto.
spyfall-read-all-spies = “{ $name }” torna todos espiões e ficou de fora.
spyfall-read-other-list = A lista “{ $name }” não se chama “roles” e ficou de fora.
