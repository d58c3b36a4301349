# The Action deck: 24 cards, from -30 to +50 points.
langue: fr
cartes:
  - nom: Poudre de Cheminette
    sorte: action
    exemplaires: 6
    effet: Gagnez 1 Poudre de Cheminette et gardez cette carte (elle en tient lieu).
    effet (en): Gain 1 Floo Powder and keep this card (it stands for the powder).
    illustration: powder-bag
    inventé: [exemplaires]
  - nom: Bonne réponse
    sorte: action
    exemplaires: 3
    effet: Gagnez 10 points.
    illustration: graduate-cap
    inventé: true
  - nom: Devoir soigné
    sorte: action
    exemplaires: 2
    effet: Gagnez 20 points.
    illustration: scroll-quill
    inventé: true
  - nom: Camarade secouru
    sorte: action
    exemplaires: 2
    effet: Gagnez 30 points.
    illustration: shaking-hands
    inventé: true
  - nom: Sang-froid exemplaire
    sorte: action
    effet: Gagnez 40 points.
    illustration: medal
    inventé: true
  - nom: Services rendus
    sorte: action
    effet: Gagnez 50 points.
    illustration: trophy-cup
    inventé: true
  - nom: Rat de bibliothèque
    sorte: action
    effet: Gagnez 5 points par livre dans votre main.
    illustration: bookmarklet
    inventé: true
  - nom: Chaudron impeccable
    sorte: action
    effet: Si vous avez une potion dans votre main, gagnez 20 points. Sinon, perdez 10 points.
    illustration: cauldron
    inventé: true
  - nom: Retard en cours
    sorte: action
    exemplaires: 3
    effet: Perdez 10 points.
    illustration: alarm-clock
    inventé: true
  - nom: Bavardage
    sorte: action
    effet: Perdez 5 points.
    illustration: talk
    inventé: true
  - nom: Chaudron fondu
    sorte: action
    exemplaires: 2
    effet: Perdez 20 points.
    illustration: acid-blob
    inventé: true
  - nom: Escapade nocturne
    sorte: action
    effet: Perdez 30 points.
    illustration: moon
    inventé: true
