places-classic = Классика
places-expanded = Большой
places-children = Детский
places-history = Сквозь века
places-legends = Мифы и сказки

places-spy = Ты шпион
