# The words that a new card reaches for, and that no card of the box uses.
langue: fr
scénarios:
  - nom: Les munitions qui manquent ne sont pas dépensées
    cartes:
      - { nom: Mousquet, sorte: équipement, munitions: 1, déclencher: "Dépensez 2 munitions. Si vous le faites, infligez 3 dégâts à un ennemi.", armer: Votre tour commence. }
    soit: Mousquet est sur le plateau d'équipement d'Ann. Ann est sur A1. Ogre est sur B1.
    étapes:
      - forcer: Ann résout le déclenchement de Mousquet.
      - vérifier: Mousquet a 1 munition. La vie d'Ogre est de 12. Ann n'a pas dépensé de munitions ce tour-ci.

  - nom: Un équipement dépense toutes ses munitions, puis en récupère
    cartes:
      - nom: Mousquet
        sorte: équipement
        munitions: 3
        déclencher: Dépensez toutes vos munitions. Infligez X dégâts à un ennemi, X étant le nombre de munitions dépensées de cette façon. Récupérez 1 munition.
        armer: Votre tour commence.
    soit: Mousquet est sur le plateau d'équipement d'Ann. Ann est sur A1. Ogre est sur B1.
    étapes:
      - faire: Ann déclenche Mousquet.
      - vérifier: Mousquet a 1 munition. La vie d'Ogre est de 9.

  - nom: Une réaction annule son attaque, et pas la suivante
    cartes:
      - { nom: Voile, sorte: équipement, moment: Un ennemi va vous attaquer., déclencher: "Annulez cette attaque, puis gagnez 1 point d'armure.", armer: Vous jouez une carte Défense. }
    soit: Voile est sur le plateau d'équipement d'Ann. Ann est sur A1. Ogre est sur B1. Créez 6 Frappe dans le deck d'Ann.
    étapes:
      - refuser: Ann déclenche Voile.
      - { forcer: Ogre attaque Ann., choisir: [oui] }
      - vérifier: Ann a 0 blessure. Ann a 1 point d'armure.
      - forcer: Ogre attaque Ann.
      - vérifier: Ann a 2 blessures.

  - nom: Une réaction réduit ses dégâts, et pas les suivants
    cartes:
      - { nom: Miroir, sorte: équipement, moment: Vous allez subir des dégâts., déclencher: Parez 2 dégâts. Renvoyez 1 dégât à l'attaquant., armer: Vous jouez une carte Défense. }
    soit: Miroir est sur le plateau d'équipement d'Ann. Ann est sur A1. Ogre est sur B1. Créez 6 Frappe dans le deck d'Ann.
    étapes:
      - { forcer: Ogre attaque Ann., choisir: [oui] }
      - vérifier: Ann a 1 blessure. La vie d'Ogre est de 11.
      - forcer: Ogre attaque Ann.
      - vérifier: Ann a 4 blessures.

  - nom: Une réaction annule les dégâts d'un allié
    cartes:
      - { nom: Mantelet, sorte: équipement, moment: Un allié va subir des dégâts., déclencher: Bloquez tous les dégâts., armer: Vous jouez une carte Défense. }
    soit: Mantelet est sur le plateau d'équipement d'Ann. Bob est sur A1. Ogre est sur B1. Créez 6 Frappe dans le deck de Bob.
    étapes:
      - { forcer: Ogre attaque Bob., choisir: [oui] }
      - vérifier: Bob a 0 blessure.
      - forcer: Ogre attaque Bob.
      - vérifier: Bob a 3 blessures.

  - nom: Les cartes chargées sont reprises en main
    cartes:
      - { nom: Cahier, sorte: équipement, déclencher: Récupérez en main toutes les cartes chargées., armer: Votre tour commence. }
    soit: Cahier est sur le plateau d'équipement d'Ann. Course et Tir sont dans la charge de Cahier. Frappe est dans la défausse d'Ann.
    étapes:
      - faire: Ann déclenche Cahier.
      - vérifier: Course est dans la main d'Ann. Tir est dans la main d'Ann. Frappe est dans la défausse d'Ann.

  - nom: Un héros attaque un ennemi avec une carte Attaque, et non avec un équipement
    cartes:
      - { nom: Cor, sorte: équipement, déclencher: Piochez une carte., armer: Vous attaquez un ennemi. }
    soit: Cor est sur le plateau d'équipement d'Ann. Cor est incliné. Ann est sur A1. Ogre est sur B1. Frappe est dans la main d'Ann.
    étapes:
      - forcer: Ann inflige 1 dégât à Ogre.
      - vérifier: Cor est incliné.
      - faire: Ann joue Frappe.
      - vérifier: Cor est redressé.
