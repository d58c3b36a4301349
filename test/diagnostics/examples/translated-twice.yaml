#> cards.csv
name,name (fr),kind,cost
Ember,Braise,creature,1
#> fr.yaml
language: fr
words:
  Ember: le Tison
