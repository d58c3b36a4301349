verbs:
  call <creature>:
    does: Put that creature into your field.
    gives: that creature

cards:
  - { name: Ranger, kind: scout, copies: 0, health: 3, prey: 2 Wolves and a Crow }

scenarios:
  - name: Events add up within one turn, and the sum starts again once it is reached
    cards: [{ name: Tally, kind: creature, health: 1, rules: "Whenever you deal 4 damage in one turn, gain 1 mana." }]
    given: Tally is in Ann's field.
    steps:
      - force: Deal 3 damage to Bob.
      - do: Ann ends the turn.
      - force: Ann deals 3 damage to Bob.
      - expect: Ann's mana is 0.
      - force: Ann deals 1 damage to Bob. Ann deals 3 damage to Bob.
      - expect: Ann's mana is 1.

  - name: A trigger cannot wait for 2 of what happens one at a time
    invalid:
      card: { name: Glutton, kind: creature, rules: "Whenever you draw 2 cards, gain 1 mana." }
      code: misplaced-phrase

  - name: A row is broken by what happens while its condition is false
    cards:
      - name: Drummer
        kind: creature
        health: 1
        rules: While this creature is tired, whenever you discard 2 spells in a row, gain 1 mana.
    given: |
      Drummer is in Ann's field. Drummer is tired.
      Spark is in Ann's hand. Wolf is in Ann's hand. Frenzy is in Ann's hand. Wildfire is in Ann's hand.
    steps:
      - force: Discard Spark. Make Drummer not tired. Discard Wolf. Make Drummer tired. Discard Frenzy.
      - expect: Ann's mana is 0.
      - force: Discard Wildfire.
      - expect: Ann's mana is 1.

  - name: A loop may go round the table backwards
    players: [Ann, Bob, Cleo]
    steps:
      - force: For each player, in reverse seat order from Ann, set the leader to that player.
      - expect: The leader is Bob.

  - name: The lesser and the greater of two amounts, and the size of a description
    given: Ranger is on A1.
    steps:
      - expect: |
          The size of Ranger's prey is 3.
          The lesser of Ann's health and 4 is 4.
          The greater of Ann's health and 4 is 15.

  - name: A list of things has commas
    given: Captain is in Ann's field.
    steps:
      - force: Deal 1 damage to Ann, Bob and Captain.
      - expect: Ann's damage is 1. Bob's damage is 1. Captain's damage is 1.

  - name: Several cards go on a pile in the chosen order, top first
    given: Wolf is in Ann's hand. Crow is in Ann's hand.
    steps:
      - force: Put all cards in your hand on top of your deck in any order.
        choose: [[Crow, Wolf]]
      - expect: The top card of Ann's deck is Crow.

  - name: A verb that is replaced by itself gives what the replacement gave
    cards: [{ name: Decoy, kind: creature, health: 1, rules: "If you would call a Wolf, call Crow instead." }]
    given: Decoy is in Ann's field. Wolf is in Ann's hand. Crow is in Ann's hand.
    steps:
      - force: Call Wolf. Make that creature tired.
      - expect: Crow is tired. Wolf is in Ann's hand.

  - name: A property is set on each of several things
    given: Wolf is in Ann's field. Crow is in Bob's field.
    steps:
      - force: Set each creature's attack to 7.
      - expect: Wolf's attack is 7. Crow's attack is 7.

  - name: A subject that holds for each of several things can be spoken of afterwards
    given: Wolf is in Bob's field. Crow is in Bob's field.
    steps:
      - force: Choose Ann. If a player controls each creature, that player gains 2 mana.
      - expect: Bob's mana is 2. Ann's mana is 0.

  - name: A thing that moves is not one that moves something
    cards: [{ name: Lookout, kind: creature, health: 1, rules: "Whenever Ann moves to a square, gain 1 mana." }]
    given: Lookout is in Ann's field.
    steps:
      - force: Ann moves Bob to A1.
      - expect: Ann's mana is 0.
      - force: Bob moves Ann to B1.
      - expect: Ann's mana is 1.

  - name: A distance may go round what blocks it
    given: Ann is on A1. Bob is on C1. B1 is flooded.
    steps:
      - expect: The distance from Ann to Bob through not flooded squares is 4.

  - name: What a lasting effect calls by a running verb's label stays that thing
    cards:
      - name: Herald
        kind: creature
        health: 1
        rules: At the start of a duel, at the end of the turn, deal 5 damage to the rival.
    given: Herald is in Ann's field.
    steps:
      - force: Challenge Bob.
      - do: Ann ends the turn.
      - expect: Bob's damage is 6.

  - name: A death by damage comes from the source of that damage
    cards: [{ name: Hunter, kind: creature, attack: 2, health: 1, rules: "Whenever this creature destroys a creature, gain 1 mana." }]
    given: Hunter is in Ann's field. Wolf is in Bob's field. Wolf 2 is in Bob's field.
    steps:
      - force: Deal 2 damage to Wolf 2.
      - do: Hunter attacks Wolf.
      - expect: Ann's mana is 1.

  - name: Nothing moves to several places at once
    invalid:
      card: { name: Blur, kind: spell, effect: Move a creature to all squares. }
      code: one-thing
