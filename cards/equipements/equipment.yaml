# What an equipment is, and what Trigger (Déclencher), Arm (Armer) and Load (Charger) mean.
language: en

kinds:
  equipment:
    is: card
    found in: equipment board
    remembers: true
    target: an enemy
    has:
      colour: one of colourless, red, green, blue
      personal: flag
      tilted: flag
      ammunition: number from 0 to 6
      range: description of square
      loading: event
      moment: event
      trigger: effect in response to moment, required
      arming: event, required
    starts with:
      colour: colourless
    offers:
      - Trigger this equipment.
    rules:
      - When this equipment's moment happens, react with this equipment.
      - While this equipment is tilted, whenever its arming happens, arm this equipment.
      # A state arms once a turn at most, or an effect that undoes it for a while could be used without end.
      - While this equipment's arming holds and this equipment has been armed this turn, this equipment cannot be armed by this equipment.
      - Whenever your turn begins while this equipment is tilted and this equipment's arming holds, arm this equipment.
      - When this equipment's loading happens, you may load a card under this equipment.
      - When this equipment's trigger finishes, unload this equipment.
  pistol:
    is: equipment
  profaned equipment:
    is: equipment
    rules: This equipment cannot be triggered except by The Profaned.
  character:
    has:
      imposed gear: description of equipment
  strange explosive:
    is: ability
    starts with:
      rank: starting

zones:
  equipment board: { per: hero, seen by: everyone }
  load: { per: equipment, seen by: everyone }
  armoury: { seen by: everyone }
  profaned pile: { seen by: nobody }

terms:
  <card> under <equipment>:
    if: that card is in that equipment's load
  upright <equipment>:
    if: that equipment is not tilted
  loaded <ability>:
    if: that ability is in the source's load

verbs:
  equip <equipment>:
    default: { equipment: an equipment in the armoury }
    does: |
      Put that equipment onto your equipment board.
      Make that equipment not tilted.
  gear up:
    logged: false
    does: |
      Equip your character's imposed gear.
      Let X be 2 minus the number of equipment on your equipment board.
      Equip up to X equipment suited to you that is not personal.
  trigger <equipment>:
    sense: activate
    requires: that equipment is upright and that equipment's trigger is not pending and (that equipment has no moment or it is a reaction)
    does: |
      Make that equipment tilted.
      That equipment's controller resolves that equipment's trigger.
  # Its period is the only time at which an equipment with a moment can be triggered.
  react with <equipment>:
    logged: false
    noun: reaction
    requires: that equipment is upright
    does: You may trigger that equipment.
  arm <equipment>:
    sense: ready
    also: straighten <equipment>
    requires: that equipment is tilted
    does: Make that equipment not tilted.
  tilt <equipment>:
    sense: exhaust
    requires: that equipment is upright
    does: Make that equipment tilted.
  load <ability> under <equipment>:
    default: { ability: an ability in your hand }
    does: Put that ability into that equipment's load.
  unload <equipment>:
    requires: that equipment's load is not empty
    does: For each ability under that equipment, put that ability into that ability's owner's discard pile.
  spend <N> ammunition:
    sense: pay
    requires: the source's ammunition is at least N
    does: Decrease the source's ammunition by N.
  spend all your ammunition:
    logged: false
    does: Spend X ammunition, where X is the source's ammunition.
  gain <N> ammunition:
    sense: gain
    logged: false
    requires: the source is an equipment
    does: If the source is an equipment, add N ammunition to that equipment.
  add <N> ammunition to <equipment>:
    also: reload <equipment> with <N> ammunition
    does: Increase that equipment's ammunition by N.

keywords:
  Dormant: While the battle number is 1, this equipment cannot be triggered.

rules:
  - A figure cannot be chosen by an equipment unable to reach that figure.

patches:
  - keyword: Persistent
    add:
      means: This card cannot be loaded.

flow:
  setup: |
    Fill the armoury with the game's equipment.
    Put each profaned equipment in the armoury into the profaned pile.
    Each hero gears up.

invariants:
  - There is no ability with Persistent in the load.

goals:
  - 0 minus 60 times the number of profaned equipment
  - 3 times the number of abilities in the load
