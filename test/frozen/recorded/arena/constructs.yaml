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

  - name: A keyword is tested with its number
    cards:
      - { name: Briar, kind: creature, health: 3, rules: Thorns 1. }
      - { name: Gardener, kind: creature, health: 3, rules: Creatures you control have Thorns 3. }
    given: Briar is in Ann's field. Gardener is in Ann's field.
    steps:
      - expect: Briar has Thorns 1. Briar has Thorns 3. Briar does not have Thorns 2.
      - force: Destroy each creature with Thorns 2.
      - expect: Briar is in Ann's field.
      - force: Destroy each creature without Thorns 1.
      - expect: Briar is in Ann's field. Gardener is not in Ann's field.

  - name: One limit covers both events of a rule
    cards:
      - name: Clerk
        kind: creature
        health: 3
        rules: Once per turn, whenever you draw a card or discard a card, gain 1 mana.
    given: Clerk is in Ann's field. Wolf is in Ann's deck.
    steps:
      - force: Draw a card. Discard a card.
      - expect: Ann's mana is 1.

  - name: The next time waits for one event
    invalid:
      card: { name: Omen, kind: spell, effect: "The next time you draw a card or discard a card, gain 1 mana." }
      code: misplaced-phrase

  - name: The second time counts one event
    invalid:
      card:
        name: Clerk
        kind: creature
        rules: The second time you draw a card or discard a card each turn, gain 1 mana.
      code: misplaced-phrase

  - name: A limit that an effect sets up counts one event
    invalid:
      card:
        name: Omen
        kind: spell
        effect: Until the end of the turn, once per turn, whenever you draw a card or discard a card, gain 1 mana.
      code: misplaced-phrase

  - name: A rule has one limit
    invalid:
      card: { name: Clerk, kind: creature, rules: "Twice per game, once per turn, whenever you draw a card, gain 1 mana." }
      code: misplaced-phrase

  - name: Only the clause that says "was" looks back
    given: Wolf is in Ann's field. Wolf is tired.
    steps:
      - force: Make Wolf not tired. If Wolf was tired and you control a creature, gain 1 mana.
      - expect: Ann's mana is 1.
      - force: Make a creature tired. If it was not tired and it is tired, gain 1 mana.
      - expect: Ann's mana is 2.

  - name: A clause may look back on any sort of instruction
    given: Wolf is in Ann's field. Wolf is tired.
    steps:
      - force: You may make Wolf not tired. If a creature was tired, gain 1 mana.
        choose: [yes]
      - expect: Ann's mana is 1. Wolf is not tired.
