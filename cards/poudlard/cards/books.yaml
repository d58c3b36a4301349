# The Livre deck: 24 cards, four for each classroom.
langue: fr
cartes:
  - nom: Mon premier chaudron
    sorte: livre
    matière: Salle de Potions
    récompense: 5
    illustration: cauldron
    inventé: true
  - nom: Fioles et philtres
    sorte: livre
    matière: Salle de Potions
    récompense: 10
    illustration: cauldron
    inventé: true
  - nom: Traité des antidotes
    sorte: livre
    matière: Salle de Potions
    récompense: 15
    illustration: cauldron
    inventé: true
  - nom: Distillations savantes
    sorte: livre
    matière: Salle de Potions
    récompense: 20
    illustration: cauldron
    inventé: true
  - nom: Allumettes et aiguilles
    sorte: livre
    matière: Salle de Métamorphose
    récompense: 5
    illustration: cat
    inventé: true
  - nom: Théières à pattes
    sorte: livre
    matière: Salle de Métamorphose
    récompense: 10
    illustration: cat
    inventé: true
  - nom: Manuel des disparitions
    sorte: livre
    matière: Salle de Métamorphose
    récompense: 15
    illustration: cat
    inventé: true
  - nom: Devenir Animagus
    sorte: livre
    matière: Salle de Métamorphose
    récompense: 20
    illustration: cat
    inventé: true
  - nom: Plumes en vol
    sorte: livre
    matière: Salle des Enchantements
    récompense: 5
    illustration: feather
    inventé: true
  - nom: Charmes domestiques
    sorte: livre
    matière: Salle des Enchantements
    récompense: 10
    illustration: feather
    inventé: true
  - nom: Poignet souple
    sorte: livre
    matière: Salle des Enchantements
    récompense: 15
    illustration: feather
    inventé: true
  - nom: Enchantements muets
    sorte: livre
    matière: Salle des Enchantements
    récompense: 20
    illustration: feather
    inventé: true
  - nom: Petites bêtes sombres
    sorte: livre
    matière: Salle de Défense
    récompense: 5
    illustration: magic-shield
    inventé: true
  - nom: Parades et esquives
    sorte: livre
    matière: Salle de Défense
    récompense: 10
    illustration: magic-shield
    inventé: true
  - nom: Atlas des maléfices
    sorte: livre
    matière: Salle de Défense
    récompense: 15
    illustration: magic-shield
    inventé: true
  - nom: Mémoires d'Auror
    sorte: livre
    matière: Salle de Défense
    récompense: 20
    illustration: magic-shield
    inventé: true
  - nom: Feuilles de thé
    sorte: livre
    matière: Salle de Divination
    récompense: 5
    illustration: crystal-ball
    inventé: true
  - nom: Carnet de rêves
    sorte: livre
    matière: Salle de Divination
    récompense: 10
    illustration: crystal-ball
    inventé: true
  - nom: Brumes du cristal
    sorte: livre
    matière: Salle de Divination
    récompense: 15
    illustration: crystal-ball
    inventé: true
  - nom: Almanach des présages
    sorte: livre
    matière: Salle de Divination
    récompense: 20
    illustration: crystal-ball
    inventé: true
  - nom: Rempoter sans crier
    sorte: livre
    matière: Serre de Botanique
    récompense: 5
    illustration: plant-roots
    inventé: true
  - nom: Herbier des marais
    sorte: livre
    matière: Serre de Botanique
    récompense: 10
    illustration: plant-roots
    inventé: true
  - nom: Lianes et épines
    sorte: livre
    matière: Serre de Botanique
    récompense: 15
    illustration: plant-roots
    inventé: true
  - nom: Flore carnivore
    sorte: livre
    matière: Serre de Botanique
    récompense: 20
    illustration: plant-roots
    inventé: true
