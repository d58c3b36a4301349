cartes:
  # The two that the booklet names. It gives only the timing of the first and the loading of the second.
  - nom: Fiole caustique
    sorte: équipement
    couleur: vert
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    déclencher: Choisissez un ennemi. Il a -1 en attaque jusqu'à la fin de son prochain tour. À la fin de son prochain tour, infligez-lui 2 dégâts.
    armer: Vous jouez une carte Défense.
    note: Cet effet n'est résolu qu'à la fin du tour de l'ennemi choisi.
    illustration: fizzing-flask
    inventé: [couleur, portée, déclencher, armer]
  - nom: Sceptre d'absorption
    sorte: équipement
    couleur: bleu
    règles: Au début du tour des héros, choisissez jusqu'à 2 héros. Chacun de ces héros peut charger une carte sous cet équipement.
    déclencher: Infligez 2 dégâts à un ennemi pour chaque carte chargée.
    armer: Vous jouez une carte Attaque puis une carte Défense à la suite.
    illustration: crystal-wand
    inventé: [couleur, déclencher, armer]

  # Colourless
  - nom: Bottes à poudre
    sorte: équipement
    charger: Votre tour commence.
    déclencher: Déplacez-vous de X cases, X étant le nombre de cartes sous cet équipement.
    armer: Vous jouez une carte Attaque puis une carte Défense à la suite.
    illustration: boot-stomp
    inventé: oui
  - nom: Gourde d'eau-de-vie
    sorte: équipement
    exemplaires: 2
    déclencher: Soignez 2 blessures.
    armer: Vous éliminez un ennemi.
    illustration: waterskin
    inventé: oui
  - nom: Lanterne sourde
    sorte: équipement
    exemplaires: 2
    déclencher: Piochez 3 cartes, puis défaussez une carte.
    armer: Un affrontement commence.
    illustration: old-lantern
    inventé: oui
  - nom: Grappin
    sorte: équipement
    exemplaires: 2
    portée: |
      . . . x . . .
      . . . x . . .
      . . . x . . .
      x x x @ x x x
      . . . x . . .
      . . . x . . .
      . . . x . . .
    déclencher: Attirez un ennemi de 2 cases, puis infligez-lui 1 dégât.
    armer: Vous vous déplacez de 4 cases en un tour.
    illustration: grapple
    inventé: oui
  - nom: Chausse-trapes
    sorte: équipement
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    déclencher: Créez un piège sur une case libre à portée.
    armer: Un ennemi meurt.
    illustration: caltrops
    inventé: oui
  - nom: Sablier fêlé
    sorte: équipement
    déclencher: Armez un autre équipement.
    armer: Vous jouez 5 cartes en un tour.
    note: Celui d'un autre héros convient aussi.
    illustration: hourglass
    inventé: oui
  - nom: Rocher de poche
    sorte: équipement
    déclencher: Créez un rocher sur une case dégagée adjacente à vous. Au début de votre prochain tour, retirez ce rocher de la partie.
    armer: Vous jouez 2 cartes Défense à la suite.
    note: Ajoutez de l'eau. Reculez.
    illustration: stone-pile
    inventé: oui
  - nom: Besace sans fond
    sorte: équipement
    exemplaires: 2
    règles: Au début de votre tour, vous pouvez charger la carte du dessus de votre deck sous cet équipement.
    déclencher: Piochez une carte pour chaque carte sous cet équipement.
    armer: Vous jouez une carte Soutien.
    illustration: knapsack
    inventé: oui
  - nom: Dé pipé
    sorte: équipement
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Lancez un dé. Infligez X dégâts à un ennemi, X étant la valeur de ce dé.
    armer: Vous défaussez 3 cartes en un tour.
    illustration: perspective-dice-six-faces-six
    inventé: oui

  # Red
  - nom: Gantelet à piston
    sorte: équipement
    couleur: rouge
    exemplaires: 2
    portée: |
      . x .
      x @ x
      . x .
    déclencher: Infligez 2 dégâts à un ennemi, puis repoussez-le de 2 cases.
    armer: Vous jouez 2 cartes Attaque à la suite.
    illustration: mailed-fist
    inventé: oui
  - nom: Hache du bourreau
    sorte: équipement
    couleur: rouge
    exemplaires: 2
    portée: |
      x x x
      x @ x
      x x x
    déclencher: Éliminez un ennemi ayant au plus 4 points de vie.
    armer: Vous infligez 8 dégâts en un tour.
    illustration: sharp-axe
    inventé: oui
  - nom: Baliste de poing
    sorte: équipement
    couleur: rouge
    portée: |
      . . . x . . .
      . . . x . . .
      . . . x . . .
      x x x @ x x x
      . . . x . . .
      . . . x . . .
      . . . x . . .
    charger: Vous jouez une carte Déplacement.
    déclencher: Infligez 3 dégâts à un ennemi pour chaque carte sous cet équipement.
    armer: Votre tour se termine alors que vous n'avez joué aucune carte Attaque ce tour-ci.
    illustration: crossbow
    inventé: oui
  - nom: Cuirasse à pointes
    sorte: équipement
    couleur: rouge
    exemplaires: 2
    moment: Un ennemi vous attaque.
    déclencher: Infligez 3 dégâts à l'attaquant.
    armer: Vous jouez une carte Défense.
    illustration: spiked-armor
    inventé: oui
  - nom: Pierre à aiguiser
    sorte: équipement
    couleur: rouge
    portée: |
      x x x
      x @ x
      x x x
    déclencher: Jusqu'à la fin du tour, chaque fois que vous jouez une carte Attaque, infligez 1 dégât à un ennemi.
    armer: Vous subissez des dégâts.
    illustration: sword-smithing
    inventé: oui
  - nom: Cor de guerre
    sorte: équipement
    couleur: rouge
    déclencher: Chaque héros pioche une carte.
    armer: Vous jouez une carte Déplacement puis 2 cartes Attaque à la suite.
    illustration: hunting-horn
    inventé: oui
  - nom: Calice de sang
    sorte: équipement
    couleur: rouge
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Recevez 1 blessure pour infliger 5 dégâts à un ennemi.
    armer: Vous soignez une blessure.
    illustration: jeweled-chalice
    inventé: oui
  - nom: Baril de poudre
    sorte: équipement
    couleur: rouge
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Choisissez une case à portée. À la fin de la manche, infligez 4 dégâts à chaque combattant à 1 case ou moins de cette case.
    armer: Vous défaussez 2 cartes en un tour.
    note: La mèche ne reconnaît pas ses amis.
    illustration: barrel
    inventé: oui

  # Green
  - nom: Sarbacane
    sorte: équipement
    couleur: vert
    exemplaires: 2
    portée: |
      . . . x . . .
      . . . x . . .
      . . . x . . .
      x x x @ x x x
      . . . x . . .
      . . . x . . .
      . . . x . . .
    déclencher: Donnez 2 marqueurs poison à un ennemi.
    armer: Un ennemi empoisonné meurt.
    illustration: triple-needle
    inventé: oui
  - nom: Cape de brume
    sorte: équipement
    couleur: vert
    exemplaires: 2
    moment: Vous allez subir des dégâts.
    déclencher: Gagnez 2 points d'armure.
    armer: Vous jouez 2 cartes Déplacement à la suite.
    illustration: cloak
    inventé: oui
  - nom: Filet lesté
    sorte: équipement
    couleur: vert
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Étourdissez un ennemi dont le niveau n'est pas Boss.
    armer: Vous jouez une carte Attaque puis une carte Déplacement puis une carte Attaque à la suite.
    illustration: fishing-net
    inventé: oui
  - nom: Arc long
    sorte: équipement
    couleur: vert
    exemplaires: 2
    déclencher: Infligez X dégâts à un ennemi, X étant la distance entre vous et cet ennemi.
    armer: Votre tour se termine alors que vous ne vous êtes pas déplacé ce tour-ci.
    illustration: bow-arrow
    inventé: oui
  - nom: Boomerang
    sorte: équipement
    couleur: vert
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Infligez 1 dégât à chaque ennemi à portée.
    armer: Vous jouez une carte verte.
    illustration: boomerang
    inventé: oui
  - nom: Éperons du vent
    sorte: équipement
    couleur: vert
    moment: Le tour des ennemis commence.
    déclencher: Déplacez-vous de 2 cases.
    armer: Un ennemi vous attaque.
    illustration: wingfoot
    inventé: oui
  - nom: Carquois du glaneur
    sorte: équipement
    couleur: vert
    règles: Chaque fois qu'un ennemi meurt, vous pouvez charger une carte Attaque de votre défausse sous cet équipement.
    déclencher: Mettez chaque carte sous cet équipement dans votre main.
    armer: Votre tour commence.
    illustration: quiver
    inventé: oui

  # Blue
  - nom: Pavois
    sorte: équipement
    couleur: bleu
    exemplaires: 2
    déclencher: Gagnez 2 points d'armure. Vous êtes infranchissable jusqu'au début de votre prochain tour.
    armer: Vous jouez une carte Déplacement puis une carte Défense à la suite.
    illustration: roman-shield
    inventé: oui
  - nom: Bouclier à ressort
    sorte: équipement
    couleur: bleu
    exemplaires: 2
    moment: Un ennemi va vous attaquer.
    déclencher: L'attaquant a -2 en attaque pendant cet assaut.
    armer: Vous gagnez au moins 2 points d'armure.
    illustration: spiked-shield
    inventé: oui
  - nom: Miroir de passage
    sorte: équipement
    couleur: bleu
    exemplaires: 2
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    déclencher: Téléportez-vous sur une case à portée.
    armer: Vous subissez des dégâts.
    illustration: mirror-mirror
    inventé: oui
  - nom: Encensoir
    sorte: équipement
    couleur: bleu
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Chaque héros à portée soigne 1 blessure.
    armer: Un autre héros déclenche un équipement.
    illustration: incense
    inventé: oui
  - nom: Orbe de givre
    sorte: équipement
    couleur: bleu
    portée: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    charger: Vous jouez une carte Défense.
    déclencher: Étourdissez jusqu'à X ennemis, X étant le nombre de cartes sous cet équipement.
    armer: Vous jouez une carte Soutien.
    illustration: frozen-orb
    inventé: oui
  - nom: Grimoire enchaîné
    sorte: équipement
    couleur: bleu
    charger: Votre tour commence.
    déclencher: Résolvez l'effet de chaque capacité sous cet équipement.
    armer: Votre tour se termine alors que votre main est vide.
    illustration: spell-book
    inventé: oui
  - nom: Étendard
    sorte: équipement
    couleur: bleu
    déclencher: Au choix, chaque héros gagne 1 point d'armure ou chaque héros se déplace de 1 case.
    armer: Un autre héros subit des dégâts.
    illustration: knight-banner
    inventé: oui
