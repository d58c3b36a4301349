# Control is a layer: when a loan ends, the latest control that is still in force applies.
cards:
  - { name: Loan, kind: spell, effect: Gain control of an enemy creature until end of turn. }
  - { name: Charm, kind: spell, effect: Take control of a creature. }

scenarios:
  - name: A later lasting control survives a loan
    given: Wolf is in Bob's field. Loan and Charm are in Ann's hand.
    steps:
        - do: Ann plays Loan.
        - do: Ann plays Charm.
        - do: Ann ends the turn.
        - expect: Ann controls Wolf.

  - name: A borrowed creature goes back to its last controller
    given: Wolf is in Ann's field. Bob controls Wolf. Loan is in Ann's hand.
    steps:
        - do: Ann plays Loan.
        - do: Ann ends the turn.
        - expect: Bob controls Wolf.

  - name: A loan that ends under a later one leaves it in force
    players: [Ann, Bob, Cleo]
    given: Wolf is in Bob's field. Loan is in Ann's hand.
    steps:
      - do: Ann plays Loan.
      - force: Gain control of Wolf until the end of Bob's next turn.
      - do: Ann ends the turn.
      - expect: Ann controls Wolf.
      - do: Bob ends the turn.
      - expect: Bob controls Wolf.

  - name: A text that takes a lent creature and gives it back leaves the loan in force
    given: Wolf is in Bob's field. Loan is in Ann's hand.
    steps:
      - do: Ann plays Loan.
      - force: Bob takes control of Wolf. Ann takes control of Wolf.
      - do: Ann ends the turn.
      - expect: Bob controls Wolf.

  - name: A sentence of its own gives a creature to its owner
    given: Wolf is in Ann's field. Bob controls Wolf.
    steps:
      - force: Take control of Wolf. At the end of the turn, Wolf's owner takes control of Wolf.
      - do: Ann ends the turn.
      - expect: Ann controls Wolf.
