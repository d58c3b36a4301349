# The 18 events, six for each moon.
verbs:
  promote <demon called old demon> to <demon in the demon deck called new demon>:
    requires: the new demon is next in line
    does: |
      The old demon's owner summons the new demon in the old demon's room.
      Lucifero dismisses the old demon.

cards:
  - name: Event 001
    kind: event
    moon: 1
    tribute: 1
    rules: During the action phase, whenever a mage activates a room, Lucifero activates each Cerbero.
    invented: [tribute]
    art: hound
  - name: Charon's Toll
    kind: event
    copies: 2
    moon: 1
    tribute: 1
    effect: Each enemy mage discards a spell.
    invented: true
    art: two-coins
  - name: Sighs and Laments
    kind: event
    copies: 2
    moon: 1
    tribute: 1
    rules: Whenever a mage casts a spell, that mage gains 1 perilium.
    invented: true
    art: ghost
  - name: Three Beasts
    kind: event
    moon: 1
    tribute: 1
    effect: Each enemy unit takes 1 damage.
    invented: true
    art: direwolf
  - name: Event 007
    kind: event
    moon: 2
    tribute: 1
    rules: At the end of the Black Rose phase, Lucifero promotes a Farfarello to a Malacoda.
    invented: [tribute]
    art: imp
  - name: Walls of Dis
    kind: event
    copies: 2
    moon: 2
    tribute: 1
    rules: Infernal demons have +1 movement.
    invented: true
    art: evil-tower
  - name: Judgement of Minos
    kind: event
    copies: 2
    moon: 2
    tribute: 1
    effect: An enemy mage with the lowest threat takes the Crown.
    invented: true
    art: crown-of-thorns
  - name: Burning Sands
    kind: event
    moon: 2
    tribute: 1
    rules: Whenever a mage activates a room, Lucifero places 1 instability in that room.
    invented: true
    art: sandstorm
  - name: Event 016
    kind: event
    moon: 3
    tribute: 1
    effect: Flip the marker of each room that is not used.
    invented: [tribute]
    art: padlock
  - name: Nimrod's Horn
    kind: event
    copies: 2
    moon: 3
    tribute: 1
    rules: Infernal demons have +1 attack.
    invented: true
    art: hunting-horn
  - name: Tears of Ice
    kind: event
    copies: 2
    moon: 3
    tribute: 1
    effect: Each enemy mage gains 2 perilium.
    invented: true
    art: ice-bolt
  - name: Starlight
    kind: event
    moon: 3
    tribute: 1
    effect: Heal 2 damage from each enemy mage.
    invented: true
    art: stars-stack
