pack: of-equipements
format: 1
language: en
extends: equipements

cards:
  - name: My First Card
    kind: equipment
    range: |
      . . . x . . .
      . . x x x . .
      . x x x x x .
      x x x @ x x x
      . x x x x x .
      . . x x x . .
      . . . x . . .
    colour: green
    trigger: Choose an enemy. It gets -1 attack until the end of its next turn. At the end of its next turn, deal 2 damage to it.
    arming: You play a Defence card.
  - name: Grenade
    kind: equipment
    range: x @ x
    colour: green
    trigger: Infligez 2 dégâts à un ennemi.
    arming: Vous jouez une carte Attaque puis une carte Défense à la suite.

patches:
  - { card: Fiole caustique, set: { couleur: bleu } }

scenarios:
  - name: My first card does what it says
    players: [Ann, Bob]
    given: |
      My First Card is on Ann's equipment board.
      Ann is on A1. Ogre is on B1.
      Parry, Dash, Shot and Strike are in Ann's hand.
    steps:
      - do: Ann triggers My First Card.
      - expect: Ogre's attack is 2.
      - expect: My First Card is tilted.
      - do: Ann plays Parry.
      - expect: My First Card is upright.
      - do: Ann ends the turn.
      - expect: Ogre's health is 12.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Ogre's health is 10. Ogre's attack is 3. Ann has 0 wounds.
  - name: The patch works
    given: Fiole caustique is on Ann's equipment board.
    steps:
      - expect: Fiole caustique is blue.
