# Studying, preparing and casting. There is one library, where the real game has six schools.
terms:
  ready <spell>:
    if: A prepared spell that is neither spent nor covered.
    if (fr): Un sort préparé qui n'est ni épuisé ni recouvert.
    if means: that spell is in the spell slots and that spell is not spent and that spell is not covered
  quick <spell>:
    if: that spell's slot is 0

verbs:
  draw <N> spell(s):
    sense: draw
    does: Take them from the top of your grimoire. If it runs out, shuffle your memories to refill it.
    does (fr): Prenez-les sur le dessus de votre grimoire. S'il s'épuise, reformez-le en mélangeant vos souvenirs.
    does means: Put the top N cards of your grimoire into your hand.
  discard <spell in your hand>:
    sense: discard
    does: Move it from your hand to your memories, face up.
    does (fr): Il passe de votre main à vos souvenirs, face visible.
    does means: Put that spell into your memories.
  retrieve <spell in the library discard>:
    does: Take any spell from the library discard into your hand.
    does (fr): Prenez en main un sort de votre choix dans la défausse de la bibliothèque.
    does means: Put that spell into your hand.
  fill the grimoire:
    logged: false
    does: Put the top 7 cards of the library into your grimoire.
  study:
    invented: true
    does: |
      Draw 2 spells.
      Look at the top 4 cards of the library.
      Put 2 of those cards into your hand, then put the rest into the library discard.
      Repeat until you have at most 8 spells in your hand:
        Discard a spell.
  prepare <spell in your hand>:
    does: |
      Let X be the number of spells in your spell slots.
      Put that spell into your spell slots.
      Increase that spell's slot by X.
      If that spell has a reverse, you may make that spell reversed.
  cast <ready spell in your spell slots>:
    sense: play
    requires: that spell is quick or there is no ready spell in your spell slots whose slot is at least 1 whose slot is less than that spell's slot
    does: >-
      Reveal a prepared spell and apply its effect, or its reverse if you laid it reversed. It is then spent. Cast your
      quick spell at any point of your turn, and the others in slot order.
    does (fr): >-
      Révélez un sort préparé et appliquez son effet, ou son revers si vous l'avez posé inversé. Il est alors épuisé. Le
      sort rapide se lance à tout moment de votre tour, et les autres dans l'ordre des emplacements.
    does means: |
      Make that spell spent.
      Reveal that spell.
      If that spell is reversed, resolve that spell's reverse.
      Otherwise, resolve that spell's effect.
  burn <ready spell in your spell slots>:
    does: Make that spell covered.
  clear <spell in the spell slots>:
    logged: false
    does: |
      If that spell is a spent forgotten spell, put that spell into the box.
      Otherwise, put that spell into your memories.

cards:
  - name: Firebolt
    kind: spell
    copies: 10
    effect: Deal 3 damage to an enemy mage within range 2.
    reverse: Deal 4 damage to an enemy evocation within range 2.
    art: fireball
    invented: true
  - name: Gust
    kind: spell
    copies: 10
    effect: Deal 2 damage to an enemy mage within range 1, then push that mage.
    reverse: Move to an open room within range 2.
    art: tornado
    invented: true
  - name: Flame Wave
    kind: spell
    copies: 10
    effect: Choose a room within range 1. Deal 2 damage to each enemy unit in that room.
    reverse: Deal 1 damage to each enemy unit within range 2.
    art: fire-wave
    invented: true
  - name: Tremor
    kind: spell
    copies: 10
    effect: Place 2 instability in a room within range 1.
    reverse: Place 3 instability in your room.
    art: earth-crack
    invented: true
  - name: False Witness
    kind: spell
    copies: 10
    effect: Convert 2 damage on an enemy mage within range 2.
    reverse: Convert 2 instability in a room within range 2.
    art: duality-mask
    invented: true
  - name: Mending
    kind: spell
    copies: 10
    effect: Heal 3 damage.
    reverse: Heal 3 damage from an evocation you control.
    reverse (fr): Soignez 3 dégâts sur une évocation que vous contrôlez.
    art: heart-plus
    invented: true
  - name: Far Hand
    kind: spell
    copies: 10
    effect: Activate a room within range 1.
    reverse: Draw 2 spells.
    art: magic-palm
    invented: true
  - name: Muster the Dead
    kind: spell
    copies: 10
    effect: Summon a Landsknecht, then activate it.
    reverse: Summon a Clay Golem.
    art: raise-skeleton
    invented: true
  - name: Dark Pact
    kind: spell
    copies: 10
    effect: Summon a Lodge Cerbero.
    reverse: Lose 1 PP to summon a Lodge Malacoda.
    art: pentacle
    invented: true
  - name: Exile
    kind: spell
    copies: 10
    effect: Banish an enemy evocation within range 1.
    reverse: Activate an evocation you control.
    art: magic-portal
    invented: true
  - name: Falling Star
    kind: forgotten spell
    copies: 2
    effect: Choose a room. Deal 4 damage to each enemy unit in that room.
    reverse: Place 4 instability in a room.
    art: meteor-impact
    invented: true
  - name: Stolen Hour
    kind: forgotten spell
    copies: 2
    effect: Gain 3 PP.
    reverse: Each enemy mage loses 1 PP.
    art: hourglass
    invented: true
  - name: Second Life
    kind: forgotten spell
    copies: 2
    effect: Heal 10 damage.
    reverse: Activate each evocation you control.
    art: angel-wings
    invented: true
