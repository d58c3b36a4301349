cartes:
  - nom: L'Étranger
    sorte: personnage
    couleur: vert
    seconde couleur: vert
    deck de base: 7 Tirer, 2 Courses, 1 Parade et 1 Second souffle
    attirail imposé: Pistolet à barillet et Pistolet caché
    illustration: western-hat
    inventé: [deck de base]
  - nom: Tirer
    sorte: capacité
    rang: de base
    types: Attaque
    exemplaires: 7
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Infligez 1 dégât à un ennemi. Ajoutez 1 munition à un pistolet que vous contrôlez.
    illustration: gunshot
    inventé: [types, portée, effet]
  - nom: Pistolet à barillet
    sorte: pistolet
    portée: |
      . . . x . . .
      . . . x . . .
      . . . x . . .
      x x x @ x x x
      . . . x . . .
      . . . x . . .
      . . . x . . .
    personnel: oui
    munitions: 4
    déclencher: Dépensez 1 munition pour infliger 2 dégâts à un ennemi.
    armer: Vous jouez Tirer.
    illustration: revolver
    inventé: [munitions, portée, déclencher, armer]
  - nom: Pistolet caché
    sorte: pistolet
    personnel: oui
    munitions: 2
    règles: En sommeil.
    moment: Un ennemi va vous attaquer.
    déclencher: Dépensez 2 munitions pour infliger 5 dégâts à l'attaquant.
    armer: Vous éliminez un ennemi.
    note: Cette carte est votre carte Adepte.
    illustration: blunderbuss
    inventé: [munitions, moment, déclencher, armer]
