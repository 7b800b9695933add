page-title = Parlour
needs-javascript = O Parlour precisa de JavaScript. Ative-o neste site e recarregue.
old-browser-title = Este navegador é antigo demais para o Parlour
old-browser-advice = Atualize o aparelho ou tente outro navegador.
old-browser-needs = O Parlour precisa do Safari { $safari } (iPhone ou iPad com iOS { $safari }), Chrome { $chrome }, Firefox { $firefox } ou Samsung Internet { $samsung }, ou mais recente.
old-browser-no-phone = Ainda dá para jogar Spyfall: peça ao anfitrião para adicionar você como jogador sem celular.
not-started-title = O Parlour não abriu
not-started-advice = Confira a conexão e recarregue. Se não resolver, o navegador pode ser antigo demais.

home-tagline = Jogos de festa para a turma reunida.
home-games = Os jogos
home-player-range = { $min }–{ $max } jogadores
home-host = Criar uma sala
home-join = Entrar numa sala
home-one-phone = Spyfall num celular só
home-one-phone-hint = De mão em mão, sem Wi-Fi
home-demo = Experimentar
home-demo-hint = Jogue com robôs
home-solo = Jogar solo
home-solo-game = { $game } solo
home-solo-hint = { $game } com tempo
home-more = Mais
home-records = Histórico
home-settings = Ajustes

language = Idioma
language-now = Idioma: { $name }
language-honesty = As traduções foram escritas por um modelo de IA. Nenhum falante nativo as revisou.
language-not-loaded = O idioma não carregou. Conecte-se e tente de novo.

fault-title = Algo deu errado
fault-crash = Esta tela teve uma falha. Tente de novo ou recarregue: lugares e pontos ficam guardados.
fault-load = Esta parte do Parlour não carregou. Confira a conexão. Tente de novo ou recarregue: lugares e pontos ficam guardados.
storage-trouble-missing = Este navegador não deixa o Parlour salvar nada. Dá para jogar, mas tudo se perde ao fechar.
storage-trouble-full = O aparelho está sem espaço, e isso não foi salvo. Ainda dá para jogar. Libere espaço para salvar.
storage-trouble-failed = O Parlour não conseguiu acessar os dados salvos. Ainda dá para jogar. Se continuar, reabra o app.

button-cancel = Cancelar
button-close = Fechar
button-dismiss = Ocultar
button-go-home = Ir ao início
button-reload = Recarregar
button-try-again = Tentar de novo
