language: en

terms:
  wounds of <hero>:
    is: The number of cards in their wound pile.
    is (fr): Le nombre de cartes dans sa pile de blessures.
    is means: the number of cards in that hero's wound pile
  wounded <figure>:
    sense: wounded
    if: A hero with at least 1 wound, or an enemy with less health than its card shows.
    if (fr): Un héros qui a au moins 1 blessure, ou un ennemi qui a moins de points de vie que sa carte en indique.
    if means: (that figure is a hero and that hero has at least 1 wound) or (that figure is an enemy and that enemy's health is less than that enemy's printed health)
  poisoned <figure>:
    if: A hero or an enemy with at least 1 poison.
    if (fr): Un héros ou un ennemi qui a au moins 1 marqueur poison.
    if means: that figure has at least 1 poison
  allied <hero>:
    sense: ally
    if: Any hero other than you.
    if (fr): Tout héros autre que vous.
    if means: that hero is not you
  empty <square>:
    sense: empty
    if: A square with no hero, enemy or terrain on it.
    if (fr): Une case sans héros, ennemi ni terrain.
    if means: there is no entity on that square
  <card> suited to <hero>:
    if: that card is colourless or that card's colour is the colour of that hero's character or that card's colour is the second colour of that hero's character
  <boss action> meant for <enemy>:
    if: that enemy is that boss action's master

  # The text of an enemy or a terrain measures from that entity, and any other from whoever uses it.
  <thing called target> in range:
    if: On a square of the card's range grid, centred on whoever uses the card. A card without a grid reaches the whole arena.
    if (fr): Sur une case du schéma de portée de la carte, centré sur celui qui l'utilise. Une carte sans schéma atteint toute l'arène.
    if means: (the source is an entity and the target is reached from the source by the source) or (the source is not an entity and the target is reached from the doer by the source)
  <thing called target> within <N> square(s):
    sense: range
    if: At most N steps from whoever uses the card. Diagonals are excluded.
    if (fr): Comptez les cases depuis celui qui utilise la carte, sans diagonale.
    if means: (the source is an entity and the target is within N squares of the source) or (the source is not an entity and the target is within N squares of the doer)
  <thing called target> within <N> square(s) of <thing called origin>:
    sense: range from
    if: At most N steps from it, its own square included. Diagonals are excluded.
    if (fr): Comptez les cases sans diagonale. La case d'origine est comprise.
    if means: the distance from the origin to the target is at most N
  adjacent <thing>:
    sense: adjacent
    if: On a square that shares a side with that of whoever uses the card.
    if (fr): Sur une case qui touche par un côté celle de l'utilisateur de la carte.
    if means: that thing is within 1 square and that thing is not within 0 squares
  nearest <figure>:
    sense: nearest
    if: The hero or the enemy that is the fewest steps from whoever uses the card.
    if (fr): Le héros ou l'ennemi que le moins de pas séparent de l'utilisateur de la carte.
    if means: (that figure is an enemy and that figure is the enemy other than the source with the lowest gap) or (that figure is a hero and that figure is the hero other than the doer with the lowest gap)
  <thing called target> in line:
    if: In the same row or column as whoever uses the card.
    if (fr): Sur la même ligne ou la même colonne que l'utilisateur de la carte.
    if means: (the source is an entity and there is a straight line from the source to the target) or (the source is not an entity and there is a straight line from the doer to the target)

  # What the terms above and the verbs of movement are made of.
  gap of <figure>:
    is: the lesser of the distance from the source to that figure and the distance from the doer to that figure
  <square> covered by <card>:
    if: that card has no range or that square is that card's range
  <thing called target> reached from <thing called origin> by <card called weapon>:
    if: the target's square is covered by the weapon
  <card called weapon> unable to reach <thing called target>:
    if: the target is not reached from the weapon's controller by the weapon
  reachable <square>:
    if: that square is adjacent to the doer
  <square> beyond <figure> as seen by <thing called origin>:
    if: the distance from the origin to that square is more than the distance from the origin to that figure
  <square> short of <figure> as seen by <thing called origin>:
    if: the distance from the origin to that square is less than the distance from the origin to that figure and that square is not the origin's square
  remoteness of <square>:
    is: the distance from that square to the hero with the shortest distance from that square
