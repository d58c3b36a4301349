#> cards.csv
name,kind,note
Ember,spell,"It still glows.
Gust,spell,
