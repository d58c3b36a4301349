language: en
scenarios:
  - name: Each hero starts with 13 cards and a hand of 5, facing the first wave
    setup: true
    choose: [The Fury, The Scholar, [Lunge, Tumble], [Focus, Counter], [Bob, Ann]]
    steps:
      - expect: |
          The number of cards in Ann's hand is 5. The number of cards in Ann's deck is 8.
          The number of Strikes that Ann owns is 5. The number of Shots that Bob owns is 5.
          The number of basic enemies is 2. The number of enemies is 2.
          It is Bob's turn.

  - name: A card reaches only the squares of its pattern
    given: |
      Ann is on A1. Ghoul is on B2. Ogre is on C1.
      Strike and Lunge are in Ann's hand.
    steps:
      - refuse: Ann plays Strike.
        choose: [Ogre]
      - do: Ann plays Strike.
      - do: Ann plays Lunge.
      - expect: Ghoul's health is 2. Ogre's health is 8.

  - name: A discarded card buys one step, and the hand is refilled at the end of the heroes' turn
    given: |
      Ann is on A1. Ghoul is on F6.
      Strike and Shot are in Ann's hand.
      Dash, Dash 2, Dash 3 and Dash 4 are in Ann's deck.
    steps:
      - refuse: Ann discards Strike.
        choose: [yes, B2]
      - do: Ann discards Strike.
        choose: [yes, B1]
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Ann is on B1. The number of cards in Ann's hand is 5. Strike is in Ann's discard pile.

  - name: Armour absorbs damage, the rest becomes wounds, and armour lasts one round
    given: |
      Ann is on A1. Ghoul is on B1. Bob is on F6.
      Ann has 1 armour. Bob has 2 armour.
      Dash, Dash 2, Dash 3, Dash 4 and Dash 5 are in Ann's hand.
      Strike and Shot are in Ann's deck.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Strike is in Ann's wound pile. Shot is in Ann's deck. Bob has no armour.

  - name: An enemy walks towards the nearest hero, stops in range and attacks
    given: |
      Ann is on A1. Bob is on F6. Giant Rat is on D1.
      Strike is in Ann's deck.
    steps:
      - force: Giant Rat acts.
      - expect: Giant Rat is on B1. Ann has 1 wound.

  - name: A stunned enemy loses one activation
    given: Ann is on A1. Ogre is on F1. Ogre is stunned.
    steps:
      - force: Ogre acts.
      - expect: Ogre is on F1.
      - force: Ogre acts.
      - expect: Ogre is on D1.

  - name: Poison bites at the end of its bearer's turn, and wears off
    given: Ogre is on F6. Ogre has 2 poison.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Ogre's health is 10. Ogre has 1 poison.

  - name: A shell blunts each blow, and a riposte needs its range
    given: |
      Ann is on A1. Iron Beetle is on B1. Fallen Knight is on A2. Fallen Knight 2 is on C1.
      Dash and Shot are in Ann's deck.
    steps:
      - force: Ann deals 3 damage to each enemy.
      - expect: Iron Beetle's health is 6. Ann has 1 wound.

  - name: A riposte answers the fatal blow too
    given: Ann is on A1. Fallen Knight is on A2. Ghoul is on F6. Dash and Shot are in Ann's deck.
    steps:
      - force: Ann deals 8 damage to Fallen Knight.
      - expect: Fallen Knight is in the bestiary. Ann has 1 wound.

  - name: A Persistent card stays in play, and keeps working
    given: Aegis and Parry are in Ann's hand. Ghoul is on F6.
    steps:
      - do: Ann plays Aegis.
      - do: Ann plays Parry.
      - do: Ann ends the turn.
      - expect: Ann has 3 armour.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - do: Ann ends the turn.
      - expect: Aegis is in Ann's play area. Parry is not in Ann's play area. Ann has 1 armour.

  - name: A trap, a brazier and a spring
    given: |
      Ann is on A1. Ogre is on D1. Ogre's attack is 0.
      Dash is in Ann's wound pile.
    steps:
      - force: Create a trap on C1. Create a brazier on B1. Create a spring on A1.
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Ogre's health is 8. There is no trap. Ann has no wounds.

  - name: A boss opens its turn with one of its actions
    given: |
      The Carrion King is on F6.
      Feast is in the action pile.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: The Carrion King has 3 armour.

  - name: After a battle, a hero heals, gains their adept card and may keep a reward
    given: |
      Ann's character is The Fury.
      Whirlwind is in the supply.
      Cleave, Volley, Tactics and Frost are in the reward pile.
      Ann owns Dash. Dash is in Ann's wound pile.
      Ghoul is on F6.
    steps:
      - force: Defeat Ghoul.
        choose: [yes, Volley, no, [Ann, Bob]]
      - expect: |
          The battle number is 2.
          Dash, Whirlwind and Volley are in Ann's hand.
          Cleave is in the reward pile.

  - name: The fourth victory wins the game
    given: The battle number is 4. Ghoul is on F6.
    steps:
      - force: Defeat Ghoul.
      - expect: Ann has won the game during the game. Bob has won the game during the game.

  - name: Eight wounds on one hero lose the game for all
    given: Dash, Dash 2, Dash 3, Dash 4, Dash 5, Dash 6, Dash 7 and Dash 8 are in Ann's deck.
    steps:
      - force: Ann takes 7 damage.
      - expect: Bob has not lost the game during the game.
      - force: Ann takes 1 damage.
      - expect: Bob has lost the game during the game.

  - name: A battle that is not won in 15 rounds is lost
    given: The round number is 15. Ghoul is on F6.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
      - expect: Ann has lost the game during the game.

  - name: Adjacent, within, nearest and in line are measured from the card's user
    cards:
      - name: Survey
        kind: ability
        rank: special
        effect: |
          Deal 1 damage to each adjacent enemy.
          Deal 2 damage to each enemy within 2 squares.
          Deal 4 damage to the nearest enemy.
          Give 1 poison to each enemy in line.
    given: |
      Ann is on A1. Ogre is on A2. Ogre 2 is on B2. Ghoul is on F1.
      Survey is in Ann's hand.
    steps:
      - do: Ann plays Survey.
      - expect: |
          Ogre's health is 5. Ogre 2's health is 10. Ghoul's health is 5.
          Ogre and Ghoul are poisoned. Ogre 2 is not poisoned.

  - name: An enemy's text measures from that enemy
    cards:
      - name: Thornbush
        kind: enemy
        health: 1
        rules: At the end of each turn, each adjacent hero gains 1 armour and the nearest hero gains 2 armour.
    given: Ann is on A1. Bob is on C1. Thornbush is on D1.
    steps:
      - do: Ann ends the turn.
      - expect: Ann has no armour. Bob has 3 armour.

  - name: Moving, swapping with and healing another figure
    given: |
      Ann is on A1. Bob is on C3. Ogre is on E5.
      Dash and Shot are in Bob's wound pile.
    steps:
      - force: Ann shifts Ogre 2 squares.
        choose: [F5, F6]
      - force: Ann swaps places with Bob. Ann heals 1 wound from Bob.
      - expect: Ogre is on F6. Ann is on C3. Bob is on A1. Dash is in Bob's discard pile. Bob has 1 wound.

  - name: An ally is any hero but you, and armour with no unit is still spent
    cards:
      - { nom: Ralliement, sorte: capacité, rang: Spécial, effet: Chaque allié gagne 2 armure. }
    given: Ralliement is in Ann's hand.
    steps:
      - do: Ann plays Ralliement.
      - force: Bob takes 1 damage.
      - expect: Ann has no armour. Bob has 1 armour.

  - name: A pulled enemy comes closer, and a hurt one is wounded
    given: Ann is on A1. Ghoul is on D1. Ogre is on F6. Ghoul's health is 1.
    steps:
      - force: Ann pulls Ghoul 2 squares.
      - expect: Ghoul is on B1. Ghoul is wounded. Ogre is not wounded.

  - name: A pull stops next to whoever pulls
    given: Ann is on A1. Ghoul is on C1. Ogre is on A6.
    steps:
      - force: Ann pulls Ghoul 3 squares. Ann pulls Ogre onto an adjacent square.
      - expect: Ghoul is on B1. Ogre is on A2.

  - name: A recovered card returns to the hand
    given: Strike is in Ann's discard pile.
    steps:
      - force: Ann recovers Strike.
      - expect: Strike is in Ann's hand.

  - name: A destroyed trap is gone
    steps:
      - force: Create a trap on C1. Create a brazier on B1.
      - force: Destroy a trap.
      - expect: There is no trap. There is a brazier.

  - name: A block holds back the next damage only
    given: Strike, Dash and Shot are in Ann's deck.
    steps:
      - force: Block 1 damage. Ann takes 2 damage.
      - expect: Ann has 1 wound.
      - force: Block all the damage. Ann takes 2 damage.
      - expect: Ann has 1 wound.
      - force: Ann takes 1 damage.
      - expect: Ann has 2 wounds.

  - name: A cancelled attack deals no damage
    given: Ann is on A1. Ogre is on A2. Strike is in Ann's deck.
    steps:
      - force: The next time an enemy is about to deal damage this turn, cancel this attack. Ogre attacks Ann.
      - expect: Ann has no wound.
      - force: Ogre attacks Ann.
      - expect: Ann has at least 1 wound.

  - name: An enemy regains no more health than it has lost
    given: Ann is on A1. Ogre is on C1.
    steps:
      - force: Deal 1 damage to Ogre. Restore 3 health to Ogre.
      - expect: Ogre's health is equal to Ogre's printed health.

  - name: An enemy can be summoned on a chosen square
    given: Ann is on A1. Ghoul is in the bestiary.
    steps:
      - force: Summon a Ghoul on an adjacent square.
        choose: [B1]
      - expect: Ghoul is on B1.
