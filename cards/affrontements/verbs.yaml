language: en

verbs:
  deal <N> damage to <figure>:
    sense: damage
    also: <figure> take <N> damage
    does: |
      If that figure is a hero, that hero suffers N wounds.
      If that figure is an enemy:
        Decrease that enemy's health by N.
        If that enemy's health is 0, defeat that enemy.
  defeat <enemy>:
    sense: defeat
    also: [<enemy> die, kill <enemy>]
    does: Put that enemy into the bestiary.
  suffer <N> wound(s):
    one at a time: true
    does: |
      If your deck is empty and your discard pile is empty, put a random card in your hand into your wound pile.
      Otherwise, put the top card of your deck into your wound pile.
  heal <N> wound(s) [from <hero>]:
    sense: heal
    default: { hero: you }
    does: Put the top N cards of that hero's wound pile into that hero's discard pile.
  restore <N> health to <enemy>:
    sense: heal
    also: <enemy> regain <N> health
    does: Increase that enemy's health by X, where X is the lesser of N and (that enemy's printed health minus that enemy's health).
  gain <N> armour:
    sense: gain
    does: Increase the doer's armour by N.
  give <N> poison to <figure>:
    sense: give
    does: Increase that figure's poison by N.
  stun <enemy>:
    sense: stun
    does: Make that enemy stunned.
  destroy <terrain>:
    sense: destroy
    does: Remove that terrain from the game.

  draw <N> card(s):
    sense: draw
    one at a time: true
    does: Put the top card of your deck into your hand.
    gives: that card
  discard <ability>:
    sense: discard
    default: { ability: an ability in your hand }
    does: Put that ability into its owner's discard pile.
  recover <ability>:
    sense: recover
    default: { ability: an ability in your discard pile }
    does: Put that ability into its owner's hand.
  exile <ability>:
    sense: exile
    default: { ability: an ability in your hand }
    does: Put that ability into its owner's exile.
  # Its effect is resolved by a rule, so that the card counts as played before anything that it sets off.
  play <ability>:
    sense: play
    default: { ability: an ability in your hand }
    does: Put that ability into its owner's play area.
  acquire <ability>:
    default: { ability: an ability in the supply }
    does: |
      Set that ability's owner to you.
      Put that ability into your discard pile.
    gives: that ability

  step onto <reachable square>:
    logged: false
    requires: that square is reachable
    does: Move the doer to that square.
  move <N> square(s):
    sense: move
    logged: false
    one at a time: true
    does: |
      If the doer is an enemy, step onto a random square with the lowest remoteness.
      Otherwise:
        Step onto a square.
  shift <figure> <N> square(s):
    sense: shift
    logged: false
    one at a time: true
    does: That figure steps onto a square of your choice.
  swap places with <figure>:
    sense: swap
    does: |
      Choose a square that holds that figure.
      Move that figure to the doer's square.
      Move the doer to that square.
  teleport to <empty square>: Move the doer to that square.
  push <figure> <N> square(s):
    sense: push
    one at a time: true
    does: That figure steps onto a square beyond that figure as seen by the doer.
  pull <figure> <N> square(s):
    sense: pull
    one at a time: true
    does: That figure steps onto a square short of that figure as seen by the doer.
  pull <figure> onto an adjacent square:
    logged: false
    does: Pull that figure X squares, where X is the distance from the doer to that figure minus 1.

  <enemy called attacker> attack <hero in range called victim>:
    sense: attack
    noun: assault
    requires: the victim is in range
    does: Deal X damage to the victim, where X is the attacker's attack.
  # Attack cards say “deal”, and a rule turns that into this verb, so that “you attack an enemy” is heard.
  <hero> attack <enemy> for <N> damage:
    logged: false
    does: Deal N damage to that enemy.
  # For a text that runs just before an attack, or just before damage.
  cancel this attack:
    requires: it is an assault and no hero has taken damage during this assault
    does: End this assault.
  block <N> damage:
    sense: block
    does: The next time a hero would take damage this turn, prevent N of it.
  block all the damage: The next time a hero would take damage this turn, prevent that damage.
  <enemy> act:
    noun: activation
    does: |
      Let X be that enemy's speed.
      Repeat X times:
        If there is no hero in range, move 1 square.
      That enemy attacks a random hero in range with the shortest distance from that enemy.
  summon <enemy in the bestiary>:
    sense: summon
    does: Move that enemy to a random empty square that is not within 4 squares of A1.
    gives: that enemy
  summon <enemy in the bestiary> on <empty square>:
    logged: false
    requires: that square is empty
    does: Summon that enemy. Move that enemy to that square.
    gives: that enemy

  embody <character in the roster>:
    does: |
      Put that character onto your hero board.
      Set your character to that character.
      Acquire that character's starting deck.
  restock:
    logged: false
    does: |
      Put each card in your play area into your discard pile.
      Draw X cards, where X is 5 minus the number of cards in your hand.
  regroup:
    logged: false
    does: |
      Shuffle all cards in your hand, all cards in your play area, all cards in your wound pile, all cards in your exile and all cards in your discard pile into your deck.
      Set your armour to 0.
      Set your poison to 0.
  offer <ability in the reward pile>: Put that ability onto the display.
