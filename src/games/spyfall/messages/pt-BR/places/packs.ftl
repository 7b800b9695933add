places-classic = Clássico
places-expanded = Expandido
places-children = Infantil
places-history = Túnel do tempo
places-legends = Mitos e contos

places-spy = Você é o espião
