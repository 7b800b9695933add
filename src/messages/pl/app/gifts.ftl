gift-to-all = Każdy w pokoju zobaczy nazwę i rozmiar, a potem przyjmie lub nie. Nie trzeba internetu.
gift-to-host = Gospodarz zobaczy nazwę i rozmiar, a potem przyjmie lub nie. Nie trzeba internetu.
gift-reading = Sprawdzamy, co jest na urządzeniu
gift-none = Nie ma tu jeszcze własnych zestawów ani list.
gift-on-offer = do wzięcia
gift-offer = Zaproponuj
gift-offer-named = Zaproponuj: { $name }
gift-take-back = Wycofaj
gift-take-back-named = Wycofaj: { $name }

gift-keep = Biorę
gift-decline = Nie, dzięki
gift-coming = W drodze
gift-lost = Nie udało się odebrać: „{ $name }”. Spróbuj ponownie.
gift-damaged = Nie zapisano „{ $name }”: dane są uszkodzone.
