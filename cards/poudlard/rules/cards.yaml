# What players do with cards, points and tokens. A verb that says "the doer" also serves a Death Eater.
verbs:
  gain <N> point(s):
    sense: gain
    does: Increase your points by N.
  lose <N> point(s):
    sense: lose
    does: Decrease your points by N.
  gain <N> HP:
    sense: [gain, heal]
    does: Increase the doer's HP by N.
  <fighter> lose <N> HP:
    sense: [lose, damage]
    does: Decrease that fighter's HP by N.
  gain <N> Floo Powder: Increase your powder by N.
  spend <N> Floo Powder:
    sense: pay
    does: Decrease your powder by N.
  gain <N> Portkey(s): Increase your portkeys by N.
  spend <N> Portkey(s):
    sense: pay
    does: Decrease your portkeys by N.

  draw <N> potion(s):
    one at a time: true
    does: Put the top card of the potion deck into the doer's hand.
  draw <N> spell(s):
    one at a time: true
    does: Put the top card of the spell deck into the doer's hand.
  draw <N> book(s):
    one at a time: true
    does: Put the top card of the book deck into the doer's hand.
  draw <N> mission(s):
    one at a time: true
    does: Put the top card of the mission deck into your agenda.
  draw <N> event(s):
    one at a time: true
    does: |
      Put the top event of the event deck into the arena.
      Reveal that event.
      Resolve that event's effect.
      Put away that event.
  draw <N> action(s):
    one at a time: true
    does: |
      Put the top action of the action deck into the arena.
      Reveal that action.
      Resolve that action's effect.
      If that action is in the arena, put away that action.
  keep <action>: Put that action into your bag.

  discard <card in the doer's hand>:
    sense: discard
    does: Put away that card.
  put away <card>:
    logged: false
    does: |
      If that card is a potion, put that card under the potion deck.
      If that card is a spell, put that card under the spell deck.
      If that card is a book, put that card under the book deck.
      If that card is an event, put that card under the event deck.
      If that card is an action, put that card under the action deck.
      If that card is a pupil, put that card under the duel deck.
      If that card is an enemy, put that card under the combat deck.
      If that card is a mission, put that card under the mission deck.
      If that card is a Death Eater, put that card into the reserve.

  <fighter called caster> play <magic card in the doer's hand>:
    sense: play
    noun: casting
    does: |
      Put that magic card into the arena.
      Resolve that magic card's effect.
      Put away that magic card.

rules:
  # Powder is a count; the kept cards stand for the last of it.
  - As soon as a player's powder is less than the number of actions in that player's bag, put away an action in that player's bag.
