#> cards.csv
name,kind,effect
Ember,spell,Draw 2 cards, then discard a card.
