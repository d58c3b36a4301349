scenarios:
  - name: Action 001 closes on the highest threat and hits every unit around, his own demons too
    tags: [INF-118]
    given: |
      Lucifero is in Tartaro. Ann is in Antinferno. Bob is in Omicidi. Bob's perilium is 1.
      Cerbero is in Cerchio degli Avari. Lucifero owns Cerbero.
      Arpia is in the demon deck.
      Action 001 and Morning Star are in the action deck.
    steps:
      - force: Draw an action card.
        choose: [Cerchio degli Eretici]
      - expect: |
          Lucifero is in Bolgia dei Ladri. Bob's damage is 2. Cerbero's damage is 2. Ann's damage is 0.
          Morning Star is in the action deck.

  - name: Action 001 draws another card when no enemy is in its area
    tags: [INF-118]
    given: |
      Lucifero is in Iracondi. Ann and Bob are in Omicidi. Ann's perilium is 1.
      Action 001 and Morning Star are in the action deck.
    steps:
      - force: Draw an action card.
      - expect: Lucifero is in Tartaro. Ann's damage is 0. Morning Star is not in the action deck.

  - name: Action 001 draws no other card when it defeats the only enemy in its area
    tags: [INF-118]
    given: |
      Lucifero is in Iracondi. Ann and Bob are in Omicidi. Ann's perilium is 1.
      Landsknecht is in Cerchio dei Golosi. Bob owns Landsknecht. Ann deals 2 damage to Landsknecht.
      Action 001 and Morning Star are in the action deck.
    steps:
      - force: Draw an action card.
      - expect: Lucifero is in Tartaro. Landsknecht is in the evocation deck. Morning Star is in the action deck.

  - name: Action 010 costs each mage that it hits a physical action
    tags: [INF-119]
    given: |
      Lucifero is in Omicidi. Ann and Cerbero are in Cerchio degli Eretici. Bob is in Limbo. Lucifero owns Cerbero.
      Farfarello is in the demon deck. Action 010 is in the action deck.
    steps:
      - force: Draw an action card.
        choose: [Simoniaci]
      - expect: |
          Lucifero is in Tartaro. Ann's damage is 1. Ann has 1 physical action.
          Bob's damage is 0. Bob has 2 physical actions. Cerbero's damage is 0.

  - name: Action 015 wakes all the demons that share the highest aggressiveness
    tags: [INF-120]
    given: |
      Lucifero is in Tartaro. Ann, Centauro, Cerbero and Farfarello are in Limbo.
      Lucifero owns Centauro, Cerbero and Farfarello.
      Action 015 and Morning Star are in the action deck. Sighs and Laments is in the event deck.
    steps:
      - force: Draw an action card.
      - expect: |
          Lucifero is in Cerchio degli Avari. Ann's damage is 5.
          Morning Star is in the action deck. Sighs and Laments is in the event deck.

  - name: Action 015 draws an event and another card when Lucifero has no demon
    tags: [INF-121]
    given: |
      Lucifero is in Tartaro. Cerbero is in Limbo. Ann owns Cerbero.
      Action 015 and Morning Star are in the action deck. Sighs and Laments is in the event deck.
    steps:
      - force: Draw an action card.
      - expect: Sighs and Laments is in the event board. Morning Star is not in the action deck.

  - name: Action 026 draws two events onto an empty board, then another card
    tags: [INF-122]
    given: |
      Lucifero is in Tartaro. Action 026 and Morning Star are in the action deck.
      Sighs and Laments, Walls of Dis and Nimrod's Horn are in the event deck.
    steps:
      - force: Draw an action card.
      - expect: |
          Lucifero is in Porta dell'Inferno. The number of events in the event board is 2.
          Morning Star is not in the action deck.

  - name: Action 026 draws one event when the board has some
    tags: [INF-122]
    given: |
      Lucifero is in Tartaro. Action 026 is in the action deck.
      Sighs and Laments is in the event board. Walls of Dis and Nimrod's Horn are in the event deck.
    steps:
      - force: Draw an action card.
      - expect: Walls of Dis is in the event board. Nimrod's Horn is in the event deck.

  - name: Gardien des Âmes leaves Lucifero asleep, and Humilier wakes him
    tags: [INF-123, INF-48, INF-49]
    given: |
      Lucifero is in Tartaro. Lucifero is incapacitated. Ann's perilium is 1.
      Gardien des Âmes and Humilier are in the action deck.
    steps:
      - force: Draw an action card.
      - expect: Lucifero is incapacitated. Lucifero is in Tartaro. Gardien des Âmes is in the action discard.
      - force: Draw an action card.
      - expect: Lucifero is not incapacitated. Ann's damage is 1.
