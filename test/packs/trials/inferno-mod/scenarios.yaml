scenarios:
  - name: The marsh taxes mages in it and next door
    players: [Ann, Bob, Cleo]
    given: |
      Substitute Palude Stigia for Bolgia dei Maghi.
      Ann and Bob are in Palude Stigia. Cleo is in Suicidi.
      Ann's PP is 3. Bob's PP is 3. Cleo's PP is 3.
    steps:
      - do: Ann activates Palude Stigia.
      - expect: Ann's PP is 3. Bob's PP is 2. Cleo's PP is 2. Ann's perilium is 1.
  - name: The marsh gives a demon to the imperilled
    given: |
      Substitute Palude Stigia for Bolgia dei Maghi.
      Ann is in Palude Stigia. Ann's perilium is 2. Draghignazzo is in the demon deck.
    steps:
      - do: Ann activates Palude Stigia.
      - expect: Draghignazzo is in Palude Stigia. Ann owns Draghignazzo. Draghignazzo's attack is 1. Ann's perilium is 2.
  - name: The standard face pushes
    given: Bob and Draghignazzo are in Limbo. Ann owns Draghignazzo.
    steps:
      - force: Draghignazzo attacks Bob.
        choose: [yes, Iracondi]
      - expect: Bob is in Iracondi. Bob's damage is 1.
  - name: The infernal face is stronger at home and costs a spell
    given: |
      Substitute Palude Stigia for Bolgia dei Maghi.
      Bob and Draghignazzo are in Palude Stigia. Lucifero owns Draghignazzo. Tremor is in Bob's hand.
    steps:
      - force: Draghignazzo attacks Bob.
      - expect: Bob's damage is 3. Tremor is in Bob's memories.
  - name: The infernal face bursts when defeated
    given: Ann and Draghignazzo are in Limbo. Lucifero owns Draghignazzo. Bob deals 3 damage to Draghignazzo.
    steps:
      - do: Ann attacks Draghignazzo.
      - expect: Draghignazzo is in Ann's hunting bag. Ann's PP is 2.
      - expect: Ann's damage is 1.
  - name: The tar hurts the leader
    given: |
      Substitute Palude Stigia for Bolgia dei Maghi.
      Lucifero is in Tartaro. Ann's PP is 3. Lucifero's PP is 5. The Tar Boils is in the action deck.
    steps:
      - force: Draw an action card.
      - expect: Lucifero is in Palude Stigia.
      - expect: Ann's damage is 2. Lucifero's damage is 0.
  - name: The tar on a tie
    given: |
      Substitute Palude Stigia for Bolgia dei Maghi.
      Lucifero is in Tartaro. Ann's PP is 3. Bob's PP is 3. The Tar Boils is in the action deck.
    steps:
      - force: Draw an action card.
      - expect: Ann's damage is 2. Bob's damage is 2.
  - name: The gluttons offer either demon
    given: Ann is in Cerchio dei Golosi. Cerbero and Draghignazzo are in the demon deck.
    steps:
      - do: Ann activates Cerchio dei Golosi.
        choose: [Draghignazzo, no]
      - expect: Draghignazzo is in Cerchio dei Golosi. Cerbero is in the demon deck.
  - name: The setup lays the marsh and stocks the demon
    setup: true
    steps:
      - expect: Palude Stigia is laid. There is a Draghignazzo in the demon deck.
  - name: The tar brings its demon and mends the others
    given: |
      Substitute Palude Stigia for Bolgia dei Maghi.
      Lucifero is in Tartaro. The Tar Boils is in the action deck. Draghignazzo is in the demon deck.
      Malacoda is in Limbo. Lucifero owns Malacoda. Ann deals 2 damage to Malacoda.
    steps:
      - force: Draw an action card.
        choose: [Bolgia dei Ladri]
      - expect: Draghignazzo is in Bolgia dei Ladri. Draghignazzo is infernal. Malacoda's damage is 1.
