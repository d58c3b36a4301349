cartes:
  # Novice cards
  - nom: Mise au point
    sorte: capacité
    rang: Novice
    types: Soutien
    effet: Armez un équipement que vous contrôlez. Piochez une carte.
    illustration: screwdriver
    inventé: oui
  - nom: Tir d'instinct
    sorte: capacité
    rang: Novice
    couleur: vert
    types: Attaque
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Infligez 2 dégâts à un ennemi. Si vous avez déclenché un équipement ce tour-ci, piochez une carte.
    illustration: on-target
    inventé: oui

  # Rewards
  - nom: Coup de crosse
    sorte: capacité
    rang: Renfort
    couleur: rouge
    types: Attaque
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 3 dégâts à un ennemi pour chaque équipement incliné que vous contrôlez.
    illustration: hammer-drop
    inventé: oui
  - nom: Mouvement perpétuel
    sorte: capacité
    rang: Renfort
    couleur: bleu
    types: Soutien
    exemplaires: 2
    règles: Persistant.
    effet: Jusqu'à la fin de l'affrontement, au début de votre tour, armez un équipement que vous contrôlez.
    illustration: gears
    inventé: oui
  - nom: Embuscade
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
    règles: Amorce.
    effet: Infligez 5 dégâts à un ennemi.
    illustration: hidden
    inventé: oui
  - nom: Posture du roc
    sorte: capacité
    rang: Renfort
    types: Défense
    exemplaires: 2
    effet: Gagnez 3 points d'armure. Vous êtes infranchissable jusqu'au début de votre prochain tour.
    illustration: stone-bust
    inventé: oui
