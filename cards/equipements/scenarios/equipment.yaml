# One scenario for each equipment: what it does, then what arms it.
scénarios:
  - nom: Fiole caustique
    soit: |
      Fiole caustique est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
      Parade, Course, Tir et Frappe sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Fiole caustique.
      - vérifier: L'attaque d'Ogre est de 2.
      - vérifier: Fiole caustique est incliné.
      - faire: Ann joue Parade.
      - vérifier: Fiole caustique est redressé.
      - faire: Ann termine le tour.
      - vérifier: La vie d'Ogre est de 12.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: La vie d'Ogre est de 10. L'attaque d'Ogre est de 3. Ann a 0 blessure.

  - nom: Sceptre d'absorption
    soit: |
      Sceptre d'absorption est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur F6.
      Course, Course 2 et Tir sont dans la charge de Sceptre d'absorption.
      Frappe et Parade sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Sceptre d'absorption.
      - vérifier: La vie d'Ogre est de 6.
      - faire: Ann joue Frappe.
      - vérifier: Sceptre d'absorption est incliné.
      - faire: Ann joue Parade.
      - vérifier: Sceptre d'absorption est redressé.

  - nom: Bottes à poudre
    soit: |
      Bottes à poudre sont sur le plateau d'équipement de Bob.
      Bob est sur A1.
      Course, Frappe et Parade sont dans la main de Bob.
    étapes:
      - faire: Ann termine le tour.
        choisir: [oui, Course]
      - faire: Bob déclenche Bottes à poudre.
        choisir: [B1]
      - vérifier: Bob est sur B1. Course est dans la défausse de Bob.
      - faire: Bob joue Frappe.
      - vérifier: Bottes à poudre sont inclinées.
      - faire: Bob joue Parade.
      - vérifier: Bottes à poudre sont redressées.

  - nom: Gourde d'eau-de-vie
    soit: |
      Gourde d'eau-de-vie est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Rat géant est sur B1. Goule est sur F6. Ogre est sur F5.
      Course, Tir et Parade sont dans la pile de blessures d'Ann.
      Frappe est dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Gourde d'eau-de-vie.
      - vérifier: Ann a 1 blessure.
      - forcer: Bob élimine Goule.
      - vérifier: Gourde d'eau-de-vie est incliné.
      - faire: Ann joue Frappe.
      - vérifier: Gourde d'eau-de-vie est redressé.

  - nom: Lanterne sourde
    soit: |
      Lanterne sourde est sur le plateau d'équipement d'Ann.
      Goule est sur F6.
      Course, Tir, Parade et Frappe sont dans le deck d'Ann.
    étapes:
      - faire: Ann déclenche Lanterne sourde.
        choisir: [Tir]
      - vérifier: Course et Parade sont dans la main d'Ann. Tir est dans la défausse d'Ann.
      - vérifier: Lanterne sourde est incliné.
      - forcer: Éliminez Goule.
        choisir: [[Ann, Bob]]
      - vérifier: Lanterne sourde est redressé.

  - nom: Grappin
    soit: |
      Grappin est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur D1.
      Course et Parade sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Grappin.
      - vérifier: Ogre est sur B1. La vie d'Ogre est de 11.
      - faire: Ann joue Course.
        choisir: [A2, A3, A4]
      - vérifier: Grappin est incliné.
      - faire: Ann défausse Parade.
        choisir: [oui, A5]
      - vérifier: Grappin est redressé.

  - nom: Chausse-trapes
    soit: |
      Chausse-trapes sont sur le plateau d'équipement d'Ann.
      Ann est sur A1. Rat géant est sur C1. Ogre est sur F6.
    étapes:
      - faire: Ann déclenche Chausse-trapes.
        choisir: [B1]
      - vérifier: Chausse-trapes sont incliné.
      - forcer: Rat géant se déplace de 1 case.
      - vérifier: Rat géant est dans le bestiaire. Il n'y a aucun piège.
      - vérifier: Chausse-trapes sont redressé.

  - nom: Sablier fêlé
    soit: |
      Sablier fêlé est sur le plateau d'équipement d'Ann.
      Cor de guerre est sur le plateau d'équipement de Bob. Cor de guerre est incliné.
      Frappe, Tir, Parade, Parade 2 et Course sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Sablier fêlé.
      - vérifier: Cor de guerre est redressé.
      - faire: Ann joue Frappe.
      - faire: Ann joue Tir.
      - faire: Ann joue Parade.
      - faire: Ann joue Parade 2.
      - vérifier: Sablier fêlé est incliné.
      - faire: Ann joue Course.
      - vérifier: Sablier fêlé est redressé.

  - nom: Rocher de poche
    soit: |
      Rocher de poche est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Goule est sur B1. La vitesse de Goule est de 0.
      Parade et Parade 2 sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Rocher de poche.
        choisir: [B1]
      - vérifier: Il y a un rocher sur B1. Goule n'est pas sur B1.
      - faire: Ann joue Parade.
      - vérifier: Rocher de poche est incliné.
      - faire: Ann joue Parade 2.
      - vérifier: Rocher de poche est redressé.
      - refuser: Ann déclenche Rocher de poche.
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Il n'y a aucun rocher.

  - nom: Besace sans fond
    soit: |
      Besace sans fond est sur le plateau d'équipement d'Ann.
      Course et Tir sont dans la charge de Besace sans fond.
      Second souffle, Frappe et Parade sont dans le deck d'Ann.
    étapes:
      - faire: Ann déclenche Besace sans fond.
      - vérifier: Frappe est dans la main d'Ann. Parade est dans le deck d'Ann.
      - vérifier: Besace sans fond est incliné.
      - faire: Ann joue Second souffle.
      - vérifier: Besace sans fond est redressé.

  - nom: Dé pipé
    soit: |
      Dé pipé est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B2.
      Frappe, Tir et Parade sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Dé pipé.
        dés: [5]
      - vérifier: La vie d'Ogre est de 7.
      - faire: Ann défausse Frappe.
        choisir: [non]
      - faire: Ann défausse Tir.
        choisir: [non]
      - vérifier: Dé pipé est incliné.
      - faire: Ann défausse Parade.
        choisir: [non]
      - vérifier: Dé pipé est redressé.

  - nom: Gantelet à piston
    soit: |
      Gantelet à piston est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
      Frappe et Frappe 2 sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Gantelet à piston.
        choisir: [C1, D1]
      - vérifier: Ogre est sur D1. La vie d'Ogre est de 10.
      - faire: Ann joue Frappe.
      - vérifier: Gantelet à piston est incliné.
      - faire: Ann joue Frappe 2.
      - vérifier: Gantelet à piston est redressé.

  - nom: Hache du bourreau
    soit: |
      Hache du bourreau est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Rat géant est sur B2. Ogre est sur B1.
      Frappe, Frappe 2 et Tir sont dans la main d'Ann.
    étapes:
      - refuser: Ann déclenche Hache du bourreau.
        choisir: [Ogre]
      - faire: Ann déclenche Hache du bourreau.
      - vérifier: Rat géant est dans le bestiaire.
      - faire: Ann joue Frappe.
      - faire: Ann joue Frappe 2.
      - vérifier: Hache du bourreau est incliné.
      - faire: Ann joue Tir.
      - vérifier: Hache du bourreau est redressé.

  - nom: Baliste de poing
    soit: |
      Baliste de poing est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur A5.
      Course et Parade sont dans la main d'Ann.
    étapes:
      - faire: Ann joue Course.
        choisir: [B1, B2, A2, oui]
      - faire: Ann déclenche Baliste de poing.
      - vérifier: La vie d'Ogre est de 9.
      - vérifier: Baliste de poing est incliné.
      - faire: Ann termine le tour.
      - vérifier: Baliste de poing est redressé.

  - nom: Baliste de poing, quand vous avez attaqué
    soit: |
      Baliste de poing est sur le plateau d'équipement d'Ann. Baliste de poing est inclinée.
      Frappe est dans la main d'Ann.
    étapes:
      - faire: Ann joue Frappe.
      - faire: Ann termine le tour.
      - vérifier: Baliste de poing est inclinée.

  - nom: Cuirasse à pointes
    soit: |
      Cuirasse à pointes est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1. Goule est sur A2.
      Parade est dans la main d'Ann.
    étapes:
      - forcer: Ann gagne 2 points d'armure. Goule attaque Ann.
        choisir: [oui]
      - vérifier: La vie de Goule est de 2.
      - vérifier: La vie d'Ogre est de 12.
      - vérifier: Cuirasse à pointes est incliné.
      - faire: Ann joue Parade.
      - vérifier: Cuirasse à pointes est redressé.

  - nom: Pierre à aiguiser
    soit: |
      Pierre à aiguiser est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
      Frappe, Tir et Parade sont dans la main d'Ann.
      Course est dans le deck d'Ann.
    étapes:
      - faire: Ann déclenche Pierre à aiguiser.
      - faire: Ann joue Frappe.
      - faire: Ann joue Tir.
      - faire: Ann joue Parade.
      - vérifier: La vie d'Ogre est de 5.
      - vérifier: Pierre à aiguiser est incliné.
      - forcer: Ann subit 3 dégâts.
      - vérifier: Pierre à aiguiser est redressé.

  - nom: Cor de guerre
    soit: |
      Cor de guerre est sur le plateau d'équipement d'Ann.
      Course, Frappe et Tir sont dans la main d'Ann.
      Parade est dans le deck d'Ann. Parade 2 est dans le deck de Bob.
    étapes:
      - faire: Ann déclenche Cor de guerre.
      - vérifier: Parade est dans la main d'Ann. Parade 2 est dans la main de Bob.
      - faire: Ann joue Course.
      - faire: Ann joue Frappe.
      - vérifier: Cor de guerre est incliné.
      - faire: Ann joue Tir.
      - vérifier: Cor de guerre est redressé.

  - nom: Calice de sang
    soit: |
      Calice de sang est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur C1.
      Second souffle est dans la main d'Ann. Course est dans le deck d'Ann.
    étapes:
      - faire: Ann déclenche Calice de sang.
      - vérifier: La vie d'Ogre est de 7.
      - vérifier: Ann a 1 blessure.
      - vérifier: Calice de sang est incliné.
      - faire: Ann joue Second souffle.
      - vérifier: Calice de sang est redressé.

  - nom: Baril de poudre
    soit: |
      Baril de poudre est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur D1. Goule est sur E1.
      La vitesse d'Ogre est de 0. La vitesse de Goule est de 0.
      Course et Tir sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Baril de poudre.
        choisir: [C1]
      - faire: Ann défausse Course.
        choisir: [non]
      - vérifier: Baril de poudre est incliné.
      - faire: Ann défausse Tir.
        choisir: [non]
      - vérifier: Baril de poudre est redressé.
      - faire: Ann termine le tour.
      - vérifier: La vie d'Ogre est de 12.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: La vie d'Ogre est de 8.
      - vérifier: La vie de Goule est de 5.

  - nom: Sarbacane
    soit: |
      Sarbacane est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Goule est sur D1. Rat géant est sur F5. Ogre est sur F6.
    étapes:
      - faire: Ann déclenche Sarbacane.
      - vérifier: Goule a 2 marqueurs poison.
      - forcer: Éliminez Rat géant.
      - vérifier: Sarbacane est incliné.
      - forcer: Éliminez Goule.
      - vérifier: Sarbacane est redressé.

  - nom: Cape de brume
    soit: |
      Cape de brume est sur le plateau d'équipement d'Ann.
      Course et Course 2 sont dans la main d'Ann. Tir, Frappe et Parade sont dans le deck d'Ann.
    étapes:
      - forcer: Ann subit 3 dégâts.
        choisir: [oui]
      - vérifier: Ann a 1 blessure.
      - faire: Ann joue Course.
      - vérifier: Cape de brume est incliné.
      - faire: Ann joue Course 2.
      - vérifier: Cape de brume est redressé.

  - nom: Filet lesté
    soit: |
      Filet lesté est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur C1. Le Roi-Charogne est sur A3.
      Frappe, Frappe 2 et Course sont dans la main d'Ann.
    étapes:
      - refuser: Ann déclenche Filet lesté.
        choisir: [Le Roi-Charogne]
      - faire: Ann déclenche Filet lesté.
      - vérifier: Ogre est étourdi.
      - faire: Ann joue Frappe.
      - faire: Ann joue Course.
        choisir: [B1, B2, B3]
      - vérifier: Filet lesté est incliné.
      - faire: Ann joue Frappe 2.
      - vérifier: Filet lesté est redressé.

  - nom: Arc long
    soit: |
      Arc long est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur D3.
    étapes:
      - faire: Ann déclenche Arc long.
      - vérifier: La vie d'Ogre est de 7.
      - vérifier: Arc long est incliné.
      - faire: Ann termine le tour.
      - vérifier: Arc long est redressé.

  - nom: Arc long, quand vous avez bougé
    soit: |
      Arc long est sur le plateau d'équipement d'Ann. Arc long est incliné.
      Ann est sur A1. Tir est dans la main d'Ann.
    étapes:
      - faire: Ann défausse Tir.
        choisir: [oui, A2]
      - faire: Ann termine le tour.
      - vérifier: Arc long est incliné.

  - nom: Boomerang
    soit: |
      Boomerang est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B2. Goule est sur C1. Rat géant est sur D1.
      Parade et Roulade sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Boomerang.
      - vérifier: La vie d'Ogre est de 11.
      - vérifier: La vie de Goule est de 4.
      - vérifier: La vie de Rat géant est de 3.
      - faire: Ann joue Parade.
      - vérifier: Boomerang est incliné.
      - faire: Ann joue Roulade.
        choisir: [A2, A3]
      - vérifier: Boomerang est redressé.

  - nom: Éperons du vent
    soit: |
      Éperons du vent sont sur le plateau d'équipement d'Ann.
      Ann est sur B1. Ogre est sur D1. La vitesse d'Ogre est de 1.
    étapes:
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [oui, A1, A2, [Ann, Bob]]
      - vérifier: Ann est sur A2.
      - vérifier: Éperons du vent sont incliné.
      - forcer: Déplacez Ogre vers A3. Ogre attaque Ann.
      - vérifier: Éperons du vent sont redressé.

  - nom: Carquois du glaneur
    soit: |
      Carquois du glaneur est sur le plateau d'équipement d'Ann.
      Goule est sur F5. Ogre est sur F6.
      Frappe et Parade sont dans la défausse d'Ann.
    étapes:
      - forcer: Éliminez Goule.
        choisir: [oui]
      - faire: Ann déclenche Carquois du glaneur.
      - vérifier: Frappe est dans la main d'Ann. Parade est dans la défausse d'Ann.
      - faire: Ann termine le tour.
      - vérifier: Carquois du glaneur est incliné.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Carquois du glaneur est redressé.

  - nom: Pavois
    soit: |
      Pavois est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Bob est sur A1. Ogre est sur F6.
      Course et Parade sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Pavois.
        choisir: [A2]
      - vérifier: Ann est infranchissable. Ann a 2 points d'armure. Bob est sur A2.
      - faire: Ann joue Course.
        choisir: [B1, C1, D1]
      - vérifier: Pavois est incliné.
      - faire: Ann joue Parade.
      - vérifier: Pavois est redressé.
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Ann n'est pas infranchissable.

  - nom: Bouclier à ressort
    soit: |
      Bouclier à ressort est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
      Parade et Contre sont dans la main d'Ann. Course, Tir et Frappe sont dans le deck d'Ann.
    étapes:
      - forcer: Ogre attaque Ann.
        choisir: [oui]
      - vérifier: Ann a 1 blessure. L'attaque d'Ogre est de 3.
      - faire: Ann joue Contre.
      - vérifier: Bouclier à ressort est incliné.
      - faire: Ann joue Parade.
      - vérifier: Bouclier à ressort est redressé.

  - nom: Miroir de passage
    soit: |
      Miroir de passage est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Course est dans le deck d'Ann.
    étapes:
      - refuser: Ann déclenche Miroir de passage.
        choisir: [C3]
      - faire: Ann déclenche Miroir de passage.
        choisir: [C2]
      - vérifier: Ann est sur C2.
      - vérifier: Miroir de passage est incliné.
      - forcer: Ann subit 1 dégât.
      - vérifier: Miroir de passage est redressé.

  - nom: Encensoir
    soit: |
      Encensoir est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Bob est sur B2.
      Cor de guerre est sur le plateau d'équipement de Bob.
      Course et Tir sont dans la pile de blessures d'Ann. Parade est dans la pile de blessures de Bob.
    étapes:
      - faire: Ann déclenche Encensoir.
      - vérifier: Ann a 1 blessure. Bob a 0 blessure.
      - faire: Ann termine le tour.
      - vérifier: Encensoir est incliné.
      - faire: Bob déclenche Cor de guerre.
      - vérifier: Encensoir est redressé.

  - nom: Orbe de givre
    soit: |
      Orbe de givre est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur C1. Goule est sur A3.
      Parade, Course et Second souffle sont dans la main d'Ann.
    étapes:
      - faire: Ann joue Parade.
        choisir: [oui, Course]
      - refuser: Ann déclenche Orbe de givre.
        choisir: [[Ogre, Goule]]
      - faire: Ann déclenche Orbe de givre.
        choisir: [Ogre]
      - vérifier: Ogre est étourdi. Goule n'est pas étourdie.
      - vérifier: Orbe de givre est incliné.
      - faire: Ann joue Second souffle.
      - vérifier: Orbe de givre est redressé.

  - nom: Grimoire enchaîné
    soit: |
      Grimoire enchaîné est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur B1.
      Frappe et Parade sont dans la charge de Grimoire enchaîné.
      Course est dans le deck d'Ann.
    étapes:
      - faire: Ann déclenche Grimoire enchaîné.
      - vérifier: La vie d'Ogre est de 9.
      - vérifier: Ann a 2 points d'armure. Frappe est dans la défausse d'Ann.
      - vérifier: Grimoire enchaîné est incliné.
      - faire: Ann termine le tour.
      - vérifier: Grimoire enchaîné est redressé.

  - nom: Étendard
    soit: |
      Étendard est sur le plateau d'équipement d'Ann.
      Course est dans le deck de Bob. Tir est dans le deck d'Ann.
      Ann est sur A1. Bob est sur A2.
    étapes:
      - faire: Ann déclenche Étendard.
        choisir: [1]
      - vérifier: Ann a 1 point d'armure. Bob a 1 point d'armure.
      - forcer: Ann subit 2 dégâts.
      - vérifier: Étendard est incliné.
      - forcer: Bob subit 2 dégâts.
      - vérifier: Étendard est redressé.
      - faire: Ann déclenche Étendard.
        choisir: [2, B1, B2]
      - vérifier: Ann est sur B1. Bob est sur B2.

  - nom: Pistolet à barillet
    soit: |
      Pistolet à barillet est sur le plateau d'équipement d'Ann.
      Ann est sur A1. Ogre est sur D1.
      Pistolet à barillet a 1 munition.
      Tirer et Tir sont dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Pistolet à barillet.
      - vérifier: La vie d'Ogre est de 10.
      - forcer: Ann arme Pistolet à barillet.
      - faire: Ann déclenche Pistolet à barillet.
      - vérifier: La vie d'Ogre est de 10.
      - faire: Ann joue Tir.
      - vérifier: Pistolet à barillet est incliné.
      - faire: Ann joue Tirer.
      - vérifier: Pistolet à barillet est redressé.
      - vérifier: Pistolet à barillet a 1 munition. La vie d'Ogre est de 7.

  - nom: Pistolet caché
    soit: |
      Pistolet caché est sur le plateau d'équipement d'Ann.
      Le numéro d'affrontement est de 2.
      Ann est sur A1. Goule est sur B1. Ogre est sur F6.
      Course est dans le deck d'Ann.
    étapes:
      - forcer: Goule attaque Ann.
        choisir: [oui]
      - vérifier: Goule est dans le bestiaire. Ann a 0 blessure. Pistolet caché a 0 munition.
      - vérifier: Pistolet caché est redressé.

  - nom: Sac d'explosifs
    soit: |
      Sac d'explosifs est sur le plateau d'équipement d'Ann.
      Pétard et Frappe sont dans la défausse d'Ann.
      Course est dans la main d'Ann.
    étapes:
      - faire: Ann déclenche Sac d'explosifs.
      - vérifier: Pétard est dans la main d'Ann.
      - faire: Ann joue Course.
      - vérifier: Sac d'explosifs est incliné.
      - faire: Ann joue Pétard.
      - vérifier: Sac d'explosifs est redressé.

  - nom: Couronne d'épines
    soit: |
      Couronne d'épines est sur le plateau d'équipement d'Ann.
      Le Profané est sur F6.
      Course est dans le deck d'Ann. Second souffle est dans la main d'Ann.
    étapes:
      - forcer: Le Profané déclenche Couronne d'épines.
      - vérifier: Ann a 1 blessure.
      - vérifier: Couronne d'épines est incliné.
      - faire: Ann joue Second souffle.
      - vérifier: Couronne d'épines est redressé.

  - nom: Fers du pénitent
    soit: |
      Fers du pénitent sont sur le plateau d'équipement d'Ann.
      Le Profané est sur F6.
      Ann est sur A1. La vitesse du Profané est de 0.
      Course et Course 2 sont dans la main d'Ann.
    étapes:
      - forcer: Le Profané déclenche Fers du pénitent.
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
        choisir: [[Ann, Bob]]
      - vérifier: Fers du pénitent sont incliné.
      - faire: Ann joue Course.
      - vérifier: Ann est sur A1.
      - vérifier: Fers du pénitent sont redressé.

  - nom: Masque sans yeux
    soit: |
      Masque sans yeux est sur le plateau d'équipement d'Ann.
      Le Profané est sur F6.
      Second souffle, Second souffle 2 et Second souffle 3 sont dans la main d'Ann.
    étapes:
      - forcer: Le Profané déclenche Masque sans yeux.
      - vérifier: Le nombre de cartes dans la main d'Ann est de 1.
      - vérifier: Masque sans yeux est incliné.
      - faire: Ann joue une carte.
      - vérifier: Masque sans yeux est redressé.

  - nom: Dague parjure
    soit: |
      Dague parjure est sur le plateau d'équipement d'Ann.
      Le Profané est sur F6.
      Ann est sur A1. Bob est sur B2.
      Frappe et Tir sont dans la main d'Ann. Course et Parade sont dans le deck de Bob.
    étapes:
      - forcer: Le Profané déclenche Dague parjure.
      - vérifier: Bob a 2 blessures. Ann a 0 blessure.
      - faire: Ann joue Frappe.
      - vérifier: Dague parjure est incliné.
      - faire: Ann joue Tir.
      - vérifier: Dague parjure est redressé.

  - nom: Cœur de cendre
    soit: |
      Cœur de cendre est sur le plateau d'équipement d'Ann.
      Le Profané est sur F6.
      Parade est dans la main d'Ann.
    étapes:
      - forcer: Le Profané déclenche Cœur de cendre.
      - vérifier: La vie du Profané est de 29.
      - vérifier: Cœur de cendre est incliné.
      - faire: Ann joue Parade.
      - vérifier: Cœur de cendre est redressé.
