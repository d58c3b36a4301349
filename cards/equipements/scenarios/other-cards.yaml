# The expansion's abilities, enemies, boss actions and battlefields.
scénarios:
  - nom: Mise au point
    soit: |
      Mise au point est dans la main d'Ann.
      Cor de guerre est sur le plateau d'équipement d'Ann. Cor de guerre est incliné.
      Course est dans le deck d'Ann.
    étapes:
      - faire: Ann joue Mise au point.
      - vérifier: Cor de guerre est redressé. Course est dans la main d'Ann.

  - nom: Tir d'instinct
    soit: |
      Tir d'instinct et Tir d'instinct 2 sont dans la main d'Ann.
      Arc long est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur C1. Course est dans le deck d'Ann.
    étapes:
      - faire: Ann joue Tir d'instinct.
      - vérifier: Course est dans le deck d'Ann.
      - faire: Ann déclenche Arc long.
      - faire: Ann joue Tir d'instinct 2.
      - vérifier: Course est dans la main d'Ann.
      - vérifier: La vie d'Ogre est de 6.

  - nom: Coup de crosse
    soit: |
      Coup de crosse est dans la main d'Ann.
      Cor de guerre est sur le plateau d'équipement d'Ann. Cor de guerre est incliné.
      Arc long est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
    étapes:
      - faire: Ann joue Coup de crosse.
      - vérifier: La vie d'Ogre est de 9.

  - nom: Mouvement perpétuel
    soit: |
      Mouvement perpétuel est dans la main d'Ann.
      Cor de guerre est sur le plateau d'équipement d'Ann. Cor de guerre est incliné.
      Ogre est sur F6.
    étapes:
      - faire: Ann joue Mouvement perpétuel.
      - faire: Ann termine le tour.
      - vérifier: Cor de guerre est incliné.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Cor de guerre est redressé.

  - nom: Posture du roc
    soit: |
      Posture du roc est dans la main d'Ann.
      Ann est sur A1.
    étapes:
      - faire: Ann joue Posture du roc.
      - vérifier: Ann est infranchissable. Ann a 3 points d'armure.

  - nom: Bénédiction purifiante
    soit: |
      Bénédiction purifiante est dans la main d'Ann.
      Couronne d'épines est sur le plateau d'équipement de Bob.
      Course est dans le deck d'Ann.
    étapes:
      - faire: Ann joue Bénédiction purifiante.
      - vérifier: Le plateau d'équipement de Bob est vide. Course est dans la main d'Ann.

  - nom: Rouilleur
    soit: |
      Cor de guerre est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Rouilleur est sur B1.
    étapes:
      - forcer: Rouilleur agit.
      - vérifier: Cor de guerre est incliné.

  - nom: Feu follet
    soit: |
      Ann est sur A1. Bob est sur A2. Feu follet est sur B1. Ogre est sur F6.
      Course est dans le deck d'Ann. Tir est dans le deck de Bob.
    étapes:
      - forcer: Éliminez Feu follet.
      - vérifier: Ann a 1 blessure. Bob a 0 blessure.

  - nom: Un ennemi contourne les rochers
    soit: Ann est sur A1. Bob est sur A2. Rat géant est sur C1.
    étapes:
      - forcer: Créez un rocher sur B1 et B2. Rat géant agit.
      - vérifier: Rat géant est sur B3.

  - nom: Réveil impie
    soit: |
      Réveil impie est dans la pile d'actions.
      Le Profané est sur E1. La vitesse du Profané est de 0.
      Cœur de cendre est sur le plateau d'équipement d'Ann. Cœur de cendre est incliné.
    étapes:
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: La vie du Profané est de 29.

  - nom: Onde noire
    soit: |
      Onde noire est dans la pile d'actions.
      Le Profané est sur E1. La vitesse du Profané est de 0.
      Ann est sur A1. Bob est sur A6. Course est dans la main d'Ann. Tir est dans la main de Bob.
    étapes:
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Ann a 1 blessure. Bob a 1 blessure.

  - nom: Emprise
    soit: |
      Emprise est dans la pile d'actions.
      Le Profané est sur E1. La vitesse du Profané est de 0.
      Ann est sur A1.
    étapes:
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Ann est sur C1.

  - nom: Mur d'os
    soit: |
      Mur d'os est dans la pile d'actions.
      Le Profané est sur E1. La vitesse du Profané est de 0.
      Ann est sur A1.
    étapes:
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Le Profané est infranchissable. Le Profané a 3 points d'armure.

  - nom: Éboulis
    soit: |
      Éboulis est au centre de la table.
      Ogre est sur F6.
    étapes:
      - forcer: Résolvez le décor d'Éboulis.
      - vérifier: Il y a un rocher sur D4.
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Il y a un rocher. Il n'y a aucun rocher sur D4.
