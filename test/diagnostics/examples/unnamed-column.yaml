#> cards.csv
name,kind,
Ember,spell,Draw a card.
