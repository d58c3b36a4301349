# The squares that board.yaml lays out.
langue: fr
cartes:
  - nom: Tour
    sorte: case
    exemplaires: 18
    illustration: stone-tower
  - nom: Rosace
    sorte: case
    exemplaires: 18
    illustration: rose
  - nom: Case Potion
    sorte: case
    exemplaires: 6
    effet: Piochez une potion.
    illustration: round-potion
    inventé: [exemplaires]
  - nom: Case Sortilège
    sorte: case
    exemplaires: 7
    effet: Piochez un sortilège.
    illustration: fairy-wand
    inventé: [exemplaires]
  - nom: Case Livre
    sorte: case
    exemplaires: 4
    effet: Piochez un livre.
    illustration: open-book
    inventé: [exemplaires]
  - nom: Case Action
    sorte: case
    exemplaires: 6
    effet: Piochez une carte Action.
    effet (en): Draw an Action card.
    illustration: hourglass
    inventé: [exemplaires]
  - nom: Case Événement
    sorte: case
    exemplaires: 5
    effet: Piochez une carte Événement.
    effet (en): Draw an Event card.
    illustration: barn-owl
    inventé: [exemplaires]
  - nom: Case Duel
    sorte: case
    exemplaires: 4
    effet: Commencez un duel.
    illustration: crossed-swords
    inventé: [exemplaires]
  - nom: Case Soin
    sorte: case
    exemplaires: 4
    effet: Gagnez 2 PV.
    illustration: health-normal
    inventé: true
  - nom: Case Festin
    sorte: case
    exemplaires: 2
    effet: Gagnez 3 PV.
    illustration: hot-meal
    inventé: true
  - nom: Étal
    sorte: case
    exemplaires: 3
    région: de l'annexe 1
    illustration: shop
    inventé: true
  - nom: Entrée de Poudlard
    sorte: lieu nommé
    illustration: castle
  - nom: Grande Salle
    sorte: lieu nommé
    illustration: candles
    inventé: true
  - nom: Bibliothèque
    sorte: lieu nommé
    illustration: bookshelf
    inventé: true
  - nom: Infirmerie
    sorte: lieu nommé
    effet: Gagnez 3 PV.
    illustration: bed
    inventé: true
  - nom: Bureau du directeur
    sorte: lieu nommé
    illustration: wizard-face
    inventé: true
  - nom: Salle sur Demande
    sorte: lieu nommé
    illustration: secret-door
    inventé: true
  - nom: Chambre des secrets
    sorte: lieu nommé
    illustration: snake-totem
  - nom: Cabane de Hagrid
    sorte: lieu nommé
    illustration: wood-cabin
    inventé: true
  - nom: Forêt interdite
    sorte: lieu nommé
    illustration: dead-wood
    inventé: true
  - nom: Saule cogneur
    sorte: lieu nommé
    illustration: willow-tree
    inventé: true
  - nom: Lac noir
    sorte: lieu nommé
    illustration: waves
    inventé: true
  - nom: Terrain de Quidditch
    sorte: lieu nommé
    illustration: magic-broom
  - nom: Salle de Potions
    sorte: salle de cours
    illustration: cauldron
    inventé: true
  - nom: Salle de Métamorphose
    sorte: salle de cours
    illustration: cat
    inventé: true
  - nom: Salle des Enchantements
    sorte: salle de cours
    illustration: feather
    inventé: true
  - nom: Salle de Défense
    sorte: salle de cours
    illustration: magic-shield
    inventé: true
  - nom: Salle de Divination
    sorte: salle de cours
    illustration: crystal-ball
    inventé: true
  - nom: Serre de Botanique
    sorte: salle de cours
    illustration: greenhouse
    inventé: true
  - nom: Trappe
    sorte: case
    illustration: floor-hatch
    inventé: true
  - nom: Cachot oublié
    sorte: case
    illustration: dungeon-gate
    inventé: true
  - nom: Passage secret
    sorte: case
    illustration: cave-entrance
    inventé: true
  - nom: Poudlard Express
    sorte: case
    région: de l'annexe 1
    illustration: steam-locomotive
    inventé: true
  - nom: Chaudron Baveur
    sorte: lieu nommé
    région: de l'annexe 1
    illustration: beer-stein
  - nom: Ollivander
    sorte: lieu nommé
    région: de l'annexe 1
    effet: Piochez 2 sortilèges.
    illustration: crystal-wand
    inventé: true
  - nom: Fleury et Bott
    sorte: lieu nommé
    région: de l'annexe 1
    effet: Piochez un livre.
    illustration: book-pile
    inventé: true
  - nom: Gringotts
    sorte: lieu nommé
    région: de l'annexe 1
    effet: Gagnez 1 Portoloin.
    illustration: bank
    inventé: true
  - nom: Apothicaire
    sorte: lieu nommé
    région: de l'annexe 1
    effet: Piochez 2 potions.
    illustration: bubbling-flask
    inventé: true
  - nom: Comptoir des Cheminées
    sorte: lieu nommé
    région: de l'annexe 1
    effet: Gagnez 1 Poudre de Cheminette.
    illustration: fireplace
    inventé: true
  - nom: Pré-au-Lard
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: village
    inventé: true
  - nom: Cabane hurlante
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: spooky-house
    inventé: true
  - nom: Ministère de la Magie
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: capitol
    inventé: true
  - nom: Square Grimmaurd
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: door-ring-handle
    inventé: true
  - nom: Terrier
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: treehouse
    inventé: true
  - nom: Manoir Malefoy
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: evil-tower
    inventé: true
  - nom: Godric's Hollow
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: church
    inventé: true
  - nom: Cimetière
    sorte: lieu nommé
    région: de l'annexe 2
    illustration: graveyard
