language: en

keywords:
  Opener: You cannot play this card if you have played a card this turn.
  Persistent: While this card is in your play area, it cannot be put into your discard pile.
  Shell <N>: If this enemy would take damage, prevent N of it.
  Riposte: Whenever a hero deals damage to this enemy, it attacks that hero.

rules:
  - Whenever a hero plays an ability, that hero resolves that ability's effect.
  - If an Attack ability would deal X damage to an enemy, that ability's controller attacks that enemy for X damage instead.
  - If a figure would take Y damage while that figure has at least 1 armour, prevent X of it, where X is that figure's armour. Decrease that figure's armour by Y.
  - If a stunned enemy would act, make that enemy not stunned instead.
  - At the end of a poisoned figure's turn, deal X damage to that figure, where X is that figure's poison. Decrease that figure's poison by 1.
  - A figure cannot be chosen by an ability unable to reach that figure.
  - At the start of a boss enemy's turn, that enemy resolves the effect of a random boss action that is meant for that enemy.
  - At the start of each turn, break every row.
  - Whenever an enemy dies, if there is no enemy, end the battle.
  - As soon as a hero has at least 8 wounds, each hero loses the game.

invariants:
  - No hero has at least 8 wounds.
  - No enemy's health is 0.
