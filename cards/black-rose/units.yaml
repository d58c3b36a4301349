# Moving, fighting and summoning.
terms:
  damage of <unit>:
    is: the number of cubes in that unit's track
  damaged <unit>:
    sense: wounded
    if: that unit's damage is at least 1
  enemy <unit>:
    sense: enemy
    if: you are not that unit and you do not control that unit
  open <room>:
    if: that room is not closed
  <thing called target> within range <N>:
    sense: range
    if: the distance from you to the target is at most N and there is a straight line from you to the target through open rooms
  <thing called target> within range <N> of <thing called origin>:
    sense: range from
    if: the distance from the origin to the target is at most N and there is a straight line from the origin to the target through open rooms
  <thing called target> within reach of <unit called walker>:
    if: >-
      the distance from the walker to the target is at most the walker's movement and the target's room is open
      and there is a path of at most X steps from the walker to the target through open rooms, where X is the walker's movement
  <unit> within your movement:
    if: that unit is within reach of you
  # A figure's text measures from that figure. So does a room's, unless it makes another mage act.
  <thing> acting from the board:
    if: that thing is a unit or (that thing is a room and there is no mage other than the active player that is the doer)
  adjacent <room>:
    sense: adjacent
    if: >-
      (the source is acting from the board and that room is adjacent to the source)
      or (the source is not acting from the board and that room is adjacent to the doer)
  <thing called target> here:
    if: >-
      (the source is acting from the board and the distance from the source to the target is 0)
      or (the source is not acting from the board and the distance from the doer to the target is 0)
  available <evocation>:
    if: that evocation is in the evocation deck
  the share of <player> in <cube holder>:
    is: the number of cubes that player owns in that cube holder's track
  <player called rival> level with <player called scorer> on <cube holder>:
    if: the share of the rival in that cube holder is at least the share of the scorer in that cube holder
  <player> alone on <cube holder>:
    if: the share of that player in that cube holder is the number of cubes in that cube holder's track
  # Players who tie all take the lowest of the places that they share.
  the place of <player> on <cube holder>:
    is: the number of players level with that player on that cube holder

verbs:
  gain <N> PP:
    sense: gain
    does: Increase your PP by N.
  lose <N> PP:
    sense: lose
    does: Decrease your PP by N.
  steal <N> PP from <player>:
    sense: steal
    requires: that player is not you and that player has at least 1 PP
    does: |
      Let X be the lesser of N and that player's PP.
      That player loses X PP.
      Gain X PP.
  spend <N> physical action(s):
    sense: pay
    requires: you have at least N physical actions
    does: Decrease your physical actions by N.
  lose <N> physical action(s):
    sense: lose
    does: Decrease your physical actions by N.

  # Cubes beyond a unit's health are lost.
  deal <N> damage to <unit>:
    sense: damage
    also: <unit> take <N> damage
    does: |
      Create X cubes in that unit's track, where X is the lesser of N and (that unit's health minus that unit's damage).
      For each of those cubes you do not own, set that cube's owner to you.
      If that unit's damage is at least its health, defeat that unit.
  heal <N> damage from <unit>:
    sense: heal
    also: <unit> heal <N> damage
    requires: that unit is damaged
    does: Remove N cubes in that unit's track from the game.
  convert <N> damage on <unit>:
    sense: convert
    does: |
      Choose N cubes you do not own in that unit's track.
      Set the owner of each of those cubes to you.
  defeat <unit>:
    sense: defeat
    noun: defeat
    does: |
      If that unit is an evocation, dismiss that evocation.
      If that unit is a contender:
        Score the defeat of that contender.
        Remove all cubes in that contender's track from the game.
        Move that contender to that contender's home.
  score the defeat of <contender called victim>:
    logged: false
    invented: true
    does: |
      If there is a player alone on the victim, that player gains 5 PP.
      Otherwise, award the prizes of the victim.
      If you are not the victim, increase your trophies by 1.
  award the prizes of <cube holder>:
    logged: false
    invented: true
    does: |
      For each player that owns a cube in that cube holder's track:
        Let P be the place of that player on that cube holder.
        If P is 1, that player gains PP equal to that cube holder's first prize.
        If P is 2, that player gains PP equal to that cube holder's second prize.
        If P is at least 3, that player gains PP equal to that cube holder's third prize.

  <unit> walk to <room>:
    logged: false
    requires: that room is within reach of that unit
    does: Move that unit to that room.
  <unit called attacker> attack <enemy unit called target>:
    sense: attack
    requires: the target is in the attacker's room
    does: The attacker deals its attack value to the target.
  <unit called attacker> deal its attack value to <unit called target>:
    logged: false
    does: Deal X damage to the target, where X is the attacker's attack.
  push <unit>:
    sense: push
    also: push <unit> (into|to) an adjacent room
    does: Move that unit to an open room adjacent to that unit.

  summon <available evocation> [in <open room>]:
    sense: summon
    default: { room: your room }
    requires: that evocation is available and that room is open
    does: |
      Move that evocation to that room.
      Set that evocation's owner to you.
    gives: that evocation
  # Whoever activates an evocation controls it meanwhile, so the cubes that it places are of their colour.
  activate <evocation>:
    sense: activate
    does: |
      If you do not control that evocation, take control of that evocation.
      That evocation acts.
      If that evocation is in play and you do not own that evocation, that evocation's owner takes control of that evocation.
  <evocation> act:
    logged: false
    noun: activation
    does: |
      That evocation may walk to a room.
      That evocation may attack a unit.
  # What a card does to an evocation. A defeat and the limit of three dismiss it without banishing it.
  banish <evocation>:
    sense: exile
    does: Dismiss that evocation.
  sacrifice <evocation you control>: Dismiss that evocation.
  dismiss <evocation>:
    also: <evocation> vanish
    does: |
      If that evocation is damaged, remove all cubes in its track from the game.
      Put that evocation into the evocation deck.

rules:
  - As soon as a contender owns more than 3 evocations, that contender dismisses X evocations that contender owns, where X is the number of evocations that contender owns minus 3.

cards:
  - { name: Landsknecht, kind: undead, copies: 4, movement: 2, attack: 2, health: 3, art: skeleton }
  - { name: Clay Golem, kind: evocation, copies: 3, movement: 1, attack: 2, health: 5, art: rock-golem, invented: true }
  - { name: Lodge Cerbero, kind: demon, copies: 2, movement: 2, attack: 2, health: 4, art: wolf-head, invented: true }
  - { name: Lodge Malacoda, kind: demon, copies: 2, movement: 1, attack: 3, health: 5, art: horned-skull, invented: true }
