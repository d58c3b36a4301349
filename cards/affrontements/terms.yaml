language: en

terms:
  wounds of <hero>:
    is: the number of cards in that hero's wound pile
  wounded <figure>:
    sense: wounded
    if: (that figure is a hero and that hero has at least 1 wound) or (that figure is an enemy and that enemy's health is less than that enemy's printed health)
  poisoned <figure>:
    if: that figure has at least 1 poison
  allied <hero>:
    sense: ally
    if: that hero is not you
  empty <square>:
    sense: empty
    if: there is no entity on that square
  <card> suited to <hero>:
    if: that card is colourless or that card's colour is the colour of that hero's character or that card's colour is the second colour of that hero's character
  <boss action> meant for <enemy>:
    if: that enemy is that boss action's master

  # The text of an enemy or a terrain measures from that entity, and any other from whoever uses it.
  <thing called target> in range:
    if: (the source is an entity and the target is reached from the source by the source) or (the source is not an entity and the target is reached from the doer by the source)
  <thing called target> within <N> square(s):
    sense: range
    if: (the source is an entity and the target is within N squares of the source) or (the source is not an entity and the target is within N squares of the doer)
  <thing called target> within <N> square(s) of <thing called origin>:
    sense: range from
    if: the distance from the origin to the target is at most N
  adjacent <thing>:
    sense: adjacent
    if: that thing is within 1 square and that thing is not within 0 squares
  nearest <figure>:
    sense: nearest
    if: (that figure is an enemy and that figure is the enemy other than the source with the lowest gap) or (that figure is a hero and that figure is the hero other than the doer with the lowest gap)
  <thing called target> in line:
    if: (the source is an entity and there is a straight line from the source to the target) or (the source is not an entity and there is a straight line from the doer to the target)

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
