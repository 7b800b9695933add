place-amusement-park = Parque de diversões
place-amusement-park-1 = Operador de brinquedo
place-amusement-park-2 = Mascote fantasiado
place-amusement-park-3 = Fã de adrenalina
place-amusement-park-4 = Vendedor de algodão-doce
place-amusement-park-5 = Criança perdida
place-amusement-park-6 = Fiscal de segurança
place-amusement-park-7 = Pai enjoado
place-amusement-park-8 = Caricaturista

place-aquarium = Aquário
place-aquarium-1 = Tratador de tubarões
place-aquarium-2 = Mergulhador
place-aquarium-3 = Bióloga marinha
place-aquarium-4 = Cuidador de pinguins
place-aquarium-5 = Atendente da lojinha
place-aquarium-6 = Aluno em excursão
place-aquarium-7 = Sereia do show

place-archaeological-dig = Sítio arqueológico
place-archaeological-dig-1 = Arqueólogo-chefe
place-archaeological-dig-2 = Especialista em cerâmica
place-archaeological-dig-3 = Topógrafo
place-archaeological-dig-4 = Saqueador de tumbas
place-archaeological-dig-5 = Guia local
place-archaeological-dig-6 = Voluntário torrado de sol
place-archaeological-dig-7 = Leitor de hieróglifos

place-art-museum = Museu de arte
place-art-museum-1 = Curador
place-art-museum-2 = Ladrão de quadros
place-art-museum-3 = Restaurador
place-art-museum-4 = Vigia noturno
place-art-museum-5 = Estudante de desenho
place-art-museum-6 = Colecionador rico
place-art-museum-7 = Guia
place-art-museum-8 = Falsificador

place-bowling-alley = Boliche
place-bowling-alley-1 = Campeão da liga
place-bowling-alley-2 = Atendente dos sapatos
place-bowling-alley-3 = Mecânico dos pinos
place-bowling-alley-4 = Aniversariante
place-bowling-alley-5 = Chapeiro da lanchonete
place-bowling-alley-6 = Tímido no primeiro encontro
place-bowling-alley-7 = Marcador de pontos

place-campsite = Acampamento
place-campsite-1 = Guarda-florestal
place-campsite-2 = Chefe escoteiro
place-campsite-3 = Assador de marshmallow
place-campsite-4 = Observador de aves
place-campsite-5 = Trilheiro perdido
place-campsite-6 = Tocador de violão
place-campsite-7 = Urso faminto

place-coal-mine = Mina de carvão
place-coal-mine-1 = Minerador
place-coal-mine-2 = Chefe de turno
place-coal-mine-3 = Perito em explosivos
place-coal-mine-4 = Operador do elevador
place-coal-mine-5 = Cuidador do canário
place-coal-mine-6 = Sindicalista
place-coal-mine-7 = Condutor de vagonete

place-construction-site = Canteiro de obras
place-construction-site-1 = Operador de guindaste
place-construction-site-2 = Arquiteta
place-construction-site-3 = Pedreiro
place-construction-site-4 = Soldador
place-construction-site-5 = Eletricista
place-construction-site-6 = Mestre de obras
place-construction-site-7 = Montador de andaimes
place-construction-site-8 = Vizinho irritado

place-courtroom = Tribunal
place-courtroom-1 = Juiz
place-courtroom-2 = Réu
place-courtroom-3 = Promotor
place-courtroom-4 = Advogada de defesa
place-courtroom-5 = Jurado
place-courtroom-6 = Testemunha-chave
place-courtroom-7 = Oficial de justiça
place-courtroom-8 = Taquígrafo

place-farm = Fazenda
place-farm-1 = Fazendeiro
place-farm-2 = Pastor de ovelhas
place-farm-3 = Tratorista
place-farm-4 = Apicultor
place-farm-5 = Veterinária
place-farm-6 = Colhedor de frutas
place-farm-7 = Espantalho
place-farm-8 = Queijeiro

place-fashion-show = Desfile de moda
place-fashion-show-1 = Top model
place-fashion-show-2 = Estilista
place-fashion-show-3 = Maquiador
place-fashion-show-4 = Editora de revista
place-fashion-show-5 = Costureira
place-fashion-show-6 = Celebridade da primeira fila
place-fashion-show-7 = Paparazzo

place-fire-station = Quartel de bombeiros
place-fire-station-1 = Comandante
place-fire-station-2 = Bombeiro novato
place-fire-station-3 = Atendente de emergência
place-fire-station-4 = Motorista do caminhão
place-fire-station-5 = Perito em incêndios
place-fire-station-6 = Adestrador do dálmata
place-fire-station-7 = Fotógrafo do calendário

place-gym = Academia
place-gym-1 = Personal trainer
place-gym-2 = Fisiculturista
place-gym-3 = Professora de ioga
place-gym-4 = Aluno novo
place-gym-5 = Maratonista
place-gym-6 = Influencer fitness
place-gym-7 = Atendente das toalhas

place-hair-salon = Salão de beleza
place-hair-salon-1 = Cabeleireiro
place-hair-salon-2 = Colorista
place-hair-salon-3 = Barbeiro
place-hair-salon-4 = Aprendiz do lavatório
place-hair-salon-5 = Cliente fofoqueira
place-hair-salon-6 = Manicure
place-hair-salon-7 = Peruqueiro

place-haunted-house = Casa mal-assombrada
place-haunted-house-1 = Fantasma
place-haunted-house-2 = Médium
place-haunted-house-3 = Investigador paranormal
place-haunted-house-4 = Mordomo sinistro
place-haunted-house-5 = Cético
place-haunted-house-6 = Corretor de imóveis
place-haunted-house-7 = Jovem pagando aposta
place-haunted-house-8 = Herdeiro

place-jungle-expedition = Expedição na selva
place-jungle-expedition-1 = Explorador
place-jungle-expedition-2 = Botânico
place-jungle-expedition-3 = Cartógrafo
place-jungle-expedition-4 = Canoeiro
place-jungle-expedition-5 = Tratador de cobras
place-jungle-expedition-6 = Documentarista
place-jungle-expedition-7 = Colecionador de borboletas

place-library = Biblioteca
place-library-1 = Arquivista
place-library-2 = Devorador de livros
place-library-3 = Escritor sem sucesso
place-library-4 = Contador de histórias
place-library-5 = Arrumador de estantes
place-library-6 = Leitor com livro atrasado
place-library-7 = Genealogista

place-medieval-castle = Castelo medieval
place-medieval-castle-1 = Rainha
place-medieval-castle-2 = Cavaleiro
place-medieval-castle-3 = Bobo da corte
place-medieval-castle-4 = Arqueiro
place-medieval-castle-5 = Ferreiro
place-medieval-castle-6 = Provador de comida
place-medieval-castle-7 = Trovador
place-medieval-castle-8 = Carcereiro

place-observatory = Observatório
place-observatory-1 = Astrônomo
place-observatory-2 = Técnico do telescópio
place-observatory-3 = Caçador de cometas
place-observatory-4 = Ufólogo
place-observatory-5 = Narrador do planetário
place-observatory-6 = Estagiário da madrugada
place-observatory-7 = Polidor de lentes

place-oil-rig = Plataforma de petróleo
place-oil-rig-1 = Perfurador
place-oil-rig-2 = Operário
place-oil-rig-3 = Piloto de helicóptero
place-oil-rig-4 = Soldador subaquático
place-oil-rig-5 = Técnico de segurança
place-oil-rig-6 = Ativista do clima
place-oil-rig-7 = Executivo da empresa

place-parliament = Parlamento
place-parliament-1 = Primeiro-ministro
place-parliament-2 = Presidente da Câmara
place-parliament-3 = Líder da oposição
place-parliament-4 = Deputado sonolento
place-parliament-5 = Lobista
place-parliament-6 = Redator de discursos
place-parliament-7 = Repórter de política

place-post-office = Correios
place-post-office-1 = Gerente da agência
place-post-office-2 = Carteiro
place-post-office-3 = Separador de encomendas
place-post-office-4 = Colecionador de selos
place-post-office-5 = Atendente do guichê
place-post-office-6 = Amigo por correspondência
place-post-office-7 = Cliente tirando passaporte

place-prison = Prisão
place-prison-1 = Diretor
place-prison-2 = Carcereiro
place-prison-3 = Condenado à perpétua
place-prison-4 = Preso novato
place-prison-5 = Cavador de túnel
place-prison-6 = Capelão
place-prison-7 = Agente de condicional
place-prison-8 = Visitante

place-race-track = Autódromo
place-race-track-1 = Piloto
place-race-track-2 = Trocador de pneus
place-race-track-3 = Chefe de equipe
place-race-track-4 = Fiscal de pista
place-race-track-5 = Narrador
place-race-track-6 = Patrocinador
place-race-track-7 = Piloto do safety car

place-rock-concert = Show de rock
place-rock-concert-1 = Vocalista
place-rock-concert-2 = Baterista
place-rock-concert-3 = Baixista
place-rock-concert-4 = Roadie
place-rock-concert-5 = Fã nos braços da galera
place-rock-concert-6 = Segurança
place-rock-concert-7 = Vendedor de camisetas
place-rock-concert-8 = Fã de carteirinha

place-santas-workshop = Oficina do Papai Noel
place-santas-workshop-1 = Papai Noel
place-santas-workshop-2 = Mamãe Noel
place-santas-workshop-3 = Duende dos brinquedos
place-santas-workshop-4 = Embrulhador de presentes
place-santas-workshop-5 = Tratador de renas
place-santas-workshop-6 = Conferente da lista
place-santas-workshop-7 = Mecânico do trenó

place-ski-resort = Estação de esqui
place-ski-resort-1 = Instrutor de esqui
place-ski-resort-2 = Snowboarder
place-ski-resort-3 = Operador do teleférico
place-ski-resort-4 = Socorrista de montanha
place-ski-resort-5 = Iniciante desajeitado
place-ski-resort-6 = Dono do chalé
place-ski-resort-7 = Motorista do limpa-neve

place-soccer-stadium = Estádio de futebol
place-soccer-stadium-1 = Goleiro
place-soccer-stadium-2 = Atacante
place-soccer-stadium-3 = Juiz
place-soccer-stadium-4 = Técnico
place-soccer-stadium-5 = Sócio-torcedor
place-soccer-stadium-6 = Cuidador do gramado
place-soccer-stadium-7 = Gandula
place-soccer-stadium-8 = Vendedor de cachorro-quente

place-wedding = Casamento
place-wedding-1 = Noiva
place-wedding-2 = Noivo
place-wedding-3 = Padrinho
place-wedding-4 = Madrinha
place-wedding-5 = Celebrante
place-wedding-6 = Daminha
place-wedding-7 = Penetra
place-wedding-8 = Sogra

place-wild-west-saloon = Saloon do Velho Oeste
place-wild-west-saloon-1 = Xerife
place-wild-west-saloon-2 = Fora da lei
place-wild-west-saloon-3 = Dono do bar
place-wild-west-saloon-4 = Pianista
place-wild-west-saloon-5 = Garimpeiro
place-wild-west-saloon-6 = Caçador de recompensas
place-wild-west-saloon-7 = Dançarina de cancã
place-wild-west-saloon-8 = Coveiro
