# Model-written cards for a large game, that are easy to play as no reader expects.
pack: reading-equipements
format: 1
language: en
extends: equipements

scenarios:
  - name: Each of 2 enemies is summoned on an adjacent square of its own
    given: Ann is on A1. Ghoul and Ghoul 2 are in the bestiary.
    steps:
      - force: Invoquez 2 Goules sur des cases adjacentes.
        choose: [B1, A2]
      - expect: There is a Ghoul on B1. There is a Ghoul on A2.

  - name: An adjacent enemy is summoned next to you
    given: Ann is on A1. Ghoul is in the bestiary.
    steps:
      - force: Summon an adjacent Ghoul.
        choose: [B1]
      - expect: Ghoul is on B1.

  - name: Instead heals the same hero, though the slot has a default
    given: Strike and Parry are in Bob's wound pile. Shot is in Ann's wound pile.
    steps:
      - force: Heal 1 wound from Bob. If you are wounded, heal 2 wounds instead.
      - expect: Bob has 0 wounds. Ann has 1 wound.

  - name: The attacker is the hero who attacks
    cards:
      - { name: Sample, kind: enemy, health: 5, rules: "Quand un héros attaque cet ennemi, l'attaquant gagne 1 point d'armure." }
    given: Ann is on A1. Sample is on B1.
    steps:
      - force: Ann attacks Sample for 1 damage.
      - expect: Ann has 1 armour.

  - name: More damage in response to an attack goes to what was attacked
    cards:
      - { name: Sample, kind: equipment, arming: You play a card., moment: You attack an enemy., trigger: "Infligez 2 dégâts supplémentaires." }
    given: Ann is on A1. Ogre is on B1. Ghoul is on A2. Ogre's health is 9. Sample is on Ann's equipment board.
    steps:
      - force: Ann attacks Ogre for 1 damage.
        choose: [yes]
      - expect: Ogre's health is 6.

  - name: An enemy that has just died is no target
    cards:
      - { name: Sample, kind: equipment, arming: You play a card., trigger: Draw a card., rules: "When an enemy dies: 2 damage." }
    given: Ann is on A1. Ogre is on B1. Ghoul is on A2. Ogre's health is 9. Sample is on Ann's equipment board.
    steps:
      - force: Defeat Ghoul.
      - expect: Ogre's health is 7.

  - name: Bare damage in response to an attack goes to the attacker
    cards:
      - { name: Sample, kind: equipment, arming: You play a card., moment: An enemy attacks you., trigger: "Infligez 2 dégâts." }
    given: Ann is on A1. Ogre is on B1. Ghoul is on A2. Ogre's health is 9. Sample is on Ann's equipment board.
    steps:
      - { force: Ogre attacks Ann., choose: [yes] }
      - expect: Ogre's health is 7.

  - name: Bare damage in response to an ally's wound goes to an enemy
    cards:
      - { name: Sample, kind: equipment, arming: You play a card., moment: Another hero takes damage., trigger: "Deal 2 damage." }
    given: Ann is on A1. Bob is on A2. Strike is in Bob's deck. Ogre is on B1. Ogre's health is 9. Sample is on Ann's equipment board.
    steps:
      - { force: Deal 1 damage to Bob., choose: [yes] }
      - expect: Ogre's health is 7.

  - name: An equipment that acts has its hero's range
    cards:
      - { name: Sample, kind: equipment, arming: You play a card., trigger: "This equipment deals 3 damage to an enemy within range 2. This equipment pushes an adjacent enemy 1 square." }
    given: Ann is on A1. Ogre is on B1. Ghoul is on F6. Ogre's health is 9. Sample is on Ann's equipment board.
    steps:
      - { do: Ann triggers Sample., choose: [C1] }
      - expect: Ogre's health is 6. Ogre is on C1.

  - name: It is the enemy that moves adjacent
    cards:
      - { name: Sample, kind: equipment, arming: You play a card., moment: Enemy moves adjacent, trigger: 2 dmg to it }
    given: Ann is on A1. Bob is on F6. Ogre is on C1. Ogre's health is 9. Sample is on Ann's equipment board.
    steps:
      - { force: Ogre moves 1 square., choose: [yes] }
      - expect: Ogre is on B1. Ogre's health is 7.

  - name: An enemy's text pushes away from that enemy
    cards:
      - { name: Sample, kind: enemy, health: 5, rules: "After this enemy attacks a hero, push that hero 1 square." }
    given: Ann is on A2. Sample is on A1.
    steps:
      - { force: Sample attacks Ann., choose: [A3] }
      - expect: Ann is on A3.

  - name: Poison that is received is given, and so can be forbidden
    cards:
      - { name: Sample, kind: enemy, health: 5, rules: This enemy cannot be poisoned. }
    given: Sample is on A1. Ogre is on B1.
    steps:
      - force: Chaque ennemi reçoit 1 marqueur poison.
      - force: Each enemy gets 2 poison.
      - expect: Sample has 0 poison. Ogre has 3 poison.

  - name: An enemy that cannot be stunned is not, in the passive either
    cards:
      - { name: Sample, kind: enemy, health: 5, rules: This enemy cannot be stunned. }
    given: Sample is on A1. Ogre is on B1.
    steps:
      - force: Chaque ennemi est étourdi.
      - force: Each enemy is stunned.
      - expect: Sample is not stunned. Ogre is stunned.

  - name: An enemy recovers no more health than its card shows
    cards:
      - { name: Sample, kind: enemy, health: 5 }
    given: Sample is on A1. Sample's health is 4.
    steps:
      - force: Chaque ennemi récupère 2 points de vie et gagne 1 armure.
      - force: Each enemy recovers 2 health.
      - expect: Sample's health is 5. Sample has 1 armour.

  - name: A hero who recovers health heals wounds
    given: Strike and Parry are in Ann's wound pile.
    steps:
      - force: Chaque héros récupère 1 PV.
      - force: Each hero recovers 1 health.
      - expect: Ann has 0 wounds.

  - name: On kill, after several targets, is any of them dying
    given: Ann is on A1. Ogre is on B1. Ghoul is on A2. Ogre's health is 9. Ghoul's health is 1.
    steps:
      - force: "2 dmg all adjacent enemies. On kill: gain 1 armour."
      - force: "2 dmg all adjacent enemies. On kill: gain 5 armour."
      - expect: Ann has 1 armour.

  - name: An enemy that cannot be stunned does not become so, and takes the rest
    cards:
      - { name: Sample, kind: enemy, health: 5, rules: This enemy cannot be stunned. }
      - { name: Daze, kind: ability, rank: novice, effect: Each enemy becomes stunned. Each enemy is stunned and takes 1 damage. }
    given: Sample is on A1. Ogre is on B1. Daze is in Ann's hand.
    steps:
      - force: Ann plays Daze.
      - expect: Sample is not stunned. Sample's health is 4. Ogre is stunned.

  - name: « Sur une case libre » is where the ally goes
    given: Ann is on A1. Bob is on C1.
    steps:
      - force: Tu ramènes un pote qui est à 4 cases max sur une case libre à côté de toi.
        choose: [A2]
      - expect: Bob is on A2.
