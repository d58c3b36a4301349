board:
  zone: arena
  grid: 40 x 5
