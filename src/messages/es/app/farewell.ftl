farewell-locked-title = La sala está bloqueada
farewell-locked = El anfitrión bloqueó esta sala. Pídele que la desbloquee y vuelve a unirte.
farewell-declined-title = No pudiste entrar
farewell-declined = El anfitrión no te dejó entrar con ese nombre. Puedes volver a unirte con otro.
farewell-room-full-title = La sala está llena
farewell-room-full =
    { $players ->
        [one]
            { $spectators ->
                [one] Una sala admite { $players } jugador y { $spectators } espectador. Vuelve a unirte cuando alguien salga.
               *[other] Una sala admite { $players } jugador y { $spectators } espectadores. Vuelve a unirte cuando alguien salga.
            }
       *[other]
            { $spectators ->
                [one] Una sala admite { $players } jugadores y { $spectators } espectador. Vuelve a unirte cuando alguien salga.
               *[other] Una sala admite { $players } jugadores y { $spectators } espectadores. Vuelve a unirte cuando alguien salga.
            }
    }
farewell-removed-title = Ya no estás en la sala
farewell-removed = El anfitrión te sacó de la sala. Si fue sin querer, puede readmitirte en «Personas».
farewell-left-title = Saliste de la sala
farewell-left = Dejaste tu asiento. Vuelve a unirte con el mismo nombre para seguir con tus puntos.
farewell-closed-title = Eso es todo por hoy
farewell-closed = El anfitrión cerró la sala. Gracias por jugar.
farewell-lost-title = La sala se detuvo
farewell-lost = La sala se detuvo en este dispositivo y no hay nada guardado para continuar. Crea una nueva.
farewell-replaced-title = Juegas en otra parte
farewell-replaced = Tu asiento está abierto en otra pestaña o ventana. Sigue allí y cierra esta.
farewell-seat-given-title = Tu asiento cambió de manos
farewell-seat-given = El anfitrión pasó tu asiento a otro dispositivo mientras no estabas. Vuelve a unirte para tener otro.
farewell-wrong-room-title = Es otra sala
farewell-wrong-room = La sala que respondió no es la tuya. Pide el código al anfitrión y vuelve a unirte.
farewell-name-empty-title = Falta el nombre
farewell-name-empty = Escribe tu nombre y vuelve a unirte.
farewell-name-too-long-title = Ese nombre es muy largo
farewell-name-too-long =
    { $characters ->
        [one] Un nombre admite hasta { $characters } carácter. Acórtalo y vuelve a unirte.
       *[other] Un nombre admite hasta { $characters } caracteres. Acórtalo y vuelve a unirte.
    }
farewell-guest-outdated-title = Hay que actualizar Parlour aquí
farewell-guest-outdated = El anfitrión tiene una versión más reciente de Parlour. Conéctate a internet, actualízalo aquí y vuelve a unirte.
farewell-host-outdated-title = El anfitrión debe actualizar
farewell-host-outdated = El anfitrión tiene una versión anterior de Parlour. Pídele que se conecte a internet y la actualice.
farewell-cut-off-title = Sin conexión con la sala
farewell-malformed = El anfitrión no pudo leer lo que envió este dispositivo. Recarga Parlour y vuelve a unirte.
farewell-oversized = Este dispositivo envió de golpe más de lo que admite una sala. Recarga Parlour y vuelve a unirte.
farewell-flooding = Este dispositivo envió datos más rápido de lo que admite una sala. Recarga Parlour y vuelve a unirte.
