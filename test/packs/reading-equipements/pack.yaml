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
