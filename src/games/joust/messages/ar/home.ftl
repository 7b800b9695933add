joust-title = المبارزة
joust-tagline = ثبّت هاتفك، وهزّ هواتفهم.
