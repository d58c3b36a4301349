# Powder Boots are armed by an Attack card, then a Defence card.
language: en
scenarios:
  - name: A sequence is played in its order
    tags: [EQ-42]
    given: |
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Parry and Parry 2 and Strike are in Ann's hand.
    steps:
      - do: Ann plays Parry.
      - do: Ann plays Strike.
      - expect: Powder Boots is tilted.
      - do: Ann plays Parry 2.
      - expect: Powder Boots is upright.

  - name: Another card breaks a sequence
    tags: [EQ-43]
    given: |
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Strike and Dash and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
      - do: Ann plays Dash.
      - do: Ann plays Parry.
      - expect: Powder Boots is tilted.

  - name: The card that breaks a sequence may start it again
    tags: [EQ-43]
    given: |
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Strike and Shot and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
      - do: Ann plays Shot.
      - do: Ann plays Parry.
      - expect: Powder Boots is upright.

  - name: A card of two types fills one step
    tags: [EQ-44]
    given: |
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Counter and Counter 2 are in Ann's hand.
    steps:
      - do: Ann plays Counter.
      - expect: Powder Boots is tilted.
      - do: Ann plays Counter 2.
      - expect: Powder Boots is upright.

  - name: Discarding does not break a sequence
    tags: [EQ-45]
    given: |
      Ann is on A1.
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Strike and Dash and Shot and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
      - do: Ann discards Dash.
        choose: [yes, A2]
      - do: Ann discards Shot.
        choose: [no]
      - do: Ann plays Parry.
      - expect: Powder Boots is upright.

  - name: A sequence does not last into the hero's next turn
    tags: [EQ-46]
    given: |
      Ogre is on F6.
      Sceptre of Absorption is on Ann's equipment board. Sceptre of Absorption is tilted.
      Strike and Parry are in Ann's hand.
    steps:
      # An enemy that acts would end the sequence for a reason of its own.
      - force: Ogre cannot act until the end of the battle.
      - do: Ann plays Strike.
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - do: Ann plays Parry.
      - expect: Sceptre of Absorption is tilted.

  - name: An enemy that is given a turn ends the sequence
    tags: [EQ-47]
    given: |
      Relic Hunter is on F6.
      Powder Boots and War Horn are on Ann's equipment board. Powder Boots is tilted.
      Strike and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
      - do: Ann triggers War Horn.
      - expect: Relic Hunter has acted this turn.
      - do: Ann plays Parry.
      - expect: Powder Boots is tilted.

  - name: An enemy's riposte ends the sequence
    tags: [EQ-47]
    given: |
      Ann is on A1. Fallen Knight is on B1.
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Strike and Parry are in Ann's hand.
      Dash is in Ann's deck.
    steps:
      - do: Ann plays Strike.
      - do: Ann plays Parry.
      - expect: Ann has 1 wound. Powder Boots is tilted.

  - name: Another hero's trigger ends the sequence
    tags: [EQ-47]
    cards:
      - name: Echo Bell
        kind: equipment
        moment: Another hero plays an Attack card.
        trigger: Gain 1 armour.
        arming: Your turn begins.
    given: |
      Powder Boots is on Ann's equipment board. Powder Boots is tilted.
      Echo Bell is on Bob's equipment board.
      Strike and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
        choose: [yes]
      - do: Ann plays Parry.
      - expect: Powder Boots is tilted.
