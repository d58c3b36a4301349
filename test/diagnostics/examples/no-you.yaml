rules:
  - Whenever a creature dies, increase your mana by 1.
