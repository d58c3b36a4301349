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
      jammed: flag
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
      - text: "Moment: when this happens, its hero can choose to trigger it, even outside their turn."
        text (fr): "Moment : quand cela se produit, son héros peut le déclencher, même hors de son tour."
        means: When this equipment's moment happens, react with this equipment.
      - text: "Arm: when this happens, turn it upright. Only what happens while it is tilted counts."
        text (fr): "Armer : quand cela se produit, redressez-le. Seul compte ce qui arrive pendant qu'il est incliné."
        means: While this equipment is tilted, whenever its arming happens, arm this equipment.
      # A state arms once a turn at most, or an effect that undoes it for a while could be used without end.
      - text: An Arm condition that lasts, such as an empty hand, cannot arm it more than once a turn.
        text (fr): Une condition durable, comme une main vide, ne l'arme qu'une fois par tour.
        means: While this equipment's arming holds and this equipment has been armed this turn, this equipment cannot be armed by this equipment.
      - text: It is also armed at the start of its hero's turn if such a condition holds.
        text (fr): Il est aussi armé au début du tour de son héros si une telle condition est remplie.
        means: Whenever your turn begins while this equipment is tilted and this equipment's arming holds, arm this equipment.
      - text: If it was tilted without being triggered, it cannot be armed. It turns upright at the end of its hero's turn.
        text (fr): S'il a été incliné sans être déclenché, il ne peut pas être armé. Il se redresse à la fin du tour de son héros.
        means: Whenever your turn ends while this equipment is jammed, make this equipment not jammed and make this equipment not tilted.
      - text: "Load: when this happens, its hero may put a card from their hand under it."
        text (fr): "Charger : quand cela se produit, son héros peut glisser dessous une carte de sa main."
        means: When this equipment's loading happens, you may load a card under this equipment.
      - text: Once its Trigger effect is over, the cards under it go to their owners' discard piles.
        text (fr): Une fois son effet Déclencher terminé, les cartes chargées vont dans la défausse de leur propriétaire.
        means: When this equipment's trigger finishes, unload this equipment.
  pistol:
    is: equipment
  profaned equipment:
    is: equipment
    rules: Only The Profaned can trigger it. The hero who wears it resolves its effect.
    rules (fr): Seul Le Profané peut le déclencher. Le héros qui le porte en résout l'effet.
    rules means: This equipment cannot be triggered except by The Profaned.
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
    if: A card that has been loaded under it.
    if (fr): Une carte qui a été chargée dessous.
    if means: that card is in that equipment's load
  upright <equipment>:
    if: One that is ready to be triggered, as opposed to tilted.
    if (fr): Un équipement prêt à être déclenché, par opposition à incliné.
    if means: that equipment is not tilted
  loaded <ability>:
    if: A card under the equipment that mentions it.
    if (fr): Une carte placée sous l'équipement qui en parle.
    if means: that ability is in the source's load

verbs:
  equip <equipment>:
    default: { equipment: an equipment in the armoury }
    does: Put it on your equipment board, upright.
    does (fr): Posez-le, redressé, sur votre plateau d'équipement.
    does means: |
      Put that equipment onto your equipment board.
      Make that equipment not tilted.
      Make that equipment not jammed.
  gear up:
    logged: false
    does: |
      Equip your character's imposed gear.
      Let X be 2 minus the number of equipment on your equipment board.
      Equip up to X equipment suited to you that is not personal.
  trigger <equipment>:
    sense: activate
    requires: that equipment is upright and that equipment's trigger is not pending and (that equipment has no moment or it is a reaction)
    does: Tilt it, then its hero resolves its Trigger effect. It must be upright, and its previous effect must be over. Its hero can trigger it at any point in their turn or, if it has a Moment, only then. Only abilities count as played cards.
    does (fr): Inclinez-le, puis son héros résout son effet Déclencher. Il doit être redressé, et son effet précédent terminé. Son héros le déclenche quand il veut pendant son tour ou, s'il a un Moment, seulement alors. Seules les capacités comptent comme des cartes jouées.
    does means: |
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
    requires: that equipment is tilted and that equipment is not jammed
    does: If triggering it has tilted it, turn it upright, ready to be triggered again.
    does (fr): "Si son déclenchement l'a incliné, redressez-le : il peut de nouveau être déclenché."
    does means: Make that equipment not tilted.
  tilt <equipment>:
    sense: exhaust
    requires: that equipment is upright
    does: If it is upright, give it a quarter turn without resolving its effect. It is jammed, and cannot be armed, until the end of its hero's turn, when it turns upright.
    does (fr): S'il est redressé, tournez-le d'un quart de tour sans résoudre son effet. Il est enrayé et ne peut pas être armé ; il se redresse à la fin du tour de son héros.
    does means: Make that equipment tilted. Make that equipment jammed.
  load <ability> under <equipment>:
    default: { ability: an ability in your hand }
    does: Slide it under the equipment. It comes from your hand, unless the text says otherwise.
    does (fr): Glissez-la sous l'équipement. Sauf mention contraire, elle vient de votre main.
    does means: Put that ability into that equipment's load.
  unload <equipment>:
    requires: that equipment's load is not empty
    does: Put each card under it into its owner's discard pile.
    does (fr): Mettez chaque carte chargée dessous dans la défausse de son propriétaire.
    does means: For each ability under that equipment, put that ability into that ability's owner's discard pile.
  spend <N> ammunition:
    sense: pay
    requires: the source's ammunition is at least N
    does: Remove N ammunition from the equipment, which must have that much.
    does (fr): Retirez ces munitions de l'équipement, qui doit en avoir assez.
    does means: Decrease the source's ammunition by N.
  spend all your ammunition:
    logged: false
    does: Remove all the ammunition from the equipment.
    does (fr): Retirez toutes les munitions de l'équipement.
    does means: Spend X ammunition, where X is the source's ammunition.
  gain <N> ammunition:
    sense: gain
    logged: false
    requires: the source is an equipment
    does: Add N ammunition to the equipment that says so.
    does (fr): Ajoutez ces munitions à l'équipement qui le demande.
    does means: If the source is an equipment, add N ammunition to that equipment.
  add <N> ammunition to <equipment>:
    also: reload <equipment> with <N> ammunition
    does: Turn its ammunition die up by N, stopping at the highest face.
    does (fr): Augmentez d'autant son dé de munitions, sans dépasser sa plus haute face.
    does means: Increase that equipment's ammunition by N.

keywords:
  Dormant:
    text: This equipment cannot be triggered during the first battle.
    text (fr): Cet équipement ne peut pas être déclenché pendant le premier affrontement.
    means: While the battle number is 1, this equipment cannot be triggered.

rules:
  - text: A hero or an enemy chosen for an equipment's effect must be within its range.
    text (fr): Le héros ou l'ennemi visé par un équipement doit être à sa portée.
    means: A figure cannot be chosen by an equipment unable to reach that figure.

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
