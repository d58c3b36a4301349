# Rooms and their instability.
terms:
  instability of <room>:
    is: the number of cubes in that room's track
  intact <room>:
    if: that room is not destroyed

verbs:
  activate <room>:
    sense: activate
    requires: that room is not used and that room is intact and that room's requirement holds
    does: |
      Make that room used.
      Use that room.
  flip the marker of <room>: Make that room used.
  # Apart from the activation, so that a quest can replace the effect and still see the room activated.
  use <room>:
    logged: false
    does: Resolve that room's effect.
  place <N> instability in <intact room>:
    sense: place
    does: |
      Create X cubes in that room's track, where X is the lesser of N and (that room's capacity minus that room's instability).
  place <N> instability here:
    logged: false
    does: Place N instability in a room here.
  convert <N> instability in <room>:
    sense: convert
    does: |
      Choose N cubes you do not own in that room's track.
      Set the owner of each of those cubes to you.
  destroy <room>:
    does: |
      Award the prizes of that room.
      Remove all cubes in that room's track from the game.
      Make that room destroyed.
  take the Crown:
    does: Set the crown holder to you.

cards:
  - name: Rose Chamber
    kind: room
    colour: black
    central: true
    capacity: 8
    first prize: 5
    second prize: 3
    third prize: 1
    requirement: The moon is at least 2 and you have at least 3 spells in your hand.
    effect: Discard 3 spells. Put the top card of the forgotten deck into your hand.
    art: pentagram-rose
    invented: true
  - name: Throne Room
    kind: room
    colour: violet
    central: true
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    effect: Take the Crown. Gain 1 PP.
    art: stone-throne
    invented: true
  - name: Archive
    kind: room
    colour: blue
    capacity: 4
    first prize: 2
    second prize: 1
    third prize: 0
    effect: Draw 2 spells.
    art: bookshelf
    invented: true
  - name: Observatory
    kind: room
    colour: blue
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    effect: Draw a quest.
    art: moon-orbit
    invented: true
  - name: Scriptorium
    kind: room
    colour: blue
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    effect: Retrieve a spell from the library discard.
    art: scroll-quill
    invented: true
  - name: Bell Tower
    kind: room
    colour: yellow
    capacity: 4
    first prize: 2
    second prize: 1
    third prize: 0
    effect: Push an enemy unit within range 2.
    art: ringing-bell
    invented: true
  - name: Gallery
    kind: room
    colour: yellow
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    effect: Convert 2 damage on an enemy unit within range 1.
    art: mirror-mirror
    invented: true
  - name: Treasury
    kind: room
    colour: yellow
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    effect: Discard a spell to gain 2 PP.
    art: coins-pile
    invented: true
  - name: Greenhouse
    kind: room
    colour: green
    capacity: 4
    first prize: 2
    second prize: 1
    third prize: 0
    effect: Heal 2 damage from yourself.
    art: fire-flower
    invented: true
  - name: Kennels
    kind: room
    colour: green
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    effect: Summon a Lodge Cerbero.
    art: basset-hound-head
    invented: true
  - name: Well
    kind: room
    colour: green
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    effect: Place 2 instability in a room within range 1.
    art: well
    invented: true
  - name: Armoury
    kind: room
    colour: red
    capacity: 4
    first prize: 2
    second prize: 1
    third prize: 0
    effect: Deal 2 damage to an enemy unit within range 1.
    art: crossed-swords
    invented: true
  - name: Duelling Hall
    kind: room
    colour: red
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    effect: Deal 3 damage to an enemy unit in this room.
    art: crossed-sabres
    invented: true
  - name: Forge
    kind: room
    colour: red
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    effect: Summon a Clay Golem.
    art: anvil-impact
    invented: true
  - name: Chapel
    kind: room
    colour: violet
    capacity: 4
    first prize: 2
    second prize: 1
    third prize: 0
    effect: Gain 1 PP.
    art: candles
    invented: true
  - name: Laboratory
    kind: room
    colour: violet
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    effect: Convert 2 instability in a room within range 1.
    art: erlenmeyer
    invented: true
  - name: Barracks
    kind: room
    colour: grey
    capacity: 4
    first prize: 2
    second prize: 1
    third prize: 0
    effect: Activate an evocation you control.
    art: barracks
    invented: true
  - name: Crypt
    kind: room
    colour: grey
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    effect: Summon a Landsknecht.
    art: crypt-entrance
    invented: true
  - name: Infirmary
    kind: room
    colour: grey
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    effect: Heal 3 damage from a unit in this room.
    art: hospital-cross
    invented: true
