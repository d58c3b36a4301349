#> cards.csv
name,kind
#NAME?,spell
