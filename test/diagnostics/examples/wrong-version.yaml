#> pack.yaml
pack: mod
extends: base@^2
#> base/pack.yaml
pack: base
version: 1.4.0
