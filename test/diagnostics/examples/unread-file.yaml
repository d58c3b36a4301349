#> cards.yaml.txt
cards: []
