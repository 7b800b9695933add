solo-opening = Pondo a mesa para um…
solo-quit-title = Desistir desta tentativa?
solo-quit-body = Como não terminou, ela não fica salva.
solo-quit = Desistir
