patches:
  - { card: Spark, set: { name: Flash } }
