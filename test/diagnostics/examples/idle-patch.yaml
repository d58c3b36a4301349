patches:
  - { card: Spark }
