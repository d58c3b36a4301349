# What Armer, Charger and Moment may hold besides one plain event. No card of the box does.
language: en
scenarios:
  - name: A state arms a card as it becomes true
    cards: [{ name: Charm, kind: equipment, trigger: Gain 1 armour., arming: Votre main est vide. }]
    given: Charm is on Ann's equipment board. Charm is tilted. Parry and Parry 2 are in Ann's hand.
    steps:
      - do: Ann plays Parry.
      - expect: Charm is tilted.
      - do: Ann plays Parry 2.
      - expect: Charm is upright.

  - name: A card tilted while its state holds waits for its hero's next turn
    cards: [{ name: Charm, kind: equipment, trigger: Gain 1 armour., arming: An enemy is adjacent to you. }]
    given: Charm is on Ann's equipment board. Ann is on A1. Bob is on F6. Ogre is on B1. Ogre's attack is 0.
    steps:
      - force: Gain 1 armour.
      - do: Ann triggers Charm.
      - refuse: Ann triggers Charm.
      - do: Ann ends the turn.
      - expect: Charm is tilted.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Charm is upright.

  - name: A state arms a card once a turn, even if its effect undoes that state
    cards: [{ name: Charm, kind: equipment, trigger: "Draw a card, then discard a card.", arming: Your hand is empty. }]
    given: Charm is on Ann's equipment board. Strike is in Ann's deck.
    steps:
      - do: Ann triggers Charm.
      - do: Ann triggers Charm.
      - refuse: Ann triggers Charm.

  - name: An event still arms a card as often as it happens
    cards: [{ name: Charm, kind: equipment, trigger: Gain 1 armour., arming: You play a card. }]
    given: Charm is on Ann's equipment board. Charm is tilted. Parry and Parry 2 are in Ann's hand.
    steps:
      - do: Ann plays Parry.
      - do: Ann triggers Charm.
      - do: Ann plays Parry 2.
      - do: Ann triggers Charm.
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Charm is tilted.

  - name: A plain number in a state is a floor
    cards: [{ name: Charm, kind: equipment, trigger: Draw a card., arming: Have 3 armour. }]
    given: Charm is on Ann's equipment board. Charm is tilted.
    steps:
      - force: Gain 2 armour.
      - expect: Charm is tilted.
      - force: Gain 2 armour.
      - expect: Charm is upright.

  - name: A state gives one chance to load each time that it becomes true
    cards: [{ name: Charm, kind: equipment, trigger: Draw a card., arming: Your turn begins., loading: If you have at least 1 armour. }]
    given: Charm is on Ann's equipment board. Strike and Parry are in Ann's hand.
    steps:
      - force: Gain 1 armour.
        choose: [yes, Strike]
      - force: Gain 1 armour.
      - expect: Parry is in Ann's hand.
      - force: Set your armour to 0. Gain 1 armour.
        choose: [yes]
      - expect: Strike and Parry are under Charm.

  - name: Either of two verbs arms a card
    cards: [{ name: Charm, kind: equipment, trigger: Gain 1 armour., arming: You attack or are attacked. }]
    given: |
      Charm is on Ann's equipment board. Charm is tilted. Stone Throw and Parry are in Ann's hand.
      Ann is on A1. Ogre is on B1. Bob is on C1. Ogre's attack is 0.
    steps:
      - do: Ann plays Parry.
      - force: Ogre attacks Bob.
      - expect: Charm is tilted.
      - do: Ann plays Stone Throw.
      - do: Ann triggers Charm.
      - force: Ogre attacks Ann.
      - expect: Charm is upright.

  - name: Either of two whole events arms a card, and each keeps its own count
    cards:
      - name: Charm
        kind: equipment
        trigger: Gain 1 armour.
        arming: You play 2 Defence cards in a row or you defeat 2 enemies or you draw 2 cards.
    given: |
      Charm is on Ann's equipment board. Charm is tilted. Parry and Parry 2 are in Ann's hand.
      Ghoul is on F6. Ghoul 2 is on F5. Ghoul 3 is on F4. Ogre is on F3. Create 3 Strike in Ann's deck.
    steps:
      - do: Ann plays Parry.
      - force: Defeat Ghoul. Draw a card.
      - expect: Charm is tilted.
      - do: Ann plays Parry 2.
      - do: Ann triggers Charm.
      - force: Defeat Ghoul 2. Draw a card.
      - expect: Charm is tilted.
      - force: Defeat Ghoul 3.
      - expect: Charm is upright.

  - name: An event that fits both halves of an “or” is answered once
    cards:
      - name: Charm
        kind: equipment
        trigger: Draw a card.
        arming: Your turn begins.
        loading: You discard an Attack card or a hero discards a card.
        rules: Whenever you discard an Attack card or a hero discards a card or an enemy dies, gain 1 armour.
    given: Charm is on Ann's equipment board. Strike, Dash and Parry are in Ann's hand. Ghoul is on F6. Ogre is on F5.
    steps:
      - force: Discard Strike.
        choose: [yes, Dash]
      - expect: Ann has 1 armour. Parry is in Ann's hand.
      - force: Defeat Ghoul.
      - expect: Ann has 2 armour.

  - name: Two counts cannot share a limit
    invalid:
      card:
        name: Charm
        kind: equipment
        trigger: Draw a card.
        arming: Your turn begins.
        rules: Once per turn, whenever you play 2 cards in one turn or you draw 2 cards in total, gain 1 armour.
      code: misplaced-phrase

  - name: Steps, damage and cards add up in one turn
    cards:
      - { name: Spur, kind: equipment, trigger: Draw a card., arming: You move at least 3 squares in one turn. }
      - { name: Fang, kind: equipment, trigger: Draw a card., arming: You deal 5 or more damage in one turn. }
      - { name: Drum, kind: equipment, trigger: Draw a card., arming: You play 2 Attack cards in one turn. }
    given: |
      Spur, Fang and Drum are on Ann's equipment board. Spur, Fang and Drum are tilted.
      Ann is on A1. Ogre is on B1. Stone Throw and Stone Throw 2 are in Ann's hand.
    steps:
      - do: Ann plays Stone Throw.
      - expect: Drum is tilted.
      - do: Ann plays Stone Throw 2.
      - force: Move 2 squares.
        choose: [A2, A3]
      - expect: Drum is upright. Spur and Fang are tilted.
      - force: Deal 1 damage to Ogre. Move 1 square.
        choose: [A4]
      - expect: Spur and Fang are upright.

  - name: A total outlasts the turn, and counts from when the card was tilted
    cards: [{ name: Charm, kind: equipment, trigger: Gain 1 armour., arming: You deal 5 damage in total. }]
    given: Charm is on Ann's equipment board. Ogre is on F6. Ogre's health is 30.
    steps:
      - force: Ann deals 4 damage to Ogre.
      - do: Ann triggers Charm.
      - force: Ann deals 4 damage to Ogre.
      - expect: Charm is tilted.
      # Another effect arms it, and what it had counted is lost.
      - force: Ann arms Charm.
      - do: Ann triggers Charm.
      - force: Ann deals 4 damage to Ogre.
      - do: Ann ends the turn.
      - force: Bob deals 4 damage to Ogre.
      - expect: Charm is tilted.
      - force: Ann deals 1 damage to Ogre.
      - expect: Charm is upright.

  - name: Two blows to one enemy are not two enemies
    cards:
      - { name: Fang, kind: equipment, trigger: Draw a card., arming: You attack 2 enemies. }
      - { name: Drum, kind: equipment, trigger: Draw a card., arming: You attack 2 enemies in one turn. }
    given: Fang and Drum are on Ann's equipment board. Fang and Drum are tilted. Ogre is on F6. Ghoul is on F5.
    steps:
      - force: Ann attacks Ogre for 1 damage. Ann attacks Ogre for 1 damage.
      - expect: Fang and Drum are tilted.
      - force: Ann attacks Ghoul for 1 damage.
      - expect: Fang and Drum are upright.

  - name: A total may count its subjects, or what its verb gives
    cards:
      - { name: Fang, kind: equipment, trigger: Gain 1 armour., arming: 2 ennemis meurent. }
      - { name: Drum, kind: equipment, trigger: Gain 1 armour., arming: You draw 2 Attack cards. }
    given: |
      Fang and Drum are on Ann's equipment board. Fang and Drum are tilted.
      Ogre is on F6. Ghoul is on F5. Ghoul 2 is on F4. Strike, Parry and Shot are in Ann's deck.
    steps:
      - force: Ann defeats Ghoul. Draw 2 cards.
      - expect: Fang and Drum are tilted.
      - force: Bob defeats Ghoul 2. Draw a card.
      - expect: Fang and Drum are upright.

  - name: A total takes no condition
    invalid:
      card: { name: Charm, kind: equipment, trigger: Draw a card., arming: You defeat 2 enemies during your turn. }
      code: misplaced-phrase

  - name: A total has one number
    invalid:
      card: { name: Charm, kind: equipment, trigger: Draw a card., arming: You deal 2 damage to 2 enemies. }
      code: misplaced-phrase
