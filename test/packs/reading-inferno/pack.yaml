# Model-written cards for a large game, that are easy to play as no reader expects.
pack: reading-inferno
format: 1
language: en
extends: inferno

scenarios:
  - name: Here is where the demon is summoned
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Summon an Arpia here.
      - expect: Arpia is in Limbo.

  - name: « À côté de vous » is where it is summoned
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Invoquez une Arpia à côté de vous.
        choose: [Iracondi]
      - expect: Arpia is in Iracondi.

  - name: A range limits the room
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Summon an Arpia within range 1.
        choose: [Iracondi]
      - expect: Arpia is in Iracondi.

  - name: Instead keeps the room, which has a default
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Place 1 instability in Iracondi. If you are in Limbo, place 2 instability instead.
      - expect: Iracondi's instability is 2. Limbo's instability is 0.

  - name: Adjacent demons are summoned next to you
    given: Ann is in Limbo. Arpia and Arpia 2 are in the demon deck.
    steps:
      - force: Invoquez 2 démons adjacents.
        choose: [Iracondi, Iracondi]
      - expect: Arpia is in Iracondi. Arpia 2 is in Iracondi.
