joust-title = Joust
joust-tagline = Não balance seu celular. Balance o dos outros.
