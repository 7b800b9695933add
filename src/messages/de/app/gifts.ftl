gift-to-all = Alle im Raum sehen Name und Größe und können annehmen oder ablehnen. Das geht ohne Internet.
gift-to-host = Der Gastgeber sieht Name und Größe und kann annehmen oder ablehnen. Das geht ohne Internet.
gift-reading = Pakete und Listen werden gelesen
gift-none = Dieses Gerät hat noch keine eigenen Pakete oder Listen.
gift-on-offer = angeboten
gift-offer = Anbieten
gift-offer-named = Anbieten: { $name }
gift-take-back = Zurückziehen
gift-take-back-named = Zurückziehen: { $name }

gift-keep = Annehmen
gift-decline = Nein, danke
gift-coming = Ist unterwegs
gift-lost = „{ $name }“ ist nicht angekommen. Versuch es noch mal.
gift-damaged = „{ $name }“ ist beschädigt und wurde nicht gespeichert.
