spyfall-send-cards = Enviar cartas aos celulares
spyfall-send-cards-hint = Um QR code para cada um, sem rede
spyfall-add-more = Antes, adicione mais { $count }
spyfall-drop-codes = Jogar sem códigos
spyfall-new-codes = Novos códigos
spyfall-renew-title = Gerar novos códigos?
spyfall-renew-body = As cartas nos celulares deixam de valer, e todos escaneiam de novo.
spyfall-renew = Gerar códigos
spyfall-scan-cards = Escaneie suas cartas
spyfall-codes-left =
    { $count ->
        [one] Falta { $count } código
       *[other] Faltam { $count } códigos
    }
spyfall-scan-this = { $name }, escaneie aqui
spyfall-qr = QR code das suas cartas
spyfall-scan-hint = Use a câmera, ou “Escanear” em “Entrar numa sala”. O código traz suas cartas de { $count } rodadas e só aparece uma vez. Sem celular, veja aqui, em “Minha carta”.

spyfall-tap-word = Toque no número no seu celular
spyfall-word-label = No seu celular, toque em
spyfall-last-of-codes = Última rodada destes códigos
spyfall-words = A cada rodada, toque no número que o anfitrião mostrar
spyfall-words-hint = Se ele não estiver aqui, há novos códigos. Escaneie o seu.

spyfall-cards-of = Cartas de { $name }
spyfall-your-cards = Suas cartas
spyfall-cards-kept = Suas cartas estão neste celular. Toque em Avançar no aparelho do anfitrião.
spyfall-cross-one = Toque em um para riscar.
spyfall-code-damaged = Estas cartas estão incompletas ou danificadas. Escaneie de novo o código no aparelho do anfitrião.
spyfall-code-other-version = Estas cartas são de outra versão do Parlour. Atualize os dois aparelhos quando tiver internet. Até lá, veja a sua em “Minha carta”, no aparelho do anfitrião.
