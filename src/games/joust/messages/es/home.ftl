joust-title = Justa
joust-tagline = Mantén quieto tu teléfono y sacude los demás.
