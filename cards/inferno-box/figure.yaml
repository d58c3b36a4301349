# The rules of Lucifero's figure, which hold whether he is a player or an evocation.
keywords:
  Colossal:
    means: |
      This unit's room is closed.
      Other units cannot be moved to this unit's room.
      This unit's room cannot be activated.
      Mages cannot copy the effect of this unit's room.
      Players other than the Black Rose cannot place instability in this unit's room.

invariants:
  - There is no closed room that holds at least 2 units.

terms:
  arrivals of <room>:
    is: the number of infernal demons in that room moved during this dispersal

verbs:
  evict the other units from <room called scene> starting with <player called leader>:
    noun: dispersal
    logged: false
    does: |
      For each contender, in seat order from the leader:
        If that contender is in the scene, that contender flees.
        For each evocation without Colossal that contender controls that is in the scene, that evocation flees.
      For each evocation the Black Rose controls that is in the scene:
        That evocation moves to an open room adjacent to that evocation with the lowest arrivals.
  <unit> flee:
    does: That unit moves to an open room adjacent to that unit.

patches:
  - verb: <unit> attack <unit>
    set:
      requires: >-
        the target is in the attacker's room
        or (the attacker is a mage and the target has Colossal and the target is adjacent to the attacker)
        or (the attacker has Colossal and the target is a mage and the target is adjacent to the attacker)
