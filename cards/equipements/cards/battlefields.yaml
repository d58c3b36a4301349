cartes:
  - nom: Défilé
    sorte: champ de bataille
    décor: Créez un rocher sur B4 et D2.
    illustration: valley
    inventé: oui
  - nom: Ruines
    sorte: champ de bataille
    décor: Créez un rocher sur C3 et E5. Créez un piège sur D4.
    illustration: ancient-ruins
    inventé: oui
  - nom: Poterne
    sorte: champ de bataille
    décor: Créez un rocher sur A4 et D1. Créez une herse sur B3 et C2.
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
    règles: À la fin de chaque manche, déplacez chaque rocher vers une case dégagée au hasard.
    illustration: falling-rocks
    inventé: oui
