cartes:
  # Novice cards, picked at setup
  - nom: Estoc
    sorte: capacité
    rang: Novice
    couleur: rouge
    types: Attaque
    exemplaires: 2
    portée: |
      . . x . .
      . . x . .
      x x @ x x
      . . x . .
      . . x . .
    effet: Infligez 4 dégâts à un ennemi.
    illustration: piercing-sword
    inventé: oui
  - nom: Ruée
    sorte: capacité
    rang: Novice
    couleur: rouge
    types: [Attaque, Déplacement]
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    règles: Amorce.
    effet: Déplacez-vous de 2 cases, puis infligez 3 dégâts à un ennemi.
    illustration: charging-bull
    inventé: oui
  - nom: Dard venimeux
    sorte: capacité
    rang: Novice
    couleur: vert
    types: Attaque
    exemplaires: 2
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Donnez 2 marqueurs poison à un ennemi.
    illustration: dart
    inventé: oui
  - nom: Roulade
    sorte: capacité
    rang: Novice
    couleur: vert
    types: [Défense, Déplacement]
    exemplaires: 2
    effet: Déplacez-vous de 2 cases. Gagnez 1 point d'armure.
    illustration: acrobatic
    inventé: oui
  - nom: Contre
    sorte: capacité
    rang: Novice
    couleur: bleu
    types: [Attaque, Défense]
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 2 dégâts à un ennemi. Gagnez 1 point d'armure.
    illustration: sword-clash
    inventé: oui
  - nom: Concentration
    sorte: capacité
    rang: Novice
    couleur: bleu
    types: Soutien
    exemplaires: 2
    règles: Amorce.
    effet: Piochez 2 cartes.
    illustration: meditation
    inventé: oui
  - nom: Pansement
    sorte: capacité
    rang: Novice
    couleur: incolore
    types: Soutien
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    effet: Un héros soigne 2 blessures.
    illustration: bandage-roll
    inventé: oui
  - nom: Jet de pierre
    sorte: capacité
    rang: Novice
    couleur: incolore
    types: Attaque
    exemplaires: 2
    effet: Infligez 2 dégâts à un ennemi.
    illustration: sling
    inventé: oui

  # Rewards, revealed between battles
  - nom: Fendoir
    sorte: capacité
    rang: Renfort
    couleur: rouge
    types: Attaque
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 6 dégâts à un ennemi.
    illustration: axe-swing
    inventé: oui
  - nom: Coup de boutoir
    sorte: capacité
    rang: Renfort
    couleur: rouge
    types: Attaque
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 4 dégâts à un ennemi, puis repoussez-le de 2 cases.
    illustration: siege-ram
    inventé: oui
  - nom: Rage
    sorte: capacité
    rang: Renfort
    couleur: rouge
    types: Soutien
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    règles: Persistant.
    effet: Jusqu'à la fin de l'affrontement, infligez 2 dégâts à un ennemi au début de chacun de vos tours.
    effet (en): Until the end of the battle, deal 2 damage to an enemy at the start of each of your turns.
    illustration: enrage
    inventé: oui
  - nom: Volée
    sorte: capacité
    rang: Renfort
    couleur: vert
    types: Attaque
    exemplaires: 2
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Choisissez jusqu'à 2 ennemis. Infligez 3 dégâts à chacun d'eux.
    illustration: striking-arrows
    inventé: oui
  - nom: Collet
    sorte: capacité
    rang: Renfort
    couleur: vert
    types: Soutien
    exemplaires: 2
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    effet: Créez un piège sur une case libre à portée. Piochez une carte.
    illustration: wolf-trap
    inventé: oui
  - nom: Pas de l'ombre
    sorte: capacité
    rang: Renfort
    couleur: vert
    types: Déplacement
    exemplaires: 2
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Téléportez-vous sur une case libre à portée. Piochez une carte.
    illustration: shadow-follower
    inventé: oui
  - nom: Égide
    sorte: capacité
    rang: Renfort
    couleur: bleu
    types: Défense
    exemplaires: 2
    règles: Persistant.
    effet: Jusqu'à la fin de l'affrontement, gagnez 1 point d'armure à la fin de chacun de vos tours.
    effet (en): Until the end of the battle, gain 1 armour at the end of each of your turns.
    illustration: magic-shield
    inventé: oui
  - nom: Givre
    sorte: capacité
    rang: Renfort
    couleur: bleu
    types: Attaque
    exemplaires: 2
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    effet: Infligez 2 dégâts à un ennemi, puis étourdissez-le.
    illustration: frozen-arrow
    inventé: oui
  - nom: Prière
    sorte: capacité
    rang: Renfort
    couleur: bleu
    types: Soutien
    exemplaires: 2
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    effet: Chaque héros à portée soigne 2 blessures.
    illustration: prayer
    inventé: oui
  - nom: Tactique
    sorte: capacité
    rang: Renfort
    couleur: incolore
    types: Soutien
    exemplaires: 2
    effet: Piochez 3 cartes, puis défaussez une carte.
    illustration: chess-knight
    inventé: oui
  - nom: Va-tout
    sorte: capacité
    rang: Renfort
    couleur: incolore
    types: Attaque
    exemplaires: 2
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    effet: Infligez 8 dégâts à un ennemi. Exilez cette carte.
    illustration: all-for-one
    inventé: oui
  - nom: Garde haute
    sorte: capacité
    rang: Renfort
    couleur: incolore
    types: [Attaque, Défense]
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 3 dégâts à un ennemi. Gagnez 2 points d'armure.
    illustration: shield-bash
    inventé: oui
