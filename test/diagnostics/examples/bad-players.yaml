#> pack.yaml
pack: mod
format: 1
extends: starter
players: 4 to 2
