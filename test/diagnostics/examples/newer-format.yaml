#> pack.yaml
pack: mod
format: 99
