goals:
  - Your mana. Your health.
