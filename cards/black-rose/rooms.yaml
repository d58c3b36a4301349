# Rooms and their instability.
terms:
  instability of <room>:
    is: the number of cubes in that room's track
  intact <room>:
    if: A room that instability has not destroyed.
    if (fr): Une salle que l'instabilité n'a pas détruite.
    if means: that room is not destroyed

verbs:
  activate <room>:
    sense: activate
    requires: that room is not used and that room is intact and that room's requirement holds
    does: >-
      Flip its marker, then apply its effect. It must be intact and still unused this round, and you must meet its
      requirement.
    does (fr): >-
      Retournez son marqueur, puis appliquez son effet. Elle doit être intacte et encore inutilisée à cette manche, et
      vous devez remplir sa condition.
    does means: |
      Make that room used.
      Use that room.
  flip the marker of <room>:
    does: The room counts as used until the upkeep phase.
    does (fr): La salle compte comme utilisée jusqu'à la phase d'entretien.
    does means: Make that room used.
  # Apart from the activation, so that a quest can replace the effect and still see the room activated.
  use <room>:
    also: apply the effect of <room>
    logged: false
    does: Apply its effect. This is the part of an activation that a quest or a marker can replace.
    does (fr): Appliquez son effet. C'est la partie de l'activation qu'une quête ou un marqueur peut remplacer.
    does means: Resolve that room's effect.
  place <N> instability in <intact room>:
    sense: place
    does: >-
      Put N cubes of your colour in it, or the Black Rose's if nobody places them, up to its capacity. A full room is
      destroyed in the upkeep phase, and its prizes go to those with the most cubes there.
    does (fr): >-
      Posez-y autant de cubes de votre couleur, ou de celle de la Rose Noire si personne ne les pose, dans la limite de sa
      capacité. Une salle pleine est détruite à la phase d'entretien, et ses prix vont à ceux qui y ont le plus de cubes.
    does means: |
      Create X cubes in that room's track, where X is the lesser of N and (that room's capacity minus that room's instability).
      If there is no player that is you, set the owner of each of those cubes to the Black Rose.
  place <N> instability here:
    logged: false
    does: Place N instability in a room here.
  convert <N> instability in <room>:
    sense: convert
    does: Replace N of its instability cubes of other colours with cubes of yours.
    does (fr): Remplacez N de ses cubes d'instabilité d'autres couleurs par des cubes de la vôtre.
    does means: |
      Choose N cubes you do not own in that room's track.
      Set the owner of each of those cubes to you.
  destroy <room>:
    does: |
      Award the prizes of that room.
      Remove all cubes in that room's track from the game.
      Make that room destroyed.
  take the Crown:
    does: You become the crown holder, who plays first and makes every choice that is left open.
    does (fr): Vous devenez le porteur de la Couronne, qui joue en premier et tranche tous les choix laissés ouverts.
    does means: |
      If the game has a crown holder and you are not the crown holder, the crown holder loses the Crown.
      Set the crown holder to you.
  lose the Crown:
    requires: you are the crown holder
    logged: false
    does: Set the crown holder to nobody.

cards:
  - name: Rose Chamber
    kind: room
    colour: black
    central: true
    capacity: 8
    first prize: 5
    second prize: 3
    third prize: 1
    requirement: It is moon 2 or later and you have at least 3 spells in your hand.
    requirement (fr): La lune 2 est levée et vous avez au moins 3 sorts dans votre main.
    effect: >-
      Discard 3 spells. Put the top card of the forgotten deck into your hand. (After you cast it, it leaves the game in
      the upkeep phase.)
    effect (fr): >-
      Défaussez 3 sorts. Mettez dans votre main la première carte du paquet des sorts oubliés. (Après son lancement, ce
      sort quitte la partie à la phase d'entretien.)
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
    effect: Heal 2 damage.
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
    effect (fr): Soignez 3 dégâts sur une unité dans cette salle.
    art: hospital-cross
    invented: true
