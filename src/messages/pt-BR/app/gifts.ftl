gift-to-all = Todos na sala veem o nome e o tamanho e decidem se guardam. Não precisa de internet.
gift-to-host = O anfitrião vê o nome e o tamanho e decide se guarda. Não precisa de internet.
gift-reading = Lendo o que há neste aparelho
gift-none = Este aparelho ainda não tem pacotes nem listas próprios.
gift-on-offer = oferecendo
gift-offer = Oferecer
gift-offer-named = Oferecer { $name }
gift-take-back = Retirar
gift-take-back-named = Retirar { $name }

gift-keep = Guardar
gift-decline = Não quero
gift-coming = A caminho
gift-lost = “{ $name }” não chegou. Tente de novo.
gift-damaged = “{ $name }” veio com defeito, e não deu para guardar.
