# What docs/wording.md gives in place of a refused wording.
cards:
  - name: Tireless Hunter
    kind: creature
    cost: 4
    attack: 3
    health: 3
    rules: Whenever this creature destroys a creature, ready this creature.
scenarios:
  - name: A kill readies the hunter, and a blow to a player does not
    given: Tireless Hunter is in Ann's field. Crow is in Bob's field.
    steps:
      - do: Tireless Hunter attacks Crow.
      - do: Tireless Hunter attacks Bob.
      - refuse: Tireless Hunter attacks Bob.
