# The sentences that the language is built around, over the starter's words. Each is the text of a card called Sample.
- need: in order
  en: Draw 2 cards, then discard a card.
  fr: Piochez 2 cartes, puis défaussez une carte.
  given: Wolf is in Ann's deck. Crow is in Ann's deck.
  choose: [Crow]
  steps: [expect: Wolf is in Ann's hand. Crow is in Ann's discard pile.]
- need: optional
  en: You may discard a card. If you do, gain 2 mana.
  fr: Vous pouvez défausser une carte. Si vous le faites, gagnez 2 points de mana.
  given: Wolf is in Ann's hand. Crow is in Ann's hand.
  choose: [yes, Wolf]
  steps:
    - expect: Ann's mana is 2. Wolf is in Ann's discard pile.
    - { force: Ann resolves Sample's effect., choose: [no] }
    - expect: Ann's mana is 2. Crow is in Ann's hand.
- need: price
  en: You may take 1 damage to draw a card.
  fr: Vous pouvez subir 1 dégât pour piocher une carte.
  given: Wolf is in Ann's deck.
  choose: [yes]
  steps: [expect: Ann's damage is 1. Wolf is in Ann's hand.]
- need: condition
  en: If you have at least 3 mana, draw a card. Otherwise, gain 1 mana.
  fr: Si vous avez au moins 3 points de mana, piochez une carte. Sinon, gagnez 1 point de mana.
  given: Ann's mana is 2. Wolf is in Ann's deck.
  steps:
    - expect: Ann's mana is 3. Wolf is in Ann's deck.
    - force: Ann resolves Sample's effect.
    - expect: Ann's mana is 3. Wolf is in Ann's hand.
- need: modes
  en: Either draw a card or gain 2 mana.
  fr: Au choix, piochez une carte ou gagnez 2 points de mana.
  given: Wolf is in Ann's deck.
  choose: [2]
  steps: [expect: Ann's mana is 2. Wolf is in Ann's deck.]
- need: computed
  en: Choose a creature. Gain X mana, where X is that creature's attack.
  fr: Choisissez une créature. Gagnez X points de mana, X étant l'attaque de cette créature.
  given: Wolf is in Bob's field. Crow is in Bob's field.
  choose: [Wolf]
  steps: [expect: Ann's mana is 2.]
- need: scaled
  en: Gain 1 mana for each creature you control.
  fr: Gagnez 1 point de mana pour chaque créature que vous contrôlez.
  given: Wolf is in Ann's field. Crow is in Ann's field. Captain is in Bob's field. Bramble is in Ann's hand.
  steps: [expect: Ann's mana is 2.]
- need: lasting
  en: Choose a creature. That creature gets +2 attack until the end of the turn.
  fr: Choisissez une créature. Cette créature gagne +2 en attaque jusqu'à la fin du tour.
  given: Wolf is in Ann's field. Crow is in Ann's field.
  choose: [Wolf]
  steps:
    - expect: Wolf's attack is 4. Crow's attack is 1.
    - do: Ann ends the turn.
    - expect: Wolf's attack is 2.
- need: standing
  rules: true
  en: Other creatures you control have +1 attack.
  fr: Les autres créatures que vous contrôlez ont +1 en attaque.
  given: Wolf is in Ann's field. Crow is in Bob's field. Bramble is in Ann's hand.
  steps: [expect: Wolf's attack is 3. Crow's attack is 1. Sample's attack is 1. Bramble's attack is 1.]
- need: timed
  rules: true
  en: At the start of your turn, draw a card.
  fr: Au début de votre tour, piochez une carte.
  given: Wolf is in Ann's deck. Crow is in Ann's deck. Spark is in Ann's deck.
  steps:
    - do: Ann ends the turn.
    - expect: The number of cards in Ann's hand is 0.
    - do: Bob ends the turn.
    - expect: The number of cards in Ann's hand is 2.
- need: delayed
  en: Choose a creature. At the end of your next turn, destroy that creature.
  fr: Choisissez une créature. À la fin de votre prochain tour, détruisez cette créature.
  given: Wolf is in Bob's field.
  steps:
    - do: Ann ends the turn.
    - do: Bob ends the turn.
    - expect: Wolf is in Bob's field.
    - do: Ann ends the turn.
    - expect: Wolf is not in Bob's field.
- need: state
  rules: true
  en: As soon as you have at least 10 damage, draw 2 cards.
  fr: Dès que vous avez au moins 10 dégâts, piochez 2 cartes.
  given: Ann's damage is 8. Wolf is in Ann's deck. Crow is in Ann's deck. Spark is in Ann's deck.
  steps:
    - force: Deal 1 damage to Ann.
    - expect: The number of cards in Ann's hand is 0.
    - force: Deal 1 damage to Ann. Deal 1 damage to Ann.
    - expect: The number of cards in Ann's hand is 2.
- need: limited
  rules: true
  en: Once per turn, whenever you discard a card, gain 1 mana.
  fr: Une fois par tour, chaque fois que vous défaussez une carte, gagnez 1 point de mana.
  given: Wolf is in Ann's hand. Crow is in Ann's hand. Spark is in Ann's hand.
  steps:
    - force: Ann discards Wolf. Ann discards Crow.
    - expect: Ann's mana is 1.
    - do: Ann ends the turn.
    - force: Ann discards Spark.
    - expect: Ann's mana is 2.
- need: sequence
  rules: true
  en: Whenever you play a spell then a creature in a row, draw a card.
  fr: Chaque fois que vous jouez un sort puis une créature à la suite, piochez une carte.
  given: |
    Ann's mana is 10. Crow is in Ann's deck.
    Wolf is in Ann's hand. Wolf 2 is in Ann's hand. Spark is in Ann's hand.
  steps:
    - do: Ann plays Wolf.
    - { do: Ann plays Spark., choose: [Bob] }
    - expect: Crow is in Ann's deck.
    - do: Ann plays Wolf 2.
    - expect: Crow is in Ann's hand.

- need: an order
  en: Deal 2 damage to a creature.
  fr: Infligez 2 dégâts à une créature.
  given: Captain is in Bob's field. Crow is in Bob's field.
  choose: [Captain]
  steps: [expect: Captain's damage is 2. Crow's damage is 0.]
- need: a subject
  en: Each player takes 1 damage.
  fr: Chaque joueur subit 1 dégât.
  given: Captain is in Bob's field.
  steps: [expect: Ann's damage is 1. Bob's damage is 1. Captain's damage is 0.]
- need: a trigger
  rules: true
  en: Whenever this creature deals damage to a player, draw a card.
  fr: Chaque fois que cette créature inflige des dégâts à un joueur, piochez une carte.
  given: Wolf is in Ann's field. Crow is in Ann's deck.
  steps:
    - do: Wolf attacks Bob.
    - expect: Crow is in Ann's deck.
    - do: Sample attacks Bob.
    - expect: Crow is in Ann's hand.
- need: a replacement
  rules: true
  en: If this creature would take damage, you take that much damage instead.
  fr: Si cette créature devait subir des dégâts, vous subissez autant de dégâts à la place.
  steps:
    - force: Bob deals 3 damage to Sample.
    - expect: Sample's damage is 0. Ann's damage is 3.
- need: a prohibition
  rules: true
  en: This creature cannot take damage from spells.
  fr: Cette créature ne peut pas subir de dégâts provenant de sorts.
  given: Wolf is in Bob's field. Wildfire is in Bob's hand. Bob's mana is 1.
  steps:
    - do: Ann ends the turn.
    - do: Bob plays Wildfire.
    - expect: Sample's damage is 0.
    - do: Wolf attacks Sample.
    - expect: Sample's damage is 2.
- need: history
  en: If you have taken damage this turn, draw a card.
  fr: Si vous avez subi des dégâts ce tour-ci, piochez une carte.
  given: Wolf is in Ann's deck. Ann's damage is 3.
  steps:
    - expect: Wolf is in Ann's deck.
    - force: Bob deals 1 damage to Ann. Ann resolves Sample's effect.
    - expect: Wolf is in Ann's hand.
