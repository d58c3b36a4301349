# A Déclencher that speaks of its Moment. No card of the box does.
language: en
scenarios:
  - name: A trigger speaks of the enemy of its moment
    cards:
      - name: Barb
        kind: equipment
        moment: Un ennemi vous attaque.
        trigger: Infligez 2 dégâts à cet ennemi. Étourdissez-le.
        arming: Your turn begins.
    given: Barb is on Ann's equipment board. Ann is on A1. Ghoul is on A2. Ogre is on B1. Ogre's attack is 0.
    steps:
      - { force: Ogre attacks Ann., choose: [yes] }
      - expect: Ogre's health is 10. Ogre is stunned. Ghoul's health is 5. Ghoul is not stunned.

  - name: A trigger speaks of the hero who is about to be hurt
    cards:
      - { name: Ward, kind: equipment, moment: Un héros va subir des dégâts., trigger: Ce héros gagne 2 points d'armure., arming: Your turn begins. }
    given: Ward is on Ann's equipment board. Bob is on A1. Ogre is on B1. Create 6 Strike in Bob's deck.
    steps:
      - { force: Ogre attacks Bob., choose: [yes] }
      - expect: Bob has 1 wound. Ann has 0 armour.

  - name: A trigger speaks of its moment's number, with or without a letter
    cards:
      - { name: Echo, kind: equipment, moment: Vous subissez des dégâts., trigger: Infligez autant de dégâts à un ennemi., arming: Your turn begins. }
      - { name: Knot, kind: equipment, moment: You take X damage., trigger: Gain X armour., arming: Your turn begins. }
    given: Echo and Knot are on Ann's equipment board. Ann is on A1. Ogre is on B1. Create 6 Strike in Ann's deck.
    steps:
      - { force: Ogre attacks Ann., choose: [yes, yes] }
      - expect: Ogre's health is 9. Ann has 3 armour.

  - name: Damage that is prevented spares the armour, and the next reaction sees what is left
    cards:
      - { name: Ward, kind: equipment, moment: You are about to take damage., trigger: Prevent 2 of that damage., arming: Your turn begins. }
      - { name: Echo, kind: equipment, moment: You are about to take damage., trigger: Deal that much damage to an enemy., arming: Your turn begins. }
    given: |
      Ward and Echo are on Ann's equipment board. Ann has 2 armour.
      Ann is on A1. Ogre is on B1. Create 6 Strike in Ann's deck.
    steps:
      - { force: Ogre attacks Ann., choose: [yes, yes] }
      - expect: Ann has 1 armour. Ann has 0 wounds. Ogre's health is 11.
      - force: Ogre attacks Ann.
      - expect: Ann has 2 wounds.

  - name: A trigger prevents all the damage of its moment, unless it is declined
    cards:
      - { name: Ward, kind: equipment, moment: Un héros va subir des dégâts., trigger: Prévenez ces dégâts., arming: Your turn begins. }
    given: Ward is on Ann's equipment board. Bob is on A1. Ogre is on B1. Create 6 Strike in Bob's deck.
    steps:
      - { force: Ogre attacks Bob., choose: [no] }
      - expect: Bob has 3 wounds.
      - { force: Ogre attacks Bob., choose: [yes] }
      - expect: Bob has 3 wounds.

  - name: Before an attack, “that damage” is the attack's own
    cards:
      - { name: Ward, kind: equipment, moment: Un ennemi va vous attaquer., trigger: Prévenez ces dégâts., arming: Your turn begins. }
      - { name: Barb, kind: equipment, moment: An enemy is about to attack you., trigger: Prevent 2 of that damage. Take 1 damage., arming: Your turn begins. }
    given: Ward and Barb are on Ann's equipment board. Ann is on A1. Ogre is on B1. Create 8 Strike in Ann's deck.
    steps:
      - { force: Ogre attacks Ann. Ann takes 1 damage., choose: [yes, no] }
      - expect: Ann has 1 wound. Ann has been attacked this turn.
      - { force: Ogre attacks Ann., choose: [yes] }
      - expect: Ann has 3 wounds.

  - name: A trigger follows the card that its moment has moved
    cards:
      - { name: Hook, kind: equipment, moment: You discard a card., trigger: Recover that card., arming: Your turn begins. }
    given: Hook is on Ann's equipment board. Strike is in Ann's hand. Parry is in Ann's discard pile.
    steps:
      - { force: Discard Strike., choose: [yes] }
      - expect: Strike is in Ann's hand. Parry is in Ann's discard pile.

  - name: A trigger speaks of what makes its state true, or of the subject of two verbs
    cards:
      - { name: Snare, kind: equipment, moment: An enemy is adjacent to you., trigger: Stun that enemy., arming: Your turn begins. }
      - { name: Barb, kind: equipment, moment: An enemy attacks or is stunned., trigger: Deal 1 damage to it., arming: Your turn begins. }
    given: Snare and Barb are on Ann's equipment board. Ann is on A1. Ghoul is on F5. Ogre is on F6.
    steps:
      - { force: Move Ogre to B1., choose: [yes, yes] }
      - expect: Ogre is stunned. Ogre's health is 11. Ghoul is not stunned.

  - name: A trigger that reads without its moment keeps that reading
    cards:
      - name: Echo
        kind: equipment
        moment: You take damage.
        trigger: Deal 1 damage to an enemy. Gain that much armour.
        arming: Your turn begins.
    given: Echo is on Ann's equipment board. Ann is on A1. Ogre is on B1. Create 6 Strike in Ann's deck.
    steps:
      - { force: Ogre attacks Ann., choose: [yes] }
      - expect: Ann has 1 armour.

  - name: A trigger that is resolved apart from its moment finds nothing
    cards:
      - { name: Barb, kind: equipment, moment: An enemy attacks you., trigger: Stun that enemy. Gain 1 armour., arming: Your turn begins. }
    given: Barb is on Ann's equipment board. Ogre is on B1.
    steps:
      - force: Ann resolves Barb's trigger.
      - expect: Ogre is not stunned. Ann has 1 armour.

  - name: What has happened cannot be prevented
    invalid:
      card: { name: Ward, kind: equipment, moment: Vous subissez des dégâts., trigger: Prévenez ces dégâts., arming: Your turn begins. }
      code: misplaced-phrase

  - name: A moment that deals no damage has none to prevent
    invalid:
      card: { name: Ward, kind: equipment, moment: You are about to discard a card., trigger: Prevent that damage., arming: Your turn begins. }
      code: misplaced-phrase

  - name: A trigger cannot speak of one of two whole events
    invalid:
      card: { name: Barb, kind: equipment, moment: An enemy attacks you or your turn begins., trigger: Stun that enemy., arming: Your turn begins. }
      code: not-mentioned
