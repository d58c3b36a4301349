# The two forgotten spells of the box, and Lucifero as an evocation. None of them is ever in a game of Inferno.
kinds:
  evocation:
    has:
      decline: number from 0

keywords:
  Waning <N>:
    means: |
      When this evocation enters the lodge, set this evocation's decline to N.
      At the start of the upkeep phase, decrease this evocation's decline by 1. If this evocation's decline is 0, dismiss this evocation.

verbs:
  seize <evocation>:
    does: |
      Set that evocation's owner to you.
      Take control of that evocation.

cards:
  - name: Forgotten Spell 001
    kind: forgotten spell
    effect: Summon Lucifero in a room. You may activate Lucifero.
    reverse: |
      Repeat 3 times:
        Summon a demon other than Lucifero and Barbariccia in a room that holds no demon summoned this way.
      For each demon summoned this way, you may activate that demon.
    art: devil-mask
  - name: Forgotten Spell 002
    kind: forgotten spell
    effect: Summon Barbariccia in a room. You may activate Barbariccia.
    reverse: Seize 3 evocations other mages control. Gain 1 PP.
    invented: [reverse]
    art: daemon-pull
  - name: Lucifero
    kind: demon
    movement: 2
    attack: 4
    health: 17
    rules: |
      Colossal. Waning 2.
      This evocation cannot be chosen.
      This evocation cannot take damage.
      This evocation cannot be moved except by this evocation.
      Whenever this evocation moves to a room, evict the other units from that room starting with the crown holder.
      At the start of the final scoring, gain 2 PP.
    invented: [movement, attack, health, rules]
    art: devil-mask
