language: en

keywords:
  Opener:
    text: Play this only as the first card of your turn.
    text (fr): Jouable uniquement comme première carte de votre tour.
    means: You cannot play this card if you have played a card this turn.
  Persistent:
    text: Once played, this card stays in your play area until the end of the battle.
    text (fr): Une fois jouée, cette carte reste dans votre zone de jeu jusqu'à la fin de l'affrontement.
    means: While this card is in your play area, it cannot be put into your discard pile.
  Shell <N>:
    text: Whenever this enemy takes damage, it takes N less.
    text (fr): Chaque fois que cet ennemi subit des dégâts, il en subit N de moins.
    means: If this enemy would take damage, prevent N of it.
  Riposte:
    text: Whenever a hero within its range deals damage to this enemy, it attacks that hero, even if the blow defeats it.
    text (fr): Chaque fois qu'un héros à sa portée lui inflige des dégâts, cet ennemi l'attaque, même si ce coup l'élimine.
    means: Whenever a hero deals damage to this enemy, it attacks that hero.

rules:
  - text: When a hero plays an ability, they resolve its effect.
    text (fr): Quand un héros joue une capacité, il en résout l'effet.
    means: Whenever a hero plays an ability, that hero resolves that ability's effect.
  - text: A hero attacks an enemy when one of their Attack cards deals damage to it.
    text (fr): Un héros attaque un ennemi quand une de ses cartes Attaque lui inflige des dégâts.
    means: If an Attack ability would deal X damage to an enemy, that ability's controller attacks that enemy for X damage instead.
  - text: "Armour absorbs damage first: each point prevents 1 damage, and is then lost."
    text (fr): "L'armure absorbe les dégâts en premier : chaque point prévient 1 dégât, puis est perdu."
    means: If a figure would take Y damage while that figure has at least 1 armour, prevent X of it, where X is that figure's armour. Decrease that figure's armour by Y.
  - text: A stunned enemy misses its next activation, and is then no longer stunned.
    text (fr): Un ennemi étourdi passe sa prochaine activation, puis n'est plus étourdi.
    means: If a stunned enemy would act, make that enemy not stunned instead.
  - text: At the end of its turn, a poisoned hero or enemy takes 1 damage for each poison it has, then loses 1 poison.
    text (fr): À la fin de son tour, un héros ou un ennemi empoisonné subit 1 dégât par marqueur poison, puis en retire un.
    means: At the end of a poisoned figure's turn, deal X damage to that figure, where X is that figure's poison. Decrease that figure's poison by 1.
  - text: A hero or an enemy chosen for an ability must be within its range.
    text (fr): Le héros ou l'ennemi visé par une capacité doit être à sa portée.
    means: A figure cannot be chosen by an ability unable to reach that figure.
  - text: At the start of its turn, a boss resolves one of its boss actions, picked at random.
    text (fr): Au début de son tour, un boss résout une de ses actions de boss, tirée au hasard.
    means: At the start of a boss enemy's turn, that enemy resolves the effect of a random boss action that is meant for that enemy.
  - text: To count as played in a row, or as following each other, cards must be played one straight after the other in the same turn.
    text (fr): Pour se suivre, des cartes doivent être jouées l'une juste après l'autre, dans le même tour.
    means: At the start of each turn, break every row.
  - text: The battle ends once no enemy is left.
    text (fr): L'affrontement prend fin dès qu'il ne reste aucun ennemi.
    means: Whenever an enemy dies, if there is no enemy, end the battle.
  - text: As soon as a hero has 8 wounds, all the heroes lose the game.
    text (fr): Dès qu'un héros a 8 blessures, tous les héros perdent la partie.
    means: As soon as a hero has at least 8 wounds, each hero loses the game.

invariants:
  - No hero has at least 8 wounds.
  - No enemy's health is 0.
