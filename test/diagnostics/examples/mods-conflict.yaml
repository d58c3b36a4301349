#> pack.yaml
pack: mod
extends: [cheap, dear]
#> cheap/pack.yaml
pack: cheap
extends: starter
patches:
  - { card: Spark, set: { cost: 0 } }
#> dear/pack.yaml
pack: dear
extends: starter
patches:
  - { card: Spark, set: { cost: 2 } }
