scénarios:
  - nom: Arbalète rend sa munition
    soit: |
      Arbalète à répétition est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1. Goule est sur F6. La vie d'Ogre est de 2.
    étapes:
      - faire: Ann déclenche Arbalète à répétition.
      - vérifier: Ogre est dans le bestiaire. Arbalète à répétition a 3 munitions.
  - nom: Encensoir avec 2 cartes
    soit: |
      Encensoir de sœur Agathe est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Bob est sur B1. Ogre est sur F6.
      Course et Tir sont dans la charge d'Encensoir de sœur Agathe.
      Frappe est dans le deck d'Ann.
      Parade est dans la pile de blessures d'Ann. Parade 2 est dans la pile de blessures de Bob.
    étapes:
      - faire: Ann déclenche Encensoir de sœur Agathe.
      - vérifier: Ann a 0 blessure. Bob a 0 blessure.
      - vérifier: Frappe est dans la main d'Ann.
  - nom: Bouclier protège
    soit: |
      Bouclier à pointes est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Bob est sur F6. Ogre est sur B1.
      Course et Tir sont dans la charge de Bouclier à pointes.
      Frappe, Frappe 2, Frappe 3 et Frappe 4 sont dans le deck d'Ann.
    étapes:
      - forcer: Ogre attaque Ann.
        choisir: [oui]
      - vérifier: La vie d'Ogre est de 11.
      - vérifier: Ann a 0 blessure.
  - nom: Bouclier s'arme
    soit: |
      Bouclier à pointes est sur le plateau d'équipement d'Ann. Bouclier à pointes est incliné.
      Ann est sur A1. Ogre est sur F6.
    étapes:
      - faire: Ann termine le tour.
      - vérifier: Bouclier à pointes est redressé.
  - nom: Grappin
    soit: |
      Grappin du contrebandier est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur C1.
    étapes:
      - faire: Ann déclenche Grappin du contrebandier.
      - vérifier: Ogre est étourdi. Ogre est sur B1.
  - nom: Cœur de forge
    soit: |
      Cœur de forge est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
      Course et Tir sont dans la charge de Cœur de forge. Frappe est dans le deck d'Ann.
    étapes:
      - faire: Ann déclenche Cœur de forge.
      - vérifier: La vie d'Ogre est de 10. Ann a 1 blessure.
