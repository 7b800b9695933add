pairing-guest-title = Parear com a sala
pairing-preparing = Preparando
pairing-preparing-how = Permita o uso da câmera. Ela só lê um código.
pairing-show = Mostre isto a alguém da sala
pairing-show-how = A pessoa toca em “Parear sem internet”. Deixem as telas frente a frente, a um palmo, até ouvir um sinal.
pairing-got-code = Código lido
pairing-linking = Conectando à sala…
pairing-linked = Pareado
pairing-wifi-first = Entre no Wi-Fi primeiro
pairing-wifi-first-how = Depois volte aqui.
pairing-show-new = Depois mostre este novo código.
pairing-no-network = Nenhuma rede encontrada. Ponha os dois aparelhos no mesmo Wi-Fi ou ponto de acesso, mesmo sem internet, e permita a câmera.

pairing-host-title = Parear com convidados
pairing-scan = Escaneie o celular do convidado
pairing-scan-how = No mesmo Wi-Fi, a pessoa toca em “Entrar numa sala”, depois em “Parear sem internet”, e mostra a tela para esta câmera.
pairing-answering = Não tire o celular daí…
pairing-answer = Agora mostre este código
pairing-answer-how = Deixem as telas frente a frente até ouvir um sinal. Depois pode vir o próximo convidado.
pairing-count =
    { $count ->
        [one] { $count } aparelho pareado.
       *[other] { $count } aparelhos pareados.
    }
pairing-host-unheard = O aparelho do anfitrião não respondeu ou não achou rede. Tente de novo, ou pareie direto nele e permita a câmera dele.
pairing-refused =
    { $reason ->
        [locked] A sala está trancada, e a pessoa não entrou. O anfitrião pode destrancar em Pessoas.
        [declined] O anfitrião não deixou a pessoa entrar.
        [room-full] A sala está cheia, e a pessoa não entrou.
        [removed] A pessoa foi removida desta sala. O anfitrião pode liberar a volta em Pessoas.
       *[other] A pessoa não entrou. A tela dela diz por quê.
    }

pairing-qr = QR code para o outro aparelho escanear
pairing-copy = Copiar código
pairing-copied = Copiado. Envie para o outro aparelho.
pairing-paste = Colar código
pairing-help = Ajuda
pairing-mobile-title = Desligue os dados móveis
pairing-show-anyway = Mostrar mesmo assim
pairing-mobile-own = Este aparelho parece estar usando dados móveis ou VPN, e assim os outros não o encontram.
pairing-mobile-host = O aparelho do anfitrião parece estar usando dados móveis ou VPN, e assim os outros não o encontram.
pairing-not-copied = Não deu para copiar aqui. Selecione e copie isto: { $code }
pairing-code = Código de pareamento
pairing-use = Usar código
pairing-paste-first = Primeiro cole aqui o código do outro aparelho.

scanned-foreign = Esse código não é do Parlour. Use o da tela de pareamento do outro aparelho.
scanned-damaged = Esse código está danificado ou incompleto. Copie-o inteiro ou escaneie de novo.
scanned-newer = Esse código é de um Parlour mais novo. Conecte-se e atualize este aparelho.
scanned-older = Esse código é de um Parlour mais antigo. O outro aparelho precisa se conectar e atualizar.
scanned-join-link = Esse é o link de uma sala, que precisa de internet. Toque em “Parear sem internet” nos dois aparelhos.
scanned-guests-code = Esse celular também procura a sala. Mostre seu código a alguém que já está nela e use o que vier de volta.
scanned-hosts-code = Esse código é de dentro da sala. Use o do celular de quem está chegando.
scanned-not-mine = Esse código é para outro convidado. Peça para escanearem o seu primeiro.
scanned-other-room = Esse aparelho está em outra sala. Para jogar lá, saia desta primeiro.
scanned-used = Esse código já foi usado. Peça um novo ao convidado.

camera-try = Testar a câmera
camera-flip = Virar câmera
camera-refused = A câmera não tem permissão. Libere-a nas configurações do site ou cole o código.
camera-missing = Nenhuma câmera encontrada. Cole o código.
camera-busy = Outro app está usando a câmera. Feche-o e tente de novo, ou cole o código.
camera-withheld = Este navegador não libera a câmera para o Parlour. Abra o link no seu navegador de sempre ou cole o código.
camera-insecure = A câmera exige um endereço que comece com https. Cole o código.
