#> pack.yaml
title: My game
