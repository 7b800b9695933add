gift-to-all = Todos en la sala ven su nombre y tamaño, y deciden si guardar una copia. No hace falta internet.
gift-to-host = El anfitrión ve su nombre y tamaño, y decide si guardar una copia. No hace falta internet.
gift-reading = Leyendo lo que hay en este dispositivo
gift-none = Este dispositivo aún no tiene paquetes ni listas propios.
gift-on-offer = lo ofreces
gift-offer = Ofrecer
gift-offer-named = Ofrecer { $name }
gift-take-back = Retirar
gift-take-back-named = Retirar { $name }

gift-keep = Guardar
gift-decline = No, gracias
gift-coming = En camino
gift-lost = «{ $name }» no llegó. Inténtalo otra vez.
gift-damaged = «{ $name }» llegó con daños y no se guardó.
