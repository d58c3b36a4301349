cartes:
  - nom: Lande
    sorte: champ de bataille
    exemplaires: 2
    note: Rien pour se cacher, d'un côté comme de l'autre.
    illustration: grass
    inventé: oui
  - nom: Clairière
    sorte: champ de bataille
    décor: Créez une fontaine sur C3.
    illustration: forest
    inventé: oui
  - nom: Forge abandonnée
    sorte: champ de bataille
    décor: Créez un brasier sur chacune des cases C4 et D3.
    décor (en): Create a brazier on each of C4 and D3.
    illustration: anvil
    inventé: oui
  - nom: Crypte
    sorte: champ de bataille
    décor: Créez un piège sur D4.
    règles: Les ennemis ont +1 en vitesse.
    illustration: crypt-entrance
    inventé: oui
