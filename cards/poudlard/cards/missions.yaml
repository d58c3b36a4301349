# The 30 Mission cards. Each is fought against the Combat card of the same number.
langue: fr
cartes:
  - nom: Assommer le troll
    sorte: mission
    numéro: 1
    lieu de mission: Grande Salle
    récompense: 60
    objets requis: Lanterne
    cartes requises: Potion Wiggenweld et Expelliarmus
    illustration: troll
    inventé: true
  - nom: Endormir Touffu
    sorte: mission
    numéro: 2
    lieu de mission: Trappe
    récompense: 50
    objets requis: Flûte
    cartes requises: Polynectar et Alohomora
    illustration: hound
    inventé: true
  - nom: Gagner la partie d'échecs
    sorte: mission
    numéro: 3
    lieu de mission: Cachot oublié
    récompense: 100
    objets requis: Cavalier d'échecs et Clé volante
    cartes requises: Solution de Force et Protego
    illustration: chess-queen
    inventé: true
  - nom: Démasquer Quirrell
    sorte: mission
    numéro: 4
    lieu de mission: Trappe
    récompense: 140
    objets requis: Pierre philosophale et Miroir du Riséd
    cartes requises: Fluide explosif et Stupéfix
    illustration: double-face-mask
    inventé: true
  - nom: Vaincre le Basilic
    sorte: mission
    numéro: 5
    lieu de mission: Chambre des secrets
    récompense: 200
    objets requis: Épée de Gryffondor et Phénix
    cartes requises: Potion Wiggenweld et Accio
    illustration: snake-bite
    inventé: [cartes requises]
  - nom: Capturer les lutins
    sorte: mission
    numéro: 6
    lieu de mission: Salle de Défense
    récompense: 40
    objets requis: Balai de course
    cartes requises: Polynectar et Expelliarmus
    illustration: fairy
    inventé: true
  - nom: Échapper à Aragog
    sorte: mission
    numéro: 7
    lieu de mission: Forêt interdite
    récompense: 110
    objets requis: Lanterne et Mandragore
    cartes requises: Solution de Force et Alohomora
    illustration: long-legged-spider
    inventé: true
  - nom: Effacer Jedusor
    sorte: mission
    numéro: 8
    lieu de mission: Chambre des secrets
    récompense: 150
    objets requis: Journal de Jedusor et Crochet de serpent
    cartes requises: Fluide explosif et Protego
    illustration: ghost
    inventé: true
  - nom: Sauver Buck
    sorte: mission
    numéro: 9
    lieu de mission: Cabane de Hagrid
    récompense: 100
    objets requis: Retourneur de Temps et Plume d'hippogriffe
    cartes requises: Potion Wiggenweld et Stupéfix
    illustration: executioner-hood
    inventé: true
  - nom: Calmer le loup-garou
    sorte: mission
    numéro: 10
    lieu de mission: Cabane hurlante
    récompense: 120
    objets requis: Carte du Maraudeur
    cartes requises: Polynectar et Accio
    illustration: werewolf
    inventé: true
  - nom: Affronter le dragon
    sorte: mission
    numéro: 11
    lieu de mission: Terrain de Quidditch
    récompense: 180
    objets requis: Balai de course et Œuf d'or
    cartes requises: Solution de Force et Expelliarmus
    illustration: spiked-dragon-head
    inventé: true
  - nom: Plonger dans le lac
    sorte: mission
    numéro: 12
    lieu de mission: Lac noir
    récompense: 80
    objets requis: Branchiflore
    cartes requises: Fluide explosif et Alohomora
    illustration: interlaced-tentacles
    inventé: true
  - nom: Traverser le labyrinthe
    sorte: mission
    numéro: 13
    lieu de mission: Terrain de Quidditch
    récompense: 90
    objets requis: Coupe de Feu
    cartes requises: Potion Wiggenweld et Protego
    illustration: scorpion
    inventé: true
  - nom: Survivre au cimetière
    sorte: mission
    numéro: 14
    lieu de mission: Cimetière
    récompense: 240
    objets requis: Coupe de Feu et Phénix
    cartes requises: Polynectar et Stupéfix
    illustration: grim-reaper
    inventé: true
  - nom: Confondre Croupton
    sorte: mission
    numéro: 15
    lieu de mission: Salle de Défense
    récompense: 130
    objets requis: Carte du Maraudeur et Pensine
    cartes requises: Solution de Force et Accio
    illustration: brass-eye
    inventé: true
  - nom: Repousser les Détraqueurs
    sorte: mission
    numéro: 16
    lieu de mission: Pré-au-Lard
    récompense: 120
    objets requis: Déluminateur
    cartes requises: Fluide explosif et Expelliarmus
    illustration: spectre
    inventé: true
  - nom: Défier Ombrage
    sorte: mission
    numéro: 17
    lieu de mission: Bureau du directeur
    récompense: 80
    objets requis: Choixpeau
    cartes requises: Potion Wiggenweld et Alohomora
    illustration: quill-ink
    inventé: true
  - nom: Protéger la salle secrète
    sorte: mission
    numéro: 18
    lieu de mission: Salle sur Demande
    récompense: 70
    objets requis: Cape d'invisibilité
    cartes requises: Polynectar et Protego
    illustration: three-friends
    inventé: true
  - nom: Garder la prophétie
    sorte: mission
    numéro: 19
    lieu de mission: Ministère de la Magie
    récompense: 200
    objets requis: Prophétie et Plume d'hippogriffe
    cartes requises: Solution de Force et Stupéfix
    illustration: hooded-assassin
    inventé: true
  - nom: Chasser l'épouvantard
    sorte: mission
    numéro: 20
    lieu de mission: Square Grimmaurd
    récompense: 90
    objets requis: Miroir du Riséd
    cartes requises: Fluide explosif et Accio
    illustration: drama-masks
    inventé: true
  - nom: Briser la bague
    sorte: mission
    numéro: 21
    lieu de mission: Bureau du directeur
    récompense: 160
    objets requis: Bague des Gaunt et Épée de Gryffondor
    cartes requises: Potion Wiggenweld et Expelliarmus
    illustration: cursed-star
    inventé: true
  - nom: Fuir les Inferi
    sorte: mission
    numéro: 22
    lieu de mission: Passage secret
    récompense: 150
    objets requis: Médaillon de Serpentard et Branchiflore
    cartes requises: Polynectar et Alohomora
    illustration: shambling-zombie
    inventé: true
  - nom: Défendre le Terrier
    sorte: mission
    numéro: 23
    lieu de mission: Terrier
    récompense: 130
    objets requis: Vif d'or
    cartes requises: Solution de Force et Protego
    illustration: wolf-head
    inventé: true
  - nom: Détruire le médaillon
    sorte: mission
    numéro: 24
    lieu de mission: Forêt interdite
    récompense: 170
    objets requis: Médaillon de Serpentard et Déluminateur
    cartes requises: Fluide explosif et Stupéfix
    illustration: shadow-follower
    inventé: true
  - nom: Cambrioler Gringotts
    sorte: mission
    numéro: 25
    lieu de mission: Gringotts
    récompense: 190
    objets requis: Coupe de Poufsouffle et Clé volante
    cartes requises: Potion Wiggenweld et Accio
    illustration: dragon-breath
    inventé: true
  - nom: Quitter le manoir
    sorte: mission
    numéro: 26
    lieu de mission: Manoir Malefoy
    récompense: 210
    objets requis: Cape d'invisibilité et Baguette de sureau
    cartes requises: Polynectar et Expelliarmus
    illustration: manacles
    inventé: true
  - nom: Retrouver le diadème
    sorte: mission
    numéro: 27
    lieu de mission: Salle sur Demande
    récompense: 180
    objets requis: Diadème de Serdaigle et Crochet de serpent
    cartes requises: Solution de Force et Alohomora
    illustration: fire-breath
    inventé: true
  - nom: Abattre Nagini
    sorte: mission
    numéro: 28
    lieu de mission: Godric's Hollow
    récompense: 220
    objets requis: Choixpeau et Pierre de résurrection
    cartes requises: Fluide explosif et Protego
    illustration: snake-spiral
    inventé: true
  - nom: Tenir le château
    sorte: mission
    numéro: 29
    lieu de mission: Saule cogneur
    récompense: 160
    objets requis: Mandragore et Cavalier d'échecs
    cartes requises: Potion Wiggenweld et Stupéfix
    illustration: giant
    inventé: true
  - nom: Vaincre Voldemort
    sorte: mission
    numéro: 30
    lieu de mission: Grande Salle
    récompense: 300
    objets requis: Baguette de sureau, Pierre de résurrection et Vif d'or
    cartes requises: Polynectar et Accio
    illustration: crowned-skull
    inventé: true
