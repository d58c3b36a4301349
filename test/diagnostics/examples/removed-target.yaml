patches:
  - { card: Crow, remove: true }
  - { card: Crow, set: { cost: 2 } }
