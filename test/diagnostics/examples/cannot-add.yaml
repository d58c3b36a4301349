patches:
  - { card: Spark, add: { cost: 1 } }
