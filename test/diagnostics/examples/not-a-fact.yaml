scenarios:
  - name: A rich start
    given: Ann has at least 3 mana.
    steps:
      - expect: Ann has at least 3 mana.
