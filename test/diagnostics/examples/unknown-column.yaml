#> cards.csv
name,kind,cots
Ember,spell,2
