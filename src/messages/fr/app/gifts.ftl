gift-to-all = Tout le salon en voit le nom et la taille, et chacun accepte ou non. Pas besoin d’Internet.
gift-to-host = L’hôte en voit le nom et la taille, et accepte ou non. Pas besoin d’Internet.
gift-reading = Lecture du contenu de l’appareil
gift-none = Cet appareil n’a encore ni pack ni liste à lui.
gift-on-offer = offre en cours
gift-offer = Offrir
gift-offer-named = Offrir { $name }
gift-take-back = Reprendre
gift-take-back-named = Reprendre { $name }

gift-keep = Garder
gift-decline = Non merci
gift-coming = En route
gift-lost = « { $name } » : l’envoi n’est pas arrivé. Réessaie.
gift-damaged = « { $name } » : l’envoi est abîmé et n’a pas été gardé.
