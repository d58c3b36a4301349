style:
  corner: cost
  badges: cost, attack
