joust-lesson-still = Mantén quieto el teléfono
joust-lesson-still-text = Tu teléfono es tu vida. Sujétalo bien y ve con suavidad: un movimiento brusco te hace daño.
joust-lesson-jostle = Sacude a los demás
joust-lesson-jostle-text = Empújales el brazo con suavidad para que su teléfono se agite. Si la música acelera, tú también puedes.
joust-lesson-outlast = Aguanta más que nadie
joust-lesson-outlast-text = Si te quedas sin salud, caes. Gana quien quede en pie o quien caiga menos veces.

joust-how-aim =
    { $level ->
        [one-shot] Tu teléfono es tu vida. Si lo mueves con brusquedad, mueres al instante. Ve con suavidad, protégelo y da empujoncitos en el brazo a los demás.
       *[other] Tu teléfono es tu vida. Si lo mueves con brusquedad, pierdes salud. Ve con suavidad, protégelo y da empujoncitos en el brazo a los demás.
    }
joust-how-music = Escucha la música
joust-how-music-text = Mientras sea lenta, ve con sigilo. Cuando dobla la velocidad, puedes moverte el doble: es hora de atacar. Cuando vuelve a bajar, tienes un segundo para frenar. Antes de cada ronda, el medidor de tu teléfono te deja tantear el límite.
joust-how-modes = Formas de jugar
joust-how-standoff = Con una sola vida y sin reloj, todos empiezan a perder salud a los dos minutos.
joust-how-points = En cada ronda ganas un punto por cada jugador al que superas. El total más alto gana la partida. Por equipos solo cuentan los rivales, y cada equipo gana un punto por cada equipo al que vence. Esos puntos deciden la partida y, si hay empate, los de sus miembros. Si los bandos cambian o son secretos, cada ganador suma un punto por cada perdedor.
joust-how-roles = Los roles
joust-how-roles-text = Mira el tuyo antes de la ronda. Al jugar, solo una vibración y un puntito indican que un poder está activo.
joust-how-notes = Conviene saberlo
joust-how-away = Bloquear el teléfono o cambiar de app cuenta como morir. Se perdonan 10 segundos de mala conexión por ronda.
joust-how-sound = Sube el volumen: estarás mirando a los demás, no tu pantalla.
joust-how-undo = Si un iPhone muestra «Deshacer escritura», desactiva «Agitar para deshacer» en Ajustes (o Configuración), Accesibilidad, Tocar.
joust-how-credits = La idea viene de Johann Sebastian Joust, de Die Gute Fabrik, y muchos modos y roles, de JoustMania y Extended Joust. La melodía es «En la gruta del rey de la montaña», de Edvard Grieg.
