offline-preparing = Salvando para jogar offline…
offline-ready = Pronto para jogar offline
offline-insecure = Jogar offline exige um endereço https
offline-refused = Este navegador não guarda o Parlour para jogar offline aqui
offline-interrupted = Não foi salvo para jogar offline. Recarregue para tentar de novo
offline-in-app = Para jogar offline, abra o Parlour no seu navegador
offline-a-week = Pronto para jogar offline por uma semana, ou para sempre se instalado

pwa-update-ready = Tem versão nova pronta.
pwa-update-keeps = Seus pacotes e histórico ficam.
pwa-update-failed = A atualização não começou. Feche todas as abas do Parlour e abra de novo.

install-title = Instalar o Parlour
install-starts-empty = O app instalado começa vazio. Para levar seus pacotes e histórico, salve um backup aqui, em Ajustes, e restaure lá.
install-ios-share = Toque em Compartilhar: o quadrado com uma seta. Pode estar no menu •••.
install-ios-add = Role para baixo e toque em “Adicionar à Tela de Início”.
install-ios-open = Abra o Parlour pela Tela de Início uma vez, com internet.
install-mac-menu = Abra o menu Arquivo do Safari.
install-mac-add = Escolha “Adicionar ao Dock”.
install-mac-open = Abra o Parlour pelo Dock uma vez, com internet.
install-android-menu = Abra o menu ⋮ do Firefox.
install-android-add = Toque em “Adicionar app à tela inicial”. Pode estar em “Mais”.
install-firefox-add = No Windows, procure “Adicionar aba à barra de tarefas” na barra de endereços.
install-firefox-bookmark = Se o Firefox não tiver esse botão, ponha a página nos favoritos. Ela abre offline do mesmo jeito.
