#> pack.yaml
pack: mod
format: 1
extends: starter
player kind: creature
