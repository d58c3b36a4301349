patches:
  - { verb: draw <N> cards, add: { also: pull <N> cards } }
