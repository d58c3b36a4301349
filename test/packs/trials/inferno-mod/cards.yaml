cards:
  - name: Palude Stigia
    kind: room
    colour: blue
    effect: Each other mage in this room or an adjacent room loses 1 PP. If your Perilium is 2 or more, summon a Draghignazzo. Otherwise, gain 1 Perilium and draw a spell.
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    art: swamp

  - name: Draghignazzo
    kind: demon
    copies: 3
    art: harpoon-trident
    standard:
      movement: 2
      attack: 1
      health: 3
      rules: After Draghignazzo attacks a mage, you may push that mage into an adjacent room.
    infernal:
      code: DR
      precedence: 7
      aggressiveness: 1
      movement: 2
      attack: 2
      health: 4
      bounty: 2
      rules: |
        Whenever Draghignazzo deals damage to a mage, that mage discards a spell at random.
        Draghignazzo gets +1 attack while it is in Palude Stigia.
        When Draghignazzo is defeated, each mage in its room takes 1 damage.

  - name: The Tar Boils
    kind: action card
    moon: 1
    copies: 2
    small summons: a Draghignazzo
    large summons: 2 Draghignazzo
    effect: Lucifero moves to Palude Stigia. Each enemy mage with the most PP takes 2 damage. Each demon heals 1 damage.

patches:
  - card: Cerchio dei Golosi
    set: { effect: Summon a Cerbero or a Draghignazzo. You may take 1 damage from Lucifero to activate it. }
