language: en

terms:
  wounds of <hero>:
    is: the number of cards in that hero's wound pile
  wounded <figure>:
    if: (that figure is a hero and that hero has at least 1 wound) or (that figure is an enemy and that enemy's health is less than that enemy's printed health)
  poisoned <figure>:
    if: that figure has at least 1 poison
  empty <square>:
    if: there is no entity on that square
  <thing called target> within <N> square(s) of <thing called origin>:
    if: the distance from the origin to the target is at most N
  reachable <square>:
    if: that square is adjacent to the doer
  <square> beyond <figure>:
    if: the distance from the doer to that square is more than the distance from the doer to that figure
  <square> short of <figure>:
    if: the distance from the doer to that square is less than the distance from the doer to that figure
  remoteness of <square>:
    is: the distance from that square to the hero with the shortest distance from that square
  # A card with no range covers the whole arena.
  <square> covered by <card>:
    if: that card has no range or that square is that card's range
  <thing called target> reached from <thing called origin> by <card called weapon>:
    if: the target's square is covered by the weapon
  # An enemy's range is measured from itself, and any other card's from whoever uses it.
  <thing called target> in range:
    if: (the source is an enemy and the target is reached from the source by the source) or (the source is not an enemy and the target is reached from the doer by the source)
  <card called weapon> unable to reach <thing called target>:
    if: the target is not reached from the weapon's controller by the weapon
  <boss action> meant for <enemy>:
    if: that enemy is that boss action's master
  <card> suited to <hero>:
    if: that card is colourless or that card's colour is the colour of that hero's character or that card's colour is the second colour of that hero's character

verbs:
  deal <N> damage to <figure>:
    also: <figure> take <N> damage
    does: |
      If that figure is a hero, that hero suffers N wounds.
      If that figure is an enemy:
        Decrease that enemy's health by N.
        If that enemy's health is 0, defeat that enemy.
  defeat <enemy>:
    also: <enemy> die
    does: Put that enemy into the bestiary.
  suffer <N> wound(s):
    one at a time: true
    does: |
      If your deck is empty and your discard pile is empty, put a random card in your hand into your wound pile.
      Otherwise, put the top card of your deck into your wound pile.
  heal <N> wound(s):
    does: Put the top N cards of your wound pile into your discard pile.
  gain <N> armour: Increase the doer's armour by N.
  give <N> poison to <figure>: Increase that figure's poison by N.
  stun <enemy>: Make that enemy stunned.

  draw <N> card(s):
    one at a time: true
    does: Put the top card of your deck into your hand.
    gives: that card
  discard <card in your hand>: Put that card into your discard pile.
  recover <card in your discard pile>: Put that card into your hand.
  exile <ability>:
    default: { ability: an ability in your hand }
    does: Put that ability into its owner's exile.
  # Its effect is resolved by a rule, so that the card counts as played before anything that it sets off.
  play <ability in your hand>: Put that ability into your play area.
  acquire <ability>:
    default: { ability: an ability in the supply }
    does: |
      Set that ability's owner to you.
      Put that ability into your discard pile.

  step onto <reachable square>:
    requires: that square is reachable
    does: Move the doer to that square.
  move <N> square(s):
    one at a time: true
    does: |
      If the doer is an enemy, step onto a random square with the lowest remoteness.
      Otherwise, step onto a square.
  teleport to <empty square>: Move the doer to that square.
  push <figure> <N> square(s):
    one at a time: true
    does: That figure steps onto a square beyond that figure.
  pull <figure> <N> square(s):
    one at a time: true
    does: That figure steps onto a square short of that figure.

  <enemy called attacker> attack <hero in range called victim>:
    noun: assault
    requires: the victim is in range
    does: Deal X damage to the victim, where X is the attacker's attack.
  <enemy> act:
    noun: activation
    does: |
      Let X be that enemy's speed.
      Repeat X times:
        If there is no hero in range, move 1 square.
      That enemy attacks a random hero in range with the shortest distance from that enemy.
  summon <enemy in the bestiary>:
    does: Move that enemy to a random empty square that is not within 4 squares of A1.
    gives: that enemy

  embody <character in the roster>:
    does: |
      Put that character onto your hero board.
      Set your character to that character.
      Acquire that character's starting deck.
  restock:
    does: |
      Put each card in your play area into your discard pile.
      Draw X cards, where X is 5 minus the number of cards in your hand.
  regroup:
    does: |
      Shuffle all cards in your hand, all cards in your play area, all cards in your wound pile, all cards in your exile and all cards in your discard pile into your deck.
      Set your armour to 0.
      Set your poison to 0.
  offer <ability in the reward pile>: Put that ability onto the display.

keywords:
  Opener: You cannot play this card if you have played a card this turn.
  Persistent: While this card is in your play area, this card cannot be put into your discard pile.
  Shell <N>: If this enemy would take damage, prevent N of it.
  Riposte: Whenever a hero deals damage to this enemy, this enemy attacks that hero.

rules:
  - Whenever a hero plays an ability, that hero resolves that ability's effect.
  - |
    If a figure would take damage while that figure has at least 1 armour, instead:
      Let X be that much minus that figure's armour.
      Decrease that figure's armour by that much.
      That figure takes X damage.
  - If a stunned enemy would act, make that enemy not stunned instead.
  - At the end of a poisoned figure's turn, deal X damage to that figure, where X is that figure's poison. Decrease that figure's poison by 1.
  - A figure cannot be chosen by an ability unable to reach that figure.
  - At the start of a boss enemy's turn, that enemy resolves the effect of a random boss action that is meant for that enemy.
  - At the start of each turn, break every row.
  - Whenever an enemy dies, if there is no enemy, end the battle.
  - As soon as a hero has at least 8 wounds, each hero loses the game.

invariants:
  - No hero has more than 8 wounds.
  - No enemy's health is 0.
