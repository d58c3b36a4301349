#> cards.csv
name,cost
Ember,2
