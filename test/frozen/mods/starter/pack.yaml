pack: of-starter
format: 1
language: en
extends: starter

cards:
  - name: My First Card
    kind: spell
    cost: 1
    effect: Deal 2 damage to a unit.
  - name: Ronce royale
    kind: creature
    health: 3
    rules: Épines 2. Chaque fois que vous piochez une carte, gagnez 1 point de mana.

patches:
  - { card: Wolf, set: { attack: 4 } }
  - { verb: gain <N> mana, add: { does: Heal 1 damage from yourself. } }

scenarios:
  - name: My first card does what it says
    players: [Ann, Bob]
    given: |
      Ann's mana is 1.
      My First Card is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Frenzy is in Bob's deck.
    steps:
      - do: Ann plays My First Card.
        choose: [Wolf]
      - expect: |
          Wolf is in Bob's discard pile.
          Frenzy is in Bob's hand.
          Ann's mana is 0.
  - name: The patches and the French card work
    given: Ann has 2 damage. Ronce royale and Wolf are in Ann's field. Spark is in Ann's deck.
    steps:
      - force: Draw a card.
      - expect: Ann has 1 mana. Ann has 1 damage. Wolf's attack is 4.
