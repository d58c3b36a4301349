cartes:
  - nom: Rouilleur
    sorte: ennemi
    niveau: basique
    vie: 4
    attaque: 1
    vitesse: 2
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    règles: Chaque fois que cet ennemi attaque un héros, ce héros incline un de ses équipements.
    règles (en): Whenever this enemy attacks a hero, that hero tilts one of their equipment cards.
    illustration: acid-blob
    inventé: oui
  - nom: Feu follet
    sorte: ennemi
    niveau: basique
    vie: 2
    attaque: 1
    vitesse: 3
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    règles: Quand cet ennemi meurt, infligez 1 dégât à chaque héros à portée.
    illustration: spark-spirit
    inventé: oui
  - nom: Porte-bouclier
    sorte: ennemi
    niveau: intermédiaire
    vie: 7
    attaque: 2
    vitesse: 1
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    infranchissable: oui
    illustration: guards
    inventé: oui
  - nom: Gargouille
    sorte: ennemi
    niveau: intermédiaire
    vie: 7
    attaque: 2
    vitesse: 3
    portée: |
      . x .
      x @ x
      . x .
    règles: Tant que cet ennemi est blessé, il est infranchissable.
    illustration: gargoyle
    inventé: oui
  - nom: Golem de pierre
    sorte: ennemi
    niveau: puissant
    vie: 13
    attaque: 3
    vitesse: 1
    portée: |
      x x x
      x @ x
      x x x
    infranchissable: oui
    illustration: rock-golem
    inventé: oui
  - nom: Chasseur de reliques
    sorte: ennemi
    niveau: puissant
    vie: 9
    attaque: 2
    vitesse: 2
    portée: |
      . . x . .
      . . x . .
      x x @ x x
      . . x . .
      . . x . .
    règles: Une fois par manche, quand un héros déclenche un équipement, cet ennemi agit.
    règles (en): Once per round, when a hero triggers a piece of equipment, this enemy acts.
    illustration: hooded-assassin
    inventé: oui
