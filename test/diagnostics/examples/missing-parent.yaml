#> pack.yaml
pack: mod
format: 1
extends: ../nowhere
