scenarios:
  - name: Summoners' War lays the 11 markers on the base lodge, and drops Forced Rest
    tags: [INF-146, INF-147]
    setup: true
    steps:
      - expect: |
          The number of markers is 11. The number of rooms is 19. Cerbero Marker is in Kennels's marker space.
          There is no Forced Rest in the box. There is no Forced Rest in the quest deck. There is no Forced Rest in the quest log.

  - name: Summoners' War uses the demons, and nothing else of Inferno
    tags: [INF-148]
    setup: true
    steps:
      - expect: |
          The number of demons in the demon deck is at least 24. The number of mages is 2. There is no demon.
          There is no Inferno quest in the box. There is no Inferno quest in the quest deck. There is no Limbo.
      - invalid:
          card: { name: Omen, kind: spell, effect: Gain 1 perilium. }
          code: unknown-word

  - name: An ordinary game may take some of the markers, and keeps Forced Rest
    tags: [INF-146, INF-147]
    options: { variant: ordinary }
    setup: true
    steps:
      - expect: The number of markers is 0. There is a Forced Rest in the quest deck or there is a Forced Rest in the quest log.
      - force: Ann swaps Cerbero Marker.
      - expect: The number of markers is 1.

  - name: Fusion swaps a room only for one of its colour
    tags: [INF-139]
    steps:
      - force: Create a Bolgia dei Maghi in the spare rooms.
      - expect: Ann cannot substitute Bolgia dei Maghi for Forge. Ann can substitute Bolgia dei Maghi for Archive.
      - force: Ann substitutes Bolgia dei Maghi for Archive.
      - expect: The number of blue rooms is 3. Bolgia dei Maghi is adjacent to Armoury.

  - name: Fusion mixes the lodges, with three rooms of each colour
    tags: [INF-139]
    options: { variant: fusion }
    setup: true
    steps:
      - expect: |
          The number of rooms is 19. The number of laid rooms is 19. There is a Cerchio dei Traditori or there is a Bolgia dei Maghi.
          The number of blue rooms is 3. The number of violet rooms is 3. The number of markers is 0.

  - name: Fusion has none of the four rooms that need Lucifero
    tags: [INF-140]
    steps:
      - expect: The number of the game's rooms is at least 34.
      - invalid:
          card: { name: Descent, kind: spell, effect: Move yourself to Tartaro. }
          code: unknown-word
      - invalid:
          card: { name: Descent, kind: spell, effect: Move yourself to Selva Oscura. }
          code: unknown-word

  - name: Fusion keeps the quests of both sets, but not those of a room that is out
    tags: [INF-141]
    steps:
      - force: Fill the box with the game's quests that are not an Inferno quest. The Black Rose fuses the lodges.
        choose: [yes, Archive, no, no, no, no, no, no, no, no, no, no, no, no, no, no]
      - expect: |
          There is a Pitch and Hooks in the box. There is a Leashed Hound in the box. There is a Heavy Purse in the box.
          There is no Quiet Reading in the box. There is no Among the Sages in the box.

  - name: In a base game Bolgia dei Maghi cannot copy the two central rooms
    tags: [INF-102]
    given: Ann is in Scriptorium.
    steps:
      - force: Create a Bolgia dei Maghi in the spare rooms. Ann substitutes that room for Archive. Move Ann to that room.
      - refuse: Ann activates Bolgia dei Maghi.
        choose: [Throne Room]
      - do: Ann activates Bolgia dei Maghi.
        choose: [Chapel]
      - expect: Ann has 1 PP. The Black Rose has 1 PP.

  - name: An extraordinary summoner spends an action on an evocation, which still acts later
    tags: [INF-143]
    options: { extraordinary summoners: true }
    given: Ann, Bob and Landsknecht are in Forge. Ann owns Landsknecht.
    steps:
      - do: Ann hastens Landsknecht.
        choose: [no, yes]
      - expect: Ann has 1 physical action. Bob's damage is 2.
      - force: End the action phase.
        choose: [no, yes]
      - expect: Bob's damage is 4.

  - name: Without that option an evocation waits for its phase
    tags: [INF-143]
    given: Ann, Bob and Landsknecht are in Forge. Ann owns Landsknecht.
    steps:
      - refuse: Ann hastens Landsknecht.

  - name: Chaotic rooms swap markers either way at each change of moon, except in a destroyed room
    tags: [INF-144, INF-145]
    options: { variant: chaotic }
    given: |
      Ann is in Chapel. Ann has 5 PP. Crypt is destroyed. Well is used.
      Malacoda Marker, Cerbero Marker and Landsknecht Marker are in the marker reserve.
      Corruption Marker is in Well's marker space.
    steps:
      - refuse: Ann activates Chapel.
        choose: [[Landsknecht Marker]]
      - do: Ann activates Chapel.
        choose: [[Malacoda Marker, Corruption Marker]]
      - expect: |
          Malacoda Marker is in Chapel's marker space. Corruption Marker and Cerbero Marker are in the marker reserve.
          Chapel is not used. Well is not used.

  - name: In the other variants a change of moon swaps nothing
    tags: [INF-144]
    given: Ann is in Chapel. Ann has 5 PP. Cerbero Marker is in the marker reserve.
    steps:
      - do: Ann activates Chapel.
      - expect: The moon is 2. Cerbero Marker is in the marker reserve.
