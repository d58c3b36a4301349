scenarios:
  - name: The Farfarello marker summons one, which acts at once for 1 PP
    tags: [INF-149]
    given: |
      Ann and Bob are in Laboratory. Ann has 4 PP. Farfarello is in the demon deck.
      Farfarello Marker is in Laboratory's marker space.
    steps:
      - do: Ann activates Laboratory.
        choose: [yes, no, yes]
      - expect: Ann controls Farfarello. Ann has 3 PP. Ann's damage is 0. Bob's damage is 1.

  - name: A price in PP cannot be paid from 0
    tags: [INF-149]
    given: Ann and Bob are in Laboratory. Farfarello is in the demon deck. Farfarello Marker is in Laboratory's marker space.
    steps:
      - do: Ann activates Laboratory.
      - expect: Ann controls Farfarello. Bob's damage is 0.

  - name: The mending marker removes 4 damage from one of your evocations
    tags: [INF-150]
    given: |
      Ann is in Infirmary. Mending Marker is in Infirmary's marker space.
      Clay Golem and Landsknecht are in Well. Ann owns Clay Golem. Bob owns Landsknecht.
      Bob deals 4 damage to Clay Golem. Ann deals 2 damage to Landsknecht.
    steps:
      - do: Ann activates Infirmary.
      - expect: Clay Golem's damage is 0. Landsknecht's damage is 2.

  - name: The Arpia marker summons one, which acts at once for 1 PP
    tags: [INF-151]
    given: |
      Ann and Bob are in Bell Tower. Ann has 1 PP. Arpia is in the demon deck.
      Arpia Marker is in Bell Tower's marker space.
    steps:
      - do: Ann activates Bell Tower.
        choose: [yes, no, yes]
      - expect: Ann controls Arpia. Ann has 0 PP. Bob's damage is 1.

  - name: The brood marker trades a Cerbero for two demons of one type
    tags: [INF-152]
    given: |
      Ann is in Greenhouse. Bob is in Observatory. Ann has 3 PP. Brood Marker is in Greenhouse's marker space.
      Cerbero and Landsknecht are in Forge. Ann owns Cerbero and Landsknecht.
      Arpia, Arpia 2, Farfarello and Farfarello 2 are in the demon deck.
    steps:
      - refuse: Ann activates Greenhouse.
        choose: [Forge, 2, no]
      - refuse: Ann activates Greenhouse.
        choose: [Observatory, 2, [Arpia, Farfarello], no]
      - do: Ann activates Greenhouse.
        choose: [Observatory, 2, yes, no, yes, no, yes]
      - expect: |
          Cerbero is in the demon deck. Arpia and Arpia 2 are in Observatory. Farfarello is in the demon deck.
          Ann has 1 PP. Bob's damage is 4.

  - name: The command marker activates a rival's evocation as yours
    tags: [INF-153]
    given: Ann is in Barracks. Command Marker is in Barracks's marker space. Bob and Landsknecht are in Well. Bob owns Landsknecht.
    steps:
      - do: Ann activates Barracks.
        choose: [no, yes]
      - expect: The share of Ann in Bob is 2. Bob owns Landsknecht. Bob controls Landsknecht.

  - name: The Landsknecht marker summons one, which acts at once for 1 PP
    tags: [INF-154]
    given: |
      Ann and Bob are in Crypt. Ann has 1 PP. Landsknecht is in the evocation deck.
      Landsknecht Marker is in Crypt's marker space.
    steps:
      - do: Ann activates Crypt.
        choose: [yes, no, yes]
      - expect: |
          Ann controls an undead. Ann has 0 PP. Bob's damage is 2.
          Landsknecht's movement is 2. Landsknecht's health is 3.

  - name: The Malacoda marker trades two demons for a Malacoda
    tags: [INF-155]
    given: |
      Ann is in Chapel. Bob is in Crypt. Ann has 2 PP. Malacoda Marker is in Chapel's marker space.
      Arpia and Cerbero are in Well. Ann owns Arpia and Cerbero. Malacoda is in the demon deck.
    steps:
      - do: Ann activates Chapel.
        choose: [Crypt, yes, no, yes]
      - expect: Arpia and Cerbero are in the demon deck. Malacoda is in Crypt. Ann has 0 PP. Bob's damage is 3.

  - name: A demon and a Landsknecht do not pay for a Malacoda
    tags: [INF-155]
    given: |
      Ann is in Chapel. Malacoda Marker is in Chapel's marker space.
      Arpia and Landsknecht are in Well. Ann owns Arpia and Landsknecht. Malacoda is in the demon deck.
    steps:
      - do: Ann activates Chapel.
      - expect: Arpia and Landsknecht are in Well. Malacoda is in the demon deck. Ann has 0 PP.

  - name: The Centauro marker summons one, which acts at once for 1 PP
    tags: [INF-156]
    given: |
      Ann and Bob are in Armoury. Ann has 1 PP. Centauro is in the demon deck.
      Centauro Marker is in Armoury's marker space.
    steps:
      - do: Ann activates Armoury.
        choose: [yes, no, yes]
      - expect: Ann controls Centauro. Ann has 0 PP. Bob's damage is 2.

  - name: The corruption marker puts one cube in each room of your demons and undead
    tags: [INF-157]
    given: |
      Ann is in Well. Corruption Marker is in Well's marker space.
      Arpia and Cerbero are in Forge. Landsknecht is in Crypt. Ann owns Arpia, Cerbero and Landsknecht.
      Centauro is in Chapel. Bob owns Centauro.
    steps:
      - do: Ann activates Well.
      - expect: The share of Ann in Forge is 1. The share of Ann in Crypt is 1. The total instability of rooms is 2.

  - name: The Cerbero marker summons one, which acts at once for 1 PP
    tags: [INF-158]
    given: |
      Ann and Bob are in Kennels. Ann has 1 PP. Cerbero is in the demon deck.
      Cerbero Marker is in Kennels's marker space.
    steps:
      - do: Ann activates Kennels.
        choose: [yes, no, yes]
      - expect: Ann controls Cerbero. Ann has 0 PP. Bob's damage is 3.

  - name: The duel marker makes two evocations strike each other, even one that falls
    tags: [INF-159]
    given: |
      Ann is in Duelling Hall. Duel Marker is in Duelling Hall's marker space.
      Cerbero is in Forge. Landsknecht is in Gallery. Clay Golem is in Well.
      Ann owns Cerbero. Bob owns Landsknecht and Clay Golem.
    steps:
      - refuse: Ann activates Duelling Hall.
        choose: [Cerbero, Clay Golem]
      - do: Ann activates Duelling Hall.
        choose: [Cerbero]
      - expect: Landsknecht is in the evocation deck. Cerbero's damage is 2.

  - name: Duel marker, a demon that falls still strikes back
    given: |
        Ann is in Duelling Hall. Duel Marker is in Duelling Hall's marker space.
        Cerbero and Centauro are in Forge. Ann owns Cerbero. Bob owns Centauro.
    steps:
      - do: Ann activates Duelling Hall.
        choose: [Cerbero]
      - {expect: Centauro is in the demon deck. Cerbero's damage is 2.}
