#> pack.yaml
pack: mod
format: 1
extends: base
patches:
  - { card: Luna, set: { attack: 5 } }
#> base/pack.yaml
pack: base
format: 1
extends: starter
kinds:
  creature: { faces: tired }
cards:
  - { name: Luna, kind: creature, cost: 1, tired: { attack: 1 } }
