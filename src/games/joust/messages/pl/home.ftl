joust-title = Kuksaniec
joust-tagline = Pilnuj swojego telefonu i szturchaj innych.
