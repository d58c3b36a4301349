patches:
  - { card: Sparc, set: { cost: 2 } }
