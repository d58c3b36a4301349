invariants:
  - Each player's HP is at least 1.
  - The arena is empty.
  - Each Death Eater token is on a Tower.
  - There is no object in the reserve.
