cartes:
  # Novice cards
  - nom: Mise au point
    sorte: capacité
    rang: Novice
    types: Soutien
    effet: Armez un de vos équipements. Piochez une carte.
    effet (en): Arm one of your equipment cards. Draw a card.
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
    effet (en): Deal 2 damage to an enemy. If you have triggered a piece of equipment this turn, draw a card.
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
    effet: Infligez à un ennemi 3 dégâts par équipement incliné que vous contrôlez.
    effet (en): Deal 3 damage to an enemy for each tilted piece of equipment you control.
    illustration: hammer-drop
    inventé: oui
  - nom: Mouvement perpétuel
    sorte: capacité
    rang: Renfort
    couleur: bleu
    types: Soutien
    exemplaires: 2
    règles: Persistant.
    effet: Jusqu'à la fin de l'affrontement, armez un de vos équipements au début de chacun de vos tours.
    effet (en): Until the end of the battle, arm one of your equipment cards at the start of each of your turns.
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
