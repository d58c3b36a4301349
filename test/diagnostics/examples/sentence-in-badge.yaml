style:
  badges: effect
