keywords:
  Bane of <creature>: This creature has +1 attack.
