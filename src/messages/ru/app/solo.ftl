solo-opening = Готовим игру…
solo-quit-title = Бросить заезд?
solo-quit-body = Он не закончен и не сохранится.
solo-quit = Бросить
