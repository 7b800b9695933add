connection-pair = Parear sem internet
connection-check-mine = Testar minha conexão
connection-cannot-link = Este navegador não se conecta a outros aparelhos. No iPhone, o Modo de Isolamento causa isso. Desative-o para este site ou use outro navegador.
connection-no-network-cure = O Spyfall não precisa de rede: o anfitrião adiciona todo mundo em Pessoas e toca em “Enviar cartas aos celulares”.
connection-mobile-cure = Entre no Wi-Fi e desligue os dados móveis e qualquer VPN.
connection-unreachable = Os dois aparelhos não se encontram. Ponha ambos no mesmo Wi-Fi. Wi-Fi de hotel ou de visitantes costuma isolar os aparelhos: o ponto de acesso de um celular resolve.

connection-not-set-up = Os códigos de sala não estão configurados aqui.
connection-no-internet = Sem internet, ou o servidor de códigos de sala caiu.
connection-slow = O servidor de códigos de sala está lento, ou este Wi-Fi está sem internet.
connection-own-slow = Seu servidor em Ajustes, { $host }, demora a responder.
connection-own-silent = Seu servidor em Ajustes, { $host }, não responde.
connection-site-fault = Neste site: { $fault }

config-not-json = config.json não é um JSON válido: { $reason }.
config-not-object = config.json deve conter um único objeto, entre chaves.
config-missing = config.json não tem “{ $field }”.
config-impossible = config.json tem um valor inválido em “{ $field }”.

config-bad-path = O caminho deve ser algo como /parlour.
config-bad-key = A chave só leva letras e números.
config-bad-port = A porta é um número inteiro de 1 a 65535.
config-bad-host = O host é um nome como example.org, sem https://.
config-bad-scheme = O endereço de um servidor começa com stun:, turn: ou turns:.
config-no-login = Um servidor TURN precisa de usuário e senha.

connection-tap-held = Esperando o anfitrião… Seu toque será enviado quando a conexão voltar.
connection-lost = Ainda esperando o anfitrião, que pode ter fechado a sala. Se já voltou, pareie de novo.
connection-moving = Transferindo a sala… Seu lugar está guardado.
connection-waiting = Esperando o anfitrião… Seu lugar está guardado.
connection-help = Ajuda
connection-leave = Sair

connection-browser-lacks =
    { $lacks ->
        [camera] Este navegador não tem câmera para escanear códigos.
        [storage] Este navegador não tem onde guardar seu lugar e seu histórico.
       *[both] Este navegador não tem câmera para escanear códigos nem onde guardar seu lugar e seu histórico.
    }
connection-browser-cure = Os códigos de sala ainda funcionam. Se você veio de um app de mensagens, abra o link no navegador.
connection-app-lacks =
    { $lacks ->
        [camera] O navegador deste app não tem câmera para escanear códigos e pode esquecer seu lugar ao fechar.
        [storage] O navegador deste app não tem onde guardar seu lugar e seu histórico.
        [both] O navegador deste app não tem câmera para escanear códigos nem onde guardar seu lugar e seu histórico.
       *[nothing] O navegador deste app pode esquecer seu lugar ao fechar.
    }
connection-app-cure = Os códigos de sala funcionam aqui, mas é melhor abrir o link no seu navegador.
connection-copy-link = Copiar link
connection-copied = Link copiado. Cole no seu navegador.
connection-not-copied = Não deu para copiar. Procure “Abrir no navegador” no menu.

check-title = Teste de conexão
check-again = Testar de novo
check-running = Testando…
check-works = Funciona
check-problem = Problema
check-untried = Não testado
check-wifi = Wi-Fi
check-codes = Códigos de sala
check-camera = Câmera
check-address = Endereço
check-wifi-local = Este aparelho está em uma rede.
check-wifi-mobile = Este aparelho parece estar usando dados móveis ou VPN.
check-wifi-none = Nenhuma rede encontrada. Entre no Wi-Fi ou ponto de acesso do anfitrião e permita a câmera.
check-wifi-blocked = Este navegador bloqueia conexões diretas. Tente outro ou desative as extensões de privacidade.
check-codes-good = O serviço que busca os códigos de sala responde.
check-codes-slow = O serviço que busca os códigos de sala responde, mas devagar.
check-codes-silent = O serviço que busca os códigos de sala não responde. Confira a conexão ou pareie sem internet.
check-codes-no-links = Os códigos de sala exigem um navegador que se conecte a outros aparelhos.
check-tell-owner = Avise quem cuida do site.
check-pair-instead = O jeito é parear sem internet.
check-camera-good = Há uma câmera para escanear códigos.
check-camera-missing = Nenhuma câmera encontrada. Ainda dá para parear copiando e colando os códigos.
check-camera-blocked = A câmera está bloqueada. Para escanear códigos, libere-a nas configurações do site.
check-address-good = O Parlour está aberto em um endereço seguro.
check-address-plain = Este endereço começa com http, então o navegador não liga a câmera. Abra com https.
check-tips = Se os aparelhos não se encontram
check-tip-same-wifi = Ponha todos no mesmo Wi-Fi ou ponto de acesso e deixe o Parlour aberto no aparelho do anfitrião.
check-tip-hotel = Wi-Fi de hotel ou de visitantes costuma isolar os aparelhos. Use o ponto de acesso de um celular.
check-tip-mobile = Em Wi-Fi sem internet, desligue os dados móveis. Desligue a VPN também.
check-tip-iphone = Um iPhone que serve de ponto de acesso provavelmente não consegue jogar. Use outro aparelho para isso.
check-tip-allow = Se o navegador perguntar sobre dispositivos próximos ou rede local, permita.
check-tip-turn = Para jogar em redes diferentes, adicione um servidor TURN em Ajustes.
