solo-opening = On dresse une table pour toi…
solo-quit-title = Abandonner cet essai ?
solo-quit-body = Il n’est pas fini, et ne sera donc pas gardé.
solo-quit = Abandonner
