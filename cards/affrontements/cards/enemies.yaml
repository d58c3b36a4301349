cartes:
  - nom: Goule
    sorte: ennemi
    niveau: basique
    vie: 5
    attaque: 2
    vitesse: 2
    exemplaires: 3
    portée: |
      . x .
      x @ x
      . x .
    illustration: shambling-zombie
    inventé: oui
  - nom: Rat géant
    sorte: ennemi
    niveau: basique
    vie: 3
    attaque: 1
    vitesse: 3
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    illustration: rat
    inventé: oui
  - nom: Archer squelette
    sorte: ennemi
    niveau: basique
    vie: 3
    attaque: 1
    vitesse: 1
    exemplaires: 2
    portée: |
      . . . x . . .
      . . . x . . .
      . . . x . . .
      x x x @ x x x
      . . . x . . .
      . . . x . . .
      . . . x . . .
    illustration: skeleton
    inventé: oui
  - nom: Chevalier déchu
    sorte: ennemi
    niveau: intermédiaire
    vie: 8
    attaque: 1
    vitesse: 2
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    règles: Riposte.
    illustration: visored-helm
    inventé: oui
  - nom: Sorcière des marais
    sorte: ennemi
    niveau: intermédiaire
    vie: 6
    attaque: 1
    vitesse: 1
    exemplaires: 2
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    règles: Chaque fois que cet ennemi attaque un héros, donnez 1 marqueur poison à ce héros.
    illustration: witch-face
    inventé: oui
  - nom: Ogre
    sorte: ennemi
    niveau: puissant
    vie: 12
    attaque: 3
    vitesse: 2
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    illustration: ogre
    inventé: oui
  - nom: Scarabée de fer
    sorte: ennemi
    niveau: puissant
    vie: 8
    attaque: 2
    vitesse: 2
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    règles: Carapace 1.
    illustration: scarab-beetle
    inventé: oui
  - nom: Le Roi-Charogne
    sorte: ennemi
    niveau: Boss
    vie: 28
    attaque: 3
    vitesse: 2
    portée: |
      x x x
      x @ x
      x x x
    illustration: crowned-skull
    inventé: oui
  - nom: Appel de la fosse
    sorte: action de boss
    maître: Le Roi-Charogne
    effet: Invoquez un ennemi basique tiré au hasard.
    illustration: raise-zombie
    inventé: oui
  - nom: Hurlement
    sorte: action de boss
    maître: Le Roi-Charogne
    effet: Chaque héros à portée défausse une carte au hasard.
    illustration: screaming
    inventé: oui
  - nom: Festin
    sorte: action de boss
    maître: Le Roi-Charogne
    effet: Le Roi-Charogne gagne 3 points d'armure.
    illustration: gluttony
    inventé: oui
