verbs:
  pray: Gain 1 mana.
