cartes:
  - nom: Défilé
    sorte: champ de bataille
    décor: Créez un rocher sur chacune des cases B4 et D2.
    décor (en): Create a rock on each of B4 and D2.
    illustration: valley
    inventé: oui
  - nom: Ruines
    sorte: champ de bataille
    décor: Créez un rocher sur chacune des cases C3 et E5. Créez un piège sur D4.
    décor (en): Create a rock on each of C3 and E5. Create a trap on D4.
    illustration: ancient-ruins
    inventé: oui
  - nom: Poterne
    sorte: champ de bataille
    décor: Créez un rocher sur chacune des cases A4 et D1. Créez une herse sur chacune des cases B3 et C2.
    décor (en): Create a rock on each of A4 and D1. Create a portcullis on each of B3 and C2.
    illustration: medieval-gate
    inventé: oui
  - nom: Sanctuaire
    sorte: champ de bataille
    décor: Créez une fontaine sur C3. Créez un rocher sur D4.
    illustration: temple-gate
    inventé: oui
  - nom: Éboulis
    sorte: champ de bataille
    décor: Créez un rocher sur D4.
    règles: À la fin de chaque manche, déplacez chaque rocher vers une case dégagée tirée au hasard.
    illustration: falling-rocks
    inventé: oui
