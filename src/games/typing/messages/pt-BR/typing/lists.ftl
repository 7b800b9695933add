typing-list-intro = Digite suas próprias palavras em qualquer modo, solo ou em corrida. Só o anfitrião precisa ter a lista.
typing-list-none-yet = Nenhuma ainda. Crie uma, ou importe as palavras do ditado da semana de uma nota ou planilha.
typing-list-mine = Minhas palavras
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [0] { $digits } frases
                [one] { $digits } frase
               *[other] { $digits } frases
            }
       *[words]
            { $count ->
                [0] { $digits } palavras
                [one] { $digits } palavra
               *[other] { $digits } palavras
            }
    }
typing-list-sample = { $size }: { $entries }
typing-list-yours = Suas listas
typing-list-reading = Lendo suas listas
typing-list-new = Nova lista
typing-list-edit = Editar lista
typing-list-name = Nome da lista
typing-list-see-all = Ver todas as listas
typing-list-missing = Esta lista não está neste aparelho. Para trazê-la, exporte-a e importe o arquivo aqui.
typing-list-damaged = Esta lista está danificada e não pode ser lida.
typing-list-some-damaged =
    { $count ->
        [one] Não dá para ler { $count } lista neste aparelho: está danificada ou é de um Parlour mais novo.
       *[other] Não dá para ler { $count } listas neste aparelho: estão danificadas ou são de um Parlour mais novo.
    }
typing-list-delete-damaged = Excluir listas danificadas
typing-list-unsaved = O aparelho não conseguiu salvar as últimas alterações. Elas duram até o Parlour fechar: exporte a lista para não perdê-las.
typing-list-row = lista de palavras

typing-list-of = Tipo de lista
typing-list-of-words = Palavras
typing-list-of-sentences = Frases
typing-list-entries =
    { $kind ->
        [sentences] As frases
       *[words] As palavras
    }
typing-list-hint =
    { $kind ->
        [sentences] Uma por linha.
       *[words] Uma por linha, ou separadas por espaço ou vírgula.
    }
typing-list-saved = Tudo é salvo automaticamente.
typing-list-to-play =
    { $kind ->
        [sentences] Para jogar, a lista precisa de uma frase.
       *[words] Para jogar, a lista precisa de pelo menos { $least } palavras.
    }
typing-list-needs =
    { $kind ->
        [sentences] Precisa de uma frase
       *[words] Precisa de pelo menos { $least } palavras
    }

typing-list-drop = Ou solte um aqui: lista simples, CSV ou planilha do Excel.
typing-list-example = exceção, chuchu, beleza, guarda-chuva, xícara
typing-list-found =
    { $kind ->
        [sentences]
            { $count ->
                [one] { $digits } frase encontrada
               *[other] { $digits } frases encontradas
            }
       *[words]
            { $count ->
                [one] { $digits } palavra encontrada
               *[other] { $digits } palavras encontradas
            }
    }
typing-list-more = E mais { $digits }.
typing-list-csv = Para Excel, Numbers ou Planilhas Google, uma por linha.
typing-list-save = Salvar lista
typing-list-unnamed = Lista importada
typing-list-in-link = A lista inteira vai no link, e nenhum servidor a vê.
typing-list-not-in-link = Esta lista é longa demais para um link, então vai como arquivo.
typing-list-kept = “{ $name }” agora está nas suas listas de palavras.
typing-list-gift =
    { $count ->
        [one] Lista de palavras · { $digits } linha
       *[other] Lista de palavras · { $digits } linhas
    }
typing-list-offered =
    { $who ->
        [host]
            { $count ->
                [one] O anfitrião oferece a lista de palavras “{ $name }”, com { $digits } linha.
               *[other] O anfitrião oferece a lista de palavras “{ $name }”, com { $digits } linhas.
            }
       *[player]
            { $count ->
                [one] { $from } oferece a lista de palavras “{ $name }”, com { $digits } linha.
               *[other] { $from } oferece a lista de palavras “{ $name }”, com { $digits } linhas.
            }
    }

typing-list-not-list = Este JSON não é uma lista de palavras: falta uma lista de textos chamada “entries”.
typing-list-too-few =
    { $kind ->
        [sentences] Para jogar, a lista precisa de uma frase, e tem { $has }.
       *[words] Para jogar, a lista precisa de pelo menos { $least } palavras, e tem { $has }.
    }
typing-list-too-many =
    { $kind ->
        [sentences] Uma lista comporta até { $digits } frases.
       *[words] Uma lista comporta até { $digits } palavras.
    }
typing-list-repeated =
    { $kind ->
        [sentences] Frase repetida entra uma vez só.
       *[words] Palavra repetida entra uma vez só.
    }
typing-list-no-letter = O que não tem letra nem número ficou de fora.
typing-list-phrase = Tem várias palavras, e cada uma entrou separada.
typing-list-composed = Essa escrita não é digitada letra por letra, então a contagem de erros pode falhar.
typing-list-heading = “{ $text }” foi lido como cabeçalho.
typing-list-only-under = Só foi lido o que está abaixo de “{ $text }”.
