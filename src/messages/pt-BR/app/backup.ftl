backup-title = Backup
backup-intro = Um só arquivo guarda seus ajustes, pacotes, listas, programações e histórico, e leva tudo para outro aparelho ou para o app instalado. Restaurar acrescenta ao que já está aqui. Servidores TURN e suas senhas ficam fora do arquivo.
backup-save = Salvar backup
backup-share = Compartilhar backup
backup-restore = Restaurar backup
backup-working = Conferindo seus dados…

backup-not-shared = O backup não foi compartilhado.
backup-made = Seu backup é o arquivo { $file }.
backup-left-out =
    { $count ->
        [one] Ficou de fora { $count } item que não pôde ser lido.
       *[other] Ficaram de fora { $count } itens que não puderam ser lidos.
    }
backup-not-made = O backup não foi feito.

backup-settings-title = Usar os ajustes do backup?
backup-settings-body = O nome, o tema, os sons ou os ajustes dos jogos são diferentes dos deste aparelho. Pacotes e histórico são restaurados de todo jeito.
backup-use-settings = Usar os do backup
backup-keep-mine = Manter os meus
backup-servers-title = Usar os servidores do backup?
backup-servers-body =
    { $count ->
        [0] Suas salas não passariam por nenhum servidor.
       *[other] Suas salas passariam por { $servers }. Só aceite se confiar em quem cuida deles.
    }
backup-use-servers = Usar os do backup

backup-added =
    { $added ->
        [one] Backup restaurado: { $added } item adicionado.
       *[other] Backup restaurado: { $added } itens adicionados.
    }
backup-updated =
    { $updated ->
        [one] Backup restaurado: { $updated } item atualizado.
       *[other] Backup restaurado: { $updated } itens atualizados.
    }
backup-added-updated =
    { $added ->
        [one]
            { $updated ->
                [one] Backup restaurado: { $added } item adicionado e { $updated } atualizado.
               *[other] Backup restaurado: { $added } item adicionado e { $updated } atualizados.
            }
       *[other]
            { $updated ->
                [one] Backup restaurado: { $added } itens adicionados e { $updated } atualizado.
               *[other] Backup restaurado: { $added } itens adicionados e { $updated } atualizados.
            }
    }
backup-none-added = Nada foi adicionado.
backup-nothing-new = Nada de novo: este aparelho já tem tudo.
backup-empty = Este backup está vazio.
backup-kept-own = Este aparelho manteve os próprios ajustes.
backup-not-lasting = Isso só dura até o Parlour fechar.
backup-not-restored = Nada foi alterado.

backup-not-loaded = Parte do Parlour não carregou. Conecte-se, recarregue e tente de novo.
backup-fault-unread = Não deu para ler seus dados. Reabra o Parlour e tente de novo.
backup-fault-too-much = Seus dados passam de { $megabytes } MB, o limite de um backup. Exporte e exclua os maiores pacotes e tente de novo.
backup-fault-too-large = Este arquivo passa de { $megabytes } MB, o limite de um backup.
backup-fault-no-space = O aparelho não tem espaço para o backup. Libere um pouco e tente de novo.
backup-fault-not-stored = Não deu para guardar o backup. Reabra o Parlour e tente de novo.
backup-fault-unopened = Não deu para abrir o arquivo. Salve-o neste aparelho e tente de novo.
backup-fault-empty = Este arquivo está vazio. Escolha outro.
backup-fault-foreign = Este arquivo não é um backup do Parlour. Procure um chamado “parlour-backup”.
backup-fault-pack = Isto é um pacote de locais, não um backup. Importe-o na tela de pacotes.
backup-fault-encoding = Este arquivo não é um backup do Parlour ou está danificado: a codificação do texto não é { $encoding } válido. Se você o editou, salve como UTF-8.
backup-fault-newer = Este backup é de um Parlour mais novo. Atualize o app e depois restaure.
backup-fault-broken = Backup danificado: está incompleto, ou uma edição estragou o JSON.
backup-fault-broken-at = Backup danificado: está incompleto, ou uma edição estragou o JSON, na linha { $line }.
backup-fault-bad-file = Backup danificado: o campo “{ $field }” está faltando ou é inválido.
backup-fault-bad-entry = Backup danificado: no item { $entry }, o campo “{ $field }” está faltando ou é inválido.
backup-fault-bad-value = Backup danificado: no item { $entry } ({ $label }), o campo “{ $field }” está faltando ou é inválido.
backup-fault-twice = Backup danificado: o item { $entry } ({ $label }) aparece duas vezes.
backup-fault-unknown = O item { $entry } do backup é do tipo “{ $kind }”, que este Parlour não conhece. Se o arquivo não foi editado, atualize o app e depois restaure.
backup-label-settings = ajustes
