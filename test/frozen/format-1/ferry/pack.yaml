# A mod that gives no `format`, which means 1.
pack: ferry
extends: ../lighthouse

patches:
  - { board: sea, remove: true }

board: { zone: sea, places: cove, graph: [[North, Mid, South], [Mid, East]] }

scenarios:
  - name: The graph gives distances
    steps:
      - expect: The distance from North to East is 2.
