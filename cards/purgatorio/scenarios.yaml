scenarios:
  - name: A mage repents once for nothing, and again for a point
    given: |
      Substitute Cornice dei Superbi for Limbo.
      Ann is in Cornice dei Superbi. Ann's perilium is 3. Ann's PP is 2. Bob deals 5 damage to Ann.
    steps:
      - do: Ann activates Cornice dei Superbi.
        choose: [yes]
      - expect: Ann's perilium is -1. Ann's damage is 1. Ann's PP is 1.

  - name: With no point to give, she repents only once
    given: |
      Substitute Cornice dei Superbi for Limbo.
      Ann is in Cornice dei Superbi.
    steps:
      - do: Ann activates Cornice dei Superbi.
      - expect: Ann's perilium is -2.

  - name: The serpent tempts more for Lucifero than for a mage
    given: Ann, Serpente and Serpente 2 are in Limbo. Lucifero owns Serpente. Bob owns Serpente 2.
    steps:
      - force: Serpente attacks Ann.
      - expect: Ann's perilium is 2. Ann's damage is 1.
      - force: Serpente 2 attacks Ann.
      - expect: Ann's perilium is 3.

  - name: Dusk brings the serpent, hurts the tempted and rewards the penitent
    given: |
      Lucifero is in Tartaro. Ann's perilium is 1. Bob's perilium is -1.
      Serpente is in the demon deck. Dusk in the Valley is in the action deck.
    steps:
      - force: Draw an action card.
        choose: [Bolgia dei Ladri]
      - expect: |
          Serpente is in Bolgia dei Ladri.
          Ann's damage is 1. Ann's PP is 0. Bob's damage is 0. Bob's PP is 1.

  - name: The patches change one field each, and leave the rest
    given: Ann and Farfarello are in Selva Oscura. Bob is in Selva Oscura. Lucifero owns Farfarello.
    steps:
      - expect: Lucifero's health is 20.
      - do: Ann activates Selva Oscura.
        choose: [Bob]
      - force: Farfarello attacks Bob.
      - expect: Ann's perilium is -1. Bob's perilium is 2. Selva Oscura's instability is 1.
