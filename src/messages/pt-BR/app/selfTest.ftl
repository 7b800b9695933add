test-title = Testar este aparelho
test-intro = Descubra em dois minutos se este aparelho está pronto para a festa.
test-intro-more = Você testa câmera, movimento, som, voz e teclado. Enquanto isso, o Parlour testa uma conexão interna, o armazenamento e se a tela fica ligada. No fim, há um relatório para copiar.
test-start = Começar o teste
test-step = Passo { $step } de { $steps }
test-skipped = Você pulou este passo.
test-problems = Veja abaixo como resolver: { $titles }.
test-result = O resultado
test-tried-good = Tudo o que foi testado funciona.
test-all-good = Tudo funciona. Boa festa!
test-skip = Pular
test-last-checks = Os últimos testes levam até meio minuto…
test-again = Testar de novo
test-broke-off = Este teste foi interrompido. Recarregue o Parlour e tente de novo.

test-motion = Movimento
test-sound = Som
test-keyboard = Teclado
test-link = Conexão interna
test-hosting = Rodar uma sala
test-awake = Manter a tela ligada
test-storage = Armazenamento

test-camera-hint = O pareamento lê um código com esta câmera. Para o teste completo, mostre a ela qualquer QR code.
test-camera-allow = Permita o uso da câmera.
test-camera-question = Você vê a imagem se mexendo?
test-camera-read = A câmera leu um QR code.
test-camera-good = A câmera tem imagem, e o Parlour consegue ler códigos.
test-camera-dark = A câmera está sem imagem. Feche outros apps que a usam ou cole os códigos.
test-camera-scrambled = Este navegador embaralha as imagens. Desative aqui a proteção contra impressão digital (fingerprinting).

test-motion-hint = O Joust sente como você se mexe. Se for pedido, permita o acesso ao movimento.
test-motion-try = Testar o sensor
test-motion-asking = Procurando o sensor de movimento…
test-motion-shake = Segure firme e dê uma boa sacudida no celular.
test-motion-nothing = Sacudi e nada aconteceu
test-motion-good = O sensor sentiu a sacudida.
test-motion-weak = O sensor responde, mas mal sentiu a sacudida.
test-motion-slow = O sensor está lento demais para uma disputa justa. Desative a economia de bateria.
test-motion-missing = Nenhum sensor de movimento responde. No Joust, este aparelho só pode assistir.
test-motion-denied = Sem acesso ao movimento. No iPhone, feche o app de vez, reabra e toque em Permitir.
test-motion-insecure = O sensor de movimento exige um endereço que comece com https.

test-switched-off = Isso está desativado em Ajustes.
test-effects-hint = Aumente o volume. No iPhone, o modo silencioso não atrapalha.
test-effects-play = Tocar três notas
test-effects-question = Você ouviu três notas?
test-effects-heard = Os sons e a música tocam.
test-effects-unheard = Não saiu som. Confira o volume e o modo silencioso. Todo aviso também aparece na tela.
test-speech-hint = O Parlour lê os avisos em voz alta, com a voz deste aparelho.
test-speech-play = Falar algo
test-speech-sample = Boas-vindas à nossa sala.
test-speech-question = Você ouviu “Boas-vindas à nossa sala”?
test-speech-heard = Os avisos são lidos em voz alta.
test-speech-unheard = Não saiu voz. Adicione uma em português nas configurações do aparelho. Todo aviso também aparece na tela.

test-keyboard-words = mesa verde
test-keyboard-type = Digite “{ $words }”
test-keyboard-hint = Digite como de costume. Vale deslizar o dedo e usar sugestões.
test-keyboard-give-up = Não sai certo
test-keyboard-good = O que você digita chega certinho e fica à vista.
test-keyboard-zooms = A página dá zoom quando o teclado abre.
test-keyboard-covers = O teclado cobre o que você digita.
test-keyboard-failed = Não deu para digitar as palavras. Tente outro teclado.

test-link-good = Este aparelho pareia e pode assumir a sala se o anfitrião sumir.
test-link-no-spare = Este aparelho pareia, mas não pode assumir uma sala. Sem internet, crie a sala em outro.
test-link-failed = Este aparelho não pareou consigo mesmo. Entre em um Wi-Fi, permita a câmera e desligue qualquer VPN.
test-hosting-good = Este aparelho consegue rodar uma sala.
test-hosting-failed = Este navegador não consegue rodar um jogo, só entrar em um.
test-awake-good = O navegador aceitou manter a tela ligada na sala.
test-awake-failed = A tela pode bloquear sozinha no jogo. Para jogar, desative o bloqueio automático e a economia de bateria.
test-storage-failed = Pode ser falta de espaço ou uma aba anônima.
test-storage-good =
    { $state ->
        [preparing] Lugares, pacotes e histórico são salvos. { $offline }
       *[other] Lugares, pacotes e histórico são salvos. { $offline }.
    }

test-copy = Copiar relatório
test-copied = Relatório copiado.
test-not-copied = O navegador não copiou. Selecione o relatório e copie.
test-report-private = O relatório não traz nome nem endereço
test-report-title = Autoteste do Parlour { $version }
test-report-window = Janela { $size }
test-report-line = { $title }: { $verdict }.
test-report-browser =
    { $browser ->
        [unknown]
            { $system ->
                [unknown] Navegador desconhecido em outro sistema
               *[other] Navegador desconhecido no { $system }
            }
       *[other]
            { $system ->
                [unknown] { $browser } em outro sistema
               *[other] { $browser } no { $system }
            }
    }
test-report-place =
    { $place ->
        [installed] { $device }, instalado
        [app] { $device }, dentro de outro app
       *[tab] { $device }, em uma aba
    }
test-report-samsung = Samsung Internet
