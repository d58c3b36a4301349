kinds:
  room: { is: [card, place] }
board:
  zone: map
  graph: [[Kitchen, Librery]]
cards:
  - { name: Kitchen, kind: room }
  - { name: Library, kind: room }
