moving-move = Trasladar la sala
moving-title = Trasladar la sala a…
moving-about = El juego sigue donde está, con los mismos asientos y puntos. Tras el traslado, este dispositivo puede quedarse o irse.
moving-nobody = Ahora ningún otro dispositivo puede llevar la sala. Debe estar conectado y actualizado, y no usar Firefox.
moving-battery = Este dispositivo lleva la sala y casi no le queda batería.
moving-waiting = Esperando a que { $name } acepte la sala…
moving-keep = Dejarla aquí
moving-stayed = La sala no pasó a { $name } y se queda aquí.
moving-moved =
    { $where ->
        [here] La sala está ahora en este dispositivo.
       *[elsewhere] La sala está ahora en el dispositivo de { $name }.
    }

moving-ask-title = ¿Llevar la sala desde aquí?
moving-ask-body = El anfitrión pide a este dispositivo que lo releve. Guardará los secretos de todos, como quien reparte las cartas, pero tu pantalla no mostrará más que ahora.
moving-ask-awake = Debe seguir con la pantalla encendida y Parlour abierto.
moving-accept = Aceptar
moving-fetching = Trayendo la sala…

moving-offer = ¿Se fue el anfitrión? Los asientos y los puntos están a salvo aquí. La ronda en curso se repartiría de nuevo.
moving-carry-on = Seguir desde este teléfono
moving-others-can =
    { $count ->
        [1] ¿Se fue el anfitrión? { $names } puede seguir desde su teléfono, y tú te unirás.
       *[other] ¿Se fue el anfitrión? { $names } pueden seguir desde su teléfono, y tú te unirás.
    }
moving-alone = Si el anfitrión se fue, este dispositivo podrá llevar la sala en cuanto se le conecte otro invitado.
moving-scan = Escanear a un invitado
moving-carried-on =
    { $where ->
        [here] Se perdió la conexión con el anfitrión y la sala sigue en este dispositivo. Los puntos se conservan. Si había una ronda en curso, se anula y se reparte de nuevo al tocar «Empezar».
       *[elsewhere] Se perdió la conexión con el anfitrión y la sala sigue en el dispositivo de { $name }. Los puntos se conservan. Si había una ronda en curso, se anula y se reparte de nuevo al tocar «Empezar».
    }

moving-two-rooms = Esta sala también está abierta en otro dispositivo, con la mayoría de sus jugadores.
moving-join-that = Unirse a esa sala
moving-join-title = ¿Unirse a la otra sala?
moving-join-body = Todos los de aquí pasan allí. Lo jugado aquí desde que se separaron no cuenta.
moving-join-them = Unirse a ellos
moving-rejoined =
    { $where ->
        [here] La sala se había dividido y vuelve a ser una, en este dispositivo. Lo que jugaron aparte no cuenta.
       *[elsewhere] La sala se había dividido y vuelve a ser una, en el dispositivo de { $name }. Lo que jugaron aparte no cuenta.
    }
moving-got-it = Entendido
