# One scenario for each strange explosive.
scénarios:
  - nom: Pétard
    soit: |
      Pétard est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1.
    étapes:
      - faire: Ann joue Pétard.
      - vérifier: La vie d'Ogre est de 9.
      - vérifier: La vie de Goule est de 5.

  - nom: Bombe à mitraille
    soit: |
      Bombe à mitraille est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1. Rat géant est sur E1.
    étapes:
      - faire: Ann joue Bombe à mitraille.
        choisir: [C1]
      - vérifier: La vie d'Ogre est de 9.
      - vérifier: La vie de Goule est de 2.
      - vérifier: La vie de Rat géant est de 3.

  - nom: Fumigène
    soit: |
      Fumigène est dans la main d'Ann.
      Ann est sur A1. Bob est sur B2.
    étapes:
      - faire: Ann joue Fumigène.
      - vérifier: Ann a 2 points d'armure. Bob a 2 points d'armure.

  - nom: Bombe collante
    soit: |
      Bombe collante est dans la main d'Ann.
      Ann est sur A1. Ogre est sur B2. La vitesse d'Ogre est de 0.
    étapes:
      - faire: Ann joue Bombe collante.
      - faire: Ann termine le tour.
      - vérifier: La vie d'Ogre est de 12.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: La vie d'Ogre est de 7.

  - nom: Grenade aveuglante
    soit: |
      Grenade aveuglante est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1.
    étapes:
      - faire: Ann joue Grenade aveuglante.
      - vérifier: Ogre est étourdi.

  - nom: Boule de miasmes
    soit: |
      Boule de miasmes est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1. Rat géant est sur E1.
    étapes:
      - faire: Ann joue Boule de miasmes.
      - vérifier: Ogre et Goule sont empoisonnés. Rat géant n'est pas empoisonné.

  - nom: Mine
    soit: |
      Mine est dans la main d'Ann.
      Ann est sur A1.
    étapes:
      - faire: Ann joue Mine.
        choisir: [[B1, B2]]
      - vérifier: Il y a un piège sur B1. Il y a un piège sur B2.

  - nom: Fusée
    soit: |
      Fusée est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1. Rat géant est sur B2.
    étapes:
      - faire: Ann joue Fusée.
      - vérifier: La vie d'Ogre est de 10.
      - vérifier: La vie de Goule est de 3.
      - vérifier: La vie de Rat géant est de 3.

  - nom: Charge de recul
    soit: |
      Charge de recul est dans la main d'Ann.
      Ann est sur B2. Ogre est sur C2.
    étapes:
      - faire: Ann joue Charge de recul.
        choisir: [A2, A1]
      - vérifier: La vie d'Ogre est de 10.
      - vérifier: Ann est sur A1.

  - nom: Bombe à souffle
    soit: |
      Bombe à souffle est dans la main d'Ann.
      Ann est sur A1. Ogre est sur B1. Goule est sur A2.
    étapes:
      - faire: Ann joue Bombe à souffle.
        choisir: [C1, A3]
      - vérifier: La vie d'Ogre est de 10.
      - vérifier: La vie de Goule est de 3.
      - vérifier: Ogre est sur C1. Goule est sur A3.

  - nom: Feu grégeois
    soit: |
      Feu grégeois est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1.
    étapes:
      - faire: Ann joue Feu grégeois.
      - vérifier: La vie d'Ogre est de 10.
      - vérifier: Il y a un brasier sur C1.

  - nom: Bombe surprise
    soit: |
      Bombe surprise est dans la main d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur D1.
    étapes:
      - faire: Ann joue Bombe surprise.
        dés: [4]
      - vérifier: La vie d'Ogre est de 8.
