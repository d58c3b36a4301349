# The six quests that need Lucifero or Perilium. The other 24 are in inferno-box.
cards:
  - name: Quest 001
    kind: Inferno quest
    moon: 1
    reward: 2
    site: Selva Oscura
    goal: You activate Selva Oscura.
    rules: If you would use Selva Oscura, lose 5 perilium instead.
    invented: [reward]
    art: forest
  - name: Keep a Low Profile
    kind: Inferno quest
    moon: 1
    reward: 2
    goal: The action phase ends while your threat is at most -2.
    invented: true
    art: hood
  - name: Quest 017
    kind: Inferno quest
    moon: 2
    reward: 4
    goal: The action phase ends while your threat is at least 3.
    invented: [reward]
    art: angry-eyes
  - name: Defy the King
    kind: Inferno quest
    moon: 2
    reward: 4
    goal: You attack Lucifero.
    invented: true
    art: crowned-skull
  - name: Quest 026
    kind: Inferno quest
    moon: 3
    reward: 5
    site: Bolgia dei Ladri
    goal: You activate Bolgia dei Ladri.
    rules: If you would use Bolgia dei Ladri, lose 3 perilium and another mage gains 3 perilium instead.
    invented: [reward]
    art: snake-bite
  - name: Bottom of the Pit
    kind: Inferno quest
    moon: 3
    reward: 5
    site: Tartaro
    goal: You activate Tartaro.
    invented: true
    art: devil-mask
