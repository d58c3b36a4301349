kinds:
  card:
    has:
      range: description of place
board:
  zone: arena
  grid: 3 x 3
cards:
  - { name: Spear, kind: card, range: .x./xxx/.x. }
