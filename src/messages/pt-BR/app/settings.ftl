settings-you = Você
settings-name-hint = Já vem preenchido ao criar ou entrar numa sala.
settings-name-too-long =
    { $count ->
        [one] Nome longo demais para salvar. Use até { $count } caractere.
       *[other] Nome longo demais para salvar. Use até { $count } caracteres.
    }
settings-theme = Tema
settings-theme-system = Auto
settings-theme-dark = Escuro
settings-theme-light = Claro
settings-large = Ampliado
settings-large-hint = Texto maior e opção de ouvir sua carta.

settings-sound = Som e vibração
settings-effects-hint = Sons para a sua vez, votos e resultados.
settings-music-hint = Dita o ritmo no Joust.
settings-speech-hint = Avisos lidos em voz alta.
settings-speech-on = A voz está ativada.
settings-vibration-hint = Vibra quando o jogo precisa de você.
settings-no-vibration = Este navegador não vibra.

settings-test = Autoteste
settings-test-hint = Dois minutos para testar câmera, movimento, som e tudo mais que os jogos usam.

settings-storage = Neste aparelho
settings-kept = O armazenamento é permanente: o navegador guarda seus dados até você excluí-los.
settings-may-clear = O armazenamento não é permanente: o navegador pode apagar seus dados se faltar espaço ou após uma semana sem uso.
settings-ask-to-keep = Pedir para guardar
settings-declined = O navegador não aceitou guardar seus dados para sempre. Instalar o Parlour costuma resolver. Até lá, salve um backup.
settings-delete = Excluir meus dados
settings-leave-first = Saia da sala primeiro
settings-delete-title = Excluir seus dados?
settings-delete-body = Seu nome, ajustes, pacotes, histórico e qualquer sala ou lugar salvo vão sumir deste aparelho. Só um backup traz de volta.
settings-delete-all = Excluir tudo
settings-deleted = Seus dados foram excluídos.

settings-connection = Conexão
servers-of-site = Os códigos de sala usam o servidor deste site. Quase ninguém precisa mudar isso.
servers-own = Os códigos de sala usam o seu servidor.
servers-own-at = Os códigos de sala usam o seu servidor, { $host }.
servers-title = Seus servidores
servers-reset = Voltar ao servidor deste site
servers-address = Servidor de códigos de sala
servers-address-hint = Um servidor PeerJS. Todos na sala precisam usar o mesmo.
servers-key = Chave, se houver
servers-relays = Servidores STUN e TURN
servers-relays-hint = Um por linha. Para TURN: turn:example.org:3478 usuário senha
servers-test = Testar
servers-testing = Esperando os servidores…
servers-bad-address = Informe um endereço como https://example.org:9000/parlour.
servers-needs-https = O Parlour está aberto com https, então o servidor também precisa de https.
servers-too-many = São servidores demais.
servers-too-long = Está longo demais.
servers-line = Linha { $line }: { $problem }
servers-all-answer = Todos os servidores STUN e TURN respondem.
servers-silent = Sem resposta válida de { $servers }: confira o endereço e a senha, se houver.
