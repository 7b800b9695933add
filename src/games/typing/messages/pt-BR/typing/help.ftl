typing-key-space = Espaço
typing-key-enter = Enter
typing-key-esc = Esc

typing-lesson-goal = Elimine as palavras
typing-lesson-goal-text = Sua tela se enche de palavras, e todos começam juntos.
typing-lesson-keys = Digite e aperte Espaço
typing-lesson-keys-text = Digite uma palavra, aperte Espaço, e ela some. Se uma letra ficar vermelha, apague e continue.
typing-lesson-end = Chegue na frente
typing-lesson-end-text = Termine primeiro, ou tenha mais palavras quando o tempo acabar.

typing-how-start = Comece a digitar qualquer palavra da tela. Todas as que começam assim se acendem.
typing-how-clear = Aperte { $space } ou { $enter } para eliminar a palavra digitada.
typing-how-wrong = Letra errada fica vermelha. Apague antes de continuar.
typing-detail-countdown = Mais palavras vão chegando.
typing-detail-speed-run = O relógio para na última tecla.
typing-detail-rhythm = A cada dez palavras a barra encurta, e um só atraso encerra a tentativa.
typing-detail-classic = Seu recorde é a velocidade em palavras por minuto.
typing-detail-sentence = Só termina com todos os caracteres certos.
typing-how-memory = Uma opção do Clássico. { $goal } A correção só vem no fim, e vence quem acertar mais palavras.
typing-how-own = Suas palavras
typing-how-own-text = Todo modo aceita uma lista de palavras. Nelas, maiúsculas não importam, mas apóstrofos e números são digitados.
typing-how-race = Corrida
typing-how-race-text = Todos recebem as mesmas palavras e largam juntos. Em Contra o relógio e Mestre do ritmo, vence quem fizer mais palavras e, no empate, mais letras. Nos outros modos, vence quem terminar primeiro, e o resto tem mais um minuto.
typing-how-alone = Jogo solo
typing-how-alone-text = { $esc } pausa, e { $enter } joga de novo. Suas melhores tentativas, solo ou em corrida, ficam no Histórico.
typing-how-accents = Idiomas e acentos
typing-how-accents-text = Letra com acento conta como uma só, em qualquer teclado. Se o seu não tiver acentos, ative “Ignorar acentos”. Cada idioma tem seus recordes.
