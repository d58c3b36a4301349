cards:
  - name: Tremor
    kind: spell
    effect: Deal 1 damage to each unit.
#> pack.yaml
pack: mod
extends: base
#> base/pack.yaml
pack: base
extends: starter
traps:
  - wording: each unit
    warning: Players are units too.
    write: Write “each creature”, or “each creature and each player”.
