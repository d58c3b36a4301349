# The 24 quests that can also be played without Lucifero. The inferno pack has the other six.
kinds:
  Inferno quest: { is: quest }

cards:
  - name: Abandon All Hope
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    site: Porta dell'Inferno
    goal: You activate Porta dell'Inferno.
    invented: true
    art: dungeon-gate
  - name: Among the Sages
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    site: Limbo
    goal: You activate Limbo.
    invented: true
    art: floating-ghost
  - name: Leashed Hound
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    goal: You summon a demon.
    invented: true
    art: hound
  - name: Pitch and Hooks
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    site: Bolgia dei Barattieri
    goal: You activate Bolgia dei Barattieri.
    invented: true
    art: cauldron
  - name: Wheel of Avarice
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    site: Cerchio degli Avari
    goal: You activate Cerchio degli Avari.
    invented: true
    art: coins-pile
  - name: Across the Styx
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    site: Iracondi
    goal: You activate Iracondi.
    invented: true
    art: swamp
  - name: Rain of Fire
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    goal: You place instability in a room.
    invented: true
    art: burning-meteor
  - name: Demon Hunter
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    goal: You defeat a demon.
    invented: true
    art: crosshair
  - name: Frozen Lake
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    site: Cerchio dei Traditori
    goal: You activate Cerchio dei Traditori.
    invented: true
    art: frozen-body
  - name: Heads Turned Backwards
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    site: Bolgia dei Maghi
    goal: You activate Bolgia dei Maghi.
    invented: true
    art: crystal-ball
  - name: River of Blood
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    goal: You defeat a mage.
    invented: true
    art: blood
  - name: Forbidden Lore
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    goal: You cast a forgotten spell.
    invented: true
    art: evil-book
