cartes:
  - nom: Le Profané
    sorte: ennemi
    niveau: Boss
    vie: 26
    attaque: 2
    vitesse: 2
    portée: |
      x x x
      x @ x
      x x x
    règles: Quand cet ennemi est invoqué, chaque héros équipe un équipement profané au hasard de la pile profanée. Un héros obtient Bénédiction purifiante et mélange cette capacité dans son deck.
    illustration: warlock-hood
    inventé: [vie, attaque, vitesse, portée]
  - nom: Bénédiction purifiante
    sorte: capacité
    rang: Spécial
    types: Soutien
    effet: Retirez un équipement profané de la partie. Piochez une carte.
    illustration: holy-symbol
    inventé: [types, effet]
  - nom: Commandement
    sorte: action de boss
    maître: Le Profané
    exemplaires: 3
    effet: Déclenchez chaque équipement profané.
    illustration: puppet
    inventé: oui
  - nom: Réveil impie
    sorte: action de boss
    maître: Le Profané
    exemplaires: 2
    effet: Armez chaque équipement profané, puis déclenchez un équipement profané au hasard.
    illustration: evil-book
    inventé: oui
  - nom: Onde noire
    sorte: action de boss
    maître: Le Profané
    effet: Infligez 1 dégât à chaque héros à portée.
    illustration: psychic-waves
    inventé: oui
  - nom: Emprise
    sorte: action de boss
    maître: Le Profané
    effet: Pour chaque héros à portée, attirez-le de 2 cases.
    illustration: evil-hand
    inventé: oui
  - nom: Mur d'os
    sorte: action de boss
    maître: Le Profané
    effet: Le Profané gagne 3 points d'armure. Il est infranchissable jusqu'au début de son prochain tour.
    illustration: ribcage
    inventé: oui
  - nom: Couronne d'épines
    sorte: équipement profané
    déclencher: Subissez 1 dégât.
    armer: Vous soignez une blessure.
    illustration: crown-of-thorns
    inventé: oui
  - nom: Fers du pénitent
    sorte: équipement profané
    déclencher: Vous ne pouvez pas vous déplacer pendant votre prochain tour.
    armer: Vous jouez une carte Déplacement.
    illustration: manacles
    inventé: oui
  - nom: Masque sans yeux
    sorte: équipement profané
    déclencher: Défaussez 2 cartes au hasard.
    armer: Vous jouez une carte Soutien.
    illustration: duality-mask
    inventé: oui
  - nom: Dague parjure
    sorte: équipement profané
    portée: |
      . . x . .
      . x x x .
      x x @ x x
      . x x x .
      . . x . .
    déclencher: Infligez 2 dégâts à un autre héros.
    armer: Vous jouez 2 cartes Attaque à la suite.
    illustration: sacrificial-dagger
    inventé: oui
  - nom: Cœur de cendre
    sorte: équipement profané
    déclencher: Augmentez la vie du Profané de 3.
    armer: Vous jouez une carte Défense.
    illustration: heart-inside
    inventé: oui
