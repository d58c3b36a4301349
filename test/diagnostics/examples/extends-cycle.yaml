#> pack.yaml
pack: mod
format: 1
extends: base
#> base/pack.yaml
pack: base
format: 1
extends: mod
