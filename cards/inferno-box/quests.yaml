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
    goal: Activate Porta dell'Inferno.
    goal (fr): Activez Porta dell'Inferno.
    invented: true
    art: dungeon-gate
  - name: Among the Sages
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    site: Limbo
    goal: Activate Limbo.
    goal (fr): Activez Limbo.
    invented: true
    art: floating-ghost
  - name: Leashed Hound
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    goal: Summon a demon.
    goal (fr): Invoquez un démon.
    invented: true
    art: hound
  - name: Pitch and Hooks
    kind: Inferno quest
    copies: 2
    moon: 1
    reward: 2
    site: Bolgia dei Barattieri
    goal: Activate Bolgia dei Barattieri.
    goal (fr): Activez Bolgia dei Barattieri.
    invented: true
    art: cauldron
  - name: Wheel of Avarice
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    site: Cerchio degli Avari
    goal: Activate Cerchio degli Avari.
    goal (fr): Activez Cerchio degli Avari.
    invented: true
    art: coins-pile
  - name: Across the Styx
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    site: Iracondi
    goal: Activate Iracondi.
    goal (fr): Activez Iracondi.
    invented: true
    art: swamp
  - name: Rain of Fire
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    goal: Place instability in a room.
    goal (fr): Placez de l'instabilité dans une salle.
    invented: true
    art: burning-meteor
  - name: Demon Hunter
    kind: Inferno quest
    copies: 2
    moon: 2
    reward: 4
    goal: Defeat a demon.
    goal (fr): Terrassez un démon.
    invented: true
    art: crosshair
  - name: Frozen Lake
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    site: Cerchio dei Traditori
    goal: Activate Cerchio dei Traditori.
    goal (fr): Activez Cerchio dei Traditori.
    invented: true
    art: frozen-body
  - name: Heads Turned Backwards
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    site: Bolgia dei Maghi
    goal: Activate Bolgia dei Maghi.
    goal (fr): Activez Bolgia dei Maghi.
    invented: true
    art: crystal-ball
  - name: River of Blood
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    goal: Defeat a mage.
    goal (fr): Terrassez un mage.
    invented: true
    art: blood
  - name: Forbidden Lore
    kind: Inferno quest
    copies: 2
    moon: 3
    reward: 5
    goal: Cast a forgotten spell.
    goal (fr): Lancez un sort oublié.
    invented: true
    art: evil-book
