shelf-built-in = Do app
shelf-others-fine = O resto está em ordem. Se tiver o arquivo, importe de novo.
shelf-delete-damaged = Excluir o que não dá para ler?
shelf-no-undo = Não dá para desfazer.

shelf-copy = Duplicar
shelf-copied = Esta é a sua cópia de “{ $name }”.
shelf-deleted = Você excluiu “{ $name }”.
shelf-redo = Refazer
shelf-both-kept = “{ $name }” também mudou em outra aba. As duas alterações foram mantidas.
shelf-unsaved = Nem tudo foi salvo
shelf-close-anyway = Fechar mesmo assim

shelf-choose-file = Escolher arquivo
shelf-preview-first = Você vê o que foi lido antes de salvar.
shelf-paste = Ou cole uma lista ou tabela
shelf-preview = Ver prévia
shelf-reading = Lendo…
shelf-go-back = Voltar
shelf-paste-first = Cole algo primeiro
shelf-still-reading = Ainda lendo
shelf-nothing-read = Nada foi lido
shelf-mend-name = Corrija o nome primeiro

shelf-export = Exportar
shelf-link = Link
shelf-share-link = Enviar como link
shelf-share-file = Enviar como arquivo
shelf-own-file = Arquivo do Parlour
shelf-own-file-use = Para amigos ou para outro aparelho.
shelf-spreadsheet = Planilha
shelf-download = Baixar { $form }
shelf-share = Enviar { $form }
