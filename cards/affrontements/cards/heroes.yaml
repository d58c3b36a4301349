cartes:
  - nom: La Sentinelle
    sorte: personnage
    couleur: bleu
    seconde couleur: rouge
    deck de base: 2 Courses, 4 Frappes, 1 Tir, 3 Parades et 1 Second souffle
    carte Adepte: Rempart
    illustration: black-knight-helm
    inventé: oui
  - nom: Le Rôdeur
    sorte: personnage
    couleur: vert
    seconde couleur: bleu
    deck de base: 3 Courses, 2 Frappes, 4 Tirs, 1 Parade et 1 Second souffle
    carte Adepte: Pluie de flèches
    illustration: cowled
    inventé: oui
  - nom: La Furie
    sorte: personnage
    couleur: rouge
    seconde couleur: vert
    deck de base: 3 Courses, 5 Frappes, 2 Parades et 1 Second souffle
    carte Adepte: Tourbillon
    illustration: barbarian
    inventé: oui
  - nom: L'Érudit
    sorte: personnage
    couleur: bleu
    seconde couleur: vert
    deck de base: 2 Courses, 1 Frappe, 5 Tirs, 2 Parades et 1 Second souffle
    carte Adepte: Foudre
    illustration: wizard-face
    inventé: oui
  - nom: La Duelliste
    sorte: personnage
    couleur: rouge
    seconde couleur: bleu
    deck de base: 3 Courses, 4 Frappes, 1 Tir, 2 Parades et 1 Second souffle
    carte Adepte: Botte secrète
    illustration: swordwoman
    inventé: oui

  # Starting cards
  - nom: Course
    sorte: capacité
    rang: de base
    types: Déplacement
    exemplaires: 13
    effet: Déplacez-vous de 3 cases.
    illustration: run
    inventé: oui
  - nom: Frappe
    sorte: capacité
    rang: de base
    types: Attaque
    exemplaires: 16
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 3 dégâts à un ennemi.
    illustration: broadsword
    inventé: oui
  - nom: Tir
    sorte: capacité
    rang: de base
    types: Attaque
    exemplaires: 13
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Infligez 2 dégâts à un ennemi.
    illustration: high-shot
    inventé: oui
  - nom: Parade
    sorte: capacité
    rang: de base
    types: Défense
    exemplaires: 11
    effet: Gagnez 2 points d'armure.
    illustration: shield-reflect
    inventé: oui
  - nom: Second souffle
    sorte: capacité
    rang: de base
    types: Soutien
    exemplaires: 5
    effet: Soignez 1 blessure. Piochez une carte.
    illustration: lungs
    inventé: oui

  # Adept cards, gained after the first battle
  - nom: Rempart
    sorte: capacité
    rang: Adepte
    types: Défense
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    effet: Chaque héros à portée gagne 3 points d'armure.
    illustration: stone-wall
    inventé: oui
  - nom: Pluie de flèches
    sorte: capacité
    rang: Adepte
    types: Attaque
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    effet: Infligez 2 dégâts à chaque ennemi à portée.
    illustration: arrow-cluster
    inventé: oui
  - nom: Tourbillon
    sorte: capacité
    rang: Adepte
    types: Attaque
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez 4 dégâts à chaque ennemi à portée.
    illustration: spinning-sword
    inventé: oui
  - nom: Foudre
    sorte: capacité
    rang: Adepte
    types: Attaque
    effet: Infligez 4 dégâts à un ennemi.
    illustration: lightning-branches
    inventé: oui
  - nom: Botte secrète
    sorte: capacité
    rang: Adepte
    types: Attaque
    portée: |
      x x x
      x @ x
      x x x
    effet: Infligez à un ennemi 2 dégâts par carte Attaque que vous avez jouée ce tour-ci (celle-ci comprise).
    effet (en): Deal 2 damage to an enemy for each Attack card you have played this turn (this one included).
    illustration: fencer
    inventé: oui
