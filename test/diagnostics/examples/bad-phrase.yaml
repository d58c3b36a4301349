phrases:
  smite <creature>: deal 3 damage to a unit
